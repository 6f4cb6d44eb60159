"""Takes the first step of a plan, and plans again, until the agent holds what is wanted."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from aimc.agent.body import condition
from aimc.agent.body.body import SIGHT, Body
from aimc.agent.body.ledger import listed
from aimc.agent.body.progress import ProgressNode
from aimc.agent.obtain.kit import Outing, take_up_shield
from aimc.agent.obtain.replanner import Replanner
from aimc.agent.obtain.runner import WORTH_REPLANNING
from aimc.agent.obtain.voyage import blocks_to_dig, stone_to_keep, wear_gear
from aimc.agent.skills.breaking import WALK_OR_DIG
from aimc.agent.skills.items import carrying
from aimc.agent.skills.sheltering import Shelter
from aimc.agent.skills.travel.crossing import cross_to
from aimc.game.world.geometry import Pos, Zone
from aimc.planning.items.steps import Step, TripStep
from aimc.planning.items.ways import Way
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

log = logging.getLogger(__name__)

FRUITLESS_STEPS = 30
"""In a row, after which it gives up."""
FAILURES_OF_A_WAY = 6
"""After which that way is barred."""
BREATHER_TICKS = 5
"""Between steps that come to nothing. Those may take no time, and their queries would outrun the server's limit."""
SHOWN_AS_DONE = 12


async def obtain(body: Body, wanted: Mapping[str, int], *, spare: Sequence[Zone] = ()) -> None:
    """As a part of another task. It leaves `spare` alone, and ends in the dimension where it began."""
    level, origin = body.agent.dimension, body.position
    node = ProgressNode(f"obtain {listed(wanted)}", "running")
    body.outline.children.append(node)
    try:
        with body.manners.blocks.sparing(spare):
            await work_for(body, wanted, node)
    except Refused:
        node.state = "failed"
        with suppress(Refused):
            await cross_to(body, level, WALK_OR_DIG, origin)
        raise
    with body.reserving(wanted):
        await cross_to(body, level, WALK_OR_DIG, origin)
    node.state = "done"


async def pack_to_roam(body: Body) -> None:
    """Digs blocks to bridge with, where it needs them and can."""
    if blocks := blocks_to_dig(body, body.reserved):
        with suppress(Refused):
            await obtain(body, blocks)


async def work_for(body: Body, wanted: Mapping[str, int], node: ProgressNode, to: Pos | None = None) -> None:
    """Ends holding at least so many of each, perhaps far away. Its steps show under `node`. Raises Refused."""
    await body.look_around(SIGHT)
    with body.reserving({}), body.turn.taking_breaks(Shelter(body)):
        await _PlanLoop(body, await Replanner.begin(body, wanted, to), node).run()


async def pack_for(body: Body, outing: Outing) -> None:
    """Gets what is worth having against the monsters of that outing. It does without what it cannot get."""
    if condition.fears_monsters(body):
        await body.look_around(SIGHT)
        replanner = await Replanner.begin(body, {})
        replanner.outing = outing
        with body.reserving({}):
            await _PlanLoop(body, replanner, body.outline).run()


class _PlanLoop:
    def __init__(self, body: Body, replanner: Replanner, node: ProgressNode) -> None:
        self._body, self._replanner, self._node = body, replanner, node
        self._failures: Counter[Way] = Counter()
        self._finished: list[ProgressNode] = []

    async def run(self) -> None:
        try:
            await self._prepare()
            await self._follow_plans()
        except Refused:
            for runner in self._replanner.runners:
                with suppress(Refused):
                    await runner.salvage()
            # What it salvaged may be all that it lacked.
            if self._replanner.errand.lacking:
                raise

    async def _prepare(self) -> None:
        plan = None
        with suppress(Refused):
            plan = await self._replanner.plan()
        for runner in self._replanner.runners:
            await runner.prepare(plan)

    async def _follow_plans(self) -> None:
        body, reserved_before, fruitless = self._body, self._body.reserved, 0
        while True:
            plan = await self._replanner.plan()
            nodes = [ProgressNode(str(step)) for step in plan.steps]
            self._node.children = [*self._finished, *nodes]
            if not plan.steps:
                return
            log.debug("tick %d at %s: %s", body.game.tick, body.position, "; ".join(map(str, plan.steps)))
            kept = stone_to_keep(body)
            body.reserved = reserved_before + (plan.claimed | Counter(self._replanner.errand.wanted) | kept)
            gained_before, levels_before = body.ledger.gained.copy(), body.agent.experience
            await self._take_first(plan.steps, nodes)
            take_up_shield(body, self._replanner.errand.wanted)
            wear_gear(body, self._replanner.gear)
            brought = body.ledger.gained - gained_before
            body.ledger.fetched.update(brought)
            # A kill for a rare drop, or for levels, shows only in its experience.
            fruitless = 0 if brought or body.agent.experience != levels_before else fruitless + 1
            if fruitless > FRUITLESS_STEPS:
                raise Refused(f"it makes no headway: {self._replanner.errand.setback}", Reason.STUCK)
            if fruitless > 1:
                await body.pause(BREATHER_TICKS)

    async def _take_first(self, steps: list[Step], nodes: list[ProgressNode]) -> None:
        step, *later = steps
        runner = self._replanner.runner_for(step)
        span = runner.span(steps)
        nodes = nodes[:span]
        for node in nodes:
            node.state = "running"
        self._body.progress(str(step))
        is_search = isinstance(step, TripStep) and step.trip.is_search
        gained_before = self._body.ledger.gained.copy()
        try:
            await carrying.keep_working_room(self._body, frozenset())
            if is_search:
                await runner.search(step)
            else:
                with self._body.manners.budgeting({item for each in steps[:span] for item in each.takes}):
                    await runner.run(step, later)
        except Refused as failure:
            for node in nodes:
                node.state = "failed"
            if failure.reason in WORTH_REPLANNING:
                self._learn_from(failure, next((each for each in steps[:span] if each.place), step))
            elif failure.reason != Reason.INVENTORY_FULL or not await self._may_find_room(gained_before):
                raise
        else:
            if is_search:
                # The step is still to do, and the next plan has it again.
                return
            for node in nodes:
                node.state = "done"
        self._finished = (self._finished + nodes)[-SHOWN_AS_DONE:]

    async def _may_find_room(self, gained_before: Counter[str]) -> bool:
        """After part of a step, only a new plan can tell what is left over."""
        return self._body.ledger.gained != gained_before or await carrying.drop_leftover(self._body)

    def _learn_from(self, failure: Refused, step: Step) -> None:
        """The next plan avoids the step's place, and its way too if that is hopeless or keeps failing."""
        errand = self._replanner.errand
        log.debug("%s failed: %s", step, failure.message)
        errand.setback = f"{step}: {failure.message}"
        if failure.reason == Reason.WRONG_TOOL and not errand.saves_worn_pickaxes:
            # Neither the place nor the way is at fault.
            errand.saves_worn_pickaxes = True
            return
        if step.place:
            errand.shunned.add(step.place)
        if step.way and failure.reason != Reason.FLED:
            self._failures[step.way] += 1
            is_hopeless = isinstance(step, TripStep) and not step.place and failure.reason == Reason.NOT_FOUND
            if is_hopeless or self._failures[step.way] >= FAILURES_OF_A_WAY:
                errand.barred[step.way] = failure.message
