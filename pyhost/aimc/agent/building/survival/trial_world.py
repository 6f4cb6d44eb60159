"""A copy of the world around a site, in which to try things out before doing them."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from typing import TypeVar

import numpy as np

from aimc.agent.building.cells.drawing import Ints
from aimc.agent.building.cells.lookup import indexes_in
from aimc.agent.building.survival.kernel import AIR_CODE, LOOSE_CODE, RESERVED_CODE
from aimc.agent.building.survival.site import is_vacant
from aimc.agent.skills.crafting.tools import common_rock
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import DOWN, SIDES, Pos, Zone, shifted
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.storage import CELLS
from aimc.planning.paths import goals
from aimc.planning.paths.kernel.terrain import Terrain
from aimc.planning.paths.planner import Effort, Search, kinds_of, pack
from aimc.planning.paths.route import Abilities, Ending, Node, Route

RADIUS = 40
SCAFFOLD_TICKS = 40
"""What it costs to dig through a block of scaffolding, and quite likely to put it up again."""
WALKED = 15_000
ESCAPE = Effort(weight=300, max_nodes=20_000)
CROSSING = Effort(weight=200, max_nodes=40_000)


Answer = TypeVar("Answer")
_thinker = ThreadPoolExecutor(1, "aimc-build")


async def in_thread(question: Callable[[], Answer]) -> Answer:
    """Nothing else changes a trial world, so it can be searched off the event loop."""
    return await asyncio.get_running_loop().run_in_executor(_thinker, question)


def _dig_scaffold(block: BlockState) -> int | None:
    return SCAFFOLD_TICKS if block.id == -LOOSE_CODE else None


def _is_waterfall(world: World, pos: Pos) -> bool:
    """Running water with water or air under it goes on down, and does not spread to the sides."""
    block = world.block(pos)
    if not block or block.block != "minecraft:water" or block.properties["level"] == "0":
        return False
    below = world.block(shifted(pos, DOWN))
    return bool(below and (below.block == block.block or "air" in below.facts.traits))


class TrialWorld:
    """Scaffolding shows as LOOSE_CODE, the only block that routes dig. They build in no cell of RESERVED_CODE."""

    def __init__(self, real: World, radius: int = RADIUS) -> None:
        self._real, self._reach = real, (radius, 4096, radius)
        self.world = World(real.catalog)
        air = real.catalog.state(real.catalog.blocks["minecraft:air"].default_state)
        self.world.palette.code(air.id)
        reserved = replace(air, id=-RESERVED_CODE, facts=replace(air.facts, traits=frozenset()))
        self.world.palette.states += [reserved, replace(common_rock(real.catalog), id=-LOOSE_CODE)]
        assert self.world.palette.states[AIR_CODE] == air
        self._centre: Pos = (0, 0, 0)
        self.zones: tuple[Zone, ...] = ()

    def copy(self, region: Zone, around: Pos, scaffolding: Iterable[Pos], reserved: Ints) -> None:
        """Routes keep within `region`, of which the part within its radius of `around` is copied."""
        real, world = self._real, self.world
        bounds = (*map(max, region[:3], real.bounds[:3]), *map(min, np.add(region[3:], 1).tolist(), real.bounds[3:]))
        world.set_bounds(real.dimension, bounds)
        world.clear()
        low = np.maximum(np.subtract(region[:3], 1), np.subtract(around, self._reach)) >> 4
        high = np.minimum(np.add(region[3:], 1), np.add(around, self._reach)) >> 4
        states, window = real.palette.states, real.window(around)
        codes = np.array([world.palette.code(state.id) if state else n for n, state in enumerate(states)], np.uint16)
        sections = np.array(list(product(*map(range, low, high + 1))), np.int64)
        for (x, y, z), start in zip(sections.tolist(), indexes_in(window, sections * 16).tolist(), strict=True):
            world.put_section((x, y, z), codes[window.cells[start : start + CELLS]])
        self._centre = around
        cells = world.window(around).cells
        indexes = indexes_in(world.window(around), reserved)
        dry = np.array([is_vacant(state) and state and state.facts.fluid == "none" for state in world.palette.states])
        cells[indexes[dry.astype(np.bool_)[cells[indexes]]]] = RESERVED_CODE
        for pos in scaffolding:
            world.put(pos, LOOSE_CODE)
            # Routes dig nothing beside water, so this would take the tower from it as a way down.
            for beside in (shifted(pos, side) for side in SIDES):
                if _is_waterfall(real, beside):
                    world.put(beside, RESERVED_CODE)

    @property
    def origin(self) -> Pos:
        return self.world.window(self._centre).origin

    def terrain(self) -> Terrain:
        kinds = kinds_of(self.world)
        return pack(self.world.window(self._centre), kinds.rows, kinds.boxes)

    @contextmanager
    def supposing(self, changes: Iterable[tuple[Pos, int]]) -> Iterator[None]:
        undo = []
        try:
            for pos, code in changes:
                undo.append((pos, self.world.code(pos)))
                self.world.put(pos, code)
            yield
        finally:
            for pos, code in reversed(undo):
                self.world.put(pos, code)

    def flood(
        self,
        start: Node,
        blocks: int = 0,
        *,
        towers_only: bool = False,
        spared: Iterable[Pos] = (),
        nodes: int = WALKED,
    ) -> Search:
        """A search with no goal, which has been run as far as it goes. It digs none of the `spared` cells."""
        zones = (*self.zones, *(Zone.between(pos, pos) for pos in spared))
        abilities = Abilities(_dig_scaffold, blocks, towers_only, off_limits=zones)
        search = Search(self.world, start, [], abilities, effort=Effort(weight=1, patience=nodes, max_nodes=nodes))
        search.run()
        return search

    def way_to(self, start: Node, goal: goals.Goal, blocks: int) -> list[Node] | None:
        """With no drop that it could not climb again."""
        abilities = Abilities(_dig_scaffold, blocks, one_way_ticks=None, off_limits=self.zones)
        route = Search(self.world, start, [goal], abilities, effort=CROSSING).run()
        return route.nodes if route.ending == Ending.ARRIVED and len(route.nodes) > 1 else None

    def way_out(self, start: Node, exits: Sequence[Pos], effort: Effort = ESCAPE) -> Route | None:
        """It places nothing, and digs only scaffolding. Exits that are too far to be in the copy are headed for."""
        abilities = Abilities(_dig_scaffold, off_limits=self.zones)
        far = not any(map(self.world.is_loaded, exits))
        route = Search(self.world, start, [*map(goals.cell, exits)], abilities, explore=far, effort=effort).run()
        return None if route.ending == Ending.EXHAUSTED else route
