"""Chooses the cells for the next load: low ones that lie together, and none that would bury a cell that is left out."""

from collections import Counter
from collections.abc import Callable
from math import ceil

import numpy as np

from aimc.agent.building.cells.drawing import Ints, Mask, positions
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.site import Site
from aimc.agent.building.survival.supports import BELOW, DIRECTIONS, NORMALS
from aimc.agent.building.survival.touches import BUCKETS, TOOL_TAGS
from aimc.game.world.geometry import DOWN, Pos

LAYERS = 6
RADIUS = 28
MOST_CELLS = 2000
WORTH_A_TRIP, MOST_SEEDS = 120, 6
SLOPE = 2.0
"""A stage reaches this much less far for each layer up, so that its top is a slope to walk on."""
DEPTH = 3
"""How far under a stage a cell that failed earlier may be, to be tried again with it."""
FLOW = 8
"""A fluid waits until the blocks within this distance, up to its own level, are there to hold it."""


def _lead(placement: Placement) -> Pos:
    """The way to a neighbour that has to be there first, unless that is just the floor."""
    properties = placement.state.properties
    if placement.is_second_half:
        return DOWN if "part" not in properties else NORMALS[list(DIRECTIONS).index(properties["facing"]) ^ 1]
    if placement.partner is not None and properties["type"] == "right":
        return NORMALS[placement.partner]
    return NORMALS[placement.holders[0]] if len(placement.holders) == 1 and BELOW not in placement.holders else (0,) * 3


class Stages:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._leads: Ints = np.array(list(map(_lead, site.placements)), np.int64)

    def seed(self, fresh: Mask) -> int:
        """One of the lowest rows, at the edge of what is left of its layer. Fluids come last in a layer."""
        site, rows = self._site, np.flatnonzero(fresh)
        at, dry = site.at[rows] + self._leads[site.kinds[rows]], ~site.needing(BUCKETS.values())[rows]
        lowest = at[:, 1] == at[:, 1].min()
        layer = np.flatnonzero(lowest & dry if (lowest & dry).any() else lowest)
        return int(rows[layer[((at[layer] - at[layer].mean(axis=0)) ** 2).sum(axis=1).argmax()]])

    def next(self, fresh: Mask, failed: Mask, slots: int, supply: Callable[[str], float]) -> list[int]:
        """Rows whose items fit in so many slots. `supply` says how many of an item there are to be had.

        They lie round the seed of the `fresh` ones. Those that have `failed` only come along.
        While they are too few to be worth a trip, those round the next seed are added.
        """
        fresh, failed, load, taken = fresh.copy(), failed.copy(), Counter[str](), list[int]()
        for _ in range(MOST_SEEDS):
            rows = self._round_the_seed(fresh, failed, slots, supply, load)
            taken += rows
            was_fresh = fresh[rows].any()
            fresh[rows] = failed[rows] = False
            if len(taken) >= WORTH_A_TRIP or not (was_fresh and fresh.any()):
                break
        return taken

    def _round_the_seed(
        self, fresh: Mask, failed: Mask, slots: int, supply: Callable[[str], float], load: Counter[str]
    ) -> list[int]:
        site = self._site
        rows = np.flatnonzero(fresh | failed)
        at, wet = site.at[rows] + self._leads[site.kinds[rows]], site.needing(BUCKETS.values())[rows]
        seed = np.searchsorted(rows, self.seed(fresh))
        gaps, rise = np.hypot(*(at - at[seed])[:, ::2].T), at[:, 1] - at[seed, 1]
        around = (gaps <= RADIUS + FLOW) & (rise >= -DEPTH) & (rise <= LAYERS)
        costs = gaps + SLOPE * rise + 0.01 * self._leads[site.kinds[rows]].any(axis=1)
        near = np.flatnonzero(around & (costs <= RADIUS) & (rise < LAYERS))
        near = near[np.argsort(costs[near], kind="stable")[:MOST_CELLS]]
        dry = site.at[rows[around & ~wet & fresh[rows]]]
        early = {int(rows[n]) for n in near[wet[near]] if _may_leak(at[n], dry)}
        waiting = set(positions(site.at[rows[around & fresh[rows]]]))
        return self._fill(rows[near].tolist(), waiting, early, slots, supply, load)

    def _fill(
        self,
        rows: list[int],
        waiting: set[Pos],
        early: set[int],
        slots: int,
        supply: Callable[[str], float],
        load: Counter[str],
    ) -> list[int]:
        """Adds to `load`. Once the slots are spoken for, it goes on with the cells whose items fit on those stacks."""
        site, taken = self._site, list[int]()
        items, ceilings = site.world.catalog.items, dict[tuple[int, int], int]()
        slots -= sum(ceil(count / items[item].stack_size) for item, count in load.items())
        leads = positions(site.at[rows] + self._leads[site.kinds[rows]])
        for row, pos, lead in zip(rows, positions(site.at[rows]), leads, strict=True):
            x, y, z = pos
            takes = [(item, n) for item, n in site.takes(row).items() if not (item in TOOL_TAGS and load[item])]
            more = sum(
                ceil((load[item] + count) / size) - ceil(load[item] / size)
                for item, count in takes
                for size in [items[item].stack_size]
            )
            is_free = y <= ceilings.get((x, z), y) and row not in early and (lead == pos or lead not in waiting)
            if is_free and more <= slots and all(load[item] + count <= supply(item) for item, count in takes):
                taken.append(row)
                waiting.discard(pos)
                load.update(dict(takes))
                slots -= more
            elif pos in waiting:
                for column in ((x, z), (x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)):
                    ceilings[column] = min(max(y, lead[1]), ceilings.get(column, y + 1))
        return taken


def _may_leak(at: Ints, missing: Ints) -> bool:
    return bool(((missing[:, 1] <= at[1]) & (np.abs(missing - at)[:, ::2].sum(axis=1) <= FLOW)).any())
