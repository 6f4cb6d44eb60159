"""The table's recipes: crafting from the package with alternatives restored, and our rules for the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from .items import named
from .sources import Json, Sources, Tags

Slots = list[list[str]]

DYEABLE = {"_wool": "wool", "_carpet": "wool_carpets", "_bed": "beds"}
LOG_TAGS = {"_log": "_logs", "_stem": "_stems", "_block": "_blocks"}

ORES = {
    "coal": "#coal_ores",
    "copper_ingot": "#copper_ores raw_copper",
    "iron_ingot": "#iron_ores raw_iron",
    "gold_ingot": "#gold_ores raw_gold",
    "diamond": "#diamond_ores",
    "emerald": "#emerald_ores",
    "lapis_lazuli": "#lapis_ores",
    "redstone": "#redstone_ores",
    "quartz": "nether_quartz_ore",
    "netherite_scrap": "ancient_debris",
}
GEAR = ("pickaxe", "shovel", "axe", "hoe", "sword", "helmet", "chestplate", "leggings", "boots", "horse_armor")
SCRAP = {"gold_nugget": ("golden",), "iron_nugget": ("iron", "chainmail")}
MEATS = ("beef", "chicken", "cod", "mutton", "porkchop", "rabbit", "salmon")
FOODS = {"baked_potato": "potato", "dried_kelp": "kelp"} | {f"cooked_{meat}": meat for meat in MEATS}
FURNACE_ONLY = {
    "charcoal": "#logs_that_burn",
    "glass": "#smelts_to_glass",
    "stone": "cobblestone",
    "deepslate": "cobbled_deepslate",
    "smooth_quartz": "quartz_block",
    "brick": "clay_ball",
    "terracotta": "clay",
    "nether_brick": "netherrack",
    "green_dye": "cactus",
    "lime_dye": "sea_pickle",
    "popped_chorus_fruit": "chorus_fruit",
    "sponge": "wet_sponge",
}
# A furnace also makes every item whose name is another's with one of these words added.
FIRED_WORDS = ("smooth_", "cracked_", "glazed_")

# What a stonecutter turns each block into, besides its slab, stairs and wall. Cuts can be chained in one go.
CUTS = {
    "stone": "stone_bricks",
    "stone_bricks": "chiseled_stone_bricks",
    "andesite": "polished_andesite",
    "diorite": "polished_diorite",
    "granite": "polished_granite",
    "basalt": "polished_basalt",
    "blackstone": "polished_blackstone",
    "polished_blackstone": "polished_blackstone_bricks chiseled_polished_blackstone",
    "cobbled_deepslate": "polished_deepslate chiseled_deepslate",
    "polished_deepslate": "deepslate_bricks",
    "deepslate_bricks": "deepslate_tiles",
    "tuff": "polished_tuff chiseled_tuff",
    "polished_tuff": "tuff_bricks",
    "tuff_bricks": "chiseled_tuff_bricks",
    "sandstone": "cut_sandstone chiseled_sandstone",
    "red_sandstone": "cut_red_sandstone chiseled_red_sandstone",
    "nether_bricks": "chiseled_nether_bricks",
    "quartz_block": "chiseled_quartz_block quartz_bricks quartz_pillar",
    "purpur_block": "purpur_pillar",
    "end_stone": "end_stone_bricks",
}
COPPER_AGES = [wax + age for wax in ("", "waxed_") for age in ("", "exposed_", "weathered_", "oxidized_")]
COPPER_YIELD = 4


def build(sources: Sources) -> list[Json]:
    recipes = [*_crafting(sources), *_cooking(sources), *_stonecutting(sources)]
    # The package has no recipe ids, so ours are the result, the type unless it is crafting, and a serial number.
    seen: Counter[str] = Counter()
    for recipe in recipes:
        name = recipe["result"] + ("" if recipe["type"] == "crafting" else "_from_" + recipe["type"])
        seen[name] += 1
        recipe["id"] = name if seen[name] == 1 else f"{name}_{seen[name]}"
    return recipes


def _recipe(kind: str, slots: Slots, result: str, count: int = 1, *, width: int = 0, ticks: int = 0) -> Json:
    return {"type": kind, "slots": slots, "width": width, "result": result, "count": count, "ticks": ticks}


def _crafting(sources: Sources) -> Iterator[Json]:
    names = list(sources.items)
    # The package repeats a shaped recipe for each alternative, so those of one outline are merged slot by slot.
    outlines: dict[tuple[str, int, int, tuple[bool, ...]], list[list[int | None]]] = defaultdict(list)
    for recipe in sources.recipes:
        result, count = names[recipe["result"]["id"]], recipe["result"]["count"]
        if "ingredients" in recipe:
            slots = [_alternatives(names[item], result, sources.item_tags) for item in recipe["ingredients"]]
            yield _recipe("crafting", slots, result, count)
            continue
        cells = [cell for row in recipe["inShape"] for cell in row]
        if names.index("filled_map") not in cells:  # Zooming a map out is computed by the game.
            outlines[result, count, len(recipe["inShape"][0]), tuple(map(bool, cells))].append(cells)
    for (result, count, width, _), variants in outlines.items():
        slots = [[names[item] for item in sorted(set(filter(None, slot)))] for slot in zip(*variants, strict=True)]
        yield _recipe("crafting", slots, result, count, width=width)


def _alternatives(item: str, result: str, tags: Tags) -> list[str]:
    """All that a shapeless recipe's slot accepts, of which the package gives only the first."""
    if result in tags["planks"]:
        return next(tags[item.removesuffix(end) + plural] for end, plural in LOG_TAGS.items() if item.endswith(end))
    if (result, item) == ("fire_charge", "coal"):
        return tags["coals"]
    for ending, tag in DYEABLE.items():
        if result.endswith(ending) and item in tags[tag]:
            return [other for other in tags[tag] if other != result]
    return [item]


def _cooking(sources: Sources) -> Iterator[Json]:
    tags, items = sources.item_tags, sources.items
    metals = [([ore], result) for result, ores in ORES.items() for ore in named(ores, tags)]
    for nugget, materials in SCRAP.items():
        gear = [f"{material}_{piece}" for material in materials for piece in GEAR]
        metals.append(([piece for piece in gear if piece in items], nugget))
    foods = [([raw], result) for result, raw in FOODS.items()]
    others = [(named(inputs, tags), result) for result, inputs in FURNACE_ONLY.items()]
    for word in FIRED_WORDS:
        fired = [item for item in items if word in item and item not in FURNACE_ONLY]
        plain = {item: item.replace(word, "") for item in fired if not item.endswith(("_slab", "_stairs"))}
        others += [([raw], result) for result, raw in plain.items() if raw in items and "infested" not in raw]
    for kind, ticks, pairs in (
        ("smelting", 200, metals + foods + others),
        ("blasting", 100, metals),
        ("smoking", 100, foods),
        ("campfire_cooking", 600, foods),
    ):
        yield from (_recipe(kind, [inputs], result, ticks=ticks) for inputs, result in pairs)


def _stonecutting(sources: Sources) -> Iterator[Json]:
    cuts = {block: dict.fromkeys(results.split(), 1) for block, results in CUTS.items()}
    for age in COPPER_AGES:
        block = age + ("copper_block" if age in ("", "waxed_") else "copper")
        cuts[block] = dict.fromkeys((f"{age}cut_copper", f"{age}copper_grate"), COPPER_YIELD)
        cuts[f"{age}cut_copper"] = {f"{age}chiseled_copper": 1}

    def results(block: str) -> Iterator[tuple[str, int]]:
        stem = block.removesuffix("_block").removesuffix("s")
        for ending, count in (("_slab", 2), ("_stairs", 1), ("_wall", 1)):
            if stem + ending in sources.items:
                yield stem + ending, count
        for result, count in cuts.get(block, {}).items():
            yield result, count
            yield from ((further, count * more) for further, more in results(result))

    for block in sources.items:
        if block in sources.block_tags["mineable/pickaxe"]:
            yield from (_recipe("stonecutting", [[block]], result, count) for result, count in results(block))
