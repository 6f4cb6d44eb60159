"""The table's items, with our rules for fuel and for what crafting leaves behind."""

import json
import re

from .sources import Json, Sources, Tags

FUEL_TICKS = {
    20000: "lava_bucket",
    16000: "coal_block",
    4001: "dried_kelp_block",
    2400: "blaze_rod",
    1600: "#coals",
    1200: "#boats",
    800: "#hanging_signs",
    300: "#logs #bamboo_blocks #planks #wooden_stairs #wooden_trapdoors #wooden_pressure_plates #wooden_fences"
    " #fence_gates #banners bamboo_mosaic bamboo_mosaic_stairs mangrove_roots note_block jukebox bookshelf"
    " chiseled_bookshelf lectern chest trapped_chest barrel crafting_table cartography_table fletching_table"
    " smithing_table loom composter daylight_detector ladder bow crossbow fishing_rod",
    200: "#signs #wooden_doors wooden_sword wooden_shovel wooden_pickaxe wooden_axe wooden_hoe",
    150: "#wooden_slabs bamboo_mosaic_slab",
    100: "#wool #wooden_buttons #saplings stick bowl dead_bush",
    67: "#wool_carpets",
    50: "bamboo scaffolding",
}
REMAINDERS = {
    "water_bucket": "bucket",
    "lava_bucket": "bucket",
    "milk_bucket": "bucket",
    "honey_bottle": "glass_bottle",
    "dragon_breath": "glass_bottle",
}


def named(names: str, tags: Tags) -> list[str]:
    """The items in a list of names and #tags with spaces between them."""
    return [item for name in names.split() for item in (tags[name[1:]] if name.startswith("#") else [name])]


def build(sources: Sources) -> list[Json]:
    tags = sources.item_tags
    fuel = {
        item: ticks
        for ticks, names in FUEL_TICKS.items()
        for item in named(names, tags)
        if item not in tags["non_flammable_wood"]
    }
    items = []
    for name, item in sources.items.items():
        components = item["components"]
        entry = {
            "id": name,
            "stack": int(components["max_stack_size"]),
            "durability": int(components.get("max_damage", 0)),
            "places": item.get("correspondingBlock") if name != "air" else None,
            "tool": _tool(components["tool"]) if "tool" in components else None,
            "fuel": fuel.get(name),
            "remainder": REMAINDERS.get(name),
        }
        items.append({key: value for key, value in entry.items() if value})
    return items


def _tool(snbt: str) -> Json:
    # This component's text is JSON but for its bare keys and the type letters after its numbers.
    tool = json.loads(re.sub(r"(?<=\d)[bf]\b", "", re.sub(r"(\w+): ", r'"\1": ', snbt)))
    rules = [
        {
            "blocks": [rule["blocks"]] if isinstance(rule["blocks"], str) else rule["blocks"],
            "speed": rule.get("speed"),
            "correct": bool(rule["correct_for_drops"]) if "correct_for_drops" in rule else None,
        }
        for rule in tool["rules"]
    ]
    return {"rules": rules, "speed": tool.get("default_mining_speed", 1), "wear": tool.get("damage_per_block", 1)}
