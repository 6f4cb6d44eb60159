"""Takes items from the containers that it may use."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import dist

from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import WORTH_REPLANNING, Findings, Runner
from aimc.agent.skills.items.containers import OpenContainer, pick
from aimc.game.world.terrain.relief import WALK_TICKS
from aimc.game.world.terrain.structures import other_half
from aimc.planning.items.plan import Plan
from aimc.planning.items.situation import Store
from aimc.planning.items.steps import Step, TripStep, WithdrawStep
from aimc.planning.items.wants import all_choices
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

NEAR_CHEST = 48
FAR_CHEST = 256
LOOKING_SHARE = 0.25
"""Of a plan's time, the most that it spends on the way to a further container and back."""


class WithdrawRunner(Runner[WithdrawStep]):
    steps = (WithdrawStep,)

    async def prepare(self, plan: Plan | None) -> None:
        """Looks into its containers before it goes out for anything, since someone may have filled them."""
        body = self.body
        sightings, dimension = body.game.sightings, self.errand.dimension
        unopened = sightings.unopened(dimension)
        for pos in sorted([*sightings.stores(dimension), *unopened], key=partial(dist, body.position)):
            is_fresh = not body.ledger.touched.isdisjoint((pos, other_half(body.world, pos)))
            if not is_fresh and dist(pos, body.position) <= _worth_going(plan, is_unopened=pos in unopened):
                try:
                    await OpenContainer.visit(body, pos)
                except Refused as failure:
                    if failure.reason not in WORTH_REPLANNING:
                        raise

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        errand, game = self.errand, self.body.game
        for pos, stored in game.sightings.stores(errand.dimension).items():
            is_destination = errand.to is not None and errand.to in (pos, other_half(game.world, pos))
            delivered = all_choices(game.catalog, errand.wanted) if is_destination else ()
            if pos not in errand.shunned:
                items = Counter({item: count for item, count in stored.items() if item not in delivered})
                findings.stores.append(Store(lookout.site_at(pos), items))

    async def run(self, step: WithdrawStep, later: Sequence[Step]) -> None:
        chest = await OpenContainer.visit(self.body, step.at)
        plain = {slot: stack for slot, stack in chest.slots.items() if stack.is_ordinary and not stack.damage}
        wanted = {slot: n for item, count in step.gives.items() for slot, n in pick(plain, item, count).items()}
        if wanted and not await chest.take(wanted):
            raise Refused(f"it could take nothing from {chest}", Reason.NO_ROOM)


def _worth_going(plan: Plan | None, *, is_unopened: bool) -> float:
    """How far off a container may be for a look inside to be worth it."""
    if plan is None:
        return FAR_CHEST
    if any(isinstance(step, TripStep) for step in plan.steps):
        return min(FAR_CHEST, max(NEAR_CHEST, LOOKING_SHARE * plan.ticks / WALK_TICKS / 2))
    return NEAR_CHEST if is_unopened and plan.steps else -1
