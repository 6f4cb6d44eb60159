"""What is in the way of a body that passes through a column, and what it costs to open or dig that."""

from typing import NamedTuple

from aimc.planning.paths.kernel import costs
from aimc.planning.paths.kernel.jit import helper
from aimc.planning.paths.kernel.terrain import (
    BARRED,
    BODY,
    CENTRE,
    FALLS,
    HARMFUL,
    KIND_SIZE,
    SOLID,
    TALL,
    TRIGGER,
    TWIN,
    WEB,
    WHOLE,
    Terrain,
    dig_cost,
    flags_at,
    floor_at,
    is_at_door,
    kind_at,
    overlaps,
)

# A move lists the cells that it clears as bits, one for each level from two below the feet to three above: first those
# of the column that it leaves, then those of the one that it enters.
LEVELS = 6
LEVELS_BELOW = 2


class Stance(NamedTuple):
    """A body in the middle of a cell."""

    x: int
    y: int
    z: int
    feet: int
    grounded: bool
    effort: int  # how many times longer it takes to dig from here
    may_place: bool
    may_jump: bool
    may_pour: bool


@helper
def _blocks(terrain: Terrain, kind: int, edge: int, edge_low: int, low: int, high: int) -> bool:
    return overlaps(terrain, kind, CENTRE, low, high) or overlaps(terrain, kind, edge, edge_low, high)


@helper
def _wades(terrain: Terrain, at: Stance, x: int, y: int, z: int, feet: int) -> bool:
    """A web is cut if that is quicker. A jump or a fall into one hardly moves."""
    is_level = at.grounded and abs(feet - at.feet) <= 8 and floor_at(terrain, x, feet >> 4, z) == feet
    return is_level and (x != at.x or z != at.z) and dig_cost(terrain, x, y, z, False) > costs.WEB


@helper
def sweep(terrain: Terrain, at: Stance, x: int, z: int, edge: int, low: int, level: int) -> tuple[int, int]:
    """The cost and the bits of clearing a column for feet that cross `edge` at `level` and stand at `low`."""
    kinds = terrain.kinds
    own = x == at.x and z == at.z
    high = level + BODY
    cost = 0
    bits = 0
    for y in range((low >> 4) - 1, ((high - 1) >> 4) + 1):
        kind = kind_at(terrain, x, y, z)
        flags = kinds[kind]
        if not flags & (TALL if y < low >> 4 else SOLID | BARRED):
            continue
        base = y * 16
        twin = int(kinds[kind + TWIN]) * KIND_SIZE
        if own and overlaps(terrain, kind, CENTRE, at.feet - base, at.feet + BODY - base):
            # The body is here, so an earlier move has opened it or dug it.
            if twin and overlaps(terrain, twin, edge, level - base, high - base):
                return costs.IMPOSSIBLE, 0
            continue
        entered = flags & BARRED and not (own and base < at.feet + BODY)
        if entered and flags & TRIGGER and is_at_door(terrain, x, y, z):
            cost += costs.TRIGGER
            continue
        if entered and flags & WEB and _wades(terrain, at, x, y, z, low):
            cost += costs.WEB
            continue
        if not entered and not _blocks(terrain, kind, edge, level - base, low - base, high - base):
            continue
        # It is the floor, or stands on it: only a gate in the cell of the feet can be got out of the way.
        if base < low and (not twin or y < low >> 4 or overlaps(terrain, kind, CENTRE, low - base - 1, low - base)):
            return costs.IMPOSSIBLE, 0
        if twin and not _blocks(terrain, twin, edge, level - base, low - base, high - base):
            cost += costs.OPEN
        else:
            dig = dig_cost(terrain, x, y, z, own)
            if dig >= costs.IMPOSSIBLE:
                return costs.IMPOSSIBLE, 0
            cost += dig * at.effort + (costs.LOOSE_ROOF if flags_at(terrain, x, y + 1, z) & FALLS else 0)
        bits |= 1 << (y - at.y + LEVELS_BELOW + (0 if own else LEVELS))
    return cost, bits


@helper
def is_open(terrain: Terrain, x: int, z: int, low: int, high: int, avoid: int) -> bool:
    """Whether the whole of a column is free between two heights, with none of the flags in `avoid` and no harm."""
    for y in range((low >> 4) - 1, ((high - 1) >> 4) + 1):
        kind = kind_at(terrain, x, y, z)
        flags = terrain.kinds[kind]
        if flags & (HARMFUL if y < low >> 4 else BARRED | avoid):
            return False
        if flags & SOLID and overlaps(terrain, kind, WHOLE, low - y * 16, high - y * 16):
            return False
    return True
