"""Sets of cells in a cube of 64, with a column in each 64-bit word, so that all cells are worked on at once."""

from collections.abc import Iterable
from typing import Self

import numpy as np
from numpy.typing import NDArray

from aimc.game.world.geometry import Pos

EDGE = 64


class Voxels:
    """Bit y of `columns[x, z]` is the cell x y z. What is moved out of the cube is lost."""

    __slots__ = ("columns",)

    def __init__(self, columns: NDArray[np.uint64] | None = None) -> None:
        self.columns = np.zeros((EDGE, EDGE), np.uint64) if columns is None else columns

    @classmethod
    def of(cls, cells: NDArray[np.bool_]) -> Self:
        """From `cells[x, z, y]`."""
        return cls(np.packbits(cells.reshape(-1), bitorder="little").view("<u8").reshape(EDGE, EDGE))

    @classmethod
    def union(cls, parts: Iterable["Voxels"]) -> Self:
        whole = cls()
        for part in parts:
            whole.columns |= part.columns
        return whole

    def __bool__(self) -> bool:
        return bool(self.columns.any())

    def __and__(self, other: "Voxels") -> "Voxels":
        return Voxels(self.columns & other.columns)

    def __or__(self, other: "Voxels") -> "Voxels":
        return Voxels(self.columns | other.columns)

    def __sub__(self, other: "Voxels") -> "Voxels":
        return Voxels(self.columns & ~other.columns)

    def moved(self, way: Pos, times: int = 1) -> "Voxels":
        """`way` is along one axis."""
        x, y, z = way[0] * times, way[1] * times, way[2] * times
        if y:
            return Voxels(self.columns << np.uint64(y) if y > 0 else self.columns >> np.uint64(-y))
        moved = Voxels()
        moved.columns[max(x, 0) : EDGE + x, max(z, 0) : EDGE + z] = self.columns[
            max(-x, 0) : EDGE - x, max(-z, 0) : EDGE - z
        ]
        return moved

    def swept(self, way: Pos, distance: int) -> "Voxels":
        """With all that it passes through in moving that far."""
        swept, done = self, 0
        while done < distance:
            step = min(done + 1, distance - done)
            swept, done = swept | swept.moved(way, step), done + step
        return swept

    def run_starts(self, way: Pos, length: int) -> "Voxels":
        """The cells from which it goes on that way for `length` cells, counting the first."""
        starts, done = self, 1
        while done < length:
            step = min(done, length - done)
            starts, done = starts & starts.moved(way, -step), done + step
        return starts

    def rectangles(self, one: Pos, length: int, other: Pos, width: int) -> "Voxels":
        """The cells that are in some full rectangle of that size."""
        corners = self.run_starts(one, length).run_starts(other, width)
        return corners.swept(one, length - 1).swept(other, width - 1) if corners else corners

    def grown(self, sideways: int, upright: int) -> "Voxels":
        """With a box round each cell."""
        grown = self
        for way, distance in (((1, 0, 0), sideways), ((0, 0, 1), sideways), ((0, 1, 0), upright)):
            grown = grown.swept(way, distance).swept((-way[0], -way[1], -way[2]), distance)
        return grown

    def spread(self, through: "Voxels", steps: int, ways: Iterable[Pos] | None = None) -> "Voxels":
        """With the cells of `through` that it reaches in so many steps, which without `ways` may be diagonal."""
        reached = self
        for _ in range(steps if self else 0):
            near = Voxels.union(map(reached.moved, ways)) if ways else reached.grown(1, 1)
            if not (new := (near & through) - reached):
                break
            reached |= new
        return reached
