"""status: where the agent is, and what it does and carries."""

from contextlib import suppress
from math import floor
from typing import Any

from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.agent.skills.items.storing import describe_stack
from aimc.game.link import Reply, requests
from aimc.game.link.status import Agent
from aimc.game.mirror import OFF_HAND
from aimc.support.errors import Refused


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
        "experience": floor(agent.experience * 100) / 100,
        "onGround": agent.on_ground,
        "inWater": agent.in_water,
        "onFire": agent.on_fire,
        "effects": agent.effects,
        "reflex": agent.reflex,
        "threats": [mob.model_dump(include={"id", "type", "x", "y", "z"}) for mob in agent.threats],
        "task": {**tasks[0].describe(), "progress": tasks[0].progress} if tasks else None,
        "queue": [task.describe() for task in tasks[1:]],
        "standingOrders": _standing_orders(context),
        "tick": game.tick,
        **{hand: stack.item if stack else None for hand, stack in held.items()},
        "inventory": [describe_stack(slot, stack) for slot, stack in sorted(slots.items())],
    }


def _standing_orders(context: Context) -> list[dict[str, Any]]:
    """A memory that cannot be read does not keep the status from being given."""
    with suppress(Refused):
        described = (order.describe(context.game) for order in context.queue.standing_orders.all())
        return [{key: value for key, value in each.items() if key != "commands"} for each in described]
    return []


class StatusCommand(Action):
    """Report the agent's place, health, task, queue and inventory."""

    type = "status"
    topic = Topic.AGENT
    usage = PARSED_BY_SERVER
    read_only = True

    async def run(self, context: Context) -> Reply:
        await context.ask(requests.Ping())
        agent = context.game.require_agent()
        data = describe_agent(context, agent)
        doing = data["task"]["label"] if data["task"] else "idle"
        state = "" if data["state"] == "active" else f" ({data['state']})"
        return Reply(f"{agent.name} is at {agent.x:.1f} {agent.y:.1f} {agent.z:.1f}: {doing}{state}", data)
