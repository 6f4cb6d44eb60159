"""say, narrate and trust."""


from pydantic import Field

from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.forms import ChatLine, Flag, PlayerName
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.game.link import Reply, requests


class Say(Action):
    """Speak in chat as the agent. Only the owner hears it, unless the server has `publicChat` on."""

    type = "say"
    topic = Topic.CHAT
    usage = PARSED_BY_SERVER
    message: ChatLine = Field(description="One line of up to 256 characters")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.SayAsAgent(message=self.message))


class Narrate(Action):
    """Have the agent announce in chat what it starts and how that went."""

    type = "narrate"
    topic = Topic.CHAT
    usage = PARSED_BY_SERVER
    on: Flag = True

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.SetNarration(on=self.on))


class Trust(Action):
    """Let another player's chat count as a mention of the agent, or stop that. Only on the owner's word."""

    type = "trust"
    topic = Topic.CHAT
    usage = PARSED_BY_SERVER
    player: PlayerName = Field(description="A player's name")
    on: Flag = True

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.SetTrust(player=self.player, on=self.on))
