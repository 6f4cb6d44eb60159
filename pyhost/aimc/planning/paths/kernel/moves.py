"""The moves that a body can make from a cell. Each is written to a row of a buffer."""

from math import sqrt

from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.planning.paths.kernel import costs
from aimc.planning.paths.kernel.clearance import LEVELS_BELOW, Stance, is_open, sweep
from aimc.planning.paths.kernel.jit import Array, helper
from aimc.planning.paths.kernel.terrain import (
    BARRED,
    BODY,
    CENTRE,
    CLIMBABLE,
    DIG,
    DRAG,
    FLUID,
    HARMFUL,
    HIGH,
    KIND_SIZE,
    LIFT,
    NO_FLOOR,
    OPAQUE,
    REPLACEABLE,
    SOLID,
    TOP,
    TWIN,
    WATER,
    WHIRLPOOL,
    Terrain,
    can_climb,
    dig_cost,
    flags_at,
    floor_at,
    is_off_limits,
    is_submerged,
    kind_at,
    overlaps,
)

# The buffer starts with the end of its last row. A row is x, z, feet, cost and how.
ROW = 5
BUFFER_SIZE = 1 + 48 * ROW

# `how` is a gait, then these flags, then the bits of the cells to clear.
WALK, JUMP, DROP, LEAP, SWIM, CLIMB, PILLAR, BRIDGE = range(8)
GAIT = 7
GROUNDED = 8
BITS_SHIFT = 4

STEP_UP = 9  # 0.6 blocks
JUMP_UP = 19
SAFE_FALL = 48
BUCKET_FALL = 256  # which it would survive if a claim refused the water
DEEPEST_DIVE = 40
WIDEST_GAP = 3
HIGH_FOOTING = 13  # a jump from here clears the top of the next cell


@helper
def _add(out: Array, x: int, z: int, feet: int, cost: int, how: int, bits: int) -> None:
    if cost < costs.IMPOSSIBLE:
        row = out[0]
        out[row] = x
        out[row + 1] = z
        out[row + 2] = feet
        out[row + 3] = cost
        out[row + 4] = how | bits << BITS_SHIFT
        out[0] = row + ROW


@helper
def _pace(terrain: Terrain, x: int, z: int, feet: int) -> int:
    """The cost of going one block on the level, to end here."""
    kind = kind_at(terrain, x, feet >> 4, z)
    if terrain.kinds[kind] & WATER:
        y = feet >> 4
        is_deep = (flags_at(terrain, x, y - 1, z) | flags_at(terrain, x, y + 1, z)) & WATER
        return (costs.STROKE if is_deep else costs.SWIM) + int(terrain.kinds[kind + DRAG])
    if terrain.kinds[kind] & CLIMBABLE:
        return costs.CLIMB_DOWN
    return costs.RUN + int(terrain.kinds[kind_at(terrain, x, (feet - 1) >> 4, z) + DRAG])


@helper
def _fall_cost(height: int) -> int:
    return int(costs.FALL * sqrt(height / 16))


@helper
def _edge_height(terrain: Terrain, x: int, y: int, z: int, side: int) -> int:
    return y * 16 + int(terrain.kinds[kind_at(terrain, x, y, z) + HIGH + side])


@helper
def _rim(terrain: Terrain, x: int, z: int, feet: int, side: int) -> int:
    """How high feet must be to cross that edge of the block that they stand in, such as a cauldron."""
    kind = kind_at(terrain, x, feet >> 4, z)
    is_inside = feet & 15 and terrain.kinds[kind + TOP] == feet & 15
    return max(feet, _edge_height(terrain, x, feet >> 4, z, side)) if is_inside else feet


@helper
def _holds_water(terrain: Terrain, x: int, y: int, z: int) -> bool:
    is_free = flags_at(terrain, x, y, z) & (REPLACEABLE | SOLID | FLUID | CLIMBABLE) == REPLACEABLE
    return bool(is_free and flags_at(terrain, x, y - 1, z) & OPAQUE and not is_off_limits(terrain, x, y, z))


@helper
def _is_loose_end(terrain: Terrain, x: int, y: int, z: int) -> bool:
    """The lowest rung or vine over a long fall. The feet dip as they take hold, and would slip out of it."""
    if flags_at(terrain, x, y, z) & (CLIMBABLE | WATER) != CLIMBABLE:
        return False
    for below in range(y, y - SAFE_FALL // 16 - 1, -1):
        flags = flags_at(terrain, x, below, z)
        if flags & BARRED:
            return True
        if floor_at(terrain, x, below, z) != NO_FLOOR or (below < y and flags & (CLIMBABLE | WATER)):
            return False
    return True


@helper
def _would_slip(terrain: Terrain, at: Stance) -> bool:
    """A body that steps down from a vine slides about two blocks before it is clear of it."""
    if at.grounded or not flags_at(terrain, at.x, at.y, at.z) & CLIMBABLE:
        return False
    return _is_loose_end(terrain, at.x, at.y - 1, at.z) or _is_loose_end(terrain, at.x, at.y - 2, at.z)


@helper
def _heading(side: int) -> tuple[int, int]:
    return (1 - side) if side & 1 == 0 else 0, (2 - side) if side & 1 else 0


@helper
def _is_dry_exit(terrain: Terrain, x: int, y: int, z: int) -> bool:
    kind = kind_at(terrain, x, y, z)
    is_passable = not terrain.kinds[kind] & BARRED and not overlaps(terrain, kind, CENTRE, 0, 16)
    return is_passable and floor_at(terrain, x, y, z) == y * 16 and not is_submerged(terrain, x, y * 16, z)


@helper
def _ride_down(terrain: Terrain, at: Stance, x: int, y: int, z: int, cost: int, bits: int, out: Array) -> None:
    """From that cell of a whirlpool. One on the sea bed would leave it deep under water, or hold it for good."""
    while flags_at(terrain, x, y - 1, z) & WHIRLPOOL:
        y -= 1
    for side in range(4):
        dx, dz = _heading(side)
        if _is_dry_exit(terrain, x + dx, y, z + dz):
            y = max(y, at.y - DEEPEST_DIVE)
            _add(out, x, z, y * 16, cost + costs.SWIM + (at.y - y) * costs.WHIRLPOOL, DROP, bits)
            return


@helper
def _fall(terrain: Terrain, at: Stance, x: int, top: int, z: int, cost: int, bits: int, out: Array) -> None:
    """Falls down a column from level `top`, which is clear, to a floor, a ladder or water."""
    for y in range(top, at.y - DEEPEST_DIVE, -1):
        kind = kind_at(terrain, x, y, z)
        flags = terrain.kinds[kind]
        if flags & WHIRLPOOL:
            _ride_down(terrain, at, x, y, z, cost, bits, out)
            return
        feet = floor_at(terrain, x, y, z)
        if y == top and feet != y * 16:
            feet = NO_FLOOR
        how = DROP if feet == NO_FLOOR else DROP | GROUNDED
        feet = y * 16 if feet == NO_FLOOR else feet
        if y < top and (flags & BARRED or overlaps(terrain, kind, CENTRE, feet - y * 16, 24)):
            return
        if _is_loose_end(terrain, x, y, z):
            return
        if how & GROUNDED or flags & (WATER | CLIMBABLE):
            # A shallow stream does not break a long fall for certain.
            cushioned = flags & WATER and not flags & SOLID and not terrain.kinds[kind + DRAG]
            if feet < at.feet and (at.feet - feet <= SAFE_FALL or cushioned):
                plunge = costs.SWIM if flags & WATER else 0
                _add(out, x, z, feet, cost + _fall_cost(at.feet - feet) + plunge, how, bits)
            elif at.may_pour and SAFE_FALL < at.feet - feet <= BUCKET_FALL and _holds_water(terrain, x, y, z):
                _add(out, x, z, feet, cost + _fall_cost(at.feet - feet) + costs.BUCKET, how, bits)
            return


@helper
def _step(terrain: Terrain, at: Stance, side: int, x: int, z: int, feet: int, how: int, out: Array) -> None:
    """To the next column, at about the same height."""
    level = max(feet, at.feet)
    if (feet | at.feet) & 15:
        level = max(_rim(terrain, x, z, feet, side ^ 2), _rim(terrain, at.x, at.z, at.feet, side))
    cost = _pace(terrain, x, z, feet)
    if level - at.feet > STEP_UP:
        # The lower step of a stair, or a carpet on a fence, is a foothold from which it walks on up.
        y = (level - 1) >> 4
        tread = max(_edge_height(terrain, x, y, z, side ^ 2), _edge_height(terrain, x, y - 1, z, side ^ 2))
        rise = (tread if at.grounded and level == feet and feet - STEP_UP <= tread < feet else level) - at.feet
        if rise <= STEP_UP:
            cost += costs.STAIR
        elif rise <= (JUMP_UP if at.grounded else 17) and at.may_jump:
            cost += costs.JUMP
            how |= JUMP
        else:
            return
    elif feet - at.feet < -STEP_UP:
        cost += _fall_cost(at.feet - feet)
        how = how if how & GAIT == BRIDGE else how & GROUNDED | DROP
    there, there_bits = sweep(terrain, at, x, z, side ^ 2, feet, level)
    if there < costs.IMPOSSIBLE:
        here, here_bits = sweep(terrain, at, at.x, at.z, side, at.feet, level)
        if how & GAIT == BRIDGE:
            cost += costs.BRIDGE
        _add(out, x, z, feet, cost + here + there, how, here_bits | there_bits)


@helper
def _over_edge(terrain: Terrain, at: Stance, side: int, x: int, z: int, out: Array) -> None:
    """Into a column with no floor at this height, and down it."""
    there, there_bits = sweep(terrain, at, x, z, side ^ 2, at.y * 16, at.feet)
    if there < costs.IMPOSSIBLE:
        here, here_bits = sweep(terrain, at, at.x, at.z, side, at.feet, at.feet)
        if here < costs.IMPOSSIBLE:
            _fall(terrain, at, x, at.y, z, costs.RUN + here + there, here_bits | there_bits, out)


@helper
def _is_plain(terrain: Terrain, x: int, z: int, feet: int) -> bool:
    """Whether the floor neither slows a run-up nor carries a landing on, as slime, ice and soul sand do."""
    return not terrain.kinds[kind_at(terrain, x, (feet - 1) >> 4, z) + DRAG]


@helper
def _is_firm(terrain: Terrain, x: int, z: int, feet: int, side: int) -> bool:
    """Whether the floor is plain ground right up to that edge."""
    return _is_plain(terrain, x, z, feet) and _edge_height(terrain, x, (feet - 1) >> 4, z, side) == feet


@helper
def _leap(terrain: Terrain, at: Stance, side: int, dx: int, dz: int, out: Array) -> None:
    """Over a gap, to the first ground beyond it. The widest must be level, so that it can be leapt back too."""
    for gap in range(1, WIDEST_GAP + 1):
        x, z = at.x + dx * (gap + 1), at.z + dz * (gap + 1)
        for y in range(at.y + 1, at.y - 2, -1):
            feet = floor_at(terrain, x, y, z)
            if feet == NO_FLOOR or abs(feet - at.feet) > (2 if gap == WIDEST_GAP else 16):
                continue
            is_easy = gap == 1 and feet <= at.feet + 1
            high = at.feet + BODY + (16 if is_easy else JUMP_UP + 1)
            clear = is_open(terrain, x, z, feet, high, FLUID | CLIMBABLE)
            if is_easy:
                clear = clear and _edge_height(terrain, x, (feet - 1) >> 4, z, side ^ 2) > (feet - 1) & ~15
                clear = clear and _is_plain(terrain, x, z, feet) and _is_plain(terrain, at.x, at.z, at.feet)
            elif clear:
                clear = _is_firm(terrain, x, z, feet, side ^ 2) and _is_firm(terrain, at.x, at.z, at.feet, side)
            for over in range(gap + 1):
                low = at.y * 16 if over else at.feet
                clear = clear and is_open(terrain, at.x + dx * over, at.z + dz * over, low, high, FLUID | CLIMBABLE)
            if clear:
                _add(out, x, z, feet, costs.LEAP + (gap - 1) * costs.WIDER, LEAP | GROUNDED, 0)
            return


@helper
def _into_whirlpool(terrain: Terrain, at: Stance, side: int, x: int, z: int, out: Array) -> None:
    for y in range(at.y + 1, ((at.feet + BODY - 1) >> 4) + 1):
        flags = flags_at(terrain, x, y, z)
        if flags & (SOLID | BARRED) and not flags & WHIRLPOOL:
            return
    cost, bits = sweep(terrain, at, at.x, at.z, side, at.feet, at.feet)
    if flags_at(terrain, x, at.y - 1, z) & WHIRLPOOL:
        _ride_down(terrain, at, x, at.y, z, cost, bits, out)


@helper
def _bridge(terrain: Terrain, at: Stance, side: int, x: int, z: int, out: Array) -> None:
    """It builds against the block that it stands on, so from a slab or a path it ends a little higher."""
    y = (at.feet - 1) >> 4
    if at.feet & 15:
        is_firm = _edge_height(terrain, at.x, y, at.z, side) == at.feet
        if not (at.may_jump and is_firm) or flags_at(terrain, at.x, y, at.z) & (REPLACEABLE | WATER):
            return
    if flags_at(terrain, x, y, z) & (REPLACEABLE | HARMFUL) == REPLACEABLE and not is_off_limits(terrain, x, y, z):
        _step(terrain, at, side, x, z, (y + 1) * 16, BRIDGE | GROUNDED, out)


@helper
def _sideways(terrain: Terrain, at: Stance, side: int, out: Array) -> None:
    dx, dz = _heading(side)
    x, z = at.x + dx, at.z + dz
    level = floor_at(terrain, x, at.y, z)
    if level != NO_FLOOR:
        _step(terrain, at, side, x, z, level, GROUNDED, out)
    upper = floor_at(terrain, x, at.y + 1, z)
    if upper != NO_FLOOR:
        _step(terrain, at, side, x, z, upper, GROUNDED, out)
    # Feet on soul sand or mud are in its cell, so the top of the block beside them is two cells up.
    if at.feet & 15 >= HIGH_FOOTING and floor_at(terrain, x, at.y + 2, z) == (at.y + 2) * 16:
        _step(terrain, at, side, x, z, (at.y + 2) * 16, GROUNDED, out)
    lower = floor_at(terrain, x, at.y - 1, z)
    under = kind_at(terrain, x, at.y - 1, z)
    diggable = terrain.kinds[under + DIG] < costs.IMPOSSIBLE
    may_descend = not _would_slip(terrain, at)
    if lower != NO_FLOOR and (level == NO_FLOOR or diggable) and may_descend:
        _step(terrain, at, side, x, z, lower, GROUNDED, out)
    if level != NO_FLOOR:
        return
    flags = flags_at(terrain, x, at.y, z)
    if flags & WHIRLPOOL:
        _into_whirlpool(terrain, at, side, x, z, out)
        return
    if flags & (WATER | CLIMBABLE):
        if _is_loose_end(terrain, x, at.y, z):
            return
        _step(terrain, at, side, x, z, at.y * 16, SWIM if flags & WATER else CLIMB, out)
        return
    if may_descend:
        _over_edge(terrain, at, side, x, z, out)
    is_ditch = lower != NO_FLOOR and not terrain.kinds[under] & (FLUID | BARRED)
    if at.grounded and at.may_jump and not is_ditch and not flags & SOLID:
        _leap(terrain, at, side, dx, dz, out)
    if at.may_place:
        _bridge(terrain, at, side, x, z, out)


@helper
def _diagonally(terrain: Terrain, at: Stance, x: int, z: int, out: Array) -> None:
    """Never past a corner, and never by digging."""
    how = GROUNDED
    feet = floor_at(terrain, x, at.y, z)
    if feet == NO_FLOOR and not at.grounded:
        if not flags_at(terrain, x, at.y, z) & flags_at(terrain, at.x, at.y, at.z) & WATER:
            return
        feet, how = at.y * 16, SWIM
    elif feet == NO_FLOOR:
        feet = floor_at(terrain, x, at.y - 1, z)
    if at.grounded and (feet == NO_FLOOR or not is_open(terrain, x, z, feet, max(feet, at.feet) + BODY, 0)):
        feet = floor_at(terrain, x, at.y + 1, z)
    if feet == NO_FLOOR:
        return
    rise = feet - at.feet
    level = max(feet, at.feet)
    cost = _pace(terrain, x, z, feet) * 181 // 128
    avoid = CLIMBABLE | LIFT
    if rise > STEP_UP:
        if rise > 16 or not at.may_jump:
            return
        cost, how, avoid = cost + costs.JUMP, how | JUMP, CLIMBABLE | FLUID
    elif rise < -STEP_UP:
        cost, how = cost + _fall_cost(-rise), how | DROP
    if (
        is_open(terrain, x, at.z, level, level + BODY, avoid)
        and is_open(terrain, at.x, z, level, level + BODY, avoid)
        and is_open(terrain, x, z, feet, level + BODY, avoid)
        and is_open(terrain, at.x, at.z, at.feet, level + BODY, avoid)
    ):
        _add(out, x, z, feet, cost, how, 0)


@helper
def add_upward(terrain: Terrain, at: Stance, out: Array) -> None:
    x, y, z = at.x, at.y, at.z
    here = flags_at(terrain, x, y, z)
    feet = (y + 1) * 16
    if here & flags_at(terrain, x, y + 1, z) & WATER:
        cost, how = (costs.LIFT if here & LIFT else costs.SWIM_UP), SWIM
    elif can_climb(terrain, x, y + 1, z) and _can_rise(terrain, at):
        cost, how = costs.CLIMB_UP, CLIMB
    elif here & CLIMBABLE and floor_at(terrain, x, y + 1, z) == feet:
        cost, how = costs.CLIMB_UP, CLIMB | GROUNDED
    else:
        if at.may_place and at.may_jump and not here & CLIMBABLE:
            _pillar(terrain, at, out)
        return
    clearing, bits = sweep(terrain, at, x, z, CENTRE, at.feet, feet)
    _add(out, x, z, feet, cost + clearing, how, bits)


@helper
def _can_rise(terrain: Terrain, at: Stance) -> bool:
    """Whether the feet can get up into the next cell. A stream is too shallow to swim that high, or to jump from."""
    kind = kind_at(terrain, at.x, at.y, at.z)
    if terrain.kinds[kind] & (CLIMBABLE | WATER) == WATER:
        return not terrain.kinds[kind + DRAG]
    return bool(terrain.kinds[kind] & CLIMBABLE) or (at.grounded and at.may_jump)


@helper
def _pillar(terrain: Terrain, at: Stance, out: Array) -> None:
    """From mud or a path it jumps high enough to build on top. A carpet or snow has to be dug away first."""
    x, z, sunk = at.x, at.z, at.feet & 15
    y = at.y + (sunk >= HIGH_FOOTING)
    kind = kind_at(terrain, x, y, z)
    if terrain.kinds[kind] & FLUID or is_off_limits(terrain, x, y, z):
        return
    cost, bits = sweep(terrain, at, x, z, CENTRE, at.feet, (y + 1) * 16)
    if 0 < sunk < HIGH_FOOTING:
        if terrain.kinds[kind_at(terrain, x, y - 1, z) + TOP] != 16:
            return
        cost, bits = cost + dig_cost(terrain, x, y, z, False), bits | 1 << LEVELS_BELOW
    elif not terrain.kinds[kind] & REPLACEABLE and not overlaps(terrain, kind, CENTRE, 0, 16):
        # A block with a shape cannot still be there: an earlier move has dug it.
        return
    _add(out, x, z, (y + 1) * 16, costs.PILLAR + cost, PILLAR | GROUNDED, bits)


@helper
def _hides_drop(terrain: Terrain, x: int, y: int, z: int) -> bool:
    """Whether what lies under this block is unseen, and so may be a cave or lava."""
    for level in range(y - 1, y - 1 - SAFE_FALL // 16, -1):
        kind = kind_at(terrain, x, level, z)
        if terrain.kinds[kind] & SOLID:
            return kind == HIDDEN_CODE * KIND_SIZE
    return False


@helper
def _downward(terrain: Terrain, at: Stance, out: Array) -> None:
    x, z = at.x, at.z
    y = (at.feet - 1) >> 4
    kind = kind_at(terrain, x, y, z)
    flags = terrain.kinds[kind]
    bit = 1 << (y - at.y + LEVELS_BELOW)
    if flags & (BARRED | LIFT):
        return
    feet = floor_at(terrain, x, y, z)
    if overlaps(terrain, kind, CENTRE, 0, 16):
        twin = int(terrain.kinds[kind + TWIN]) * KIND_SIZE
        dig = dig_cost(terrain, x, y, z, False)
        if twin and not overlaps(terrain, twin, CENTRE, 0, 16):
            _fall(terrain, at, x, y, z, costs.OPEN, bit, out)
        elif at.grounded and dig < costs.IMPOSSIBLE and not _hides_drop(terrain, x, y, z):
            # The pause after a block passes during the fall.
            _fall(terrain, at, x, y, z, dig * at.effort - costs.FALL + costs.TICK, bit, out)
        elif not at.grounded and feet > y * 16:
            _add(out, x, z, feet, costs.CLIMB_DOWN, DROP | GROUNDED, 0)
    elif flags & CLIMBABLE or flags & flags_at(terrain, x, at.y, z) & WATER:
        how = (SWIM if flags & WATER else CLIMB) | (0 if feet == NO_FLOOR else GROUNDED)
        if (feet == NO_FLOOR or feet < at.feet) and (flags & CLIMBABLE or not at.grounded):
            if _is_loose_end(terrain, x, y, z):
                return
            _add(out, x, z, max(feet, y * 16), costs.SWIM_DOWN if flags & WATER else costs.CLIMB_DOWN, how, 0)
    elif not at.grounded and not flags_at(terrain, x, at.y, z) & WATER:
        _fall(terrain, at, x, y, z, costs.CLIMB_DOWN, 0, out)


@helper
def _through_whirlpool(terrain: Terrain, at: Stance, out: Array) -> None:
    if flags_at(terrain, at.x, at.y - 1, at.z) & WHIRLPOOL:
        _ride_down(terrain, at, at.x, at.y, at.z, 0, 0, out)
        return
    for side in range(4):
        dx, dz = _heading(side)
        if _is_dry_exit(terrain, at.x + dx, at.y, at.z + dz):
            cost, bits = sweep(terrain, at, at.x + dx, at.z + dz, side ^ 2, at.feet, at.feet)
            _add(out, at.x + dx, at.z + dz, at.feet, cost + costs.SNEAK_OUT, WALK | GROUNDED, bits)


@helper
def add_all(terrain: Terrain, at: Stance, out: Array) -> None:
    x, y, z = at.x, at.y, at.z
    if flags_at(terrain, x, y, z) & WHIRLPOOL:
        _through_whirlpool(terrain, at, out)
        # A body that has drifted into one with no way out tries any move.
        if out[0] > 1:
            return
    # A bubble column lets go of a body only at its top.
    in_lift = flags_at(terrain, x, y, z) & LIFT and flags_at(terrain, x, y + 1, z) & LIFT
    if in_lift and not flags_at(terrain, x, y + 2, z) & SOLID:
        add_upward(terrain, at, out)
        return
    for side in range(4):
        _sideways(terrain, at, side, out)
        _diagonally(terrain, at, at.x + (side & 1) * 2 - 1, at.z + (side & 2) - 1, out)
    add_upward(terrain, at, out)
    _downward(terrain, at, out)
