"""The mobs and dropped items around the agent."""

from aimc.agent.body.body import SIGHT, Body
from aimc.game.link import Message
from aimc.game.world.geometry import Point


async def entities_near(body: Body, radius: float = SIGHT) -> list[Message]:
    """Nearest first, and none out of sight."""
    reply = await body.game.link.request("entities", radius=min(radius, SIGHT), around="agent")
    return list(reply.data["entities"])


def place_of(entity: Message) -> Point:
    return entity["x"], entity["y"], entity["z"]
