"""fish."""

from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.commands.core.forms import WHOLE
from aimc.agent.commands.core.topics import Topic
from aimc.agent.skills import fishing
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game


class FishCommand(TaskCommand):
    """Fish at the nearest water, with a rod that it carries."""

    type = "fish"
    topic = Topic.ITEMS
    usage = "fish [count]: fish at the nearest water"
    resumes = True
    count: Annotated[int, Field(ge=1, le=1024), WHOLE] = Field(1, description="Catches")

    def plan(self, game: Game) -> Job:
        return Job(f"fish {self.count}", lambda body: fishing.fish(body, self.count))
