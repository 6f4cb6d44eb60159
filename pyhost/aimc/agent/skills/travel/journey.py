"""Gets the body to a goal: in pieces that are planned while it moves, and afresh when the world changes."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from math import dist, inf

from aimc.agent.body.batches import StepBatch, suspended
from aimc.agent.body.body import REFLEXES, Body
from aimc.agent.body.equipment import one_by_one
from aimc.agent.skills.crafting.tools import common_rock, replace_tool
from aimc.agent.skills.travel import caves, falling_blocks, leaks
from aimc.agent.skills.travel.avoiding import Avoidance
from aimc.agent.skills.travel.escaping import Escape
from aimc.agent.skills.travel.heels import Heels
from aimc.agent.skills.travel.patience import Patience
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.agent.skills.travel.wayfinding import next_route
from aimc.game.link import requests
from aimc.game.link.steps import AnyStep, Dig, Move, Place, Toggle
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import DOWN, NETHER, UP, Pos, cell_of, shifted
from aimc.planning.paths.goals import Goal, air
from aimc.planning.paths.goals import cell as cell_goal
from aimc.planning.paths.route import Gait, Node, Route, within_means
from aimc.planning.paths.stance import is_carried
from aimc.planning.paths.steps import StepWriter
from aimc.planning.paths.switches import iron_doors
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

Goals = Sequence[Goal] | Callable[[], Awaitable[Sequence[Goal]]]

log = logging.getLogger(__name__)

LEAD_TICKS = 30
"""The next piece is planned when this much of the last is left."""
MAX_STEPS = 150
WARY_STEPS = 12
"""After which it plans again, where it may break into a cave that it shuns."""
GLANCE_TICKS = 3
"""Between looks at a moving goal that it has nearly caught up with."""
BREATHING_TICKS = 75
LOW_AIR = 100
"""With less it goes up to breathe before it sets out."""
TO_AIR = TravelPermissions()
CROWD_AHEAD = 12
"""Cells of its route, along which it looks for a crowd."""
SETBACKS = frozenset({
    *REFLEXES, "blocked", "stuck", "off_path", "hazard", "changed", "no_support", "no_sight", "out_of_reach", "no_item",
    "no_effect", "unbreakable", "loose_roof", "built", "protected", "wrong_tool",
})  # fmt: skip
"""Failures of a step that another plan may get round."""
NO_WAY = (Reason.NO_PATH, Reason.STUCK)
"""The reasons for which a journey gives up."""


async def travel(
    body: Body,
    goals: Goals,
    permissions: TravelPermissions,
    *,
    explore: bool = False,
    stride: float = inf,
    heels: Heels | None = None,
) -> Goal:
    """Returns the goal that it reached.

    `explore` lets it go beyond what it knows. Goals that move are given as a function, which is asked again at least
    every `stride` ticks. `heels` has the body wherever it can keep up with them better.
    """
    journey = _Journey(body, goals, permissions, explore, stride, heels)
    world, way_out = body.world, body.manners.blocks.way_out
    world.watchers.append(journey.cell_changed)
    try:
        # One that keeps to what it knows may find no way from afar.
        with body.turn.resuming_anywhere() if explore else nullcontext():
            return await journey.run()
    finally:
        world.watchers.remove(journey.cell_changed)
        body.manners.blocks.way_out = way_out


class _Journey:
    def __init__(
        self,
        body: Body,
        goals: Goals,
        permissions: TravelPermissions,
        explore: bool,
        stride: float,
        heels: Heels | None = None,
    ) -> None:
        self._body = body
        self._goals = goals
        self._permissions = permissions
        self._explore = explore
        self._stride = stride
        self._heels = heels
        self._batch: StepBatch | None = None
        self._batch_before: StepBatch | None = None
        """It may still be under way, as the next is sent ahead."""
        self._piece: list[Node] = []
        self._watched: dict[Pos, Node] = {}
        self._opened: dict[Pos, BlockState] = {}
        self._spoiled = self._winded = self._has_rested = False
        self._avoid, self._escape = Avoidance(body, permissions), Escape(body, permissions, SETBACKS)
        self._patience = Patience()
        self._suspensions = body.turn.suspensions

    async def run(self) -> Goal:
        await self._body.look_around(32 if self._explore else 16)
        while True:
            start = None
            try:
                return await self._go(start := await self._from_rest())
            except Refused as failure:
                # With more air there may be a way.
                is_breathless = start is not None and start.breath > 0 and self._permissions is not TO_AIR
                if failure.reason == Reason.NO_PATH and is_breathless and not self._has_rested:
                    self._winded = True
                else:
                    await self._recover(failure)

    async def _from_rest(self) -> Node:
        body = self._body
        self._batch, self._spoiled = None, False
        self._watched.clear()
        if self._winded or (body.agent.air < LOW_AIR and body.agent.in_water and self._permissions is not TO_AIR):
            await self._catch_breath()
        start = await body.stance()
        if self._suspensions != body.turn.suspensions:
            self._suspensions, self._patience = body.turn.suspensions, Patience()
        await falling_blocks.dig_out(body)
        self._opened = body.left_open()
        return start

    async def _catch_breath(self) -> None:
        """The way that it came by may have flooded since, so it makes for the nearest surface."""
        body, self._winded = self._body, False
        self._has_rested = True
        with suppress(Refused):
            await _Journey(body, [air(body.position)], TO_AIR, explore=False, stride=inf).run()
        await body.stand(BREATHING_TICKS)

    async def _go(self, start: Node) -> Goal:
        body = self._body
        while True:
            goals = await self._goals() if callable(self._goals) else self._goals
            materials = self._materials()
            abilities = self._permissions.abilities(body, start.cell, sum(materials.values()))
            abilities = replace(self._avoid.applied_to(abilities), switches=self._permissions is not TO_AIR)
            if self._heels and self._is_only_walking() and await self._heels.run(abilities):
                start = await self._from_rest()
                continue
            route = await next_route(body.world, start, goals, abilities, self._explore)
            self._require_undisturbed()
            await self._require_cover(route)
            await self._keep_out_of_crowds(route.nodes)
            distance = dist(start.feet, goals[0].point)
            self._patience.note_distance(goals[0], distance, body.ticks)
            if self._explore:
                body.progress(f"{distance:.0f} blocks to go")
            piece = within_means(self._cut(route), sum(materials.values()))
            if self._avoid.ban_locked_doors(route.nodes) or self._avoid.shun_precarious(piece):
                continue
            last = route.goal is not None and len(piece) == len(route.nodes)
            if last and self._stride < inf and (len(piece) > 1 or (self._batch and not self._batch.finished)):
                start = await self._keep_up(piece, materials)
                continue
            if len(piece) > 1 or last:
                self._send(piece, materials, to_rest=last)
            await self._wait(LEAD_TICKS if len(piece) > 1 and not last else 0)
            self._require_undisturbed()
            if route.goal and last and (len(piece) == 1 or not callable(self._goals)):
                return route.goal
            if len(piece) == 1:
                # It is at the edge of the known, and the next chunks have yet to load.
                await body.pause(10)
            start = piece[-1]

    async def _keep_up(self, piece: list[Node], materials: dict[str, int]) -> Node:
        """Sets out to where a moving goal now is, and is back in time to go on from there without stopping."""
        body = self._body
        if len(piece) > 1:
            self._send(piece, materials, to_rest=False)
        batch, soonest = self._batch, body.ticks + GLANCE_TICKS
        await body.until(lambda: batch is None or batch.finished or body.ticks >= soonest)
        await self._wait(LEAD_TICKS)
        self._require_undisturbed()
        return piece[-1]

    def _is_only_walking(self) -> bool:
        """Whether the rest of what it has sent could be dropped."""
        is_diving = self._batch is not None and any(node.breath for node in self._piece)
        is_busy = any(not isinstance(step, Move) for step in self._body.steps_under_way())
        return not (self._opened or is_diving or is_busy)

    async def _require_cover(self, route: Route) -> None:
        body, most = self._body, self._permissions.most_in_caves
        is_bound = most is not None and self._permissions.is_wary(body)
        if is_bound and caves.cells_in_caves(body.world, route.nodes) > (most or 0):
            # The piece before may still be under way.
            await body.game.link.request(requests.Halt())
            raise Refused("the only way leads through a cave, where monsters spawn", Reason.NO_PATH)

    async def _keep_out_of_crowds(self, nodes: list[Node]) -> None:
        """The route was planned to go round them, so there is no other."""
        if mobs := self._crowd_along(nodes):
            self._body.crowds.turn_back_from(mobs)
            await self._body.game.link.request(requests.Halt())
            raise Refused(f"the only way leads in among {len(mobs)} monsters", Reason.FLED)

    def _crowd_along(self, nodes: list[Node]) -> list[str]:
        """Only work that could be done elsewhere has the choice."""
        if self._body.returns_after_flight or self._stride < inf:
            return []
        return self._body.crowds.barring((node.feet for node in nodes[:CROWD_AHEAD]), self._body.agent)

    def _nears_a_crowd(self) -> bool:
        if self._body.world.dimension != NETHER or not self._body.agent.threats or not self._body.agent.on_ground:
            return False
        return bool(self._crowd_along(self._piece[self._piece.index(self._here()) :]))

    def _require_undisturbed(self) -> None:
        """After a suspension the body may not be where the route has it."""
        if self._suspensions != self._body.turn.suspensions:
            raise suspended()

    def _materials(self) -> dict[str, int]:
        materials = Counter(self._permissions.materials(self._body))
        if self._batch:
            materials.subtract(step.item for step in self._batch.remaining if isinstance(step, Place))
        return dict(+materials)

    def _cut(self, route: Route) -> list[Node]:
        """The part to set out on. The end of a route to the edge of the known is likely to be planned away."""
        nodes, stride = route.nodes, self._stride
        limit = stride if route.goal or len(nodes) < 12 else min(stride, route.ticks * 0.7)
        steps, most = 0, min(MAX_STEPS, self._body.equipment.spare_uses)
        most = min(most, WARY_STEPS) if self._permissions.is_wary(self._body) else most
        doors = iron_doors(self._body.world, nodes)
        for index, node in enumerate(nodes):
            steps += len(node.clears) + bool(node.clears) + 3 * (node.gait in (Gait.PILLAR, Gait.BRIDGE))
            is_a_break = node.breath == 0 and index not in doors and not is_carried(self._body.world, node)
            if (node.ticks >= limit or steps >= most or index >= 400) and is_a_break:
                return nodes[: index + 1]
        return nodes

    def _send(self, piece: list[Node], materials: dict[str, int], *, to_rest: bool) -> None:
        body = self._body
        equipment, rock = body.equipment, common_rock(body.game.catalog)

        def dig(cell: Pos) -> Dig:
            # With `harvest`, a tool that breaks on the way fails the step, rather than leave the rest to bare hands.
            block = body.world.block(cell) or rock
            tools = equipment.slots_for(block) if block.facts.is_web else equipment.digging_slots
            return Dig(cell, tools=tools, harvest=equipment.tunnels(block), natural=True, dry=True)

        writer = StepWriter(body.world, dig, self._opened)
        steps = writer.write(piece, one_by_one(materials), from_rest=self._batch is None, to_rest=to_rest)
        if not steps:
            return
        self._batch_before = self._batch
        unfinished = self._piece[self._piece.index(self._here()) :] if self._batch and self._stride < inf else []
        self._batch = body.send(steps, after=self._batch, terrain=self._terrain(steps))
        # In a chase the pieces are short, and several may be waiting.
        piece = [node._replace(ticks=node.ticks + unfinished[-1].ticks) for node in piece] if unfinished else piece
        self._piece = [*unfinished[:-1], *piece]
        own = {step.at for step in body.steps_under_way() if isinstance(step, Dig | Place | Toggle)}
        own |= {cell for node in (*unfinished, *piece) for cell in node.clears}
        self._watched = {
            cell: node
            for node in self._piece
            for cell in (shifted(node.cell, DOWN), node.cell, shifted(node.cell, UP))
            if cell not in own
        }

    def _terrain(self, steps: list[AnyStep]) -> list[int]:
        """The states that it may find in a cell that it digs, which is often hidden until then."""
        digger = self._permissions.digger(self._body)
        if digger is None or not any(isinstance(step, Dig) for step in steps):
            return []
        return [state.id for state in self._body.world.palette.states if state and digger(state) is not None]

    async def _wait(self, lead: float) -> None:
        batch = self._batch
        if batch is None:
            return

        def is_due() -> bool:
            self._spoiled = self._spoiled or (not batch.finished and self._nears_a_crowd())
            return batch.finished or self._spoiled or bool(lead and self._ticks_left() <= lead)

        await self._body.until(is_due)
        if batch.failure:
            raise batch.failure
        if self._spoiled and not batch.finished:
            await self._body.game.link.request(requests.Halt())
            raise Refused("the world keeps changing along its way", Reason.CHANGED)
        self._spoiled = False

    def _here(self) -> Node:
        position = self._body.position
        return min(self._piece, key=lambda node: dist(node.feet, position))

    def _ticks_left(self) -> float:
        return self._piece[-1].ticks - self._here().ticks

    def cell_changed(self, cell: Pos, old: int, new: int) -> None:
        node = self._watched.get(cell)
        if node is None or self._body.game.agent is None or node.ticks <= self._here().ticks:
            return
        before, after = (self._body.world.palette.states[code] for code in (old, new))
        if before and after and (before.facts.boxes, before.facts.fluid) != (after.facts.boxes, after.facts.fluid):
            self._spoiled = True

    async def _recover(self, failure: Refused) -> None:
        """Raises unless it is worth planning again."""
        if failure.reason == Reason.SUSPENDED:
            return
        if failure.reason == Reason.NO_PATH and self._avoid.guesses:
            self._avoid.guesses = ()
            return
        if failure.reason == Reason.NO_PATH and await self._escape.make_a_way(sum(self._materials().values())):
            return
        if failure.reason not in SETBACKS:
            raise failure
        body = self._body
        log.debug("setback at %s: %s", body.position, failure.message)
        cell = cell_of(body.position)
        failed = None
        if (batch := self._batch) and batch.failure:
            self._avoid.learn_from_step(failed := batch.steps[batch.failed_at], failure.reason, self._patience)
            if batch.vetoed is not None:
                # The piece before it may still be under way.
                await body.game.link.request(requests.Halt())
        self._patience.note_setback(cell, body.ledger.broken.total(), failure)
        await self._stop_leak(failure)
        ahead = self._piece[self._piece.index(self._here()) + 1 :] if self._piece else []
        self._avoid.learn_from_setback(failure.reason, failed, cell, ahead)
        if failure.reason == Reason.WRONG_TOOL and self._batch and isinstance(step := self._batch.remaining[0], Dig):
            block = body.world.block(step.at)
            with body.turn.resuming_anywhere(False):
                await replace_tool(body, block or common_rock(body.game.catalog))
        if failure.reason == Reason.NO_AIR:
            self._winded = self._permissions is not TO_AIR
        if failure.reason == Reason.FALLING_BLOCK:
            await falling_blocks.let_blocks_land(body)

    async def _stop_leak(self, failure: Refused) -> None:
        """It gets out of the way of lava that it cannot plug, or that is flowing already."""
        body = self._body
        batch = self._batch if self._batch is None or self._batch.done else self._batch_before
        leak = await leaks.plug(body, batch) if batch else None
        lava = leak if leak and leaks.fluid_behind(body, leak) == "lava" else None
        if failure.reason == Reason.LAVA:
            lava = lava or leaks.lava_beside(body.world, cell_of(body.position))
        if lava and (refuges := leaks.refuges(body.world, lava)):
            with suppress(Refused):
                # In a shaft, the only way is up.
                way = TravelPermissions(builds=self._permissions.builds)
                await _Journey(body, [cell_goal(pos) for pos in refuges], way, explore=False, stride=inf).run()
