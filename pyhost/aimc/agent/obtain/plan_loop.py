"""obtain: takes the first step of a plan, and plans again, until it holds what is wanted."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from math import dist

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.body.ledger import listed
from aimc.agent.body.progress import ProgressNode
from aimc.agent.obtain.replanner import Replanner
from aimc.agent.obtain.runners.mine import Quarrying
from aimc.agent.skills.breaking import approach, come_into_view
from aimc.agent.skills.combat import hunting
from aimc.agent.skills.crafting import crafting, stations
from aimc.agent.skills.exploring import Explorer
from aimc.agent.skills.items import carrying, furnace_loads
from aimc.agent.skills.items.containers import OpenContainer, pick
from aimc.agent.skills.mining.prospecting import Prospector
from aimc.agent.skills.travel.journey import SETBACKS
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import Point, Pos, Zone, centre_of
from aimc.game.world.terrain.relief import BURIED
from aimc.planning.items.obtaining import Plan
from aimc.planning.items.source_index import Way
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

log = logging.getLogger(__name__)

WORTH_REPLANNING = SETBACKS | {*stations.UNUSABLE, "no_path", "not_found", "no_room", "occupied", "not_a_container"}
FRUITLESS_STEPS = 30
"""In a row, after which it gives up."""
FAILURES_OF_A_WAY = 6
NEAR_CHEST = 48
STRAYED = 16
SHOWN_AS_DONE = 12


async def obtain(body: Body, wanted: Mapping[str, int], *, spare: Sequence[Zone] = ()) -> None:
    """As a part of another task. It leaves `spare` alone."""
    node = ProgressNode(f"obtain {listed(wanted)}", "running")
    body.outline.children.append(node)
    try:
        with body.sparing(spare):
            await work_for(body, wanted, node)
    except Refused:
        node.state = "failed"
        raise
    node.state = "done"


async def work_for(body: Body, wanted: Mapping[str, int], node: ProgressNode) -> None:
    """Ends holding at least so many of each, perhaps far away. Its steps show under `node`. Raises Refused."""
    await body.look_around(SIGHT)
    with body.reserving({}):
        await _Errand(body, await Replanner.begin(body, wanted), node).run()


async def come_back(body: Body, origin: Point) -> str:
    """From a mine, or from afar. Gives a note if it cannot."""
    if dist(origin, body.position) <= STRAYED and abs(origin[1] - body.position[1]) <= 1:
        return ""
    body.progress("on its way back")
    try:
        await approach(body, [goals.near(origin, 2)], explore=True)
    except Refused as failure:
        return f"; it could not get back: {failure.message}"
    return ""


class _Errand:
    def __init__(self, body: Body, replanner: Replanner, node: ProgressNode) -> None:
        self._body, self._replanner, self._origin = body, replanner, body.position
        self._mines: dict[int, Prospector] = {}
        self._explorers: dict[str, Explorer] = {}
        self._failures: Counter[Way | None] = Counter()
        self._last_failure = "no step brought anything"
        self._node = node
        self._done: list[ProgressNode] = []

    async def run(self) -> None:
        body = self._body
        try:
            await self._look_into_chests()
            await self._work()
        except Refused:
            with suppress(Refused):
                for load in furnace_loads.remembered(body.game):
                    if dist(load.at, body.position) < SIGHT:
                        await furnace_loads.collect(body, load)
            if self._replanner.lacking:
                raise

    async def _work(self) -> None:
        body, replanner, reserved, fruitless = self._body, self._replanner, self._body.reserved, 0
        while True:
            plan = await replanner.plan()
            self._show(plan)
            if not plan.steps:
                return
            log.debug("tick %d at %s: %s", body.game.tick, body.position, "; ".join(map(str, plan.steps)))
            body.reserved = reserved + (plan.claimed | Counter(replanner.wanted))
            before = body.ledger.gained.total()
            await self._attempt(plan.steps)
            fruitless = 0 if body.ledger.gained.total() > before else fruitless + 1
            if fruitless > FRUITLESS_STEPS:
                raise Refused(f"it makes no headway: {self._last_failure}", Reason.STUCK)

    async def _attempt(self, steps: list[Step]) -> None:
        step, nodes = steps[0], self._node.children[len(self._done) :]
        taken = list(takewhile(lambda each: each.kind == "craft", steps)) or [step]
        nodes = nodes[: len(taken)]
        for node in nodes:
            node.state = "running"
        self._body.progress(str(step))
        try:
            await carrying.keep_working_room(self._body, frozenset())
            await self._take(steps, taken)
        except Refused as failure:
            for node in nodes:
                node.state = "failed"
            self._learn(next((each for each in taken if each.at), step), failure)
        else:
            for node in nodes:
                node.state = "done"
        self._done = (self._done + nodes)[-SHOWN_AS_DONE:]

    async def _take(self, steps: list[Step], taken: list[Step]) -> None:
        body, step = self._body, steps[0]
        if step.kind == "craft":
            await self._craft(taken)
        elif step.kind == "smelt":
            if step.at is None:
                await self._find_room()
            await furnace_loads.load_furnace(body, step, self._replanner.shunned)
        elif step.kind == "collect":
            await furnace_loads.collect(
                body, next(each for each in furnace_loads.remembered(body.game) if each.at == step.at)
            )
        elif step.kind == "withdraw":
            await self._withdraw(step)
        elif step.outing and not step.outing.site and step.outing.depth is None:
            await self._explore(step)
        elif step.kind == "hunt" and step.outing and step.outing.site:
            await self._hunt(step, step.outing.quarry, step.outing.site.at)
        else:
            # A dig has no end of its own: it stops when it has what it is for.
            mine = next(each for each in steps if each.kind == "mine" and each.way is step.way)
            replanner = self._replanner
            # Once it has left the trees it does not go back for spares.
            logs = origins_of(body.game.catalog).logs
            has_left = step.outing and step.outing.quarry not in logs and not logs.isdisjoint(body.ledger.broken)
            replanner.setting_out &= not (has_left or step.kind == "dig")
            await Quarrying(body, replanner.almanac, replanner.relief, mine, self._mines, replanner.shunned).run()

    def _learn(self, step: Step, failure: Refused) -> None:
        """Raises unless another plan may get round it."""
        if failure.reason not in WORTH_REPLANNING:
            raise failure
        log.debug("%s failed: %s", step, failure.message)
        self._last_failure = f"{step}: {failure.message}"
        site = step.outing and step.outing.site
        if place := step.at or (site.at if site else None):
            self._replanner.shunned.add(place)
        self._failures[step.way] += 1
        is_hopeless = step.outing and not site and failure.reason == Reason.NOT_FOUND
        if step.way and (is_hopeless or self._failures[step.way] >= FAILURES_OF_A_WAY):
            self._replanner.barred[step.way] = failure.message

    def _show(self, plan: Plan) -> None:
        self._node.children = [*self._done, *(ProgressNode(str(step)) for step in plan.steps)]

    async def _look_into_chests(self) -> None:
        body = self._body
        for pos in body.game.sightings.unopened(body.agent.dimension) if self._replanner.lacking else ():
            if dist(pos, body.position) <= NEAR_CHEST:
                try:
                    await OpenContainer.visit(body, pos)
                except Refused as failure:
                    if failure.reason not in WORTH_REPLANNING:
                        raise

    async def _craft(self, steps: list[Step]) -> None:
        body = self._body
        if table := next((step.at for step in steps if step.at), None):
            await self._walk_to(table)
        elif any(step.gear for step in steps):
            await self._find_room()
        await crafting.perform(body, [each for step in steps for each in step.crafts], table)

    async def _walk_to(self, pos: Pos) -> None:
        body = self._body
        await come_into_view(body, pos)
        await approach(body, [goals.reach(pos, body.game.rules.reach, on_top=True)], explore=True)

    async def _find_room(self) -> None:
        """For a table or a furnace, as when it is in tall grass, in water or in a protected zone."""
        body = self._body
        await body.stance()
        x, y, z = body.position
        for dx, dz in ((3, 0), (-3, 3), (0, -6), (12, 0), (-12, 12), (0, -24), (24, 24)):
            if stations.spots(body):
                return
            with suppress(Refused):
                await approach(body, [goals.near((x + dx, y, z + dz), 2 + abs(dx + dz) / 6)])

    async def _withdraw(self, step: Step) -> None:
        assert step.at is not None
        chest = await OpenContainer.visit(self._body, step.at)
        plain = {slot: stack for slot, stack in chest.slots.items() if stack.is_plain}
        wanted = {slot: n for item, count in step.gives.items() for slot, n in pick(plain, item, count).items()}
        if wanted and not await chest.take(wanted):
            raise Refused(f"it could take nothing from {chest}", Reason.NO_ROOM)

    async def _explore(self, step: Step) -> None:
        body = self._body
        if self._replanner.relief.depth(body.position) >= BURIED > self._replanner.relief.depth(self._origin):
            await come_back(body, self._origin)
        # Blocks that it has seen are remembered. Animals are not, so a hunt starts a search of its own.
        explorer = self._explorers.setdefault(step.item if step.kind == "hunt" else "", Explorer(body))
        try:
            await explorer.advance()
        except Refused as failure:
            if failure.reason != Reason.NOT_FOUND or step.kind == "hunt":
                raise
            self._replanner.explored = failure.message
        await body.look_around(SIGHT)

    async def _hunt(self, step: Step, kind: str, place: Pos) -> None:
        body = self._body
        self._replanner.forget_herd(kind)
        if not await hunting.prey(body, frozenset({kind})):
            await approach(body, [goals.area(centre_of(place), 16)], explore=True)
        goal = body.game.inventory.count(step.item) + step.gives[step.item]
        await hunting.hunt(body, frozenset({kind}), lambda: body.game.inventory.count(step.item) >= goal)
