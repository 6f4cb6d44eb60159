"""mine and gather."""

import math
from typing import Annotated

from pydantic import Field

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.commands.core.base import Located, TaskCommand, require_rule
from aimc.agent.commands.core.forms import WHOLE, BlockName, Flag, Radius, Vertical
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.obtain.kit import Outing
from aimc.agent.obtain.plan_loop import pack_for
from aimc.agent.skills import breaking
from aimc.agent.skills.mining import gathering
from aimc.agent.skills.sheltering import Shelter
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.content.block_origins import origins_of

TICKS_PER_BLOCK, TICKS_PER_MINE = 50, 5000
"""Rough, as they only decide what it packs against monsters."""


class Mine(TaskCommand, Located):
    """Walk to one block and break it with the best tool, whatever it is. The drops go to the agent's inventory."""

    type = "mine"
    topic = Topic.ITEMS
    usage = "mine <x y z> [force]: break that block"
    retries = True
    force: Flag = Field(False, description="Break it even if the drop would be lost or lava would flow out")

    def plan(self, game: Game) -> Job:
        require_rule(game.rules.allow_mining, "allowMining")
        work = naming(Named(cells=[self.cell]), lambda body: breaking.mine(body, self.cell, self.force))
        return Job(f"mine {self.where}", work)


class Gather(TaskCommand):
    """Mine the nearest known blocks of a kind, and whole trees. For ores it digs a mine if it must, and returns."""

    type = "gather"
    topic = Topic.ITEMS
    usage = "gather <block> [count] [radius]: mine the nearest of a kind, such as wood or iron"
    resumes = True
    block: BlockName = Field(
        description="A block id, a #tag, or a plain name such as wood, spruce, iron, diamonds or ore"
    )
    count: Annotated[int, Field(ge=1, le=4096), WHOLE] = Field(16, description="Blocks to mine")
    radius: Radius = 24
    y: Vertical | None = Field(None, description="The depth to prospect at; for an ore, its usual one if left out")
    explore: Flag = Field(False, description="Walk further afield when it sees none")

    def plan(self, game: Game) -> Job:
        blocks = names.gather_blocks(game.catalog, self.block)
        require_rule(game.rules.allow_mining, "allowMining")
        label, depth = names.short(names.tidy(self.block)), None if self.y is None else math.floor(self.y)
        order = gathering.Order(blocks, label, self.count, self.radius, depth, self.explore)
        return Job(f"gather {self.count} {label}", lambda body: _gather(body, order))


async def _gather(body: Body, order: gathering.Order) -> str:
    with body.turn.taking_breaks(Shelter(body)):
        if "origin" not in body.notes and condition.fears_monsters(body):
            body.keep(origin=body.position)
            await pack_for(body, await _outing(body, order))
        return await gathering.gather(body, order)


async def _outing(body: Body, order: gathering.Order) -> Outing:
    await body.look_around(order.radius + 8)
    is_buried = order.depth is not None or order.blocks <= origins_of(body.game.catalog).ores
    digs = is_buried and len(body.world.find(order.blocks, body.position, order.radius)) < order.count
    return Outing(order.count * TICKS_PER_BLOCK + digs * TICKS_PER_MINE, underground=digs)
