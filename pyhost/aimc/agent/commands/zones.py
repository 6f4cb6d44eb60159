"""Boxes in which the agent neither digs nor builds of its own accord."""

from pydantic import Field

from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.forms import Word
from aimc.agent.commands.core.positions import Position
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.whereabouts import dimension_meant
from aimc.game.link import Reply
from aimc.game.world.geometry import Zone, spelled
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import quote

MAX_ZONES = 256


class Protect(Action):
    """Name a box in which the agent breaks and places nothing, unless told to by `mine` or `place`."""

    type = "protect"
    topic = Topic.MEMORY
    usage = "protect <from> <to> <name>: keep it from digging or building in a box"
    name: Word
    one: Position = Field(alias="from", description="A corner, as [x, y, z] or a name")
    other: Position = Field(alias="to", description="The opposite corner")

    async def run(self, context: Context) -> Reply:
        game, player = context.game, await context.player()
        if len(game.places.all_zones().keys() - {self.name}) >= MAX_ZONES:
            raise Refused(f"there may be at most {MAX_ZONES} protected boxes; `unprotect` one", Reason.TOO_LARGE)
        zone = Zone.between(self.one, self.other)
        dimension = dimension_meant(game, player, by_name=bool(self._places))
        if (old := game.places.all_zones().get(self.name, (dimension, zone))) != (dimension, zone):
            where = f"from {spelled(old[1][:3])} to {spelled(old[1][3:])} in {old[0]}"
            message = f"{self.name} is protected already, {where}; choose another name, or `unprotect` that first"
            raise Refused(message, Reason.OCCUPIED)
        game.places.protect(self.name, dimension, zone)
        return Reply(f"{self.name} is protected, from {spelled(zone[:3])} to {spelled(zone[3:])}")


class Unprotect(Action):
    """Lift a box's protection."""

    type = "unprotect"
    topic = Topic.MEMORY
    usage = "unprotect <name>: lift that"
    name: Word

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        places = context.game.places
        if not places.unprotect(self.name):
            known = ", ".join(list(places.all_zones())[:20]) or "none"
            raise Refused(f"no protected box is named {quote(self.name)}; there are: {known}", Reason.NOT_FOUND)
        return Reply(f"{self.name} is no longer protected")
