"""Reach and sight, as the core's `Sight` defines them. Shared test vectors keep the two equal."""

from math import floor, inf, sqrt
from typing import NamedTuple

from aimc.planning.paths.kernel.jit import helper
from aimc.planning.paths.kernel.terrain import CENTRE, END_BOX, FIRST_BOX, Terrain, kind_at, overlaps

EYE_HEIGHT = 1.62
INSET = 0.05
GRAZE = 1e-4

Point = tuple[float, float, float]
Cell = tuple[int, int, int]


class Viewer(NamedTuple):
    eye: Point
    reach: float
    planned: bool  # it stands where a route will put it, so whatever is where its body will be has been dug


@helper
def _exit(origin: float, step: float, low: float, high: float) -> float:
    if step == 0:
        return inf if low <= origin <= high else -inf
    return ((high if step > 0 else low) - origin) / step


@helper
def _hits(terrain: Terrain, box: int, origin: Point, ray: Point) -> bool:
    enter, leave = 0.0, 1.0
    for axis in range(3):
        low = terrain.boxes[box + axis] - GRAZE
        high = terrain.boxes[box + axis + 3]
        high = (min(high, 1.0) if axis == 1 else high) + GRAZE
        enter = max(enter, -_exit(origin[axis], -ray[axis], low, high))
        leave = min(leave, _exit(origin[axis], ray[axis], low, high))
    return enter <= leave


@helper
def _is_dug(terrain: Terrain, viewer: Viewer, kind: int, x: int, y: int, z: int) -> bool:
    eye = viewer.eye
    if not viewer.planned or x != floor(eye[0]) or z != floor(eye[2]):
        return False
    feet = round((eye[1] - EYE_HEIGHT - y) * 16)
    return overlaps(terrain, kind, CENTRE, feet, feet + 29)


@helper
def is_clear(terrain: Terrain, viewer: Viewer, point: Point, target: Cell) -> bool:
    eye = viewer.eye
    ray = (point[0] - eye[0], point[1] - eye[1], point[2] - eye[2])
    x, y, z = floor(eye[0]), floor(eye[1]), floor(eye[2])
    while (x, y, z) != target:
        origin = (eye[0] - x, eye[1] - y, eye[2] - z)
        kind = kind_at(terrain, x, y, z)
        for box in range(terrain.kinds[kind + FIRST_BOX], terrain.kinds[kind + END_BOX], 6):
            if _hits(terrain, box, origin, ray) and not _is_dug(terrain, viewer, kind, x, y, z):
                return False
        to_x = _exit(origin[0], ray[0], 0.0, 1.0)
        to_y = _exit(origin[1], ray[1], 0.0, 1.0)
        to_z = _exit(origin[2], ray[2], 0.0, 1.0)
        first = min(to_x, to_y, to_z)
        if first >= 1:
            break
        if first == to_x:
            x += 1 if ray[0] > 0 else -1
        elif first == to_y:
            y += 1 if ray[1] > 0 else -1
        else:
            z += 1 if ray[2] > 0 else -1
    return True


@helper
def _sample(which: int, normal: int, eye: float, low: int) -> float:
    if normal != 0 or which == 0:
        return low + 0.5 + normal * 0.5
    if which == 1:
        return max(low + INSET, min(low + 1 - INSET, eye))
    return low + INSET if which == 2 else low + 1 - INSET


@helper
def face_normal(face: int) -> Cell:
    """Faces are numbered as the game's are: down, up, north, south, west, east."""
    sign = (face & 1) * 2 - 1
    return (sign if face >= 4 else 0, sign if face < 2 else 0, sign if 2 <= face < 4 else 0)


@helper
def sees_face(terrain: Terrain, viewer: Viewer, cell: Cell, face: int) -> bool:
    eye = viewer.eye
    normal = face_normal(face)
    ahead = -0.5
    for axis in range(3):
        ahead += (eye[axis] - cell[axis] - 0.5) * normal[axis]
    if ahead <= 0:
        return False
    for i in range(1 if normal[0] else 4):
        x = _sample(i, normal[0], eye[0], cell[0])
        for j in range(1 if normal[1] else 4):
            y = _sample(j, normal[1], eye[1], cell[1])
            for k in range(1 if normal[2] else 4):
                z = _sample(k, normal[2], eye[2], cell[2])
                distance = sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2)
                if distance <= viewer.reach and is_clear(terrain, viewer, (x, y, z), cell):
                    return True
    return False


@helper
def sees(terrain: Terrain, viewer: Viewer, cell: Cell) -> bool:
    if (floor(viewer.eye[0]), floor(viewer.eye[1]), floor(viewer.eye[2])) == cell:
        return True
    for face in range(6):  # noqa: SIM110 (numba has no generators)
        if sees_face(terrain, viewer, cell, face):
            return True
    return False
