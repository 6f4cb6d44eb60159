"""Looks many cells up at once in the host's world."""

import numpy as np

from aimc.agent.building.cells.drawing import Ints
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.model import Window, World


def indexes_in(window: Window, at: Ints) -> Ints:
    """Where each cell is in `window.cells`. One that is beyond the window is in its margin, which is not loaded."""
    x, y, z = (axis - origin for axis, origin in zip(at.T, window.origin, strict=True))
    wide, deep, high = window.table.shape
    starts = window.table[(x >> 4).clip(0, wide - 1), (z >> 4).clip(0, deep - 1), (y >> 4).clip(0, high - 1)]
    indexes: Ints = starts + ((y & 15) << 8 | (z & 15) << 4 | x & 15)
    return indexes


def codes_at(world: World, at: Ints, around: Pos) -> Ints:
    window = world.window(around)
    return window.cells[indexes_in(window, at)].astype(np.int64)
