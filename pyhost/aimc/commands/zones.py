"""Boxes in which the agent neither digs nor builds of its own accord."""

import math
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from aimc.commands.base import Action, Context
from aimc.commands.forms import Horizontal, Vertical, Word
from aimc.errors import Refused
from aimc.link import Reply
from aimc.text import quote
from aimc.world.geometry import Zone, spelled

MAX_ZONES = 256


def _three(value: object) -> object:
    if isinstance(value, dict) and value.keys() == {"x", "y", "z"}:
        return [value[axis] for axis in "xyz"]
    parts = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(parts, list) or len(parts) != 3:
        raise ValueError("must be [x, y, z]")
    return parts


Corner = Annotated[
    tuple[Horizontal, Vertical, Horizontal],
    BeforeValidator(_three),
    WithJsonSchema({"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}),
]


class Protect(Action):
    """Name a box in which the agent breaks and places nothing, unless told to by `mine` or `place`."""

    type = "protect"
    name: Word
    one: Corner = Field(alias="from", description="A corner, as [x, y, z]")
    other: Corner = Field(alias="to", description="The opposite corner")

    async def run(self, context: Context) -> Reply:
        await context.ask("ping")
        game = context.game
        assert game.player is not None, "a status comes ahead of each reply"
        if len(game.places.zones().keys() - {self.name}) >= MAX_ZONES:
            raise Refused(f"there may be at most {MAX_ZONES} protected boxes; `unprotect` one", "too_large")
        (x0, y0, z0), (x1, y1, z1) = (map(math.floor, corner) for corner in (self.one, self.other))
        zone = Zone.between((x0, y0, z0), (x1, y1, z1))
        game.places.protect(self.name, game.player.level, zone)
        return Reply(f"{self.name} is protected, from {spelled(zone[:3])} to {spelled(zone[3:])}")


class Unprotect(Action):
    """Lift a box's protection."""

    type = "unprotect"
    name: Word

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        places = context.game.places
        if not places.unprotect(self.name):
            known = ", ".join(list(places.zones())[:20]) or "none"
            raise Refused(f"no protected box is named {quote(self.name)}; there are: {known}", "not_found")
        return Reply(f"{self.name} is no longer protected")
