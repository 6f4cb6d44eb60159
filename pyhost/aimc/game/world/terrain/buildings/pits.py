"""Finds the ground through which a pit can be left, where that is too near a building to be dug for any other end."""

from itertools import product

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import FACES, SIDES, Pos, shifted
from aimc.game.world.terrain.buildings.building_map import buildings_of
from aimc.game.world.terrain.buildings.recognition import Layer
from aimc.game.world.terrain.buildings.shapes import SKY
from aimc.game.world.terrain.model import World

RADIUS = 4


def way_out_of_pit(world: World, feet: Pos) -> frozenset[Pos]:
    """The cells round an open pit that neither are someone's work, nor touch it, nor lie under it. None in a room."""
    if not _is_pit(world, feet):
        return frozenset()
    cells = set[Pos]()
    for x, z in product(range(-RADIUS, RADIUS + 1), repeat=2):
        column = [shifted(feet, (x, up, z)) for up in range(SKY)]
        if not any(_is_handmade(world, pos) or buildings_of(world).has(Layer.WALL, pos) for pos in column):
            cells.update(pos for pos in column if not any(_is_handmade(world, shifted(pos, face)) for face in FACES))
    return frozenset(cells)


def _is_pit(world: World, feet: Pos) -> bool:
    """It has no roof, and wild ground on at least three sides."""
    if any(_is_solid(world, shifted(feet, (0, up, 0))) for up in range(2, SKY)):
        return False
    rays = ([shifted(feet, (x * far, 1, z * far)) for far in range(1, RADIUS + 1)] for x, _, z in SIDES)
    sides = filter(None, (next((pos for pos in ray if _is_solid(world, pos)), None) for ray in rays))
    return sum(not (_is_handmade(world, pos) or buildings_of(world).has(Layer.WALL, pos)) for pos in sides) >= 3


def _is_solid(world: World, pos: Pos) -> bool:
    block = world.block(pos)
    return block is None or bool(block.facts.boxes and not origins_of(world.catalog).is_foliage(block))


def _is_handmade(world: World, pos: Pos) -> bool:
    origins, block = origins_of(world.catalog), world.block(pos)
    return world.is_placed(pos) or bool(block and (origins.is_artefact(block) or origins.is_handiwork(block)))
