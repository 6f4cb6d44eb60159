"""come, goto and follow."""

from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import Located, TaskCommand
from aimc.agent.commands.core.forms import NUMBER, Flag, Word
from aimc.agent.skills.travel import moving
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game

Dig = Annotated[Flag, Field(description="Allow digging, pillaring and bridging on the way")]


class Come(TaskCommand):
    """Walk to the owner."""

    type = "come"
    resumes = True
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job("come", lambda body: moving.come(body, self.dig))


class Goto(TaskCommand, Located):
    """Walk to a block position, where the feet will be. It changes no block unless `dig` is true."""

    type = "goto"
    resumes = True
    arrive: Annotated[float, Field(ge=0, le=256), NUMBER] | None = Field(None, description="Stop within this distance")
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job(f"goto {self.where}", lambda body: moving.goto(body, self.cell, self.arrive, self.dig))


class Follow(TaskCommand):
    """Stay near a player until stopped or given another task."""

    type = "follow"
    resumes = True
    player: Word | None = Field(None, description="A player's name; the owner if left out")
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job(f"follow {self.player or 'the owner'}", lambda body: moving.follow(body, self.player, self.dig))
