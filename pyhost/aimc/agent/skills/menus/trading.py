"""Reads villagers' offers, and trades with them."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from weakref import WeakKeyDictionary

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.body.entities import entities_near
from aimc.agent.body.ledger import listed
from aimc.agent.skills.items.containers import carried
from aimc.agent.skills.menus import opening
from aimc.agent.skills.travel.journey import NO_WAY
from aimc.game.link.menu_step import Button, MenuAction, Press, Put, Take
from aimc.game.link.stacks import Stack
from aimc.game.link.status import Entity
from aimc.game.world.content.names import short
from aimc.game.world.content.scarcity import scarce_items
from aimc.game.world.terrain.model import World
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

EMERALD = "minecraft:emerald"
TRADERS = ("minecraft:villager", "minecraft:wandering_trader")
RESULT = 2
RESTOCK_TICKS = 12_000
"""After which it asks again."""
UNWILLING = (*NO_WAY, Reason.NO_EFFECT, Reason.NO_TARGET, Reason.OUT_OF_REACH, Reason.PROTECTED)
"""One that is asleep, has no trade, is shut in or is in a claim."""


@dataclass(frozen=True)
class _Asked:
    tick: int
    offers: list[Button]


_asked: WeakKeyDictionary[World, dict[str, _Asked]] = WeakKeyDictionary()


def known_offers(body: Body, trader: str) -> list[Button] | None:
    """None unless it has asked lately."""
    asked = _asked.get(body.world, {}).get(trader)
    return asked.offers if asked and 0 <= body.game.tick - asked.tick < RESTOCK_TICKS else None


def knows_offers(body: Body) -> bool:
    return any(known_offers(body, trader) for trader in _asked.get(body.world, ()))


def _note(body: Body, trader: str, offers: list[Button]) -> list[Button]:
    _asked.setdefault(body.world, {})[trader] = _Asked(body.game.tick, offers)
    return offers


async def traders_near(body: Body) -> list[Entity]:
    """Those that it may deal with, nearest first."""
    near = await entities_near(body)
    return [each for each in near if each.type in TRADERS and each.health > 0 and not body.manners.why_not_deal(each)]


async def ask(body: Body, trader: str) -> list[Button]:
    """Walks there, and reads the offers. Raises Refused."""
    try:
        shown = await opening.of_entity(body, trader)
    except Refused as failure:
        if failure.reason in UNWILLING:
            _note(body, trader, [])
        if failure.reason != Reason.NO_EFFECT:
            raise
        raise Refused("that one does not trade: it has no job, or is asleep or busy", Reason.NO_EFFECT) from None
    return _note(body, trader, [button for button in shown.buttons if button.left is not None])


async def ask_if_willing(body: Body, trader: str) -> list[Button]:
    try:
        return await ask(body, trader)
    except Refused as failure:
        if failure.reason not in UNWILLING:
            raise
        return []


def price(offer: Button) -> Counter[str]:
    return sum((Counter({cost.key: cost.count}) for cost in offer.costs), Counter[str]())


def spelled_offer(offer: Button) -> str:
    sold_out = "" if offer.left else " (sold out)"
    return f"{listed(price(offer))} for {offer.gives.count} {_named(offer.gives)}{sold_out}"


def _named(stack: Stack) -> str:
    levels = ", ".join(f"{short(name)} {level}" for name, level in stack.enchantments)
    return short(stack.key) + (f" with {levels}" if levels else "")


def _purse(body: Body) -> Counter[str]:
    """What it may pay with."""
    stacks = [stack for stack in carried(body).values() if stack.is_ordinary and not stack.damage]
    return sum((Counter({stack.key: stack.count}) for stack in stacks), Counter[str]())


def _affordable(body: Body, offer: Button) -> int:
    purse = _purse(body)
    return min(offer.left or 0, *(purse[item] // count for item, count in price(offer).items()))


async def deal(body: Body, trader: str, offer: Button, times: int) -> int:
    """Makes that trade up to so many times, at that price or none, and says how many. Raises Refused for none."""
    made, items = 0, body.game.catalog.items
    in_a_slot = min(items[cost.item].stack_size // cost.count for cost in offer.costs)
    while lot := min(times - made, max(1, in_a_slot), _affordable(body, offer)):
        actions: list[MenuAction] = [Press(offer.id)]
        actions += [Put(cost.key, lot * cost.count, slot) for slot, cost in enumerate(offer.costs)]
        actions += [Take(RESULT, offer.gives.key, lot * offer.gives.count)]
        shown = await opening.of_entity(body, trader, actions)
        offers = _note(body, trader, shown.buttons)
        if made and len(shown.done) < len(actions):
            break
        opening.require_done(shown, actions, body, short(offer.gives.key))
        made += shown.done[-1] // offer.gives.count
        if offer.id >= len(offers) or price(offers[offer.id]) != price(offer):
            break
        offer = offers[offer.id]
    if not made:
        raise Refused(f"it cannot make the trade of {spelled_offer(offer)}", Reason.NOT_FOUND)
    return made


class Order:
    """To buy `count` of an item or, from those who only buy it, to sell that many. For emeralds it sells anything."""

    def __init__(self, body: Body, item: str, count: int | None, button: int | None) -> None:
        self._body, self._item, self._count, self._button = body, item, count, button
        self._done = 0
        self._lot = 1
        """How many of the item the latest trade moved."""
        self._is_sale: bool | None = None
        self._unmet: list[Button] = []

    async def fill(self, trader: str | None) -> str:
        """With that trader, or with any near. Raises Refused if it falls short."""
        body = self._body
        if trader:
            await self._deal_with(trader, await ask(body, trader))
        tried: set[str] = set()
        while not trader and not self._is_filled:
            untried = [each.id for each in await traders_near(body) if each.id not in tried]
            if not untried:
                break
            likeliest = min(untried, key=lambda each: not self._fitting(known_offers(body, each) or []))
            tried.add(likeliest)
            await self._deal_with(likeliest, await ask_if_willing(body, likeliest))
        account = f"gave {listed(body.ledger.lost)} and got {listed(body.ledger.gained)}"
        if self._is_filled:
            return account
        raise self._shortfall(account, is_alone=not (trader or tried))

    @property
    def _is_filled(self) -> bool:
        return self._done > 0 and self._times_wanted(self._lot) == 0

    def _times_wanted(self, each: int) -> int:
        """It buys at least the count, and sells at most that. Without one it trades once."""
        if self._count is None:
            return 0 if self._done else 1
        lacking = max(0, self._count - self._done)
        return lacking // each if self._is_sale else ceil(lacking / each)

    def _fitting(self, offers: list[Button]) -> list[Button]:
        offers = [offer for offer in offers if self._button in (None, offer.id)]
        purchases = [offer for offer in offers if offer.gives.matches(self._item)]
        sales = [offer for offer in offers if any(cost.matches(self._item) for cost in offer.costs)]
        if self._item == EMERALD:
            scarce = scarce_items(self._body.game.catalog) if self._button is None else frozenset()
            return [offer for offer in purchases if scarce.isdisjoint(price(offer))]
        if self._is_sale is None:
            return purchases or sales
        return sales if self._is_sale else purchases

    async def _deal_with(self, trader: str, offers: list[Button]) -> None:
        for offer in sorted(self._fitting(offers), key=lambda each: price(each).total() / each.gives.count):
            if not _affordable(self._body, offer):
                self._unmet.append(offer)
                continue
            self._is_sale = not offer.gives.matches(self._item)
            sold = sum(cost.count for cost in offer.costs if cost.matches(self._item))
            self._lot = sold if self._is_sale else offer.gives.count
            if times := self._times_wanted(self._lot):
                with self._body.manners.budgeting(price(offer)):
                    made = await deal(self._body, trader, offer, times)
                self._done += made * self._lot
                times -= made
            if times or not self._done:
                self._unmet += [each for each in known_offers(self._body, trader) or () if each.id == offer.id]

    def _shortfall(self, account: str, *, is_alone: bool) -> Refused:
        name = short(self._item)
        if is_alone:
            return Refused(f"it sees no villager that it may trade with within {SIGHT} blocks", Reason.NO_TARGET)
        if not self._unmet:
            return Refused(f"it found no offer for {name}; `trade` with no item lists the offers", Reason.NOT_FOUND)
        offers = "; ".join(dict.fromkeys(map(spelled_offer, self._unmet[:4])))
        paying = {item: _purse(self._body)[item] for offer in self._unmet[:4] for item in price(offer)}
        done = f"it {account}, but no more" if self._done else f"it could not trade {name}"
        return Refused(f"{done}: the offers are {offers}, and it has {listed(paying)}", Reason.MISSING_ITEMS)
