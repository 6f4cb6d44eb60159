"""Where known caves go on out of sight: at air beside a hidden cell, since the walls of what was seen are known."""

import numpy as np
from numpy.typing import NDArray

from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.model import World, locate
from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.game.world.terrain.relief import Cells
from aimc.game.world.terrain.storage import CELLS

SECTIONS = 3
"""How far it looks, on each side."""
PATCH = 4
"""The side of the cubes that openings are counted in."""
GUARDED = frozenset(f"minecraft:{name}" for name in ("sculk_sensor", "sculk_shrieker", "spawner", "trial_spawner"))
GUARD_RANGE = 20


class Caves:
    """A copy of what is known around a cell."""

    def __init__(self, world: World, around: Pos) -> None:
        window = world.window(around)
        centre = np.array(locate(around)[0]) - np.array(window.origin) // 16
        low = np.maximum(0, centre - SECTIONS)
        (x0, y0, z0), (x1, y1, z1) = low, centre + SECTIONS + 1
        sections = window.table[x0:x1, z0:z1, y0:y1]
        wide, deep, high = sections.shape
        pages = window.cells.reshape(-1, 16, 16, 16)[sections // CELLS]
        codes = pages.transpose(0, 5, 2, 3, 1, 4).reshape(wide * 16, high * 16, deep * 16)
        states = world.palette.states
        self._corner = np.array(window.origin) + 16 * low
        self._air = np.array([bool(state and "air" in state.facts.traits) for state in states]).take(codes)
        # This is several times as quick as `argwhere`.
        found = np.unravel_index(np.flatnonzero(self._air & _beside(codes == HIDDEN_CODE)), codes.shape)
        self.openings: Cells = np.column_stack(found) + self._corner
        """The cells of air that have a hidden cell beside them."""
        self._guards = world.find(GUARDED, around, 16 * SECTIONS + GUARD_RANGE)

    def is_open(self, cells: Cells) -> NDArray[np.bool_]:
        """Whether each is air, and well away from anything that calls up monsters."""
        local = cells - self._corner
        found: NDArray[np.bool_] = ((local >= 0) & (local < self._air.shape)).all(axis=1)
        found[found] = self._air[tuple(local[found].T)]
        for patch in np.unique(self._guards // PATCH, axis=0):
            found &= np.abs(cells - PATCH * patch).max(axis=1) > GUARD_RANGE
        return found

    def count_near(self, cells: Cells, marked: Cells) -> Cells:
        """For each cell, how many of the marked ones are in its patch or in one that touches it."""
        size = np.array(self._air.shape) // PATCH
        counts = np.zeros(size + 2, np.int64)
        np.add.at(counts, tuple(((marked - self._corner) // PATCH + 1).T), 1)
        for axis in range(3):
            counts = counts + np.roll(counts, 1, axis) + np.roll(counts, -1, axis)
        near: Cells = counts[tuple((((cells - self._corner) // PATCH).clip(0, size - 1) + 1).T)]
        return near


def _beside(marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    beside = np.zeros_like(marked)
    for axis in range(3):
        into, source = np.moveaxis(beside, axis, 0), np.moveaxis(marked, axis, 0)
        into[1:] |= source[:-1]
        into[:-1] |= source[1:]
    return beside
