"""What is nature's and what is someone's work. The game does not record it, so it is judged from tags and recipes."""

from functools import lru_cache

from aimc.game.world.content.catalog import BlockState, Catalog

# `aimc:terrain` is for data packs to fill. The `c:` tags are NeoForge's, and cover most mods.
TERRAIN_TAGS = (
    "aimc:terrain",
    "minecraft:overworld_carver_replaceables",
    "minecraft:nether_carver_replaceables",
    "minecraft:sculk_replaceable",
    "minecraft:lush_ground_replaceable",
    "minecraft:snow",
    "c:stones",
    "c:gravels",
    "c:sands",
)
# Wild blocks that no tag of the game's gathers.
UNTAGGED_TERRAIN = frozenset({"minecraft:sculk", "minecraft:pointed_dripstone"})
MADE_AND_WILD = frozenset(
    f"minecraft:{name}"
    for name in (
        "melon", "moss_carpet", "magma_block", "amethyst_block", "smooth_basalt", "glowstone", "blue_ice", "clay",
        "muddy_mangrove_roots", "bone_block", "raw_iron_block", "raw_copper_block", "mossy_cobblestone",
    )
)  # fmt: skip
PATH = "minecraft:dirt_path"
STATIONS = frozenset({"minecraft:crafting_table", "minecraft:furnace"})
"""What an agent sets down wherever it works."""
SOIL_TAGS = ("minecraft:dirt", "minecraft:sand", "minecraft:nylium")
FOLIAGE_TAGS = ("minecraft:leaves", "minecraft:wart_blocks")
FURNISHING_TAGS = ("minecraft:shulker_boxes", "minecraft:anvil", "minecraft:flower_pots", "minecraft:candle_cakes")
WILD_GROWTH_TAGS = ("minecraft:mangrove_logs_can_grow_through", "minecraft:overworld_natural_logs")


class BlockOrigins:
    def __init__(self, catalog: Catalog) -> None:
        def tagged(*tags: str) -> frozenset[str]:
            return frozenset().union(*(catalog.block_tags.get(tag, ()) for tag in tags))

        self.ores = tagged(*(tag for tag in catalog.block_tags if tag.endswith("_ores") or tag == "c:ores"))
        self.logs = tagged("minecraft:logs")
        self.timber = tagged("minecraft:planks", "minecraft:wooden_fences")
        self._foliage = tagged(*FOLIAGE_TAGS)
        dyed = tagged("minecraft:terracotta") - tagged("minecraft:badlands_terracotta")
        self.terrain = (tagged(*TERRAIN_TAGS) | self.ores | UNTAGGED_TERRAIN) - dyed
        made = {recipe.result for recipe in catalog.recipes}
        rubble = catalog.item_tags.get("minecraft:stone_crafting_materials", frozenset())
        self.rubble = rubble - self.terrain
        """Cobblestone and the like, which routes build with too."""
        self.soils = tagged(*SOIL_TAGS)
        made |= rubble
        placed = {item.places for item in catalog.items.values() if item.id in made and item.places}
        placed |= tagged(*FURNISHING_TAGS)
        # Wall torches and concrete have no recipe, but come from blocks that do.
        placed |= {name for name in catalog.blocks if {name.replace("wall_", ""), f"{name}_powder"} & placed}
        stripped = {log for log in self.logs if "stripped" in log}
        self._crafted = (placed | stripped) - self.terrain - self._foliage - tagged(*WILD_GROWTH_TAGS)

    def is_foliage(self, state: BlockState) -> bool:
        """Leaves that grew where they are."""
        return state.block in self._foliage and state.properties.get("persistent") != "true"

    def is_terrain(self, state: BlockState) -> bool:
        """Whether a task may dig through it without being told to."""
        return (state.block in self.terrain or self.is_foliage(state)) and "holds_data" not in state.facts.traits

    def is_in_the_way(self, state: BlockState) -> bool:
        """What a route may clear."""
        return self.is_terrain(state) or state.facts.is_web

    def is_crafted(self, state: BlockState) -> bool:
        return self.is_made(state.block)

    def is_made(self, block: str) -> bool:
        return block in self._crafted

    def is_handiwork(self, state: BlockState) -> bool:
        """Something solid that was crafted and does not also grow, as a melon does; a hedge, a field or a path."""
        is_built = self.is_artefact(state) and bool(state.facts.boxes)
        return is_built or self.is_groundwork(state) or state.properties.get("persistent") == "true"

    def is_artefact(self, state: BlockState) -> bool:
        """Crafted, and not also found in the wild."""
        return self.is_crafted(state) and state.block not in MADE_AND_WILD

    def is_groundwork(self, state: BlockState) -> bool:
        return "moisture" in state.properties or state.block == PATH

    def is_fitting(self, state: BlockState) -> bool:
        return self.is_artefact(state) and (not state.facts.boxes or state.block in STATIONS)


@lru_cache(maxsize=2)
def origins_of(catalog: Catalog) -> BlockOrigins:
    return BlockOrigins(catalog)
