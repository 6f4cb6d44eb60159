"""attack and guard."""

from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import MaybeLocated, TaskCommand, require_rule
from aimc.agent.commands.core.forms import WHOLE, EntityId, PlayerName, Radius
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.skills.combat import fighting
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.geometry import spelled
from aimc.support.errors import BadInput


class Attack(TaskCommand):
    """Kill the hostile mobs nearby, or one of them. Never players, pets or villagers; neutral ones only by `target`."""

    type = "attack"
    topic = Topic.FIGHTING
    usage = "attack [radius]: fight hostile mobs"
    resumes = True
    radius: Radius = 16
    target: EntityId | None = Field(None, description="One mob's UUID, or `looking`")

    def plan(self, game: Game) -> Job:
        require_rule(game.rules.allow_attacking, "allowAttacking")
        named = Named(creatures=[self.target] if self.target else [])
        return Job("attack", naming(named, lambda body: fighting.attack(body, self.radius, self.target)))


class Guard(TaskCommand, MaybeLocated):
    """Stay with a player, or at a place, and fight the hostile mobs that come near, until stopped."""

    type = "guard"
    topic = Topic.FIGHTING
    usage = (
        "guard at <x y z> [radius]: stay there, and fight what comes near",
        "guard [player]: follow you, or them, and fight what comes near",
    )
    resumes = True
    player: PlayerName | None = Field(None, description="A player's name; the owner if there is no place either")
    radius: Annotated[int, Field(ge=1, le=20), WHOLE] = Field(10, description="In blocks, around what it guards")

    def plan(self, game: Game) -> Job:
        require_rule(game.rules.allow_attacking, "allowAttacking")
        if (cell := self.given_cell()) is None:
            label = f"guard {self.player or 'the owner'}"
            return Job(label, lambda body: fighting.guard_player(body, self.player, self.radius))
        if self.player:
            raise BadInput("player", "give a player or a place, not both")
        return Job(f"guard {spelled(cell)}", lambda body: fighting.guard_place(body, cell, self.radius))
