"""attack and guard."""

import math
from typing import Annotated
from uuid import UUID

from pydantic import Field

from aimc.commands.base import TaskCommand
from aimc.commands.forms import WHOLE, Horizontal, Vertical, Word
from aimc.commands.jobs import Radius
from aimc.errors import BadInput, Refused
from aimc.game import Game
from aimc.tasks import fighting
from aimc.tasks.queue_entry import Job
from aimc.text import quote
from aimc.world.geometry import spelled


def _require_attacking(game: Game) -> None:
    if not game.rules.allow_attacking:
        raise Refused("this server has allowAttacking off", "not_allowed")


class Attack(TaskCommand):
    """Kill the hostile mobs nearby, or one of them. Never players, pets or villagers; neutral ones only by `target`."""

    type = "attack"
    resumes = True
    radius: Radius = 16
    target: Word | None = Field(None, description="One mob's UUID, as get_entities gives it")

    def plan(self, game: Game) -> Job:
        try:
            target = None if self.target is None else str(UUID(self.target))
        except ValueError:
            raise BadInput("target", f"must be an entity's UUID, not {quote(str(self.target))}") from None
        _require_attacking(game)
        return Job("attack", lambda body: fighting.attack(body, self.radius, target))


class Guard(TaskCommand):
    """Stay with a player, or at a place, and fight the hostile mobs that come near, until stopped."""

    type = "guard"
    resumes = True
    player: Word | None = Field(None, description="A player's name; the owner if there is no place either")
    x: Horizontal | None = None
    y: Vertical | None = None
    z: Horizontal | None = None
    radius: Annotated[int, Field(ge=1, le=20), WHOLE] = Field(10, description="In blocks, around what it guards")

    def plan(self, game: Game) -> Job:
        _require_attacking(game)
        if (self.x, self.y, self.z) == (None, None, None):
            label = f"guard {self.player or 'the owner'}"
            return Job(label, lambda body: fighting.guard_player(body, self.player, self.radius))
        if self.x is None or self.y is None or self.z is None:
            raise BadInput("x", "a place needs all of x, y and z")
        if self.player:
            raise BadInput("player", "give a player or a place, not both")
        cell = math.floor(self.x), math.floor(self.y), math.floor(self.z)
        return Job(f"guard {spelled(cell)}", lambda body: fighting.guard_place(body, cell, self.radius))
