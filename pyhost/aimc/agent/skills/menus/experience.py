"""Earns experience from the monsters that are near, or that a spawner brings."""

from math import dist

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import WALK_AND_RETURN, approach
from aimc.agent.skills.combat import fighting
from aimc.game.world.geometry import Pos, centre_of, spelled
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

SPAWNER = "minecraft:spawner"
SEARCH_RADIUS = 48
FIGHT_RADIUS = 16
SPAWNER_RANGE = 16
"""A spawner runs only this near to a real player."""
POST = 5
LOOK_TICKS = 20
PATIENCE_TICKS = 2400
"""A spawner tries at least every 800."""


async def earn(body: Body, levels: int) -> None:
    """Until it has that many. Raises Refused, with what would help."""
    await body.look_around(SEARCH_RADIUS)
    found = [(x, y, z) for x, y, z in body.world.find(frozenset({SPAWNER}), body.position, SEARCH_RADIUS).tolist()]
    spawner = min(found, key=lambda pos: dist(pos, body.position), default=None)
    had, since = body.agent.experience, body.ticks
    while body.agent.experience < levels:
        body.progress("earning experience", int(body.agent.experience), levels)
        if not body.game.rules.allow_attacking:
            raise _lacking(body, levels, "this server has allowAttacking off")
        try:
            await fighting.attack(body, FIGHT_RADIUS, None, enough=lambda: body.agent.experience >= levels)
        except Refused as failure:
            if failure.reason != Reason.NO_PATH:
                raise
        if body.agent.experience > had:
            had, since = body.agent.experience, body.ticks
        elif spawner is None:
            raise _lacking(body, levels, "it sees no monster or spawner; mining ore and trading earn some too")
        elif body.ticks - since > PATIENCE_TICKS:
            raise _lacking(body, levels, _why_idle(body, spawner))
        else:
            if dist(centre_of(spawner), body.position) > POST + 1:
                await approach(body, [goals.near(centre_of(spawner), POST)], (WALK_AND_RETURN,))
            await body.pause(LOOK_TICKS)


def _why_idle(body: Body, spawner: Pos) -> str:
    player = body.game.player
    if player and player.dimension == body.agent.dimension and dist(player.position, spawner) <= SPAWNER_RANGE:
        return f"it could kill nothing from the spawner at {spelled(spawner)}, which may be too well lit"
    return f"the spawner at {spelled(spawner)} runs only while a player is within {SPAWNER_RANGE} blocks of it"


def _lacking(body: Body, levels: int, why: str) -> Refused:
    return Refused(f"it needs {levels} levels and has {int(body.agent.experience)}: {why}", Reason.NO_EXPERIENCE)
