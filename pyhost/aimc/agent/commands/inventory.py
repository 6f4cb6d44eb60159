"""collect, equip, give and drop: items that the agent picks up, holds and parts with."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from aimc.agent.commands.core.base import Action, Context, TaskCommand
from aimc.agent.commands.core.forms import WHOLE, CarriedItem, PlayerName, Radius, squash
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.agent.manners.named import Named
from aimc.agent.skills.items import collecting
from aimc.agent.tasks.task import Job
from aimc.game.link import Reply, requests
from aimc.game.mirror import Game
from aimc.game.world.content.names import item_id


def _hand(value: object) -> object:
    return squash(value).removesuffix("hand") if isinstance(value, str) else value


class Collect(TaskCommand):
    """Pick up dropped items nearby."""

    type = "collect"
    topic = Topic.ITEMS
    usage = "collect [radius]: pick up dropped items"
    resumes = True
    radius: Radius = 16

    def plan(self, game: Game) -> Job:
        return Job("collect", naming(Named(dropped_items=True), lambda body: collecting.collect(body, self.radius)))


class Equip(Action):
    """Hold an item from the agent's inventory."""

    type = "equip"
    topic = Topic.ITEMS
    usage = PARSED_BY_SERVER
    item: CarriedItem = Field(description="An item id")
    hand: Annotated[Literal["main", "off"], BeforeValidator(_hand)] = "main"

    def check(self, game: Game) -> None:
        item_id(game.catalog, self.item)

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        return await context.ask(requests.EquipItem(item=item_id(context.game.catalog, self.item), hand=self.hand))


class Give(Action):
    """Hand items to the owner or a `player`, who must be within 6 blocks: use `come` first."""

    type = "give"
    topic = Topic.ITEMS
    usage = PARSED_BY_SERVER
    item: CarriedItem | None = Field(None, description="An item id; everything if left out")
    count: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] | None = Field(None, description="All if left out")
    player: PlayerName | None = None

    def check(self, game: Game) -> None:
        if self.item:
            item_id(game.catalog, self.item)

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        item = self.item and item_id(context.game.catalog, self.item)
        return await context.ask(requests.GiveItem(item=item, count=self.count, player=self.player))


class Drop(Action):
    """Drop items at the agent's feet."""

    type = "drop"
    topic = Topic.ITEMS
    usage = "drop <item> [count]: leave items on the ground"
    item: CarriedItem
    count: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] | None = Field(None, description="All if left out")

    def check(self, game: Game) -> None:
        item_id(game.catalog, self.item)

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        return await context.ask(requests.DropItem(item_id(context.game.catalog, self.item), self.count))
