"""Cells with a block each, as arrays, and the limits on how many there may be."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aimc.building.blocktext import BlockText
from aimc.errors import BadInput
from aimc.world.geometry import Pos, Zone

MAX_CELLS = 1_000_000
"""In all of a plan's shapes together."""
MAX_BOX = 8_000_000
"""In the box round a shape, and in the boxes of all of a plan's shapes together."""
MAX_SPAN = 1024
"""Along each axis of a plan."""

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Drawing:
    """`at` has a row of x, y, z for each cell, and `kinds` has its index in `palette`."""

    at: Ints
    kinds: Ints
    palette: Sequence[BlockText]

    @classmethod
    def of(cls, cells: Mapping[Pos, BlockText]) -> "Drawing":
        palette: dict[BlockText, int] = {}
        kinds = [palette.setdefault(block, len(palette)) for block in cells.values()]
        return cls(np.array(list(cells), np.int64).reshape(-1, 3), np.array(kinds, np.int64), list(palette))

    @classmethod
    def joined(cls, parts: Sequence["Drawing"]) -> "Drawing":
        """The rows of each in turn, so a cell may be there twice."""
        palette: dict[BlockText, int] = {}
        kinds = [
            np.array([palette.setdefault(block, len(palette)) for block in part.palette], np.int64)[part.kinds]
            for part in parts
        ]
        return cls(np.concatenate([part.at for part in parts]), np.concatenate(kinds), list(palette))

    def __len__(self) -> int:
        return len(self.kinds)

    def only(self, rows: Mask | Ints) -> "Drawing":
        """Those cells, and only the blocks that they use."""
        kinds = self.kinds[rows]
        used = np.bincount(kinds, minlength=len(self.palette)) > 0
        palette = [block for block, is_used in zip(self.palette, used, strict=True) if is_used]
        return Drawing(self.at[rows], (np.cumsum(used) - 1)[kinds], palette)

    def cells(self) -> dict[Pos, BlockText]:
        return dict(zip(positions(self.at), (self.palette[kind] for kind in self.kinds.tolist()), strict=True))


def positions(at: Ints) -> list[Pos]:
    return list(zip(*at.T.tolist(), strict=True))


def box_of(at: Ints) -> Zone:
    # By column, which is several times faster than along an axis.
    return Zone(*(int(axis.min()) for axis in at.T), *(int(axis.max()) for axis in at.T))


def size_of(box: Zone) -> Pos:
    return box.x1 - box.x0 + 1, box.y1 - box.y0 + 1, box.z1 - box.z0 + 1


def keys_in(box: Zone, at: Ints) -> Ints:
    """A number for each cell of the box, with x fastest, then z, then y."""
    wide, _, deep = size_of(box)
    keys: Ints = ((at[:, 1] - box.y0) * deep + at[:, 2] - box.z0) * wide + at[:, 0] - box.x0
    return keys


def require_size(size: Sequence[int], field: str, limit: int = MAX_BOX) -> None:
    """Before anything of that size is made."""
    wide, high, deep = map(int, size)
    spans = f"is too large: it spans {wide:,} x {high:,} x {deep:,} blocks"
    if max(wide, high, deep) > MAX_SPAN:
        raise BadInput(field, f"{spans}, and the limit is {MAX_SPAN:,} along each axis")
    if wide * high * deep > limit:
        raise BadInput(field, f"{spans}, and the limit is a box of {limit:,} cells")
