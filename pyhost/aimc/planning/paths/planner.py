"""Runs searches: it packs the world and the goals for the kernel, and unpacks the route."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, floor
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import NETHER, Pos, Zone
from aimc.game.world.terrain.model import Window, World
from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.planning.paths import goals as goal_kinds
from aimc.planning.paths.depths import Depths
from aimc.planning.paths.goals import Goal
from aimc.planning.paths.kernel import clearance, costs, moves, search, targets, terrain
from aimc.planning.paths.kernel.jit import COMPILED, flat
from aimc.planning.paths.kinds import Kinds
from aimc.planning.paths.route import WALKING, Abilities, Ending, Gait, Node, Route

MAX_DIVE_TICKS = 140
"""Less than half of its 300 ticks of air, so that it can turn back from anywhere."""
LAST_BREATH = 480
"""On the way to air, any route will do that it would survive."""
HIDDEN_ROCK = ("minecraft:stone", "minecraft:deepslate")
NETHER_ROCK = ("minecraft:netherrack", "minecraft:netherrack")
"""What a hidden cell is priced as, above and below y=0."""
NODES_A_TICK = 300
"""How far it searches for a way through caves, for each tick that the way through rock takes."""
KEPT_NODES = 100_000
"""A larger search gives its memory back."""


@dataclass(frozen=True)
class Effort:
    """How hard to search. Weights are percentages of the estimates."""

    weight: int = 140
    depth_weight: int = 80
    rise: int = 400
    fall: int = 200
    patience: int = 60_000 if COMPILED else 5_000
    """Each time that it has made this many nodes, the weight goes up."""
    max_nodes: int = 800_000 if COMPILED else 60_000


USUAL = Effort()
GLANCE = Effort(max_nodes=20_000)
"""For questions whose answer only shapes a message or a choice."""


def optimal(max_nodes: int) -> Effort:
    """Its estimate is never too high, so the route is the cheapest there is."""
    return Effort(weight=100, depth_weight=0, rise=0, fall=0, patience=max_nodes, max_nodes=max_nodes)


@dataclass(frozen=True)
class Reached:
    """A row for each place. `placed` counts the blocks that the way there takes."""

    numbers: NDArray[np.int64]
    feet: NDArray[np.float64]
    grounded: NDArray[np.bool_]
    ticks: NDArray[np.float64]
    placed: NDArray[np.int32]


_GAITS = sorted(Gait)
_searcher = ThreadPoolExecutor(1, "aimc-search")
_kinds: WeakKeyDictionary[World, Kinds] = WeakKeyDictionary()
_scratch = threading.local()


def kinds_of(world: World) -> Kinds:
    if world not in _kinds:
        _kinds[world] = Kinds(world.palette, world.catalog)
    return _kinds[world]


class Search:
    """Made on the thread that owns the world. `run` may be called on any other."""

    def __init__(
        self,
        world: World,
        start: Node,
        goals: Sequence[Goal],
        abilities: Abilities = WALKING,
        *,
        explore: bool = False,
        effort: Effort = USUAL,
    ) -> None:
        window = world.window(start.cell)
        self._origin = x, y, z = window.origin
        self._goals = goals
        self._sections = window.table.size
        self._counts = np.zeros(search.COUNTS_SIZE, np.int64)
        count, deep = len(kinds_of(world).rows), start.cell[1] < 0
        rows, rock = _priced_kinds(world, count, abilities.dig_ticks, deep=deep, switches=abilities.switches)
        self.terrain = pack(window, rows, kinds_of(world).boxes, abilities.off_limits, abilities.kept)
        rows_of_goals = [
            (goal.point[0] - x, goal.point[1] - y, goal.point[2] - z, goal.kind, goal.radius, goal.bias * costs.TICK,
             goal.avoid, goal.wet_ticks, goal.afloat_ticks)
            for goal in goals
        ]  # fmt: skip
        self._depths = Depths(window, rows, effort.fall)
        if abilities.dig_ticks and len(goals) == 1:
            self._depths.sink_shaft(world, rock[0], start.cell, goals[0])
        west, _, north, east, _, south = world.bounds
        dive = MAX_DIVE_TICKS if abilities.dives or start.breath else 0
        self._query = search.Query(
            targets=flat(np.array(rows_of_goals, np.float64)),
            depth_costs=flat(self._depths.through_rock()),
            shunned=flat(np.array(abilities.shunned, np.int64).reshape(-1, 3) - window.origin),
            monsters=flat(np.array(abilities.monsters, np.int64).reshape(-1, 3) - window.origin),
            x=start.cell[0] - x,
            z=start.cell[2] - z,
            feet=round((start.height - y) * 16),
            grounded=start.grounded,
            breath=start.breath,
            max_breath=LAST_BREATH if goals and goals[0].kind == targets.AIR else dive,
            placed=int(abilities.on_tower),
            max_placed=abilities.blocks + abilities.on_tower,
            towers_only=abilities.towers_only,
            has_water=abilities.has_water,
            one_way=costs.IMPOSSIBLE if abilities.one_way_ticks is None else abilities.one_way_ticks * costs.TICK,
            shaft=abilities.shaft_ticks * costs.TICK,
            has_lava_pockets=world.dimension == NETHER,
            shuns_caves=abilities.shuns_caves,
            explore=explore,
            ceiling=costs.IMPOSSIBLE,
            weight=effort.weight,
            depth_weight=effort.depth_weight,
            rise=effort.rise,
            fall=effort.fall,
            patience=effort.patience,
            max_nodes=effort.max_nodes,
            border=(ceil(west) - x, ceil(north) - z, floor(east) - x, floor(south) - z),
        )

    def run(self) -> Route:
        route = self._search(self._query)
        if route.ending != Ending.ARRIVED or not self._query.depth_weight or self._query.shuns_caves:
            return route
        if (by_caves := self._depths.by_caves()) is None:
            return route
        most = min(self._query.max_nodes, round(route.ticks * NODES_A_TICK))
        ceiling = round((route.ticks + (route.goal.bias if route.goal else 0)) * costs.TICK)
        other = self._search(self._query._replace(depth_costs=flat(by_caves), explore=False, ceiling=ceiling), most)
        return replace(other if other.ending == Ending.ARRIVED else route, searched=route.searched + other.searched)

    def _search(self, query: search.Query, most: int | None = None) -> Route:
        nodes, heap, pages = _memory(query.max_nodes)
        query = query._replace(max_nodes=most) if most else query
        self._counts[: search.STOP] = 0
        page_of = np.full(self._sections * search.SLABS, -1, np.int32)
        buffer = np.empty(moves.BUFFER_SIZE, np.int64)
        memory = search.Workspace(flat(nodes), flat(heap), flat(page_of), flat(pages), flat(self._counts), flat(buffer))
        ending, last, target = search.search(self.terrain, memory, query)
        self._nodes = nodes[: self._counts[search.NODES]]
        searched = len(self._nodes) // search.NODE_SIZE
        if searched > KEPT_NODES:
            _scratch.__dict__.clear()
        return Route(Ending(ending), self.route_to(last), self._goals[target] if target >= 0 else None, searched)

    def reached(self) -> Reached:
        """Straight after `run`, on the same thread: all that it got to, for which `route_to` then goes on working."""
        self._nodes = self._nodes.copy()
        rows = self._nodes.reshape(-1, search.NODE_SIZE)
        closed = np.flatnonzero(rows[:, search.HOW] & search.CLOSED)
        rows = rows[closed]
        feet = np.stack([rows[:, search.X] + 0.5, rows[:, search.FEET] / 16, rows[:, search.Z] + 0.5], axis=1)
        grounded, ticks = rows[:, search.HOW] & moves.GROUNDED != 0, rows[:, search.COST] / costs.TICK
        return Reached(closed * search.NODE_SIZE, feet + self._origin, grounded, ticks, rows[:, search.PLACED])

    def route_to(self, number: int) -> list[Node]:
        rows = []
        while number >= 0:
            rows.append(self._nodes[number : number + search.NODE_SIZE].tolist())
            number = rows[-1][search.PARENT]
        route: list[Node] = []
        for row in reversed(rows):
            route.append(self._unpack(row, route[-1].cell if route else None))
        return route

    async def in_background(self) -> Route:
        """Cancelling it also stops the kernel."""
        try:
            return await asyncio.get_running_loop().run_in_executor(_searcher, self.run)
        finally:
            self._counts[search.STOP] = 1

    def _unpack(self, row: list[int], before: Pos | None) -> Node:
        x, y, z = self._origin
        feet, how = row[search.FEET], row[search.HOW] & ~search.CLOSED
        cell = (row[search.X] + x, (feet >> 4) + y, row[search.Z] + z)
        clears: list[Pos] = []
        if before and (bits := how >> moves.BITS_SHIFT):
            for bit in range(2 * clearance.LEVELS):
                if bits >> bit & 1:
                    column = before if bit < clearance.LEVELS else cell
                    clears.append((column[0], before[1] + bit % clearance.LEVELS - clearance.LEVELS_BELOW, column[2]))
        gait, ticks = _GAITS[how & moves.GAIT], row[search.COST] / costs.TICK
        return Node(cell, feet / 16 + y, bool(how & moves.GROUNDED), gait, ticks, tuple(clears), row[search.BREATH])


def pack(
    window: Window,
    rows: NDArray[np.int32],
    boxes: NDArray[np.float64],
    zones: Sequence[Zone] = (),
    kept: Mapping[Pos, NDArray[np.uint32]] | None = None,
) -> terrain.Terrain:
    _, deep, high = window.table.shape
    corners = np.array(zones, np.int64).reshape(-1, 3) - window.origin
    arrays = flat(window.table), flat(window.cells), flat(rows), flat(boxes)
    masks = _packed_masks(window, kept) if kept else np.zeros(0, np.int32)
    return terrain.Terrain(*arrays, deep * high, high, flat(corners), corners.size, flat(masks), masks.size)


def _packed_masks(window: Window, kept: Mapping[Pos, NDArray[np.uint32]]) -> NDArray[np.int32]:
    starts = np.zeros(window.table.shape, np.int32)
    for index, section in enumerate(kept):
        x, y, z = np.subtract(section, np.array(window.origin) // 16)
        if min(x, y, z) >= 0 and np.less((x, z, y), starts.shape).all():
            starts[x, z, y] = starts.size + 256 * index
    return np.concatenate([starts, *kept.values()], axis=None).astype(np.int32)


def warm_up() -> None:
    """Compiles the kernel, or loads it from disk, so that the first route does not wait for that. It blocks."""
    Search(World(Catalog.empty()), Node((0, 0, 0), 0, True), [goal_kinds.cell((0, 0, 0))], effort=GLANCE).run()


@lru_cache(maxsize=8)
def _priced_kinds(
    world: World, count: int, dig_ticks: Callable[[BlockState], int | None] | None, *, deep: bool, switches: bool
) -> tuple[NDArray[np.int32], list[int]]:
    """The first `count` kinds with their dig costs, and the costs of hidden rock above and below y=0."""
    # States that are first met while the search runs will show through the window, and count as not loaded.
    rows = _spare_rows(count)
    rows[:count] = kinds_of(world).rows[:count]
    if switches:
        rows[:, terrain.TWIN] |= rows[:, terrain.SWITCHED]

    def price(state: BlockState | None) -> int:
        ticks = dig_ticks(state) if state and dig_ticks else None
        return costs.IMPOSSIBLE if ticks is None else ticks * costs.TICK + costs.AFTER_DIG

    blocks = world.catalog.blocks
    names = NETHER_ROCK if world.dimension == NETHER else HIDDEN_ROCK
    rock = [price(world.catalog.state(blocks[name].default_state) if name in blocks else None) for name in names]
    rows[:count, terrain.DIG] = [price(state) for state in world.palette.states[:count]]
    rows[HIDDEN_CODE, terrain.DIG] = rock[deep]
    return rows, rock


def _spare_rows(known: int) -> NDArray[np.int32]:
    rows = np.zeros((known + 1024, terrain.KIND_SIZE), np.int32)
    rows[known:, terrain.FLAGS] = terrain.BARRED
    rows[known:, terrain.DIG] = costs.IMPOSSIBLE
    return rows


def _memory(max_nodes: int) -> tuple[NDArray[np.int32], NDArray[np.int64], NDArray[np.int32]]:
    """Kept between searches, as touching fresh memory costs more than a short search."""
    if getattr(_scratch, "max_nodes", 0) < max_nodes:
        _scratch.max_nodes = max_nodes
        _scratch.arrays = (
            np.empty(max_nodes * search.NODE_SIZE, np.int32),
            np.empty(max_nodes, np.int64),
            np.empty(max(max_nodes * 10, 2048 * 4096), np.int32),
        )
    arrays: tuple[NDArray[np.int32], NDArray[np.int64], NDArray[np.int32]] = _scratch.arrays
    return arrays
