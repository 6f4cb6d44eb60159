"""The lie of the land: how deep a cell is buried, and so about how long it takes to get to."""

import numpy as np
from numpy.typing import NDArray

from aimc.world.geometry import Point, cell_of
from aimc.world.model import Atlas
from aimc.world.palette import HIDDEN_CODE

WALK_TICKS = 4.5
CLIMB_TICKS = 6
STAIR_TICKS = 14
"""For a level, up a mine that is already dug."""
DIG_TICKS = 18
"""For a block of stone, with a stone pickaxe and a player's pause."""
BURIED = 3
"""Levels of cover from which a place counts as under the ground."""
WADING_TICKS = 150
DEEPEST_WATER = 2
NOWHERE = -4096

Cells = NDArray[np.int64]


class Relief:
    """The ground ends just above the highest hidden cell, so trees and roofs do not count."""

    def __init__(self, atlas: Atlas, is_water: NDArray[np.bool_]) -> None:
        """`is_water` is by code."""
        corners = atlas.corners if len(atlas.corners) else np.zeros((1, 3), np.int64)
        self._origin = corners.min(axis=0)[::2]
        self._size = corners.max(axis=0)[::2] - self._origin + 16
        self._ground = self._skyline(atlas, atlas.cells == HIDDEN_CODE)
        self._water = self._skyline(atlas, is_water[atlas.cells])

    def _skyline(self, atlas: Atlas, marked: NDArray[np.bool_]) -> Cells:
        """By z and x, the level just above the highest marked cell."""
        heights = np.full(self._size[::-1], NOWHERE, np.int64)
        tops = (marked.reshape(-1, 16, 16, 16) * np.arange(1, 17, dtype=np.uint8).reshape(16, 1, 1)).max(axis=1)
        for index in np.flatnonzero(tops.any(axis=(1, 2))):
            x, y, z = atlas.corners[index].tolist()
            west, north = x - self._origin[0], z - self._origin[1]
            tile = heights[north : north + 16, west : west + 16]
            np.maximum(tile, np.where(tops[index], tops[index].astype(np.int64) + y, NOWHERE), out=tile)
        return heights

    def _under(self, skyline: Cells, cells: Cells) -> Cells:
        x, z = (cells[:, ::2] - self._origin).clip(0, self._size - 1).T
        levels: Cells = np.maximum(0, skyline[z, x] - cells[:, 1])
        return levels

    def cover(self, cells: Cells) -> Cells:
        """The levels of ground over each cell."""
        return self._under(self._ground, cells)

    def wading(self, cells: Cells) -> NDArray[np.float64]:
        """The ticks that it adds to dig a cell on the bed of a lake, which are infinite if that is out of reach."""
        water = np.maximum(0, self._under(self._water, cells) - 1) * (self.cover(cells) <= 1)
        return np.where(water > DEEPEST_WATER, np.inf, WADING_TICKS * water)

    def depth(self, point: Point) -> int:
        return int(self.cover(np.array([cell_of(point)]))[0])

    def journeys(self, start: Point, cells: Cells) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The ticks to each cell and the blocks to dig, over the ground or straight through it."""
        apart = np.abs(cells - np.array(cell_of(start)))
        level, rise = np.hypot(apart[:, 0], apart[:, 2]), apart[:, 1]
        cover, depth = self.cover(cells), self.depth(start)
        shaft = 3.0 * np.maximum(0, cover - 1)
        hills = np.abs(cells[:, 1] + cover - start[1] - depth)
        over = STAIR_TICKS * depth + WALK_TICKS * level + CLIMB_TICKS * hills + DIG_TICKS * shaft
        if depth < BURIED:
            return over, shaft
        # An arm's length is free, and stairs gain a block of distance with each level.
        tunnel = np.maximum(0, 3 * rise + 2 * np.maximum(0, apart[:, 0] + apart[:, 2] - rise) - 8)
        through = DIG_TICKS * tunnel + WALK_TICKS * level
        return np.minimum(over, through), np.where(over < through, shaft, tunnel)
