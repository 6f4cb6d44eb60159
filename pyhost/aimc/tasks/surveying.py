"""Sums up for the planner what the agent carries, sees and remembers."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterator
from math import inf
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from aimc.game import OFF_HAND, Game
from aimc.planner.almanac import Almanac
from aimc.planner.crafting import FURNACE, TABLE
from aimc.planner.survey import ENDLESS, Site, Store
from aimc.tasks.finding import SURPLUS_TICKS, is_in_use
from aimc.tasks.kit import Kit
from aimc.world import structures
from aimc.world.geometry import Point, Pos, Zone, cell_of
from aimc.world.manners import manners_of
from aimc.world.model import Atlas, World
from aimc.world.relief import Cells, Relief

USUAL_TREE = 5
TREES_COMPARED = 4
MOST_JUDGED = 400
SOUND = 0.5
"""A tool with this share of its life left counts as one that was asked for."""

_last_looks: WeakKeyDictionary[World, tuple[object, Relief, dict[str, Site]]] = WeakKeyDictionary()


def stock_of(game: Game, wanted: Collection[str]) -> Counter[str]:
    """Named and enchanted things are neither used up nor handed over."""
    stock: Counter[str] = Counter()
    for slot, stack in game.inventory.slots.items():
        bearable = SOUND * game.catalog.items[stack.item].durability if stack.item in wanted else 0
        if slot < OFF_HAND and not stack.variant and stack.damage <= bearable:
            stock[stack.item] += stack.count
    return stock


def uses_of(game: Game) -> Counter[str]:
    kit, uses = Kit(game), Counter[str]()
    for slot, stack in game.inventory.slots.items():
        if slot < OFF_HAND and game.catalog.items[stack.item].tool:
            uses[stack.item] += int(min(kit.uses_left(slot), ENDLESS))
    return +uses


class Lookout:
    """What is known of the land at one moment. `shunned` gains the cells that it finds to be someone's."""

    def __init__(self, game: Game, almanac: Almanac, zones: Collection[Zone], shunned: set[Pos]) -> None:
        agent = game.require_agent()
        self._game, self._almanac, self._zones, self._shunned = game, almanac, zones, shunned
        self._level = agent.level
        self._here: Point = agent.x, agent.y, agent.z
        self.sites: dict[str, Site] = {}
        self.relief: Relief

    async def look(self) -> None:
        world = self._game.world
        moment = world.revision, cell_of(self._here), self._almanac, tuple(self._zones), frozenset(self._shunned)
        if world not in _last_looks or _last_looks[world][0] != moment:
            await self._look_afresh()
            _last_looks[world] = moment, self.relief, self.sites
        _, self.relief, self.sites = _last_looks[world]

    async def _look_afresh(self) -> None:
        world, almanac = self._game.world, self._almanac
        kinds = [
            state.block if state and (state.block in (TABLE, FURNACE) or almanac.bears(state)) else None
            for state in world.palette.states
        ]
        is_water = np.array([bool(state and state.facts.fluid == "water") for state in world.palette.states])
        self.relief, found = await asyncio.to_thread(self._scan, world.atlas(), kinds, is_water)
        remembered = frozenset({TABLE, FURNACE, *manners_of(world.catalog).ores})
        far: dict[str, list[Pos]] = {}
        for pos, block, _ in self._game.sightings.dated(self._level, remembered):
            if not world.is_loaded(pos):
                far.setdefault(block, []).append(pos)
        for block, cells in far.items():
            found[block] = np.vstack([found.get(block, np.empty((0, 3), np.int64)), cells])
        self.sites = {block: site for block, cells in found.items() if (site := self._nearest(block, cells))}

    def site_at(self, point: Point, count: int = 1) -> Site:
        trips, dug = self.relief.journeys(self._here, np.array([cell_of(point)]))
        return Site(cell_of(point), float(trips[0]), count, float(dug[0]))

    def stores(self) -> list[Store]:
        usable = self._game.sightings.stores(self._level).items()
        return [Store(self.site_at(pos), items) for pos, items in usable if pos not in self._shunned]

    @staticmethod
    def _scan(atlas: Atlas, kinds: list[str | None], is_water: NDArray[np.bool_]) -> tuple[Relief, dict[str, Cells]]:
        blocks = [None, *dict.fromkeys(filter(None, kinds))]
        numbers = np.array([blocks.index(kind) for kind in kinds], np.uint16)[atlas.cells.reshape(-1)]
        indexes = np.flatnonzero(numbers)
        indexes = indexes[np.argsort(numbers[indexes], kind="stable")]
        ends = np.cumsum(np.bincount(numbers[indexes], minlength=len(blocks)))
        parts = np.split(atlas.positions(indexes), ends[:-1])
        found = {block: cells for block, cells in zip(blocks, parts, strict=True) if block and len(cells)}
        return Relief(atlas, is_water), found

    def _nearest(self, block: str, cells: Cells) -> Site | None:
        is_station = block in (TABLE, FURNACE)
        for zone in () if is_station else self._zones:
            cells = cells[((cells < zone[:3]) | (cells > zone[3:])).any(axis=1)]
        cells = cells[np.isfinite(self.relief.wading(cells))]
        if len(cells) > 20 * MOST_JUDGED:
            apart = np.abs(cells - np.array(cell_of(self._here))).sum(axis=1)
            nearest = cells[np.argpartition(apart, 20 * MOST_JUDGED)[: 20 * MOST_JUDGED]]
        else:
            nearest = cells
        trips, dug = self.relief.journeys(self._here, nearest)
        trips = trips + self.relief.wading(nearest)
        best, lowest = None, inf
        for index, extra in self._usable(block, nearest, np.argsort(trips, kind="stable"), is_station=is_station):
            if trips[index] + extra < lowest:
                x, y, z = nearest[index].tolist()
                lowest = float(trips[index]) + extra
                best = Site((x, y, z), lowest, len(cells), float(dug[index]))
        return best

    def _usable(self, block: str, cells: Cells, order: Cells, *, is_station: bool) -> Iterator[tuple[int, float]]:
        """The first that it may take; for logs the first few trees, each with the ticks that its size adds."""
        world, judged = self._game.world, 0
        in_trees: set[Pos] = set()
        trees = 0
        for index in order.tolist():
            x, y, z = cells[index].tolist()
            pos = x, y, z
            if pos in self._shunned or pos in in_trees:
                continue
            if (judged := judged + 1) > MOST_JUDGED or trees == TREES_COMPARED:
                return
            if block in manners_of(world.catalog).logs:
                logs = structures.cluster(world, pos)
                if tree := next((tree for tree in structures.trees(world, logs) if pos in tree), None):
                    in_trees |= tree
                    trees += 1
                    yield index, SURPLUS_TICKS * max(0, len(tree) - USUAL_TREE)
                else:
                    self._shunned |= logs
            elif is_station or not is_in_use(world, pos):
                yield index, 0
                return
