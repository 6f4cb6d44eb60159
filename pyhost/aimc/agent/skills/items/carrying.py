"""Makes room in a full inventory."""

from collections.abc import Mapping

from aimc.agent.body.body import Body
from aimc.agent.body.condition import healing
from aimc.agent.body.equipment import FLIMSY
from aimc.agent.skills.breaking import WALK_OR_DIG, approach
from aimc.agent.skills.crafting.tools import common_rock
from aimc.agent.skills.items import storing
from aimc.agent.skills.travel.crossing import cross_to
from aimc.agent.skills.travel.doorways import known_portals
from aimc.game.link.stacks import Stack
from aimc.game.link.steps import Drop
from aimc.game.mirror import OFF_HAND
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.scarcity import scarce_items
from aimc.game.world.geometry import END, NETHER
from aimc.planning.items.recipes import TABLE
from aimc.planning.paths import goals

STICK = "minecraft:stick"
KEPT_RUBBLE = 64
WORKING_SLOTS = 4
"""Kept free in a mine, for crafting a tool."""


def free_slots(body: Body) -> int:
    return OFF_HAND - sum(slot < OFF_HAND for slot in body.game.inventory.slots)


async def keep_working_room(body: Body, keep: frozenset[str]) -> None:
    if free_slots(body) < WORKING_SLOTS and (_home_has_gone(body) or not await unload_at_home(body)):
        await drop_spoil(body, keep)


def _home_has_gone(body: Body) -> bool:
    """That is no reason to give up a job that can make room otherwise."""
    home = body.game.places.home(body.agent.dimension)
    block = body.world.block(home) if home else None
    return block is not None and "holds_data" not in block.facts.traits


async def unload_at_home(body: Body, supplies: Mapping[str, int] = storing.SUPPLIES) -> bool:
    """Goes there and comes back. False if there is no home that it knows a way to, or it took nothing."""
    home, level, here = body.game.places.home_location(), body.agent.dimension, body.position
    if home is None:
        return False
    is_abroad = home.dimension != level
    if is_abroad and (END in (level, home.dimension) or not known_portals(body.game, level, home.dimension)):
        return False
    body.progress("unloading at home")
    await cross_to(body, home.dimension, WALK_OR_DIG, home.pos)
    stored = await storing.unload(body, home.pos, supplies)
    if stored or is_abroad:
        await cross_to(body, level, WALK_OR_DIG, here)
        await approach(body, [goals.near(here, 2)], explore=True)
    return bool(stored)


async def drop_spoil(body: Body, keep: frozenset[str], kept_rubble: int = KEPT_RUBBLE) -> bool:
    """Leaves behind stacks of the rock that it dug on its way, and never more than that. False if there are none."""
    equipment, origins = body.equipment, origins_of(body.game.catalog)
    dug = body.ledger.gained - body.ledger.lost - body.reserved
    rubble = equipment.rubble()
    spare = sum(rubble.values()) - kept_rubble
    steps = []
    # The rubble that it builds with first is kept longest.
    stacks = sorted(body.game.inventory.slots.items(), key=lambda entry: entry[1].item in list(rubble)[:2])
    for slot, stack in stacks:
        block = equipment.placed_by(stack.item)
        is_rock = stack.item in rubble or (block and origins.is_terrain(block) and block.block not in origins.ores)
        needed = stack.item in keep or (stack.item in rubble and stack.count > spare)
        needed = needed or body.manners.why_not_spend({stack.item: stack.count}) is not None
        if slot < OFF_HAND and is_rock and stack.is_plain and not needed and stack.count <= dug[stack.item]:
            dug[stack.item] -= stack.count
            spare -= stack.count * (stack.item in rubble)
            steps.append(Drop(slot, stack.item))
    if steps:
        await body.do_all(steps)
    return bool(steps)


async def drop_leftover(body: Body) -> bool:
    """Frees one slot of what it fetched for a plan and no longer needs, such as spare logs. False if there is none."""
    ledger, catalog = body.ledger, body.game.catalog
    spare = ledger.gained - ledger.lost - ledger.drawn - body.reserved
    kinds = ledger.fetched - scarce_items(catalog) - {TABLE}
    leftovers = [
        (healing(catalog.items[stack.item]) > 0, stack.item == STICK, stack.count, slot, stack.item)
        for slot, stack in body.game.inventory.slots.items()
        if slot < OFF_HAND and stack.is_plain and stack.item in kinds and stack.count <= spare[stack.item]
        if not _is_still_of_use(body, stack)
    ]
    if leftovers:
        # No plan claims its meals, or the sticks for its next pickaxe, so these go last.
        *_, slot, item = min(leftovers)
        await body.do(Drop(slot, item))
    return bool(leftovers)


def _is_still_of_use(body: Body, stack: Stack) -> bool:
    """Gear is, unless it is a wooden tool that it has outgrown. So are its last blocks to bridge with in the Nether."""
    catalog, rubble = body.game.catalog, body.equipment.rubble()
    if uses := catalog.items[stack.item].durability:
        return uses >= FLIMSY or not catalog.items[stack.item].tool or not _has_a_lasting_tool(body)
    is_for_bridges = body.agent.dimension == NETHER and stack.item in rubble
    return is_for_bridges and sum(rubble.values()) - stack.count < KEPT_RUBBLE


def _has_a_lasting_tool(body: Body) -> bool:
    return body.equipment.uses_on(common_rock(body.game.catalog)) > FLIMSY
