"""Mines the blocks that are known to be near, or digs for more."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from math import dist

import numpy as np
from numpy.typing import NDArray

from aimc.agent.body import condition
from aimc.agent.body.body import SIGHT
from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.observe import Lookout, tool_key
from aimc.agent.obtain.runner import Findings, Runner
from aimc.agent.skills.breaking import DIG_ROUND_CAVES, approach, dig_step
from aimc.agent.skills.items import carrying
from aimc.agent.skills.items.containers import carried
from aimc.agent.skills.mining.extraction import Extraction, Finds
from aimc.agent.skills.mining.finding import Finder
from aimc.agent.skills.mining.prospecting import BARREN_TUNNEL, Prospector, is_among_buildings
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.habitats import UNDERFOOT
from aimc.game.world.content.loot import SILK_TOUCH
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, cell_of, centre_of
from aimc.game.world.terrain.relief import BURIED, DIG_TICKS, Cells
from aimc.planning.items.keys import Options
from aimc.planning.items.sources.mine import DigStep, MineStep, MineWay, Mining
from aimc.planning.items.steps import Step
from aimc.planning.items.trips import SHORT_DIG
from aimc.planning.items.wild_blocks import wild_blocks_of
from aimc.planning.paths import goals
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

IN_SIGHT = 48
BAD_LUCK = 8
"""Times the usual length of tunnel for one block, after which it gives up."""
DEEP_SOIL = 8
"""After a tunnel this long with no stone, as in the badlands, it goes as much deeper."""
DETOUR_TICKS = 250
"""Beyond what the plan allowed, that it goes for a block before it plans again."""


class MineRunner(Runner[MineStep | DigStep]):
    steps = (MineStep, DigStep)

    def __init__(self, errand: Errand) -> None:
        super().__init__(errand)
        self._mines: dict[int, Prospector] = {}
        self._silk_ways: dict[Options, list[MineWay]] = {}

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        """Adds the ways that its tools with Silk Touch open."""
        index = self.errand.index
        if tools := tuple(sorted({stack.item for stack in carried(self.body).values() if stack.level(SILK_TOUCH)})):
            if tools not in self._silk_ways:
                drops = wild_blocks_of(index.catalog, index.loot).drops_with_silk_touch(tools)
                self._silk_ways[tools] = list(Mining(index.catalog, index.loot).ways_for(drops))
            findings.local_ways += self._silk_ways[tools]

    async def run(self, step: MineStep | DigStep, later: Sequence[Step]) -> None:
        logs = origins_of(self.body.game.catalog).logs
        has_left_the_trees = step.trip.target not in logs and not logs.isdisjoint(self.body.ledger.broken)
        if has_left_the_trees or isinstance(step, DigStep):
            self.errand.setting_out = False
        # A dig has no end of its own: it stops when it has what it is for.
        mine, *more = (each for each in (step, *later) if isinstance(each, MineStep) and each.way is step.way)
        if mine.trip.tunnel:
            # Ore that a later step needs is taken now, while it is at the vein.
            mine = reduce(MineStep.joined, filter(mine.joins, more), mine)
        if left := await _Mining(self.errand, mine, self._mines).run():
            self.errand.setback = f"{mine}: {left.message}"


class Exhausted(Exception):
    """The step has nothing left to take here, and the plan is to be made again."""


class _Mining(Extraction):
    """One step. `mines` are the errand's tunnels by depth, which later steps carry on."""

    def __init__(self, errand: Errand, step: MineStep, mines: dict[int, Prospector]) -> None:
        body, wild = errand.body, wild_blocks_of(errand.index.catalog, errand.index.loot)
        super().__init__(body, Finder(body, frozenset(step.way.targets), shunned=errand.shunned, is_ripe=wild.bears))
        self._wild, self._relief, self._mines, self._shunned = wild, errand.relief, mines, errand.shunned
        self._way, self._trip, self._haunts = step.way, step.trip, errand.search.haunts
        # The few blocks that a worn tool has left may be expected to give none, as with flint.
        self._wanted = max(1, step.gives[step.item])
        self._before = body.game.inventory.count(step.item)
        self._habitat = wild.habitats[self._trip.target]
        # Past this, a tunnel would be likelier to find one sooner.
        self._patience = DETOUR_TICKS + 3 * self._habitat.tunnel * DIG_TICKS

    async def run(self) -> Refused | None:
        """If it ran out of blocks, it says why it left those that it saw."""
        body, site = self._body, self._trip.site
        body.target_block = self._wild.state(self._trip.target)
        try:
            with body.giving_way():
                if site and dist(site.at, body.position) > IN_SIGHT:
                    await self._draw_near(site.at)
                await self._take_all()
        except Exhausted:
            if site and not self._mined and site.at not in self._finder.left_for("wrong_tool"):
                self._shunned.add(site.at)
            return self._finder.account()
        finally:
            body.target_block = None
            self._shunned |= self._finder.skipped.keys() - self._finder.left_for("wrong_tool")
        return None

    @property
    def _got(self) -> int:
        return self._body.game.inventory.count(self._way.item) - self._before

    def _is_done(self) -> bool:
        # After each tree it plans again, as the next may be of another kind.
        return self._got >= self._wanted or bool(self._finder.trees and self._mined)

    def _report(self) -> None:
        self._body.progress(f"mining for {short(self._way.item)}", max(0, self._got), self._wanted)

    async def _draw_near(self, pos: Pos) -> None:
        """Over the ground, unless it is under it already."""
        body, point = self._body, centre_of(pos)
        if self._relief.depth(body.position) < BURIED:
            await approach(body, [goals.area(point, 16)], explore=True)
        elif dist(pos, body.position) > SIGHT:
            await approach(body, [goals.near(point, IN_SIGHT)], explore=True)
        await body.look_around(SIGHT)

    async def _choose(self) -> Finds:
        body, site = self._body, self._trip.site
        await body.look_around(32)
        await self._haunts.glance()
        limit = self._patience + (1.5 * site.trip if site and not self._mined else 0)
        # The longer its tunnel has been barren, the further it goes for a sure find.
        limit += 2 * DIG_TICKS * (self._prospector.tunnelled if self._prospector else 0)
        radius = min(2 * SIGHT, max(24, limit / DIG_TICKS, dist(site.at, body.position) + 8 if site else 0))
        peril = await condition.peril(body)

        def trips(cells: Cells) -> NDArray[np.float64]:
            ticks = self._relief.journeys(body.position, cells, peril)[0] + self._relief.wading(cells)
            return np.where(ticks <= limit, ticks, np.inf)

        finds = self._finder.nearest(body.position, radius, (self._wanted - self._got) / self._way.count, trips)
        if finds:
            dug = self._relief.journeys(body.position, np.array([next(iter(finds))]))[1][0]
            if self._prospector is None and dug > SHORT_DIG:
                await self._open_mine().leave_buildings()
        return finds

    def _open_mine(self) -> Prospector:
        body, depth = self._body, self._trip.depth
        if self._prospector is None:
            level = cell_of(body.position)[1] if depth is None else depth
            self._prospector = self._mines.setdefault(level, Prospector(body, level, by_shaft=True))
        return self._prospector

    async def _travel(self, wanted: Sequence[Goal], *, to_trees: bool) -> Pos:
        body = self._body
        if self._prospector or to_trees or self._habitat.depth is None or is_among_buildings(body):
            return await super()._travel(wanted, to_trees=to_trees)
        # Rock is often a few blocks off through the ground, and a long way round by a cave.
        return (await approach(body, wanted, [DIG_ROUND_CAVES])).cell

    async def _look_further(self) -> None:
        body = self._body
        if self._trip.depth is None or not body.target_block or not body.equipment.harvests(body.target_block):
            raise Exhausted
        await carrying.keep_working_room(body, self._wanted_items())
        mine = self._open_mine()
        if self._habitat.depth == UNDERFOOT and mine.tunnelled >= DEEP_SOIL and body.position[1] > DEEP_SOIL:
            mine = self._prospector = Prospector(body, cell_of(body.position)[1] - DEEP_SOIL, by_shaft=True)
        if mine.tunnelled >= max(BARREN_TUNNEL, BAD_LUCK * self._habitat.tunnel):
            raise Refused(f"it found none in {mine.tunnelled} blocks of tunnel", Reason.NOT_FOUND)
        await mine.advance(in_veins=self._habitat.tunnel > 0)

    async def _break(self, pos: Pos, block: BlockState) -> None:
        body, way = self._body, self._way
        step, stacks = dig_step(body, pos, block, natural=True), carried(body)
        if way.tools:
            uses_left = body.equipment.uses_left
            tools = [slot for slot, stack in stacks.items() if tool_key(stack) in way.tools and uses_left(slot) > 0]
            if not tools:
                raise Exhausted
        else:
            special = self._wild.special_tools([block.block])
            tools = [slot for slot in step.tools if stacks[slot].item not in special]
            tools = [slot for slot in tools if not (special and stacks[slot].level(SILK_TOUCH))]
        await body.do(replace(step, tools=tools, insist=way.special_tool))
