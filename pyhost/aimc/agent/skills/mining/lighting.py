"""Puts up torches in a mine, and makes them from what it can spare."""

from contextlib import suppress
from math import ceil

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import CHEAP_TOOL_USES
from aimc.agent.skills.crafting import crafting
from aimc.agent.skills.crafting.tools import common_rock
from aimc.agent.skills.mining import boring
from aimc.game.link.steps import Place
from aimc.game.world.geometry import SIDES, Pos, cell_of, shifted
from aimc.planning.items.recipes import TABLE
from aimc.support.errors import Refused

TORCH, COALS = "minecraft:torch", "minecraft:coals"
COAL_FOR_A_MINE = 4


async def light(body: Body, blocks_to_dig: float) -> None:
    """It keeps enough sticks for the pickaxes that so many blocks take."""
    feet = cell_of(body.position)
    roofed = any(not body.world.has_trait(shifted(feet, (0, up, 0)), "air") for up in range(2, 12))
    if not (roofed and body.game.rules.allow_placing and body.world.has_trait(feet, "air")):
        return
    # A torch is a courtesy, so what stops one does not stop the dig.
    with suppress(Refused):
        if not body.game.inventory.count(TORCH) and _can_spare_a_torch(body, blocks_to_dig):
            await crafting.make(body, TORCH, 4)
        if body.game.inventory.count(TORCH) > body.reserved[TORCH]:
            await body.do(Place(_out_of_the_way(body, feet), TORCH))


async def take_coal(body: Body) -> None:
    """What it can reach as it passes, while monsters spawn and it is short of torches."""
    game = body.game
    coal = sum(map(game.inventory.count, game.catalog.item_tags.get(COALS, ())))
    lacking = COAL_FOR_A_MINE - coal - game.inventory.count(TORCH) // 4
    if lacking > 0 and game.monsters_spawn and game.rules.allow_placing:
        ores = game.catalog.block_tags.get("minecraft:coal_ores", frozenset())
        cells = [(x, y, z) for x, y, z in body.world.find(ores, body.position, game.rules.reach).tolist()]
        walls = [cell for cell in cells if cell[1] >= body.position[1] and boring.may_dig(body, cell)]
        await boring.bore(body, list(filter(body.sees, walls))[:lacking])


def _out_of_the_way(body: Body, feet: Pos) -> Pos:
    """In a shaft, that is above the blocks that it will climb out on."""
    is_pit = not any(body.world.has_trait(shifted(feet, side), "air") for side in SIDES)
    column = [shifted(feet, (0, up, 0)) for up in range(boring.SAFE_DROP + 1)]
    return column[-1] if is_pit and all(body.world.has_trait(cell, "air") for cell in column) else feet


def _can_spare_a_torch(body: Body, blocks_to_dig: float) -> bool:
    tags, stock = body.game.catalog.item_tags, crafting.plain_stock(body) - body.reserved
    if not any(stock[coal] for coal in tags.get(COALS, ())):
        return False
    worth = {"minecraft:logs": 8, "minecraft:planks": 2}
    sticks = sum(each * stock[item] for tag, each in worth.items() for item in tags.get(tag, ()))
    sticks += stock["minecraft:stick"] - (0 if stock[TABLE] else 8)
    lacking = max(0.0, blocks_to_dig - body.equipment.uses_on(common_rock(body.game.catalog)))
    # With too little wood for any pickaxe, there is nothing to save it for.
    return (sticks < 2 and not body.reserved) or sticks > 2 * ceil(lacking / CHEAP_TOOL_USES)
