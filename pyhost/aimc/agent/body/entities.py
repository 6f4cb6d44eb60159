"""The mobs and dropped items around the agent."""

from aimc.agent.body.body import SIGHT, Body
from aimc.game.link import requests
from aimc.game.link.status import Entity


async def entities_near(body: Body, radius: float = SIGHT) -> list[Entity]:
    """Nearest first, and none out of sight."""
    nearby = await body.game.link.request(requests.ListEntities(min(radius, SIGHT), around="agent"))
    body.manners.note_entities(nearby.entities)
    return nearby.entities
