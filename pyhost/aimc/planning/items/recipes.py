"""Facts about crafting recipes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from aimc.game.world.content.catalog import CRAFTING, Catalog, Recipe
from aimc.game.world.content.names import short
from aimc.planning.items.keys import Options, any_of

TABLE, FURNACE = "minecraft:crafting_table", "minecraft:furnace"


@dataclass(frozen=True)
class RecipeUse:
    """One use of a recipe. `items` has one for each ingredient, bar the gaps."""

    recipe: Recipe
    items: tuple[str, ...]

    @property
    def needs_table(self) -> bool:
        return needs_table(self.recipe)


def needs_table(recipe: Recipe) -> bool:
    width, cells = recipe.width, len(recipe.ingredients)
    return cells > 4 or width > 2 or (width == 1 and cells > 2)


def named(catalog: Catalog, options: Options) -> str:
    if len(options) > 3 and (tag := next((t for t, items in catalog.item_tags.items() if items == set(options)), None)):
        return f"of any {short(tag)}"
    return any_of(options)


@lru_cache(maxsize=2)
def recipes_by_result(catalog: Catalog) -> Mapping[str, Sequence[Recipe]]:
    found = defaultdict(list)
    for recipe in catalog.recipes:
        if recipe.type == CRAFTING:
            found[recipe.result].append(recipe)
    return dict(found)
