"""mine, gather, place, craft and collect."""

import math
from typing import Annotated

from pydantic import Field

from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.survival import single_block
from aimc.agent.building.survival.placement import Placement
from aimc.agent.commands.core.base import Located, TaskCommand, require_rule
from aimc.agent.commands.core.forms import WHOLE, Flag, Radius, Vertical, Word
from aimc.agent.skills import breaking
from aimc.agent.skills.crafting import crafting
from aimc.agent.skills.items import collecting
from aimc.agent.skills.mining import gathering
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.content.catalog import Catalog
from aimc.support.errors import BadInput


def _is_only_a_block(catalog: Catalog, text: str) -> bool:
    """Such as wall_torch, which no item is called."""
    spellings = {names.tidy(text), names.VANILLA + names.tidy(text)}
    return bool(spellings & catalog.blocks.keys()) and not spellings & catalog.items.keys()


class Mine(TaskCommand, Located):
    """Walk to one block and break it with the best tool, whatever it is. The drops go to the agent's inventory."""

    type = "mine"
    retries = True
    force: Flag = Field(False, description="Break it even if the drop would be lost or lava would flow out")

    def plan(self, game: Game) -> Job:
        require_rule(game.rules.allow_mining, "allowMining")
        return Job(f"mine {self.where}", lambda body: breaking.mine(body, self.cell, self.force))


class Gather(TaskCommand):
    """Mine the nearest exposed blocks of a kind, and whole trees. For ores it digs a mine if it must, and returns."""

    type = "gather"
    resumes = True
    block: Word = Field(description="A block id, a #tag, or a plain name such as wood, spruce, iron, diamonds or ore")
    count: Annotated[int, Field(ge=1, le=4096), WHOLE] = Field(16, description="Blocks to mine")
    radius: Radius = 24
    y: Vertical | None = Field(None, description="The depth to prospect at; for an ore, its usual one if left out")
    explore: Flag = Field(False, description="Walk further afield when it sees none")

    def plan(self, game: Game) -> Job:
        blocks = names.gather_blocks(game.catalog, self.block)
        require_rule(game.rules.allow_mining, "allowMining")
        label, depth = names.short(names.tidy(self.block)), None if self.y is None else math.floor(self.y)
        order = gathering.Order(blocks, label, self.count, self.radius, depth, self.explore)
        return Job(f"gather {self.count} {label}", lambda body: gathering.gather(body, order))


class Place(TaskCommand, Located):
    """Walk within reach of a position and place a block there from the agent's inventory."""

    type = "place"
    retries = True
    item: Word = Field(description="An item that places a block, or a block with states: oak_stairs[facing=north]")

    def plan(self, game: Game) -> Job:
        cells = None
        if "[" in self.item or _is_only_a_block(game.catalog, self.item):
            cells = Blueprint.of(game.catalog, {self.cell: self.item}, "item").cells()
            placement = Placement(game.catalog, cells[self.cell])
            if placement.obstacle or not placement.item:
                raise BadInput("item", placement.obstacle or "air cannot be placed; use `mine`")
            item = placement.item
        else:
            item = names.item_id(game.catalog, self.item)
        if game.catalog.items[item].places is None:
            raise BadInput("item", f"`{names.short(item)}` places no block")
        require_rule(game.rules.allow_placing, "allowPlacing")
        label = f"place {names.short(item)} at {self.where}"
        return Job(label, lambda body: single_block.place(body, self.cell, item, cells))


class Craft(TaskCommand):
    """Craft an item and its parts, from the inventory and containers within 4 blocks. It sees to a table itself."""

    type = "craft"
    retries = True
    item: Word = Field(description="An item id")
    count: Annotated[int, Field(ge=1, le=1728), WHOLE] = Field(1, description="Items to make")
    wait: Flag = Field(True, description="Answer when it is done")

    def plan(self, game: Game) -> Job:
        item = names.item_id(game.catalog, self.item)
        return Job(f"craft {self.count} {names.short(item)}", lambda body: crafting.craft(body, item, self.count))


class Collect(TaskCommand):
    """Pick up dropped items nearby."""

    type = "collect"
    resumes = True
    radius: Radius = 16

    def plan(self, game: Game) -> Job:
        return Job("collect", lambda body: collecting.collect(body, self.radius))
