"""Asks the villagers around for their offers, and trades with them."""

from collections.abc import Sequence

from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import Findings, Runner
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.menus import trading
from aimc.game.link.menu_step import Button
from aimc.game.world.geometry import Point, centre_of
from aimc.planning.items.plan import Plan
from aimc.planning.items.sources.trade import TRADE_TICKS, Offer, TradeStep, Trading
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

WORTH_ASKING_TICKS = 6000
"""For what would take longer than this by its own work, it first goes round the villagers."""
MOST_ASKED = 12
IN_VIEW = 8


class TradeRunner(Runner[TradeStep]):
    steps = (TradeStep,)

    def __init__(self, errand: Errand) -> None:
        super().__init__(errand)
        self._last_seen: dict[str, Point] = {}
        self._ways: dict[str, Offer] = {}
        """The same way from plan to plan, so that one which fails stays barred."""

    async def may_learn_more(self) -> bool:
        return bool(await self._unasked())

    async def prepare(self, plan: Plan | None) -> None:
        if plan and plan.ticks <= WORTH_ASKING_TICKS and trading.EMERALD not in plan.raw_materials:
            return
        for _ in range(MOST_ASKED):
            if not (unasked := await self._unasked()):
                return
            self.body.progress("asking villagers for their offers")
            await trading.ask_if_willing(self.body, unasked[0])

    async def _unasked(self) -> list[str]:
        traders = await trading.traders_near(self.body)
        self._last_seen |= {trader.id: trader.position for trader in traders}
        return [trader.id for trader in traders if trading.known_offers(self.body, trader.id) is None]

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        if not trading.knows_offers(self.body):
            return
        await self._unasked()
        for trader, place in self._last_seen.items():
            for offer in trading.known_offers(self.body, trader) or ():
                # Stock leaves out what is enchanted or named, so buying that would never end.
                if offer.left and all(stack.is_ordinary for stack in (offer.gives, *offer.costs)):
                    way = self._way_of(trader, offer)
                    findings.local_ways.append(way)
                    findings.sites[way.targets[0]] = lookout.site_at(place, offer.left)

    def _way_of(self, trader: str, offer: Button) -> Offer:
        name, gives = f"{trader} {offer.id}: {trading.spelled_offer(offer)}", offer.gives
        takes = tuple(((item,), count) for item, count in trading.price(offer).items())
        way = Offer(
            Trading.name, gives.key, gives.count, TRADE_TICKS, takes, targets=(name,), trader=trader, button=offer.id
        )
        return self._ways.setdefault(name, way)

    async def run(self, step: TradeStep, later: Sequence[Step]) -> None:
        body, way = self.body, step.way
        if step.place and way.trader not in {each.id for each in await trading.traders_near(body)}:
            await approach(body, [goals.area(centre_of(step.place), IN_VIEW)], explore=True)
        offers = await trading.ask_if_willing(body, way.trader)
        offer = next((each for each in offers if each.left and self._way_of(way.trader, each) is way), None)
        if offer is None:
            raise Refused("that offer is gone, or its price has changed", Reason.NOT_FOUND)
        await trading.deal(body, way.trader, offer, step.count)
