"""Chooses cells to fill last, so that a builder with nothing to spare can use their blocks as scaffolding."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from aimc.agent.building.cells.drawing import Mask
from aimc.agent.building.survival.enclosures import Enclosures
from aimc.agent.building.survival.site import Need, Site, is_vacant
from aimc.game.world.geometry import FACES, SIDES, Pos, shifted

BLOCKS_A_LEVEL = 2
WALL_NEIGHBOURS = 4
"""With this many blocks round it, a gap leaves each of them something else to be placed against."""
HIGHEST = 3
"""How far above the ground a gap may be, so that filling it needs no scaffolding itself."""
MOST_CONSIDERED = 2000


def to_fill_last(
    site: Site, rows: Mask, enclosures: Enclosures, spares: Sequence[str], stock: Counter[str]
) -> list[int]:
    """Single cells among `rows`, low in a wall. `spares` are the items in `stock` that will do for scaffolding."""
    height, surplus = site.height_to_scaffold(rows), stock - site.materials(rows)
    at_hand = sum(surplus[item] for item in spares)
    if at_hand >= height:
        return []
    lendable = site.where([placement.item in spares and not placement.wanted.given for placement in site.placements])
    chosen: dict[Pos, int] = {}
    for row in np.flatnonzero(rows & lendable & (site.needs == Need.FILLING))[:MOST_CONSIDERED].tolist():
        around = [shifted(pos := site.pos(row), face) for face in FACES]
        if chosen.keys().isdisjoint(around) and _is_in_a_wall(site, around) and _faces_ground(site, enclosures, pos):
            chosen[pos] = row
            if at_hand + len(chosen) >= BLOCKS_A_LEVEL * height:
                break
    return list(chosen.values())


def _is_planned(site: Site, pos: Pos) -> bool:
    return pos in site.rows and not site.placement(site.rows[pos]).wanted.is_air


def _is_in_a_wall(site: Site, around: Sequence[Pos]) -> bool:
    """Whether the cell is in a wall, and holds up nothing such as a torch or a door."""
    if any(site.placement(site.rows[pos]).holders for pos in around if _is_planned(site, pos)):
        return False
    return sum(_is_planned(site, pos) or not is_vacant(site.world.block(pos)) for pos in around) >= WALL_NEIGHBOURS


def _faces_ground(site: Site, enclosures: Enclosures, pos: Pos) -> bool:
    for beside in (shifted(pos, side) for side in SIDES):
        column = [shifted(beside, (0, -depth, 0)) for depth in range(HIGHEST + 1)]
        filled = (cell for cell in column if _is_planned(site, cell) or not is_vacant(site.world.block(cell)))
        floor = next(filled, beside)
        if floor != beside and not _is_planned(site, floor) and not enclosures.is_enclosed(beside):
            return True
    return False
