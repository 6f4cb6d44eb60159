"""`obtain` and `recipe`."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from aimc.agent.body.ledger import listed
from aimc.agent.commands.core.base import Action, Answer, Context, TaskCommand
from aimc.agent.commands.core.forms import WHOLE, Flag, Form, ItemName, Word
from aimc.agent.commands.core.positions import Position
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.storage import check_container
from aimc.agent.obtain import stocking, task
from aimc.agent.tasks.task import Job
from aimc.game.link import Reply
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.geometry import spelled
from aimc.planning.items.describe import describe
from aimc.planning.items.sources import source_index_of
from aimc.planning.items.wants import wants_named
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted

MOST_KINDS = 27
MOST_STEPS_SHOWN = 120
Count = Annotated[int, Field(ge=1, le=1728), WHOLE]


class _Order(Form):
    item: Word
    count: Count = 1


def _orders(given: object) -> list[_Order]:
    if isinstance(given, Mapping):
        given = [given] if "item" in given else [{"item": item, "count": count} for item, count in given.items()]
    if not isinstance(given, list) or not 1 <= len(given) <= MOST_KINDS:
        raise ValueError(f"must be a list of 1 to {MOST_KINDS} of {{item, count}}")
    orders = []
    for index, each in enumerate(given):
        try:
            orders.append(_Order.parse(each if isinstance(each, Mapping) else {"item": each}))
        except BadInput as error:
            raise BadInput(f"items[{index}]", str(error)) from None
    return orders


_ORDER = {"type": "object", "properties": {"item": {"type": "string"}, "count": {"type": "integer"}}}
Orders = Annotated[list[_Order], BeforeValidator(_orders), WithJsonSchema({"type": "array", "items": _ORDER})]


class Obtain(TaskCommand):
    """Get any item from scratch, in one call: it plans and does all mining, farming, trading and crafting, tools
    included, and comes back. What it carries already counts.
    """

    type = "obtain"
    topic = Topic.ITEMS
    usage = "obtain <item> [count] [deliver]: get an item from scratch, and with deliver hand it to you"
    resumes = True
    item: ItemName | None = Field(None, description="An item id, or the like of food, wood, bed, iron_armor")
    count: Count = Field(1, description="How many it is to end up with")
    items: Orders | None = Field(None, description="Several, in place of item and count")
    dry_run: Flag = Field(False, description="Only give the steps, raw materials and time")
    deliver: Flag = Field(False, description="Bring them to the owner and hand them over")
    to: Position | None = Field(None, description="A container to put that many more in")
    top_up: Flag = Field(False, description="With `to`: count what is in there")

    @model_validator(mode="before")
    @classmethod
    def _list_as_item(cls, given: dict[str, Any]) -> dict[str, Any]:
        if isinstance(given.get("item"), list | dict) and "items" not in given:
            return {("items" if key == "item" else key): value for key, value in given.items()}
        return given

    def plan(self, game: Game) -> Job:
        wanted = self._wanted(game)
        label = ", ".join(f"{count} {names.short(item)}" for item, count in wanted.items())
        if to := self.to:
            work = partial(stocking.fetch_to, wanted=wanted, to=to, top_up=self.top_up)
            return Job(f"obtain {label} to {spelled(to)}", work, roams=True)
        return Job(f"obtain {label}", lambda body: task.fetch(body, wanted, deliver=self.deliver), roams=True)

    async def perform(self, context: Context) -> Answer:
        game = context.game
        game.link.require_up()
        wanted = self._wanted(game)
        # Behind other tasks it is planned when its turn comes, as they may bring what it lacks now.
        if not self.dry_run and (game.link.paused or (self.queue and context.queue.tasks)):
            return await super().perform(context)
        if self.to:
            await check_container(context, self.to, "`to`")
        load = stocking.first_load(game.catalog, wanted) if self.to else wanted
        try:
            plan = await game.link.think(task.preview(game, load, self.to))
        except Refused as failure:
            # The task itself loads the agent's chunk.
            if self.dry_run or not (failure.reason == Reason.UNLOADED or await self._is_worth_trying(game, wanted)):
                raise
        if not self.dry_run:
            return await super().perform(context)
        steps = [{"do": step.kind, "text": str(step), "ticks": round(step.ticks)} for step in plan.steps]
        data: Answer = {"steps": steps[:MOST_STEPS_SHOWN], "rawMaterials": plan.raw_materials, "ticks": plan.ticks}
        data |= {"seconds": round(plan.ticks / 20), "uses": plan.claimed}
        if len(steps) > MOST_STEPS_SHOWN:
            data["omitted"] = len(steps) - MOST_STEPS_SHOWN
        message = f"{counted(len(steps), 'step')}, about {plan.ticks} ticks ({data['seconds']} s)"
        if load != wanted:
            message += f", for the first load of {listed(load)}"
        return {"ok": True, "message": message if steps else "it has that already", "data": data}

    async def _is_worth_trying(self, game: Game, wanted: Counter[str]) -> bool:
        """With no plan for all of it, a chest may yet hold some, or there may be a part to hand over."""
        if self.top_up or (game.agent and game.places.usable(game.agent.dimension)):
            return True
        if game.agent and await task.may_learn_more(game, wanted):
            return True
        for item in wanted if self.deliver or self.to else ():
            with suppress(Refused):
                await game.link.think(task.preview(game, {item: 1}))
                return True
        return False

    def _wanted(self, game: Game) -> Counter[str]:
        if (self.item is None) == (self.items is None):
            raise BadInput("item", "is required, or else `items`, but not both")
        if self.to and self.deliver:
            raise BadInput("to", "cannot go with `deliver`: the items go either into a container or to you")
        if self.top_up and not self.to:
            raise BadInput("topUp", "goes with `to`, the container to top up")
        if self.item:
            return Counter(dict.fromkeys(wants_named(game.catalog, self.item), self.count))
        if "count" in self.model_fields_set:
            raise BadInput("count", "goes with `item`; give each of `items` a count of its own")
        wanted: Counter[str] = Counter()
        for index, order in enumerate(self.items or ()):
            wanted.update(dict.fromkeys(wants_named(game.catalog, order.item, f"items[{index}]"), order.count))
        return wanted


class DescribeRecipe(Action):
    """How an item is made or found, and what it is used for."""

    type = "recipe"
    topic = Topic.ITEMS
    usage = "recipe <item>: how an item is made, and what it is used for"
    read_only = True
    item: ItemName = Field(description="An item id")

    async def run(self, context: Context) -> Reply:
        game = context.game
        game.link.require_up()
        item = names.item_id(game.catalog, self.item)
        message, data = describe(source_index_of(game.catalog, await game.loot()), item)
        return Reply(message=message, data=data)
