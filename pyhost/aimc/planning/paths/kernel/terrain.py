"""Reads the world for the search. Coordinates are the window's, and heights are in sixteenths of a block."""

from typing import NamedTuple

from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.planning.paths.kernel import costs
from aimc.planning.paths.kernel.jit import Array, helper

BODY = 29  # 1.8 blocks
EYES = 26
NO_FLOOR = -1

# The regions of a cell: the strips along its +x, +z, -x and -z edges that a body crosses, the square that a body in
# its middle takes up, and all of it.
CENTRE = 4
WHOLE = 5

# The columns of `kinds`, which has a row for each code of the palette.
FLAGS = 0
TOP = 1  # where a body stands on it, or 0 if none may
DIG = 2  # the cost of breaking it, or IMPOSSIBLE
DRAG = 3  # the added cost of crossing it or its top
TWIN = 4  # the code that it has once opened or closed, or 0
FACING = 5
FIRST_BOX = 6
END_BOX = 7
LOW = 8  # for each region, the extent of its collision boxes
HIGH = 14
SWITCHED = 20  # the code of an iron door once a button or a lever has opened it, or 0
KIND_SIZE = 32

SOLID = 1  # it has collision boxes
BARRED = 2  # no body may enter it
HARMFUL = 4
WATER = 8
FLUID = 16
CLIMBABLE = 32
HATCH = 64  # a trapdoor, which can be climbed above a ladder that faces the same way
REPLACEABLE = 128
FALLS = 256
NO_JUMP = 512  # for a body that stands on it, or floats in it
NOT_LOADED = 1024
TALL = 2048  # it reaches into the cell above
TRIGGER = 4096  # a pressure plate or a tripwire, which is barred unless it lies at a door
DOOR = 8192  # a door or a gate
WEB = 16384  # barred, unless it is waded through on the level
LIFT = 32768  # a bubble column that carries a body up, and lets it breathe
OPAQUE = 65536  # a full block, on which poured water stays
WHIRLPOOL = 131072  # a bubble column that drags a body down, which is barred unless it has a dry way out at its foot
HIDDEN = 262144

HIGHEST_CAVE = 96


class Terrain(NamedTuple):
    table: Array
    cells: Array
    kinds: Array
    boxes: Array
    x_stride: int
    z_stride: int
    zones: Array  # two corners of each box in which nothing may be dug or placed
    zones_size: int
    kept: Array  # more such cells: for each section 0, or where its 256 columns start, which have a bit for each y
    kept_size: int


@helper
def section_at(terrain: Terrain, x: int, y: int, z: int) -> int:
    return (x >> 4) * terrain.x_stride + (z >> 4) * terrain.z_stride + (y >> 4)


@helper
def index_at(x: int, y: int, z: int) -> int:
    return (y & 15) << 8 | (z & 15) << 4 | x & 15


@helper
def kind_at(terrain: Terrain, x: int, y: int, z: int) -> int:
    """Where the cell's row starts in `kinds`."""
    return int(terrain.cells[terrain.table[section_at(terrain, x, y, z)] + index_at(x, y, z)]) * KIND_SIZE


@helper
def flags_at(terrain: Terrain, x: int, y: int, z: int) -> int:
    return int(terrain.kinds[kind_at(terrain, x, y, z)])


@helper
def floor_at(terrain: Terrain, x: int, y: int, z: int) -> int:
    """The height of the feet of a body that stands with them in this cell, or NO_FLOOR."""
    kinds = terrain.kinds
    own = int(kinds[kind_at(terrain, x, y, z) + TOP])
    below = kind_at(terrain, x, y - 1, z)
    under = int(kinds[below + TOP]) - 16
    if 0 < own < 16 and own > under:
        return y * 16 + own
    # Sand over a hollow gives way when anything next to it changes.
    if under < 0 or (kinds[below] & FALLS and flags_at(terrain, x, y - 2, z) & REPLACEABLE):
        return NO_FLOOR
    return y * 16 + under


@helper
def is_submerged(terrain: Terrain, x: int, feet: int, z: int) -> bool:
    """Whether a body here has to hold its breath."""
    return flags_at(terrain, x, (feet + EYES) >> 4, z) & (WATER | LIFT | WHIRLPOOL) == WATER


@helper
def can_climb(terrain: Terrain, x: int, y: int, z: int) -> bool:
    kinds = terrain.kinds
    kind = kind_at(terrain, x, y, z)
    if not kinds[kind] & HATCH:
        return bool(kinds[kind] & CLIMBABLE)
    below = kind_at(terrain, x, y - 1, z)
    return bool(kinds[below] & CLIMBABLE and kinds[below + FACING] == kinds[kind + FACING])


@helper
def overlaps(terrain: Terrain, kind: int, region: int, low: int, high: int) -> bool:
    """`low` and `high` are measured from the cell's bottom."""
    return bool(terrain.kinds[kind + LOW + region] < high and terrain.kinds[kind + HIGH + region] > low)


@helper
def is_off_limits(terrain: Terrain, x: int, y: int, z: int) -> bool:
    start = int(terrain.kept[section_at(terrain, x, y, z)]) if terrain.kept_size else 0
    if start and terrain.kept[start + index_at(x, 0, z)] >> (y & 15) & 1:
        return True
    zones = terrain.zones
    for at in range(0, terrain.zones_size, 6):
        beside = zones[at] <= x <= zones[at + 3] and zones[at + 2] <= z <= zones[at + 5]
        if beside and zones[at + 1] <= y <= zones[at + 4]:
            return True
    return False


@helper
def dig_cost(terrain: Terrain, x: int, y: int, z: int, overhead: bool) -> int:
    """IMPOSSIBLE if it may not be broken, or if that would let in a fluid or drop a block on the body."""
    cost = int(terrain.kinds[kind_at(terrain, x, y, z) + DIG])
    if cost >= costs.IMPOSSIBLE or is_off_limits(terrain, x, y, z):
        return costs.IMPOSSIBLE
    above = flags_at(terrain, x, y + 1, z)
    around = above | flags_at(terrain, x + 1, y, z) | flags_at(terrain, x - 1, y, z)
    around |= flags_at(terrain, x, y, z + 1) | flags_at(terrain, x, y, z - 1)
    if around & (FLUID | NOT_LOADED) or (overhead and above & FALLS):
        return costs.IMPOSSIBLE
    return cost


@helper
def is_under_lava(terrain: Terrain, x: int, y: int, z: int) -> bool:
    """Lava that hangs just overhead is on its way down, and a jump would meet it."""
    lava = HARMFUL | FLUID
    near, far = flags_at(terrain, x, y + 2, z), flags_at(terrain, x, y + 3, z)
    return near & lava == lava or (far & lava == lava and not near & SOLID)


@helper
def is_beside_unseen(terrain: Terrain, x: int, y: int, z: int) -> bool:
    hidden = HIDDEN_CODE * KIND_SIZE
    along_x = kind_at(terrain, x + 1, y, z) == hidden or kind_at(terrain, x - 1, y, z) == hidden
    return along_x or kind_at(terrain, x, y, z + 1) == hidden or kind_at(terrain, x, y, z - 1) == hidden


@helper
def is_at_door(terrain: Terrain, x: int, y: int, z: int) -> bool:
    around = flags_at(terrain, x + 1, y, z) | flags_at(terrain, x - 1, y, z)
    return bool((around | flags_at(terrain, x, y, z + 1) | flags_at(terrain, x, y, z - 1)) & DOOR)


@helper
def may_rest(terrain: Terrain, x: int, feet: int, z: int) -> bool:
    """Not in a whirlpool, nor where a body would keep a gate or a trapdoor that it opened from being shut again."""
    for y in range(feet >> 4, ((feet + BODY - 1) >> 4) + 1):
        kind = kind_at(terrain, x, y, z)
        if terrain.kinds[kind + TWIN] and overlaps(terrain, kind, CENTRE, feet - y * 16, feet + BODY - y * 16):
            return False
    return not flags_at(terrain, x, feet >> 4, z) & WHIRLPOOL


@helper
def open_corners(terrain: Terrain, x: int, y: int, z: int) -> int:
    """How many of the four diagonal ways are open at head height and above. In a tunnel or a shaft none is."""
    count = 0
    for corner in range(4):
        beside_x, beside_z = x + (corner & 1) * 2 - 1, z + (corner & 2) - 1
        over = flags_at(terrain, beside_x, y + 1, beside_z) | flags_at(terrain, beside_x, y + 2, beside_z)
        count += not over & SOLID
    return count


@helper
def is_under_rock(terrain: Terrain, x: int, y: int, z: int) -> bool:
    """Leaves and roofs are too thin to hide a cell."""
    for level in range(y + 3, y + HIGHEST_CAVE, 2):
        flags = flags_at(terrain, x, level, z)
        if flags & HIDDEN or flags & NOT_LOADED or flags & (BARRED | SOLID) == BARRED:
            return bool(flags & HIDDEN)
    return False


@helper
def is_beside_harm(terrain: Terrain, x: int, y: int, z: int) -> bool:
    around = 0
    for level in range(y - 1, y + 3):
        around |= flags_at(terrain, x + 1, level, z) | flags_at(terrain, x - 1, level, z)
        around |= flags_at(terrain, x, level, z + 1) | flags_at(terrain, x, level, z - 1)
    return bool(around & HARMFUL)
