"""Positions."""

from math import floor
from typing import NamedTuple

Pos = tuple[int, int, int]
Point = tuple[float, float, float]

SIDES: tuple[Pos, ...] = ((1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1))
UP: Pos = (0, 1, 0)
DOWN: Pos = (0, -1, 0)
FACES = (*SIDES, UP, DOWN)


class Zone(NamedTuple):
    """A box of cells. Both corners are inside it."""

    x0: int
    y0: int
    z0: int
    x1: int
    y1: int
    z1: int

    @classmethod
    def between(cls, one: Pos, other: Pos) -> "Zone":
        return cls(*map(min, one, other), *map(max, one, other))

    def holds(self, pos: Pos) -> bool:
        return self.x0 <= pos[0] <= self.x1 and self.y0 <= pos[1] <= self.y1 and self.z0 <= pos[2] <= self.z1


def cell_of(point: Point) -> Pos:
    return floor(point[0]), floor(point[1]), floor(point[2])


def centre_of(pos: Pos) -> Point:
    return pos[0] + 0.5, pos[1] + 0.5, pos[2] + 0.5


def shifted(pos: Pos, by: Pos) -> Pos:
    return pos[0] + by[0], pos[1] + by[1], pos[2] + by[2]


def spelled(pos: Pos) -> str:
    return f"{pos[0]} {pos[1]} {pos[2]}"
