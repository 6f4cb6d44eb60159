"""What a journey does about sand and gravel that come down."""

from aimc.agent.body.body import Body
from aimc.agent.body.entities import entities_near
from aimc.game.link.steps import Dig
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import UP, cell_of, shifted
from aimc.planning.paths.stance import is_filled

SETTLING_TICKS = 12
LONGEST_FALL = 72


async def dig_out(body: Body) -> None:
    """Whatever its travel permissions, it frees itself from sand or gravel that has fallen on it."""
    feet = cell_of(body.position)
    origins = origins_of(body.game.catalog)
    for cell in (shifted(feet, UP), feet):
        while (block := body.world.block(cell)) and "falls" in block.facts.traits:
            if not (is_filled(body.world, cell, body.position[1]) and origins.is_terrain(block)):
                break
            await body.do(Dig(cell, expect=block.id, tools=body.equipment.digging_slots))


async def let_blocks_land(body: Body) -> None:
    """One that is still in the air may fill the pool that the next route drops into."""
    for _ in range(LONGEST_FALL // SETTLING_TICKS):
        await body.stand(SETTLING_TICKS)
        if all(entity.type != "minecraft:falling_block" for entity in await entities_near(body, 48)):
            return
