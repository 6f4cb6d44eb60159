"""How one block looks: its colour on a map, and its collision boxes as pixels."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from aimc.agent.building.cells.drawing import Ints
from aimc.agent.building.plan.overlay import HEADINGS
from aimc.game.world.content.catalog import BlockState, Box, Catalog

Boxes = tuple[Box, ...]

CUBE: Boxes = ((0, 0, 0, 1, 1, 1),)
TOP, LEFT, RIGHT, EDGE = range(4)
BRIGHTNESS = (1.0, 0.8, 0.62, 0.42)
OUTLINED_FROM = 6
"""The scale at which there is room for edges."""
HEIGHT_STEPS = 16

_PLATE: Boxes = ((0, 0, 0, 1, 0.125, 1),)
_GLASSY, _FITTING = 0xB5E3F0, 0xFFB020
"""For what has no colour on a map: glass and the like, and torches and the like."""


class Appearance(NamedTuple):
    colour: int
    boxes: Boxes

    @classmethod
    def of(cls, catalog: Catalog, state: BlockState) -> "Appearance":
        facts = state.facts
        colour = catalog.colour(state) or (_GLASSY if facts.boxes else _FITTING)
        if facts.boxes or facts.fluid != "none":
            return cls(colour, facts.boxes or CUBE)
        if "replaceable" in facts.traits:
            return cls(colour, _PLATE)
        # Whatever else can be walked through is a peg, against the wall that it faces away from.
        east, _, south = HEADINGS.get(state.properties.get("facing", ""), (0, 0, 0))
        x, z = 0.375 - 0.375 * east, 0.375 - 0.375 * south
        return cls(colour, ((x, 0, z, x + 0.25, 0.7, z + 0.25),))

    def turned(self, quarters: int) -> "Appearance":
        boxes = self.boxes
        for _ in range(quarters):
            boxes = tuple((1 - z1, y0, x0, 1 - z0, y1, x1) for x0, y0, z0, x1, y1, z1 in boxes)
        return Appearance(self.colour, boxes)


@lru_cache(maxsize=1024)
def slanted(boxes: Boxes, scale: int) -> Ints:
    """From the south-east and above, twice `scale` each way. Each pixel has a shade, or -1."""
    down, across = (np.indices((2 * scale, 2 * scale)) + 0.5) / scale - 1
    # A pixel's ray passes through this point, and comes nearer along 1 1 1.
    ray = np.stack([np.zeros_like(down), down - across / 2, down + across / 2])
    nearest, shades = np.full(down.shape, -np.inf), np.full(down.shape, -1)
    for x0, y0, z0, x1, y1, z1 in np.clip(boxes, 0, 1).tolist():
        fronts = np.reshape((y1, z1, x1), (3, 1, 1)) - ray
        back = (np.reshape((y0, z0, x0), (3, 1, 1)) - ray).max(axis=0)
        hit = fronts.min(axis=0) > np.maximum(back, nearest)
        nearest[hit], shades[hit] = fronts.min(axis=0)[hit], fronts.argmin(axis=0)[hit]
    if scale >= OUTLINED_FROM:
        around = np.pad(shades, 1, constant_values=-1)
        shades[(shades >= 0) & ((around[2:, 1:-1] != shades) | (around[1:-1, 2:] != shades))] = EDGE
    return shades


@lru_cache(maxsize=1024)
def overhead(boxes: Boxes, scale: int) -> Ints:
    """From above, `scale` each way. Each pixel has its height in HEIGHT_STEPS of a block, or -1."""
    heights = np.full((scale, scale), -1)
    for x0, _, z0, x1, y1, z1 in np.clip(boxes, 0, 1).tolist():
        rows, columns = (slice(int(low * scale), int(np.ceil(high * scale))) for low, high in ((z0, z1), (x0, x1)))
        heights[rows, columns] = np.maximum(heights[rows, columns], round(y1 * (HEIGHT_STEPS - 1)))
    return heights
