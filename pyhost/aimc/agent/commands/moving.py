"""come, goto, follow and look."""

from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import Action, Context, Located, TaskCommand
from aimc.agent.commands.core.forms import NUMBER, Flag, PlayerName
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.agent.skills.travel import moving
from aimc.agent.tasks.task import Job
from aimc.game.link import Reply, requests
from aimc.game.mirror import Game

Dig = Annotated[Flag, Field(description="Allow digging, pillaring and bridging on the way")]


class Come(TaskCommand):
    """Walk to the owner."""

    type = "come"
    topic = Topic.MOVING
    usage = "come [dig]: walk to you"
    resumes = True
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job("come", lambda body: moving.come(body, self.dig))


class Goto(TaskCommand, Located):
    """Walk to a block position, where the feet will be. It changes no block unless `dig` is true."""

    type = "goto"
    topic = Topic.MOVING
    usage = "goto <x y z> [dig]: walk there"
    resumes = True
    arrive: Annotated[float, Field(ge=0, le=256), NUMBER] | None = Field(None, description="Stop within this distance")
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job(f"goto {self.where}", lambda body: moving.goto(body, self.cell, self.arrive, self.dig))


class Follow(TaskCommand):
    """Stay near a player until stopped or given another task."""

    type = "follow"
    topic = Topic.MOVING
    usage = "follow [player] [dig]: stay near you, or them"
    resumes = True
    player: PlayerName | None = Field(None, description="A player's name; the owner if left out")
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        return Job(f"follow {self.player or 'the owner'}", lambda body: moving.follow(body, self.player, self.dig))


class Look(Action, Located):
    """Face a point. Three whole numbers mean the middle of that block."""

    type = "look"
    topic = Topic.MOVING
    usage = PARSED_BY_SERVER

    async def run(self, context: Context) -> Reply:
        point = self.x, self.y, self.z
        return await context.ask(requests.LookAt(at=[axis + 0.5 for axis in point] if point == self.cell else point))
