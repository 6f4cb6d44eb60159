"""Finds where a route passes within earshot of a sculk sensor. A body that sneaks makes no sound."""

from collections.abc import Sequence
from math import dist

from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.model import World
from aimc.planning.paths.route import Node

EARSHOT = 8
CALIBRATED_EARSHOT = 16
MARGIN = 2
"""A waypoint's gait is that of the stride that ends there."""


def overheard(world: World, nodes: Sequence[Node]) -> set[Pos]:
    kinds = frozenset(s.block for s in world.palette.states if s and "sculk_sensor_phase" in s.properties)
    if not kinds:
        return set()
    start = nodes[0].feet
    radius = max(dist(start, node.feet) for node in nodes) + CALIBRATED_EARSHOT + MARGIN
    cells: set[Pos] = set()
    for x, y, z in world.find(kinds, start, radius).tolist():
        sensor = world.block((x, y, z))
        earshot = CALIBRATED_EARSHOT if sensor and "facing" in sensor.properties else EARSHOT
        cells |= {node.cell for node in nodes if dist(node.cell, (x, y, z)) <= earshot + MARGIN}
    return cells
