"""Finds walls and roofs by their shape, whatever they are made of. Wild ground has few right angles."""

from itertools import permutations, product

from aimc.game.world.geometry import DOWN, SIDES, UP, Pos
from aimc.game.world.terrain.buildings.materials import Scene
from aimc.game.world.terrain.buildings.voxels import Voxels

EAST, SOUTH, WEST, NORTH = SIDES
SKY = 16
"""A cell with no rock this far above it is out of doors."""
CORNERS = ((4, 3), (6, 2))
"""The least length and height of two faces that meet at a building's corner."""
THIN_WALLS = ((4, 3), (6, 2))
PLATFORM = 5
"""The least length of the sides of a platform that is one block high."""
SLAB = 5
"""The same for a roof, a deck or an upper floor that is one block thick."""
LONGEST_FACE = 40
TRENCH = 3
"""The greatest width of one."""
SPREAD = 12
"""How far a wall or a roof is followed from what gave it away."""
SPAN = 15
"""How far the inside of a building may be from its walls."""


class Shapes:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._blocks = scene.cube - scene.loose
        self._faces = {side: self._blocks & scene.open.moved(side, -1) for side in SIDES}
        """The blocks that show a face on each side."""
        rock = (scene.cube - scene.masonry - scene.log) | scene.hidden
        self.sky = scene.open - rock.swept(DOWN, SKY)
        self._outdoors = self.sky.grown(2, 1)
        # The sides of a shaft or a trench, such as it digs itself, are no walls.
        solid = self._blocks | scene.hidden
        east, south, west, north = (solid.swept(side, TRENCH) for side in SIDES)
        narrow = (east & west) | (south & north)
        roomy = (face - narrow.moved(side, -1) for side, face in self._faces.items())
        self._steep = Voxels.union(face.rectangles(UP, 2, UP, 1) for face in roomy)

    def walls(self) -> Voxels:
        """Those that their shape alone gives away."""
        scene = self._scene
        # The side of a trench or a tunnel has no room in front of it.
        fronts = {side: face & scene.open.moved(side, -2) & self._outdoors for side, face in self._faces.items()}
        found = [_corners(fronts, *size) for size in CORNERS]
        for (one, other), (length, height) in product(((EAST, WEST), (SOUTH, NORTH)), THIN_WALLS):
            found.append((fronts[one] & fronts[other]).rectangles(_along(one), length, UP, height))
        on_soil = {side: (front - scene.soil) & scene.soil.moved(side, -1).moved(UP) for side, front in fronts.items()}
        slabs = self._blocks & scene.open.moved(DOWN) & scene.open.moved(UP)
        return Voxels.union([*found, slabs.rectangles(EAST, SLAB, SOUTH, SLAB), _corners(on_soil, PLATFORM, 1)])

    def joined_to(self, built: Voxels) -> Voxels:
        """With the walls and roofs of natural materials that go on from it."""
        scene = self._scene
        overhanging = self._blocks & scene.open.moved(UP)
        upright = ((self._steep | overhanging) & self._outdoors) - scene.ore
        walls = (scene.masonry - scene.timber).spread(upright, SPREAD) | built.spread(upright, SPREAD // 3)
        flat = Voxels.union(face.rectangles(_along(side), 4, UP, 2) for side, face in self._faces.items())
        bare = (self._blocks - scene.soil - scene.ore) & self.sky.moved(DOWN)
        eaves = (walls & flat & bare) - scene.masonry
        return walls | eaves.spread(bare, SPREAD, SIDES)

    def mounds(self) -> Voxels:
        """The cells that have open air near them on three sides, so that digging them leaves no hole in the ground."""
        return flanked(self._scene.open, 6)


def between(walls: Voxels) -> Voxels:
    """The cells that have one of the walls on each of their four sides."""
    east, south, west, north = (walls.swept(side, SPAN) for side in SIDES)
    return east & south & west & north


def flanked(cells: Voxels, reach: int) -> Voxels:
    """The cells that have one of those within reach on at least three sides."""
    east, south, west, north = (cells.swept(side, reach) for side in SIDES)
    return (east & west & (south | north)) | (south & north & (east | west))


def _corners(fronts: dict[Pos, Voxels], length: int, height: int) -> Voxels:
    """The flat faces of what has two outer corners in line. A cliff may well have one."""
    panels = {side: front.rectangles(_along(side), length, UP, height) for side, front in fronts.items()}
    edges = {
        frozenset(pair): (panels[pair[0]] & panels[pair[1]]).rectangles(UP, height, UP, 1)
        for pair in product((EAST, WEST), (SOUTH, NORTH))
    }
    paired = Voxels()
    for side, end in permutations(SIDES, 2):
        if (first := edges.get(frozenset((side, end)))) and (last := edges[frozenset((side, _opposite(end)))]):
            paired |= last.spread(fronts[side], LONGEST_FACE, [end]) & first
    return paired.spread(Voxels.union(panels.values()), SPREAD, (*SIDES, UP, DOWN))


def _opposite(side: Pos) -> Pos:
    return -side[0], 0, -side[2]


def _along(side: Pos) -> Pos:
    return side[2], 0, side[0]
