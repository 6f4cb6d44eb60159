"""craft: make an item from what is at hand."""

from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.commands.core.forms import (
    WHOLE,
    Flag,
    ItemName,
)
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.skills.crafting import crafting
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names


class CraftCommand(TaskCommand):
    """Craft an item and its parts, from the inventory and containers within 4 blocks. It sees to a table itself."""

    type = "craft"
    topic = Topic.ITEMS
    usage = "craft <item> [count]: make an item"
    retries = True
    item: ItemName = Field(description="An item id")
    count: Annotated[int, Field(ge=1, le=1728), WHOLE] = Field(1, description="Items to make")
    wait: Flag = Field(True, description="Answer when it is done")

    def plan(self, game: Game) -> Job:
        item = names.item_id(game.catalog, self.item)
        work = naming(Named(containers_in_reach=True), lambda body: crafting.craft(body, item, self.count))
        return Job(f"craft {self.count} {names.short(item)}", work)
