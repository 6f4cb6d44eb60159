"""Drops rise slowly through water, and a deep bed is further down than it can dive."""

from aimc.game.world.geometry import Point, cell_of
from aimc.game.world.terrain.model import World

DEEP = 8
SHALLOW = 3
RISING_TICKS = 45
"""For each block."""
DEEPEST_SEA = 96


def surface_over(world: World, place: Point) -> Point | None:
    """Where drops will come up, if the place is deep in open water. It may not have seen all the water between."""
    x, bottom, z = cell_of(place)
    if world.fluid((x, bottom, z)) != "water":
        return None
    for y in range(bottom, bottom + DEEPEST_SEA):
        if world.fluid((x, y, z)) != "water" and not world.is_hidden((x, y, z)):
            is_open = y - bottom > DEEP and world.has_trait((x, y, z), "air")
            return (place[0], y - 1, place[2]) if is_open else None
    return None
