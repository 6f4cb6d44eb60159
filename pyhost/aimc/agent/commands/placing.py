"""place: put down one block."""

from pydantic import Field

from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.survival import single_block
from aimc.agent.building.survival.placement import Placement
from aimc.agent.commands.core.base import Located, TaskCommand, require_rule
from aimc.agent.commands.core.forms import CarriedItem
from aimc.agent.commands.core.topics import Topic
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.content.catalog import Catalog
from aimc.support.errors import BadInput


def _is_only_a_block(catalog: Catalog, text: str) -> bool:
    """Such as wall_torch, which no item is called."""
    spellings = {names.tidy(text), names.VANILLA + names.tidy(text)}
    return bool(spellings & catalog.blocks.keys()) and not spellings & catalog.items.keys()


class PlaceCommand(TaskCommand, Located):
    """Walk within reach of a position and place a block there from the agent's inventory."""

    type = "place"
    topic = Topic.BUILDING
    usage = "place <x y z> <item>: put a block there"
    retries = True
    item: CarriedItem = Field(
        description="An item that places a block, or a block with states: oak_stairs[facing=north]"
    )

    def plan(self, game: Game) -> Job:
        cells, stock = None, {stack.item for stack in game.inventory.slots.values()}
        if "[" in self.item or _is_only_a_block(game.catalog, self.item):
            cells = Blueprint.of(game.catalog, {self.cell: self.item}, "item", game.world.block).cells()
            placement = Placement(game.catalog, cells[self.cell], carried=stock)
            if placement.obstacle or not placement.item:
                raise BadInput("item", placement.obstacle or "air cannot be placed; use `mine`")
            item = placement.item
        else:
            item = names.item_id(game.catalog, self.item)
        if game.catalog.items[item].places is None and not cells:
            raise BadInput("item", f"`{names.short(item)}` places no block")
        require_rule(game.rules.allow_placing, "allowPlacing")
        label = f"place {names.short(item)} at {self.where}"
        return Job(label, lambda body: single_block.place(body, self.cell, item, cells))
