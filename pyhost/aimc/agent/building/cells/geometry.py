"""The cells of solids and curves, as offsets from a shape's own origin."""

from collections.abc import Sequence
from math import ceil, comb, floor, hypot, tau

import numpy as np
from numpy.typing import NDArray

from aimc.agent.building.cells.drawing import Ints, Mask, box_of, keys_in

Floats = NDArray[np.float64]

CURVE_WORK = 32
"""A block of a curve takes as long to draw as this many of a solid."""

_EDGE = 1 + 1e-9
"""A cell whose middle is on the surface belongs to the solid, whatever the rounding."""
_SAMPLES_PER_BLOCK = 4


def shell(solid: Mask) -> Mask:
    """The cells that have a face on the outside."""
    inner = np.zeros_like(solid)
    inner[1:-1, 1:-1, 1:-1] = (
        solid[:-2, 1:-1, 1:-1] & solid[2:, 1:-1, 1:-1]
        & solid[1:-1, :-2, 1:-1] & solid[1:-1, 2:, 1:-1]
        & solid[1:-1, 1:-1, :-2] & solid[1:-1, 1:-1, 2:]
    )  # fmt: skip
    return solid & ~inner


def hollowed(solid: Mask) -> Mask:
    """What `hollow` means for every shape: its shell, or its rim if it is one block thick."""
    if solid.shape.count(1) != 1:
        return shell(solid)
    axis = solid.shape.index(1)
    return shell(solid.repeat(3, axis)).take([1], axis)


def offsets_of(mask: Mask) -> Ints:
    return np.array(np.nonzero(mask), np.int64).T


def ellipsoid(radii: Sequence[float]) -> Mask:
    x, y, z = (axis / radius for axis, radius in zip(_about(radii), radii, strict=True))
    return x * x + z * z + y * y <= _EDGE


def cylinder(radius: float, height: int) -> Mask:
    return _stack(radius, np.full(height, radius))


def cone(radius: float, height: int) -> Mask:
    """It narrows evenly, to one cell in its top layer."""
    return _stack(radius, np.linspace(radius, 0, height))


def pyramid(wide: int, high: int, deep: int) -> Mask:
    """It narrows evenly, to one cell along an odd side and two along an even one."""
    x, y, z = np.ogrid[:wide, :high, :deep]
    rise = y / max(high - 1, 1)

    def within(axis: Ints, length: int) -> Mask:
        return np.minimum(axis, length - 1 - axis) >= np.floor(rise * ((length - 1) // 2) + 0.5)

    return within(x, wide) & within(z, deep)


def torus(radius: float, tube: float) -> Mask:
    x, y, z = _about((radius + tube, tube, radius + tube))
    return (np.hypot(x, z) - radius) ** 2 + y * y <= tube * tube * _EDGE


def line(end: Sequence[int]) -> Ints:
    """One cell for each step along its longest axis."""
    return _nearest(np.linspace((0, 0, 0), end, max(map(abs, end)) + 1))


def helix_length(radius: float, height: int, turns: float) -> float:
    return hypot(tau * radius * turns, height)


def helix(radius: float, height: int, turns: float) -> Ints:
    """It starts to the east, and rises clockwise as seen from above."""
    along = _samples(helix_length(radius, height, turns))
    angle = along * turns * tau
    return _trail(np.stack([radius * np.cos(angle), along * (height - 1), radius * np.sin(angle)], axis=1))


def bezier(points: Ints) -> Ints:
    degree = len(points) - 1
    # No part of the curve is faster than its degree times its longest leg.
    along = _samples(degree * float(np.abs(np.diff(points, axis=0)).max()))[:, None]
    weights = [comb(degree, index) * along**index * (1 - along) ** (degree - index) for index in range(degree + 1)]
    return _trail(np.hstack(weights) @ points)


def _about(radii: Sequence[float]) -> list[Floats]:
    """The offsets along each axis from the middle of a box, shaped to broadcast."""
    return list(np.ix_(*(np.arange(-floor(radius), floor(radius) + 1, dtype=np.float64) for radius in radii)))


def _stack(radius: float, by_layer: Floats) -> Mask:
    x, _, z = _about((radius, 0, radius))
    return x * x + z * z <= (by_layer * by_layer * _EDGE)[None, :, None]


def _samples(length: float) -> Floats:
    return np.linspace(0, 1, ceil(length * _SAMPLES_PER_BLOCK) + 2)


def _nearest(points: Floats) -> Ints:
    return np.floor(points + 0.5).astype(np.int64)


def _trail(points: Floats) -> Ints:
    """The cells that the points lie in, each once, in the order in which they are met."""
    cells = _nearest(points)
    return cells[np.sort(np.unique(keys_in(box_of(cells), cells), return_index=True)[1])]
