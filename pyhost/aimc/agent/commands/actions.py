"""The commands that happen at once."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from aimc.agent.commands.core.base import Action, Context, Located
from aimc.agent.commands.core.forms import WHOLE, ChatLine, Flag, Word, squash
from aimc.agent.skills.items.storing import describe_stack
from aimc.game.link import Reply, requests
from aimc.game.link.status import Agent
from aimc.game.mirror import OFF_HAND, Game
from aimc.game.world.content.names import item_id
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

STOP_WAIT_SECONDS = 5


def _hand(value: object) -> object:
    return squash(value).removesuffix("hand") if isinstance(value, str) else value


def describe_agent(context: Context, agent: Agent) -> dict[str, Any]:
    game = context.game
    tasks = context.queue.tasks
    slots = game.inventory.slots
    held = {hand: slots.get(slot) for hand, slot in (("held", game.inventory.held), ("offHand", OFF_HAND))}
    return {
        "name": agent.name,
        "state": "paused" if game.link.paused else agent.state,
        "level": agent.dimension,
        **{key: round(getattr(agent, key), 3) for key in ("x", "y", "z", "yaw", "pitch", "health", "air")},
        "onGround": agent.on_ground,
        "inWater": agent.in_water,
        "onFire": agent.on_fire,
        "reflex": agent.reflex,
        "threats": [mob.model_dump(include={"id", "type", "x", "y", "z"}) for mob in agent.threats],
        "task": {**tasks[0].describe(), "progress": tasks[0].progress} if tasks else None,
        "queue": [task.describe() for task in tasks[1:]],
        "tick": game.tick,
        **{hand: stack.item if stack else None for hand, stack in held.items()},
        "inventory": [describe_stack(slot, stack) for slot, stack in sorted(slots.items())],
    }


class Spawn(Action):
    """Make the agent appear beside its owner. Each player has one."""

    type = "spawn"
    name: Word | None = Field(None, description="What it is called in chat")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Spawn(name=self.name))


class Despawn(Action):
    """Remove the agent. Within 6 blocks its items go to the owner; further off it refuses, unless told to drop them."""

    type = "despawn"
    drop: Flag = Field(False, description="Drop its items where it stands if the owner is too far")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Despawn(drop=self.drop))


class Status(Action):
    """Report the agent's place, health, task, queue and inventory."""

    type = "status"
    read_only = True

    async def run(self, context: Context) -> Reply:
        await context.ask(requests.Ping())
        agent = context.game.require_agent()
        data = describe_agent(context, agent)
        doing = data["task"]["label"] if data["task"] else "idle"
        state = "" if data["state"] == "active" else f" ({data['state']})"
        return Reply(f"{agent.name} is at {agent.x:.1f} {agent.y:.1f} {agent.z:.1f}: {doing}{state}", data)


class Stop(Action):
    """Halt the agent, end its task and empty its queue."""

    type = "stop"

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        tasks = context.queue.stop(Refused("stopped", Reason.STOPPED))
        if not tasks:
            return Reply("nothing was running")
        await tasks[-1].wait(STOP_WAIT_SECONDS)
        queued = f" and {len(tasks) - 1} queued" if len(tasks) > 1 else ""
        return Reply(f"stopped {tasks[0].job.label}{queued}", {"stopped": [task.id for task in tasks]})


class Equip(Action):
    """Hold an item from the agent's inventory."""

    type = "equip"
    item: Word = Field(description="An item id")
    hand: Annotated[Literal["main", "off"], BeforeValidator(_hand)] = "main"

    def check(self, game: Game) -> None:
        item_id(game.catalog, self.item)

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        return await context.ask(requests.Equip(item=item_id(context.game.catalog, self.item), hand=self.hand))


class Give(Action):
    """Hand items to the owner, who must be within 6 blocks: use `come` first."""

    type = "give"
    item: Word | None = Field(None, description="An item id; everything if left out")
    count: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] | None = Field(None, description="All if left out")

    def check(self, game: Game) -> None:
        if self.item:
            item_id(game.catalog, self.item)

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        item = self.item and item_id(context.game.catalog, self.item)
        return await context.ask(requests.Give(item=item, count=self.count))


class Say(Action):
    """Speak in chat as the agent. Only the owner hears it, unless the server has `publicChat` on."""

    type = "say"
    message: ChatLine = Field(description="One line of up to 256 characters")

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Say(message=self.message))


class Look(Action, Located):
    """Face a point. Three whole numbers mean the middle of that block."""

    type = "look"

    async def run(self, context: Context) -> Reply:
        point = self.x, self.y, self.z
        return await context.ask(requests.Look(at=[axis + 0.5 for axis in point] if point == self.cell else point))


class Rename(Action):
    """Give the agent a new name."""

    type = "rename"
    name: Word

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Rename(name=self.name))


class Narrate(Action):
    """Have the agent announce in chat what it starts and how that went."""

    type = "narrate"
    on: Flag = True

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Narrate(on=self.on))


class Trust(Action):
    """Let another player's chat count as a mention of the agent, or stop that. Only on the owner's word."""

    type = "trust"
    player: Word = Field(description="A player's name")
    on: Flag = True

    async def run(self, context: Context) -> Reply:
        return await context.ask(requests.Trust(player=self.player, on=self.on))
