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

Cells = NDArray[np.int64]


class Relief:
    """The ground ends just above the highest hidden cell, so trees and roofs do not count."""

    def __init__(self, atlas: Atlas) -> None:
        corners = atlas.corners if len(atlas.corners) else np.zeros((1, 3), np.int64)
        self._origin = corners.min(axis=0)[::2]
        width, depth = corners.max(axis=0)[::2] - self._origin + 16
        self._ground = np.full((depth, width), -4096, np.int64)
        hidden = (atlas.cells == HIDDEN_CODE).reshape(-1, 16, 16, 16)
        tops = (hidden * np.arange(1, 17, dtype=np.uint8).reshape(16, 1, 1)).max(axis=1)
        for (x, y, z), top in zip(atlas.corners.tolist(), tops, strict=True):
            west, north = x - self._origin[0], z - self._origin[1]
            tile = self._ground[north : north + 16, west : west + 16]
            np.maximum(tile, np.where(top, top.astype(np.int64) + y, -4096), out=tile)

    def cover(self, cells: Cells) -> Cells:
        """The levels of ground over each cell."""
        x, z = (cells[:, ::2] - self._origin).clip(0, np.array(self._ground.shape[::-1]) - 1).T
        covered: Cells = np.maximum(0, self._ground[z, x] - cells[:, 1])
        return covered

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
