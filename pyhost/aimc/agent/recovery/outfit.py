"""Makes tools for the way to a place of death. Bare hands would not dig down to it before the drops vanish."""

from contextlib import suppress
from math import ceil

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.obtain.plan_loop import obtain
from aimc.agent.obtain.task import preview
from aimc.agent.skills.crafting.tools import common_rock
from aimc.game.world.geometry import Point, cell_of
from aimc.game.world.terrain.relief import BURIED, Relief
from aimc.planning.items.recipes import TABLE
from aimc.support.errors import Refused

PICKAXE, SWORD, STICK = "minecraft:stone_pickaxe", "minecraft:stone_sword", "minecraft:stick"
DUG_PER_LEVEL = 3
PICKAXE_USES = 131
MOST_TICKS = 3000
"""Half of a drop's life. If tools would take longer, it sets out without."""
SWORD_TICKS = 1200
FAR_BELOW = 24
"""A place that it has never seen is taken to be buried if it lies this far under the agent."""


def depth_of(body: Body, place: Point) -> int:
    """The levels of ground over it."""
    world = body.world
    if not world.is_loaded(cell_of(place)):
        drop = int(body.position[1] - place[1])
        return drop if drop >= FAR_BELOW else 0
    return Relief.of(world, body.position).depth(place)


async def outfit_for(body: Body, place: Point, *, is_blocked: bool = False) -> None:
    """It makes more pickaxes as it goes, from the sticks and the rock that it digs."""
    if body.equipment.harvests(common_rock(body.game.catalog)) or not body.game.rules.allow_mining:
        return
    depth = depth_of(body, place)
    if depth < BURIED and not is_blocked:
        return
    spares = 1 + ceil(2 * DUG_PER_LEVEL * depth / PICKAXE_USES)
    wanted = {PICKAXE: 1, SWORD: 1, STICK: 2 * spares, TABLE: 1}
    await _obtain_within(body, wanted, MOST_TICKS)


async def arm_for_the_night(body: Body) -> None:
    game = body.game
    if condition.fears_monsters(body) and condition.is_night(game) and not condition.has_sword(game):
        await _obtain_within(body, {SWORD: 1}, SWORD_TICKS)


async def _obtain_within(body: Body, wanted: dict[str, int], ticks: int) -> None:
    with suppress(Refused):
        if (await preview(body.game, wanted)).ticks <= ticks:
            await obtain(body, wanted)
