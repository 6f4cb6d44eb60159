"""Works out from a scene which cells are buildings, which hold them up, and where a pit would be in the way."""

from enum import IntEnum

from aimc.game.world.geometry import DOWN, FACES, SIDES, UP
from aimc.game.world.terrain.buildings.materials import Scene
from aimc.game.world.terrain.buildings.shapes import EAST, NORTH, SOUTH, SPAN, WEST, Shapes, between, flanked
from aimc.game.world.terrain.buildings.voxels import Voxels

FOUNDATION = 4
"""Levels of ground under a building. Sand may lie this deep, and would bring down what is on it."""
STOREY = 10
"""How far above its floor a roof may be."""
ROOM = 6
"""Steps from a piece of furniture that count as its room."""
YARD = 8
TOPSOIL = 3
PORCH = 4
"""How far a floor or a beam of plain rock may be from the open sky, or from what has been recognised."""


class Layer(IntEnum):
    KEPT = 0
    """A building, the space in and next to it, and the ground that holds it up."""
    WALL = 1
    """Placed by someone, or part of what has a building's shape."""
    YARD = 2
    """Near a building that is out of doors."""
    TURF = 3
    """Ground near the surface, where digging leaves a pit, and the floors and beams in a yard."""


def recognise(scene: Scene) -> dict[Layer, Voxels]:
    shapes = Shapes(scene)
    walls = shapes.walls() | (scene.placed - scene.open)
    # A route's pillars and bridges are one block wide.
    paving = (scene.rubble.rectangles(one, 2, other, 2) for one, other in ((EAST, UP), (SOUTH, UP), (EAST, SOUTH)))
    built = Voxels.union([walls, scene.masonry, *paving])
    fabric = _fabric(scene, shapes, built) if built else built
    rooms = _rooms(scene, shapes)
    works = fabric | scene.groundwork
    kept = Voxels.union([
        works.grown(1, 1),
        rooms.grown(1, 1),
        (works | rooms).spread(scene.open, STOREY, [DOWN]).swept(DOWN, FOUNDATION),
        scene.fitting.moved(DOWN),
        *map(scene.hung.moved, SIDES),
    ])  # fmt: skip
    # Ore is scarce and leaves are in the way, so they are kept only where they are part of the building itself.
    set_in = Voxels.union(built.moved(one) & built.moved(other) for one, other in ((EAST, WEST), (SOUTH, NORTH)))
    loose_ore = scene.ore - walls - set_in - (built | scene.groundwork).moved(DOWN)
    yard = (works & shapes.sky.grown(1, 1)).grown(YARD, YARD)
    porches = yard & _floors_and_beams(scene, shapes) & (shapes.sky.grown(PORCH, 1) | works.grown(PORCH, PORCH))
    topsoil = shapes.sky.swept(DOWN, TOPSOIL) - scene.open - shapes.mounds()
    return {
        Layer.KEPT: kept - loose_ore - scene.foliage,
        Layer.WALL: walls,
        Layer.YARD: yard,
        Layer.TURF: (topsoil | porches) - scene.ore - scene.log,
    }


def _fabric(scene: Scene, shapes: Shapes, built: Voxels) -> Voxels:
    """Walls, what they enclose, and the roof on that."""
    walls = shapes.joined_to(built)
    # The far wall of a closed house may not have been found.
    inside = between(walls) | (flanked(walls & shapes.sky.grown(1, 0), SPAN) & scene.hidden)
    roofed = inside & shapes.sky.swept(DOWN, STOREY)
    return walls | inside | roofed.spread((scene.cube - scene.log) | scene.hidden, STOREY, [UP])


def _floors_and_beams(scene: Scene, shapes: Shapes) -> Voxels:
    """Blocks that are roofed over or overhang, and the posts under those. A heap in the open is neither."""
    beams = (scene.cube & scene.open.moved(UP)).grown(1, 0) & scene.cube
    return beams.spread(scene.cube, PORCH, [DOWN]) | (scene.cube & (scene.open - shapes.sky).moved(DOWN))


def _rooms(scene: Scene, shapes: Shapes) -> Voxels:
    """The space round furniture that has rock over it, as in a home that is dug into a hill."""
    return scene.furniture.spread((scene.open | scene.fitting) - shapes.sky, ROOM, FACES)
