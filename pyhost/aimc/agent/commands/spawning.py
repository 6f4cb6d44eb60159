"""spawn, despawn and rename."""


from pydantic import Field

from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.forms import Flag, Word
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.game.link import Reply, requests


class Spawn(Action):
    """Make the agent appear beside its owner. Each player has one."""

    type = "spawn"
    topic = Topic.AGENT
    usage = PARSED_BY_SERVER
    name: Word | None = Field(None, description="What it is called in chat")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.SpawnAgent(name=self.name))


class Despawn(Action):
    """Remove the agent. Within 6 blocks its items go to the owner; further off it refuses, unless told to drop them."""

    type = "despawn"
    topic = Topic.AGENT
    usage = PARSED_BY_SERVER
    drop: Flag = Field(False, description="Drop its items where it stands if the owner is too far")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.DespawnAgent(drop=self.drop))


class Rename(Action):
    """Give the agent a new name."""

    type = "rename"
    topic = Topic.AGENT
    usage = PARSED_BY_SERVER
    name: Word

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.RenameAgent(name=self.name))
