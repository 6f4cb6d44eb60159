"""Block shapes as boxes of (x0, y0, z0, x1, y1, z1)."""

import re
from functools import cache
from itertools import pairwise, product

Shape = tuple[tuple[float, ...], ...]

# (axis, whether it is the high side) in the game's order: down, up, north, south, west, east.
SIDES = ((1, False), (1, True), (2, False), (2, True), (0, False), (0, True))
ALL_SIDES = 63


@cache
def parse(text: str, shift: float = 0.0) -> Shape:
    """Reads the game's printed form of a shape, moving it by `shift` along x and z."""
    numbers = [float(number) for number in re.findall(r"-?\d+\.\d+(?:E-?\d+)?", text)]
    moved = [number if index % 3 == 1 else number + shift for index, number in enumerate(numbers)]
    return tuple(tuple(moved[start : start + 6]) for start in range(0, len(moved), 6))


@cache
def filled_sides(shape: Shape) -> int:
    """One bit for each side of the cell that the shape fills."""
    return sum(1 << bit for bit, (axis, high) in enumerate(SIDES) if _fills(shape, axis, high))


def _fills(shape: Shape, axis: int, high: bool) -> bool:
    depth = 1 - 1e-7 if high else 1e-7
    touching = [box for box in shape if box[axis] < depth < box[axis + 3]]
    u, v = (other for other in range(3) if other != axis)

    def middles(along: int) -> list[float]:
        edges = {0.0, 1.0} | {box[end] for box in touching for end in (along, along + 3) if 0 < box[end] < 1}
        return [(low + upper) / 2 for low, upper in pairwise(sorted(edges))]

    return all(
        any(box[u] < a < box[u + 3] and box[v] < b < box[v + 3] for box in touching)
        for a, b in product(middles(u), middles(v))
    )
