"""Which items an owner would miss. No registry says so: it is judged from ores and recipes, and from a few names."""

from collections import defaultdict
from functools import lru_cache

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import CRAFTING, Catalog, Recipe
from aimc.game.world.content.names import VANILLA

SCARCE_TAG = "aimc:scarce"
"""For data packs to fill."""
RARE_LOOT = (
    "blaze_rod breeze_rod ender_pearl ghast_tear nether_star shulker_shell echo_shard heart_of_the_sea nautilus_shell "
    "totem_of_undying enchanted_golden_apple wither_skeleton_skull dragon_egg heavy_core sponge wet_sponge saddle"
)


@lru_cache(maxsize=2)
def scarce_items(catalog: Catalog) -> frozenset[str]:
    """Ores and what they give, bar fuel; rare loot; gear that cannot be crafted; and all that takes one of those."""
    ores = origins_of(catalog).ores
    cooking = [recipe for recipe in catalog.recipes if recipe.ticks]
    minerals = {each.result for each in cooking if not ores.isdisjoint(each.ingredients[0])}
    minerals = {item for item in minerals if not catalog.items[item].fuel_ticks}
    scarce = minerals.union(*(each.ingredients[0] for each in cooking if each.result in minerals))
    scarce |= {VANILLA + name for name in RARE_LOOT.split()} | catalog.item_tags.get(SCARCE_TAG, frozenset())
    # Diorite can be crafted from quartz, but it also lies all round.
    rock = catalog.block_tags.get("minecraft:base_stone_overworld", frozenset())
    made = {item: recipes for item, recipes in _recipes_that_make(catalog).items() if item not in rock}
    scarce |= {item.id for item in catalog.items.values() if item.durability and item.id not in made}

    def takes_scarce(recipe: Recipe) -> bool:
        return any(map(scarce.issuperset, filter(None, recipe.ingredients)))

    while more := {item for item in made.keys() - scarce if all(map(takes_scarce, made[item]))}:
        scarce |= more
    return frozenset(scarce)


def _recipes_that_make(catalog: Catalog) -> dict[str, list[Recipe]]:
    """Unpacking a block counts only where nothing else gives the item, as the block is made of that item."""
    recipes = defaultdict(list)
    for recipe in catalog.recipes:
        if recipe.type == CRAFTING:
            recipes[recipe.result].append(recipe)
    return {item: [each for each in every if len(each.ingredients) > 1] or every for item, every in recipes.items()}
