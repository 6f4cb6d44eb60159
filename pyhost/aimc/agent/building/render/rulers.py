"""Axes with the world's coordinates, drawn along the edges of a picture."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixel = tuple[float, float]
"""Down and across."""

TICK = 4
ZOOM = 2
SPACINGS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
GLYPHS = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###", "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###", "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###", "9": "### #.# ### ..# ###", "-": "... ... ### ... ...", "=": "... ### ... ### ...",
    "x": "#.# #.# .#. #.# #.#", "y": "#.# #.# .#. .#. .#.", "z": "### ..# .#. #.. ###",
}  # fmt: skip


class Ruler(NamedTuple):
    """It runs from `start`, by `step` for each of the `coordinates`, and has its labels on the `outward` side."""

    axis: str
    coordinates: range
    start: Pixel
    step: Pixel
    outward: Pixel


def lettering(text: str) -> NDArray[np.bool_]:
    rows = zip(*(GLYPHS[letter].split() for letter in text), strict=True)
    dots = np.array([[dot == "#" for dot in ".".join(row)] for row in rows])
    return dots.repeat(ZOOM, axis=0).repeat(ZOOM, axis=1)


def with_rulers(picture: NDArray[np.uint8], rulers: Sequence[Ruler], ink: int) -> NDArray[np.uint8]:
    """The picture grows to hold them. They pass behind what it shows."""
    dots = np.concatenate([part for ruler in rulers for part in _strokes(ruler)]).round().astype(np.int64)
    before, after = np.maximum(0, -dots.min(axis=0)), np.maximum(0, dots.max(axis=0) + 1 - picture.shape)
    grown = np.pad(picture, np.stack([before, after], axis=1))
    down, across = (dots + before).T
    grown[down, across] = np.where(grown[down, across], grown[down, across], ink)
    return grown


def _strokes(ruler: Ruler) -> Iterator[NDArray[np.float64]]:
    start, step, outward, coordinates = *map(np.array, ruler[2:]), ruler.coordinates
    yield _line(start, start + step * len(coordinates))
    high, wide = lettering(f"{ruler.axis}=-{max(abs(coordinates[0]), abs(coordinates[-1]))}").shape
    apart = max(abs(step[0]) / (high + 2 * TICK), abs(step[1]) / (wide + TICK))
    spacing = next((each for each in SPACINGS if each * apart >= 1), SPACINGS[-1])
    marked = [value for value in coordinates if value % spacing == 0] or [coordinates[0]]
    for value in marked:
        middle = start + step * (coordinates.index(value) + 0.5)
        yield _line(middle, middle + outward * TICK)
        label = lettering(f"{ruler.axis}={value}")
        corner = middle + outward * (TICK + 2) + (np.sign(outward) - 1) * label.shape / 2
        yield np.argwhere(label) + corner.round()


def _line(one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.linspace(one, other, int(hypot(*(other - one))) + 2)
