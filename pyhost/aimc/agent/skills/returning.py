"""Takes the body back to where a task was suspended."""

from dataclasses import replace
from math import dist

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import WALK_OR_DIG, approach
from aimc.game.link.steps import Move, Waypoint
from aimc.game.world.geometry import Point
from aimc.planning.paths import goals
from aimc.planning.paths.stance import node_at
from aimc.support.errors import LinkDown, Refused

SAME_SPOT = 0.2
NEARBY = 2
NEARBY_PENALTY_TICKS = 100
"""It settles for a place nearby if it was in mid-air, or its old place is now blocked."""


async def go_back(body: Body, place: Point) -> None:
    """As near as it can. If that is not near enough, the task's next step fails, and the task deals with that."""
    if dist(place, body.position) <= SAME_SPOT:
        return
    body.progress("on its way back to its work")
    cell = node_at(body.world, place, on_ground=True).cell
    wanted = [replace(goals.near(place, NEARBY), bias=NEARBY_PENALTY_TICKS), goals.cell(cell)]
    try:
        # A task that has changed no block may have promised not to.
        await approach(body, wanted, WALK_OR_DIG if body.record.has_acted else WALK_OR_DIG[:1], explore=True)
        x, _, z = place
        if (await body.stance()).cell == cell and dist((x, z), body.position[::2]) > SAME_SPOT:
            # What was in reach from the edge of a cell may not be from its middle.
            await body.do(Move((Waypoint(x, body.position[1], z, "sneak", exact=True),)))
    except LinkDown:
        raise
    except Refused:
        pass
