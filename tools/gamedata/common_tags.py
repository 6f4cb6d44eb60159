"""The `c:` tags that NeoForge 21.1.224 adds to the game's own: all those of blocks, and the items' most used ones."""

import re
from collections.abc import Iterable, Mapping

from .sources import Sources, Tags

_COLOURS = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black"
_COLOUR = f"({_COLOURS.replace(' ', '|')})"
_DYED = "(wall_)?banner|bed|candle|carpet|concrete(_powder)?|(glazed_)?terracotta|shulker_box|stained_glass.*|wool"
_ORES = "coal|copper|diamond|emerald|gold|iron|lapis|redstone"

# Each pattern matches the whole names of a tag's members.
_BLOCKS_AND_ITEMS = {
    "barrels/wooden": "barrel",
    "bookshelves": "bookshelf",
    "budding_blocks": "budding_amethyst",
    "buds": ".*_amethyst_bud",
    "chains": "chain",
    "chests/ender": "ender_chest",
    "chests/trapped": "trapped_chest",
    "chests/wooden": "(trapped_)?chest",
    "clusters": "amethyst_cluster",
    "cobblestones/deepslate": "cobbled_deepslate",
    "cobblestones/infested": "infested_cobblestone",
    "cobblestones/mossy": "mossy_cobblestone",
    "cobblestones/normal": "cobblestone",
    "concretes": ".*_concrete",
    **{f"dyed/{colour}": f"{colour}_({_DYED})" for colour in _COLOURS.split()},
    "end_stones": "end_stone",
    "fence_gates/wooden": ".*_fence_gate",
    "fences/nether_brick": "nether_brick_fence",
    "fences/wooden": "(?!nether_brick).*_fence",
    "glass_blocks/cheap": f"({_COLOUR}_stained_)?glass",
    "glass_blocks/colorless": "glass",
    "glass_blocks/tinted": "tinted_glass",
    "glass_panes": ".*_glass_pane",
    "glass_panes/colorless": "glass_pane",
    "glazed_terracottas": ".*_glazed_terracotta",
    "gravels": "gravel",
    "netherracks": "netherrack",
    "obsidians/crying": "crying_obsidian",
    "obsidians/normal": "obsidian",
    **{f"ore_bearing_ground/{rock}": rock for rock in ("deepslate", "netherrack", "stone")},
    "ore_rates/dense": "(deepslate_)?(copper|lapis|redstone)_ore",
    "ore_rates/singular": "(deepslate_)?(coal|diamond|emerald|gold|iron)_ore|nether_quartz_ore|ancient_debris",
    "ore_rates/sparse": "nether_gold_ore",
    **{f"ores/{mineral}": f"(deepslate_|nether_)?{mineral}_ore" for mineral in (*_ORES.split("|"), "quartz")},
    "ores/netherite_scrap": "ancient_debris",
    "ores_in_ground/deepslate": "deepslate_.*_ore",
    "ores_in_ground/netherrack": "nether_.*_ore",
    "ores_in_ground/stone": f"({_ORES})_ore",
    "player_workstations/crafting_tables": "crafting_table",
    "player_workstations/furnaces": "furnace",
    "pumpkins/carved": "carved_pumpkin",
    "pumpkins/jack_o_lanterns": "jack_o_lantern",
    "pumpkins/normal": "pumpkin",
    "sands/colorless": "sand",
    "sands/red": "red_sand",
    **{
        f"sandstone/{tint}{shape}": f"(cut_|chiseled_|smooth_)?{prefix}sandstone{suffix}"
        for tint, prefix in (("", "(red_)?"), ("red_", "red_"), ("uncolored_", ""))
        for shape, suffix in (("blocks", ""), ("slabs", "_slab"), ("stairs", "_stairs"))
    },
    "stones": "stone|andesite|diorite|granite|deepslate|tuff",
    **{
        f"storage_blocks/{stuff}": f"{stuff}_block"
        for stuff in (*_ORES.split("|"), "dried_kelp", "netherite", "raw_copper", "raw_gold", "raw_iron", "slime")
    },
    "storage_blocks/bone_meal": "bone_block",
    "storage_blocks/wheat": "hay_block",
    "stripped_logs": "stripped_.*_(log|stem|block)",
    "stripped_woods": "stripped_.*_(wood|hyphae)",
    "villager_job_sites": "barrel|blast_furnace|brewing_stand|(cartography|fletching|smithing)_table|.*cauldron"
    "|composter|grindstone|lectern|loom|smoker|stonecutter",
}
_BLOCKS = {"skulls": "(?!piston).*_(head|skull)"}
_ITEMS = {
    "dusts/glowstone": "glowstone_dust",
    "dusts/redstone": "redstone",
    **{f"gems/{gem}": gem for gem in ("diamond", "emerald", "quartz")},
    "gems/amethyst": "amethyst_shard",
    "gems/lapis": "lapis_lazuli",
    "gems/prismarine": "prismarine_crystals",
    **{f"ingots/{metal}": f"{metal}_ingot" for metal in ("copper", "gold", "iron", "netherite")},
    **{f"nuggets/{metal}": f"{metal}_nugget" for metal in ("gold", "iron")},
    **{f"raw_materials/{metal}": f"raw_{metal}" for metal in ("copper", "gold", "iron")},
}
# Any other folder is also a tag, with the members of all that are in it.
_MERE_FOLDERS = {"ore_bearing_ground", "ore_rates", "ores_in_ground", "player_workstations", "sandstone"}


def build(packages: Sources) -> dict[str, Tags]:
    return {
        "blockTags": _tags(_BLOCKS_AND_ITEMS | _BLOCKS, packages.blocks),
        "itemTags": _tags(_BLOCKS_AND_ITEMS | _ITEMS, packages.items),
    }


def _tags(patterns: Mapping[str, str], names: Iterable[str]) -> Tags:
    tags: Tags = {}
    for name in names:
        for tag in (tag for tag, pattern in patterns.items() if re.fullmatch(pattern, name)):
            for path in {tag, tag.partition("/")[0]} - _MERE_FOLDERS:
                tags.setdefault(f"c:{path}", []).append(name)
    return {tag: list(dict.fromkeys(tags[tag])) for tag in sorted(tags)}
