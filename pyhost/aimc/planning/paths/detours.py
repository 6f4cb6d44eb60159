"""Finds routes that dig and build round buildings. Only the parts of the world that a route changes are judged."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from aimc.game.world.geometry import DOWN, Pos, shifted
from aimc.game.world.terrain.buildings.building_map import TILE, Columns, buildings_of, by_section, holds, tile_of
from aimc.game.world.terrain.buildings.recognition import Layer
from aimc.game.world.terrain.model import World
from aimc.planning.paths.goals import Goal
from aimc.planning.paths.planner import GLANCE, USUAL, Effort, Search
from aimc.planning.paths.route import Abilities, Ending, Gait, Node, Route

LAWN_DETOUR = replace(USUAL, max_nodes=max(GLANCE.max_nodes, USUAL.max_nodes // 4))


async def search_round_buildings(
    world: World, start: Node, goals: Sequence[Goal], abilities: Abilities, *, explore: bool, effort: Effort = USUAL
) -> tuple[Route, Abilities]:
    """Also returns the abilities with what it found to be off limits, for further searches."""
    judged: dict[Pos, Columns] = {}
    while True:
        is_detour = bool(judged) and abilities.spares_lawns is not None and effort is USUAL
        search = Search(world, start, goals, abilities, explore=explore, effort=LAWN_DETOUR if is_detour else effort)
        route = await search.in_background()
        if route.ending in (Ending.EXHAUSTED, Ending.GAVE_UP) and judged and abilities.spares_lawns is not None:
            abilities = replace(abilities, spares_lawns=None)
            judged = {tile: _off_limits(world, tile, abilities) for tile in judged}
        else:
            changed = _changed_cells(route) if abilities.spares_buildings and route.ending != Ending.EXHAUSTED else []
            fresh = {tile: _off_limits(world, tile, abilities) for tile in {*map(tile_of, changed)} - judged.keys()}
            if not any(holds(fresh[tile_of(pos)], pos) for pos in changed if tile_of(pos) in fresh):
                return route, abilities
            judged |= fresh
        kept = {
            section: cells for tile, columns in judged.items() for section, cells in by_section(tile, columns).items()
        }
        abilities = replace(abilities, kept=kept)


def _changed_cells(route: Route) -> list[Pos]:
    floors = (shifted(node.cell, DOWN) for node in route.nodes[1:] if node.gait in (Gait.PILLAR, Gait.BRIDGE))
    return [*floors, *(cell for node in route.nodes for cell in node.clears)]


def _off_limits(world: World, tile: Pos, abilities: Abilities) -> Columns:
    buildings = buildings_of(world)
    kept: Columns = buildings.columns(tile)[Layer.KEPT]
    kept = kept.copy() if abilities.spares_lawns is None else kept | buildings.lawn(tile, abilities.spares_lawns)
    for x, y, z in (pos for pos in abilities.way_out if tile_of(pos) == tile):
        kept[x % TILE, z % TILE] &= ~np.uint32(1 << y % TILE)
    return kept
