"""Positions."""

from math import floor

Pos = tuple[int, int, int]
Point = tuple[float, float, float]

SIDES: tuple[Pos, ...] = ((1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1))
UP: Pos = (0, 1, 0)
DOWN: Pos = (0, -1, 0)
FACES = (*SIDES, UP, DOWN)


def cell_of(point: Point) -> Pos:
    return floor(point[0]), floor(point[1]), floor(point[2])


def centre_of(pos: Pos) -> Point:
    return pos[0] + 0.5, pos[1] + 0.5, pos[2] + 0.5


def shifted(pos: Pos, by: Pos) -> Pos:
    return pos[0] + by[0], pos[1] + by[1], pos[2] + by[2]


def spelled(pos: Pos) -> str:
    return f"{pos[0]} {pos[1]} {pos[2]}"
