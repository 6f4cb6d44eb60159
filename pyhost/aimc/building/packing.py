"""Covers cells with few boxes, each of one kind, none of which overlap."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from aimc.building.drawing import Ints, box_of, size_of
from aimc.errors import Refused
from aimc.world.geometry import Zone

MAX_VOLUME = 32_768
"""Of one /fill, as the game rule commandModificationBlockLimit has it by default."""
MAX_BOXES = 20_000

_TILE = 192
"""A plan that is wider is packed in parts, so that no grid is large."""
_FEW = 300
_ORDERS = list(permutations((1, 2, 0)))


def pack(at: Ints, kinds: Ints, max_volume: int = MAX_VOLUME) -> list[tuple[Zone, int]]:
    """Each box with its kind. No cell may be there twice. Raises Refused if it takes more than MAX_BOXES."""
    if not len(at):
        return []
    box = box_of(at)
    if max(size_of(box)) <= _TILE:
        return _pack_tile(at, kinds, max_volume, MAX_BOXES)
    tiles = (at - box[:3]) // _TILE @ (1, 1 << 20, 1 << 40)
    boxes: list[tuple[Zone, int]] = []
    for tile in np.unique(tiles):
        boxes += _pack_tile(at[tiles == tile], kinds[tiles == tile], max_volume, MAX_BOXES - len(boxes))
    return boxes


def _pack_tile(at: Ints, kinds: Ints, max_volume: int, most: int) -> list[tuple[Zone, int]]:
    box = box_of(at)
    grid = np.zeros(size_of(box), np.int32)
    grid[tuple((at - box[:3]).T)] = kinds + 1
    best = _grow_all(grid, _ORDERS[0], max_volume, most)
    if best is None:
        raise Refused(f"this plan takes more than the limit of {MAX_BOXES:,} fills; build it in parts", "too_large")
    if len(best) <= _FEW:
        for order in _ORDERS[1:]:
            best = _grow_all(grid, order, max_volume, len(best) - 1) or best
    return [(Zone(*map(int, np.add(corners, box[:3] * 2))), kind) for corners, kind in best]


def _grow_all(
    source: NDArray[np.int32], order: tuple[int, ...], max_volume: int, most: int
) -> list[tuple[list[int], int]] | None:
    """From the first cell that is left, a box grows along the axes of `order`, last first. None if over `most`."""
    grid = source.transpose(order).copy()
    flags = bytearray((grid != 0).tobytes())
    left = np.frombuffer(flags, np.bool_).reshape(grid.shape)
    _, middle, inner = grid.shape
    back = np.argsort(order).tolist()
    boxes: list[tuple[list[int], int]] = []
    start = 0
    while (start := flags.find(1, start)) >= 0:
        if len(boxes) >= most:
            return None
        a, b, c = start // (middle * inner), start // inner % middle, start % inner
        kind = int(grid[a, b, c])
        long = _run(grid[a, b, c : c + max_volume] == kind)
        wide = _run((grid[a, b : b + max_volume // long, c : c + long] == kind).all(axis=1))
        high = _run((grid[a : a + max_volume // (long * wide), b : b + wide, c : c + long] == kind).all(axis=(1, 2)))
        taken = np.s_[a : a + high, b : b + wide, c : c + long]
        grid[taken], left[taken] = 0, False
        low, far = (a, b, c), (a + high - 1, b + wide - 1, c + long - 1)
        boxes.append(([low[axis] for axis in back] + [far[axis] for axis in back], kind - 1))
    return boxes


def _run(alike: NDArray[np.bool_] | np.bool_) -> int:
    """How many are true from the start. The first is."""
    return int(alike.argmin()) or alike.size
