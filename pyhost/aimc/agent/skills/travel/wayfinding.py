"""Decides on the next piece of a journey, or explains why there is none."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from aimc.game.world.geometry import SIDES, spelled
from aimc.game.world.terrain.model import World
from aimc.planning.paths import goals as goal_kinds
from aimc.planning.paths.detours import search_round_buildings
from aimc.planning.paths.goals import Goal
from aimc.planning.paths.kernel import targets
from aimc.planning.paths.planner import GLANCE, Search
from aimc.planning.paths.route import Abilities, Ending, Node, Route
from aimc.planning.paths.stance import has_room, node_at
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

AWAY = 16
SPARING_BUILDINGS = " that leaves buildings alone"


async def next_route(world: World, start: Node, goals: Sequence[Goal], abilities: Abilities, explore: bool) -> Route:
    """A route to a goal, or with `explore` one that leads toward it through what is known."""
    route, abilities = await search_round_buildings(world, start, goals, abilities, explore=explore)
    goal = min(goals, key=lambda goal: dist(goal.point, start.feet))
    goes_on = explore
    unsettled = explore and route.ending in (Ending.FRONTIER, Ending.GAVE_UP)
    if unsettled and await is_shut_in(world, start, goals[0], abilities):
        if route.ending == Ending.FRONTIER:
            route, _ = await search_round_buildings(world, start, goals, abilities, explore=False)
        # No detour leads in, and from no nearer the next search would only give up again.
        goes_on = dist(goal.point, route.nodes[-1].feet) < dist(goal.point, start.feet) - 1
    if route.ending == Ending.EXHAUSTED or (route.ending == Ending.GAVE_UP and not goes_on):
        but = SPARING_BUILDINGS if abilities.kept else ""
        raise Refused(f"no path from {spelled(start.cell)} to {spelled(goal.cell)}{but}", Reason.NO_PATH)
    return route


def out_of_reach(target: str, failure: Refused) -> Refused:
    """Words a journey's want of a path for a block that it was to work on."""
    but = ", unless it digs through a building" if failure.message.endswith(SPARING_BUILDINGS) else ""
    return Refused(f"no path to a place that can see and reach {target}{but}", Reason.NO_PATH)


async def is_trapped(world: World, start: Node, abilities: Abilities) -> bool:
    """Whether it can get nowhere, whatever the goal."""
    x, y, z = start.feet
    away = [goal_kinds.area((x + dx * AWAY, y, z + dz * AWAY), AWAY / 2) for dx, _, dz in SIDES]
    route, _ = await search_round_buildings(world, start, away, abilities, explore=False, effort=GLANCE)
    return route.ending == Ending.EXHAUSTED


async def is_shut_in(world: World, start: Node, goal: Goal, abilities: Abilities) -> bool:
    """Whether the goal's surroundings are all known, so that no way to it can lie beyond the edge of the known."""
    if goal.kind in (targets.REACH, targets.AREA) or not world.is_loaded(goal.cell):
        return False
    if abilities.dig_ticks is None and world.is_hidden(goal.cell) and goal.radius < 2:
        return True
    outward = node_at(world, goal.point, on_ground=True)
    if not has_room(world, goal.cell) and goal.radius >= 2:
        return False
    # A drop from a pillar would let the search out by a way that does not lead back in.
    backward = replace(abilities, one_way_ticks=None) if abilities.blocks == 0 else abilities
    search = Search(world, outward, [goal_kinds.cell(start.cell)], backward, explore=True, effort=GLANCE)
    return (await search.in_background()).ending == Ending.EXHAUSTED
