"""mine and gather."""

import math
from typing import Annotated

from pydantic import Field

from aimc.agent.commands.core.base import Located, TaskCommand, require_rule
from aimc.agent.commands.core.forms import WHOLE, BlockName, Flag, Radius, Vertical
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.skills import breaking
from aimc.agent.skills.mining import gathering
from aimc.agent.tasks.task import Job
from aimc.game.mirror import Game
from aimc.game.world.content import names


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
        return Job(f"gather {self.count} {label}", lambda body: gathering.gather(body, order))
