"""Covers cells with few boxes, each of one kind, none of which overlap."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from aimc.agent.building.cells.drawing import Ints, Mask, box_of, size_of
from aimc.game.world.geometry import Zone
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_VOLUME = 32_768
"""The most cells in one /fill: the default of the game rule commandModificationBlockLimit."""
MAX_BOXES = 20_000

_TILE = 192
"""A plan that is wider is packed in parts, so that no grid is large."""
_FEW = 300
_ORDERS = list(permutations((1, 2, 0)))


def pack(at: Ints, kinds: Ints, spare: Mask | None = None) -> list[tuple[Zone, int]]:
    """Each box with its kind. No cell may be there twice, and those in `spare` need not be covered. Raises Refused."""
    if not len(at):
        return []
    needed = np.ones(len(at), np.bool_) if spare is None else ~spare
    box = box_of(at)
    if max(size_of(box)) <= _TILE:
        return _pack_tile(at, kinds, needed, MAX_BOXES)
    tiles = (at - box[:3]) // _TILE @ (1, 1 << 20, 1 << 40)
    boxes: list[tuple[Zone, int]] = []
    for tile in np.unique(tiles):
        rows = tiles == tile
        boxes += _pack_tile(at[rows], kinds[rows], needed[rows], MAX_BOXES - len(boxes))
    return boxes


def _pack_tile(at: Ints, kinds: Ints, needed: Mask, most: int) -> list[tuple[Zone, int]]:
    box = box_of(at)
    cells = tuple((at - box[:3]).T)
    grid, due = np.zeros(size_of(box), np.int32), np.zeros(size_of(box), np.bool_)
    grid[cells], due[cells] = kinds + 1, needed
    best = _grow_all(grid, due, _ORDERS[0], most)
    if best is None:
        raise Refused(
            f"this plan takes more than the limit of {MAX_BOXES:,} fills; build it in parts", Reason.TOO_LARGE
        )
    if 1 < len(best) <= _FEW:
        for order in _ORDERS[1:]:
            best = _grow_all(grid, due, order, len(best) - 1) or best
    return [(Zone(*map(int, np.add(corners, box[:3] * 2))), kind) for corners, kind in best]


def _grow_all(
    kinds: NDArray[np.int32], due: Mask, order: tuple[int, ...], most: int
) -> list[tuple[list[int], int]] | None:
    """From the first cell that is due, a box grows along the axes of `order`, last first. None if over `most`."""
    grid = kinds.transpose(order).copy()
    flags = bytearray(due.transpose(order).tobytes())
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
        long = _run(grid[a, b, c:] == kind)
        wide = _run((grid[a, b : b + MAX_VOLUME // long, c : c + long] == kind).all(axis=1))
        high = _run((grid[a : a + MAX_VOLUME // (long * wide), b : b + wide, c : c + long] == kind).all(axis=(1, 2)))
        taken = np.s_[a : a + high, b : b + wide, c : c + long]
        # It need not reach past the last cell that is due.
        far = [low + int(hits.max()) for low, hits in zip((a, b, c), np.nonzero(left[taken]), strict=True)]
        grid[a : far[0] + 1, b : far[1] + 1, c : far[2] + 1], left[taken] = 0, False
        boxes.append(([(a, b, c)[axis] for axis in back] + [far[axis] for axis in back], kind - 1))
    return boxes


def _run(alike: Mask | np.bool_) -> int:
    """How many are true from the start. The first is."""
    return int(alike.argmin()) or alike.size
