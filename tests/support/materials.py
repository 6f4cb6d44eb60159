"""Weighs a closed room by what its blocks and items are made of, so that crafting and mining change nothing."""

from collections import Counter

from tests.scenarios import observe

# Anything else is a material of its own. Crimson wood does not burn, but its sticks do.
MAKEUP = {
    "iron_ore": {"iron": 9}, "raw_iron": {"iron": 9}, "iron_ingot": {"iron": 9}, "iron_nugget": {"iron": 1},
    "iron_block": {"iron": 81}, "iron_pickaxe": {"iron": 27, "wood": 2}, "wooden_pickaxe": {"wood": 8},
    "crimson_stem": {"wood": 8}, "crimson_planks": {"wood": 2}, "crimson_door": {"wood": 4}, "stick": {"wood": 1},
    "crafting_table": {"wood": 8}, "torch": {"wood": 0.25, "coal": 0.25}, "wall_torch": {"wood": 0.25, "coal": 0.25},
    "cobblestone": {"stone": 1}, "furnace": {"stone": 8}, "stone_pickaxe": {"stone": 3, "wood": 2},
    "gold_block": {"gold_ingot": 9}, "copper_ingot": {"raw_copper": 1}, "air": {}, "bedrock": {},
    "amethyst_shard": {"paper": 4}, "andesite_stairs": {"andesite": 1},
}  # fmt: skip


def things_in(client, room):
    """Its blocks, which must all be exposed, and the items in containers, on the ground, with Steve or the agent."""
    states = observe.blocks(client, room)
    things = Counter(state.partition("[")[0] for state in states.values()) + observe.stored_items(client, states)
    things += observe.tally(client.command("status").get("data", {}).get("inventory", []))
    things += observe.tally(each for each in client.get("/entities", r=32, limit=256)["entities"] if "item" in each)
    return things + held_by_steve(client)


def held_by_steve(client):
    stacks = observe.STORED_STACK.findall(client.chat("/data get entity Steve Inventory")["output"])
    return observe.tally({"item": item, "count": int(count)} for count, item in stacks)


def materials_of(things):
    materials = Counter()
    for thing, count in things.items():
        name = thing.removeprefix("minecraft:")
        materials.update({material: share * count for material, share in MAKEUP.get(name, {name: 1}).items()})
    return materials
