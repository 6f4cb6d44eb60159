"""Finds the open surface of water and lava."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.manners.water import is_source
from aimc.game.world.geometry import UP, Point, Pos, shifted

MOST_JUDGED = 4000


def nearest_blocks(body: Body, blocks: frozenset[str], around: Point, radius: float) -> Iterator[Pos]:
    cells = body.world.find(blocks, around, radius)
    order = np.argsort(np.linalg.norm(cells + 0.5 - np.array(around), axis=1), kind="stable")
    return ((x, y, z) for x, y, z in cells[order[:MOST_JUDGED]].tolist())


def surface_of(body: Body, fluid: str, around: Point, radius: float, most: int) -> list[Pos]:
    """The sources with air above them that it may take from, nearest first."""
    world = body.world
    cells = (
        pos
        for pos in nearest_blocks(body, frozenset({fluid}), around, radius)
        if is_source(world.block(pos), fluid) and world.has_trait(shifted(pos, UP), "air")
        if not body.manners.why_not_alter(pos)
    )
    return list(islice(cells, most))
