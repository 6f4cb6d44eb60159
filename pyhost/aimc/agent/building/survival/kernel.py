"""Works out, compiled, which jobs a body gets done from one stand, and in what order.

Coordinates are the terrain window's, and heights are in sixteenths of a block.
"""

import hashlib
from math import floor, sqrt
from pathlib import Path

from aimc.planning.paths.kernel.clearance import is_open
from aimc.planning.paths.kernel.jit import Array, bare, entry, helper
from aimc.planning.paths.kernel.sight import EYE_HEIGHT, INSET, Cell, Point, Viewer, face_normal, is_clear
from aimc.planning.paths.kernel.terrain import (
    BARRED,
    BODY,
    CENTRE,
    FALLS,
    FLUID,
    HIGH,
    KIND_SIZE,
    LOW,
    NO_JUMP,
    NOT_LOADED,
    REPLACEABLE,
    SOLID,
    TOP,
    WHOLE,
    Terrain,
    flags_at,
    floor_at,
    index_at,
    kind_at,
    overlaps,
    section_at,
)

# A job is a row: x, y and z, then:
ACTION = 3
CODE = 4  # what the cell becomes
WAYS = 5  # two bits for each side: the lower and the upper half of its block may be clicked; in a touch, its own face
SECOND = 6  # x, y and z of its other half, or of itself
AFTER = 9  # the jobs that must be done first, up to a -1
JOB_SIZE = 18

DIG, PLACE, TOUCH = range(3)
FLUSH = 1 << 12  # in WAYS: a slab, which would merge with another above or below it

STAND, HOP, LEAN = range(3)  # LEAN is followed by one for each further side in `geometry.SIDES`
POSES = 6
SINK = 6  # it digs its own floor

# A row of the output is the job, the pose, and the side clicked or the blocks fallen; then the codes to put back.
DEED_SIZE = 5
MAX_DEEDS = 96
MAX_DIGS = 32
DONE = 1 << 60  # in `tried`, beside a bit for each pose and side that has failed

AIR_CODE, RESERVED_CODE, LOOSE_CODE = 3, 4, 5
"""The first codes of a draft's palette."""

HOP_HEIGHT = 1.249
LEAN_OUT = 0.68
SWAY = 0.03


@helper
def _is_steady(terrain: Terrain, eye: Point, reach: float, point: Point, cell: Cell) -> bool:
    """Whether the point is in sight from wherever the body comes to rest."""
    if sqrt((point[0] - eye[0]) ** 2 + (point[1] - eye[1]) ** 2 + (point[2] - eye[2]) ** 2) > reach - 2 * SWAY:
        return False
    for corner in range(4):
        swayed = (eye[0] + SWAY * ((corner & 1) * 2 - 1), eye[1], eye[2] + SWAY * ((corner & 2) - 1))
        if not is_clear(terrain, Viewer(swayed, reach, False), point, cell):
            return False
    return True


@helper
def _sample(which: int, normal: int) -> float:
    return 0.5 + normal * 0.5 if normal != 0 or which == 0 else INSET if which == 1 else 1 - INSET


@helper
def _sees(terrain: Terrain, eye: Point, reach: float, cell: Cell, face: int, low: float, high: float) -> bool:
    """Whether it can click a face, which if it is upright must be between two heights of its cell."""
    dx, dy, dz = face_normal(face)
    x, y, z = cell
    if (eye[0] - x - 0.5) * dx + (eye[1] - y - 0.5) * dy + (eye[2] - z - 0.5) * dz <= 0.5 + 2 * SWAY:
        return False
    for j in range(1 if dy else 3):
        up = _sample(j, dy)
        for i in range(3 if dy or low <= up <= high else 0):
            for k in range(3 if dy else 1):
                point = (x + _sample(i, dx), y + up, z + _sample(k if dy else i, dz))
                if _is_steady(terrain, eye, reach, point, cell):
                    return True
    return False


@helper
def _sees_cell(terrain: Terrain, eye: Point, reach: float, cell: Cell) -> bool:
    for face in range(6):  # noqa: SIM110 (numba has no generators)
        if _sees(terrain, eye, reach, cell, face, 0.0, 1.0):
            return True
    return False


@helper
def _is_vacant(terrain: Terrain, x: int, y: int, z: int) -> bool:
    kind = kind_at(terrain, x, y, z)
    return kind == RESERVED_CODE * KIND_SIZE or bool(terrain.kinds[kind] & REPLACEABLE)


@helper
def _swap(terrain: Terrain, jobs: Array, at: int, code: int) -> int:
    x, y, z = jobs[at], jobs[at + 1], jobs[at + 2]
    index = terrain.table[section_at(terrain, x, y, z)] + index_at(x, y, z)
    old = int(terrain.cells[index])
    terrain.cells[index] = code
    return old


@helper
def _lean(pose: int) -> tuple[int, int]:
    side = pose - LEAN
    return (1 - side if side >= 0 and side & 1 == 0 else 0), (2 - side if side >= 0 and side & 1 else 0)


@helper
def _can_take(terrain: Terrain, stand: Cell, pose: int) -> bool:
    x, feet, z = stand
    under = kind_at(terrain, x, (feet - 1) >> 4, z)
    if floor_at(terrain, x, feet >> 4, z) != feet or flags_at(terrain, x, feet >> 4, z) & (FLUID | SOLID):
        return False
    if pose == HOP:
        return not terrain.kinds[under] & NO_JUMP and is_open(terrain, x, z, feet, feet + BODY + 21, FLUID)
    dx, dz = _lean(pose)
    ledge = terrain.kinds[under + HIGH + pose - LEAN] == terrain.kinds[under + TOP]
    return bool(ledge) and is_open(terrain, x + dx, z + dz, feet, feet + BODY, FLUID)


@helper
def _is_in_the_way(terrain: Terrain, jobs: Array, job: int, at: int, stand: Cell, pose: int) -> bool:
    x, feet, z = stand
    dx, dz = _lean(pose)
    if (jobs[at] != x or jobs[at + 2] != z) and (jobs[at] != x + dx or jobs[at + 2] != z + dz):
        return False
    low = feet - jobs[at + 1] * 16
    high = low + BODY + (21 if pose == HOP else 0)
    kind = jobs[job + CODE] * KIND_SIZE
    # A trapdoor or a gate is shut when it is placed.
    return overlaps(terrain, kind, WHOLE, low, high) or (low < 16 and high > 0)


@helper
def _click(terrain: Terrain, jobs: Array, job: int, tried: Array, eye: Point, reach: float, pose: int) -> int:
    """The side that it can place against, or -1. Placing never clears a view, so each side is tried only once."""
    ways, kinds = jobs[job + WAYS], terrain.kinds
    for side in range(6):
        dx, dy, dz = face_normal(side)
        x, y, z = jobs[job] + dx, jobs[job + 1] + dy, jobs[job + 2] + dz
        halves, bit = ways >> 2 * side & 3, 1 << pose * 6 + side
        if not halves or tried[job // JOB_SIZE] & bit or _is_vacant(terrain, x, y, z):
            continue
        tried[job // JOB_SIZE] |= bit
        kind = kind_at(terrain, x, y, z)
        low, high = 0.0 if halves & 1 else 0.6, 1.0 if halves & 2 else 0.5
        if kinds[kind] & SOLID:
            low, high = max(low, kinds[kind + LOW + WHOLE] / 16), min(high, kinds[kind + HIGH + WHOLE] / 16)
        if kinds[kind] & NOT_LOADED or (ways & FLUSH and dy and (high < 1 if dy < 0 else low > 0)):
            continue
        if _sees(terrain, eye, reach, (x, y, z), side ^ 1, low, high):
            return side
    return -1


@helper
def _fall(terrain: Terrain, x: int, y: int, z: int) -> int:
    """How far a body on top of a cell falls when that is dug, or -1 if it is not safe."""
    for level in range(y, y - 3, -1):
        if terrain.kinds[kind_at(terrain, x, level - 1, z) + TOP] == 16:
            return y + 1 - level if floor_at(terrain, x, level, z) == level * 16 else -1
        if flags_at(terrain, x, level - 1, z) & (SOLID | BARRED | FLUID):
            break
    return -1


@helper
def _attempt(terrain: Terrain, jobs: Array, job: int, tried: Array, stand: Cell, reach: float, pose: int) -> int:
    """What to note beside the pose, or -1 if the job cannot be done in it."""
    x, feet, z = stand
    cell = (jobs[job], jobs[job + 1], jobs[job + 2])
    dx, dz = _lean(pose if pose < POSES else STAND)
    height = feet / 16 + EYE_HEIGHT + (HOP_HEIGHT if pose == HOP else 0.0)
    eye = (x + 0.5 + dx * LEAN_OUT, height, z + 0.5 + dz * LEAN_OUT)
    in_column = cell[0] == x and cell[2] == z
    if jobs[job + ACTION] == PLACE:
        second = job + SECOND
        if pose == SINK or not _is_vacant(terrain, jobs[second], jobs[second + 1], jobs[second + 2]):
            return -1
        for at in (job, second):
            if _is_in_the_way(terrain, jobs, job, at, stand, pose):
                return -1
        return _click(terrain, jobs, job, tried, eye, reach, pose)
    if in_column and cell[1] * 16 < feet:
        sinks = pose == SINK and jobs[job + ACTION] == DIG and cell[1] == (feet - 1) >> 4
        return _fall(terrain, x, cell[1], z) if sinks else -1
    if pose in (HOP, SINK) or (pose != STAND and cell[0] == x + dx and cell[2] == z + dz and cell[1] * 16 < feet):
        return -1
    bit = 1 << pose
    if tried[job // JOB_SIZE] & bit or (in_column and flags_at(terrain, x, cell[1] + 1, z) & FALLS):
        return -1
    tried[job // JOB_SIZE] |= bit
    for face in range(6):
        if jobs[job + ACTION] == TOUCH and jobs[job + WAYS] >> 2 * face & 3:
            return 0 if _sees(terrain, eye, reach, cell, face, 0.0, 0.5) else -1
    inside = (floor(eye[0]), floor(eye[1]), floor(eye[2])) == cell
    blocked = overlaps(terrain, kind_at(terrain, cell[0], cell[1], cell[2]), CENTRE, 0, 16)
    return 0 if (inside and not blocked) or _sees_cell(terrain, eye, reach, cell) else -1


@helper
def _is_ready(jobs: Array, job: int, tried: Array) -> bool:
    for at in range(job + AFTER, job + JOB_SIZE):
        if jobs[at] < 0:
            break
        if not tried[jobs[at]] & DONE:
            return False
    return not tried[job // JOB_SIZE] & DONE


def _work(world: Terrain, jobs: Array, near: Array, tried: Array, stand: Cell, reach: float, deeds: Array) -> int:
    """Fills `deeds` from the jobs in `near`, taking the first that it can each time, and returns how many there are.

    `stand` is x, the height of the feet, and z. `tried` has a zero for each job. The terrain is left as it was.
    """
    table, cells, kinds, boxes = bare(world.table), bare(world.cells), bare(world.kinds), bare(world.boxes)
    limits = bare(world.zones), world.zones_size, bare(world.kept), world.kept_size
    terrain = Terrain(table, cells, kinds, boxes, world.x_stride, world.z_stride, *limits)
    count, digs, last, turn = 0, 0, STAND, 0
    while count < MAX_DEEDS and digs < MAX_DIGS and last != SINK and turn <= POSES + 1:
        # It does all that it can in a lean before it stands up again.
        pose = (last if last >= LEAN else STAND) if turn == 0 else turn - 1
        turn += 1
        if pose not in (STAND, SINK) and not _can_take(terrain, stand, pose):
            continue
        for index in near:
            job = index * JOB_SIZE
            note = _attempt(terrain, jobs, job, tried, stand, reach, pose) if _is_ready(jobs, job, tried) else -1
            if note < 0:
                continue
            row = count * DEED_SIZE
            deeds[row], deeds[row + 1], deeds[row + 2] = index, pose, note
            deeds[row + 3] = _swap(terrain, jobs, job, jobs[job + CODE])
            deeds[row + 4] = _swap(terrain, jobs, job + SECOND, jobs[job + CODE])
            if jobs[job + ACTION] == DIG:
                digs += 1
                for other in near:
                    tried[other] &= DONE
            tried[index] |= DONE
            count, last, turn = count + 1, pose, 0
            break
    for row in range((count - 1) * DEED_SIZE, -1, -DEED_SIZE):
        _swap(terrain, jobs, deeds[row] * JOB_SIZE + SECOND, deeds[row + 4])
        _swap(terrain, jobs, deeds[row] * JOB_SIZE, deeds[row + 3])
    return count


# The machine code is filed by the search's sources and this name, which so has to change with this file.
_work.__qualname__ += hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:16]
work = entry(_work)
