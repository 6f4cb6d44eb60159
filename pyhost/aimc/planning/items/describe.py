"""recipe: how an item is made or found, and what it is used for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from aimc.game.world.content.catalog import CRAFTING, Catalog, Recipe
from aimc.game.world.content.names import short
from aimc.planning.items.keys import id_of
from aimc.planning.items.recipes import named, needs_table
from aimc.planning.items.source_index import SourceIndex

MOST_RECIPES = 12
MOST_NAMES = 80


def describe(index: SourceIndex, item: str) -> tuple[str, dict[str, Any]]:
    """A line for chat, and the same as data."""
    catalog = index.catalog
    recipes = sorted((each for each in catalog.recipes if each.result == item), key=lambda each: each.type != CRAFTING)
    origins = [origin for source in index.sources.values() if (origin := source.describe(item))]
    lists: dict[str, Sequence[Any]] = {
        "recipes": [_recipe(catalog, each) for each in recipes],
        **{origin.field: origin.ids for origin in origins},
        "usedFor": list(dict.fromkeys(each.result for each in catalog.recipes if _takes(each, item))),
    }
    most = {name: MOST_RECIPES if name == "recipes" else MOST_NAMES for name in lists}
    data: dict[str, Any] = {"item": item, **{name: found[: most[name]] for name, found in lists.items()}}
    if omitted := {name: len(found) - most[name] for name, found in lists.items() if len(found) > most[name]}:
        data["omitted"] = omitted
    if burn := catalog.items[id_of(item)].fuel_ticks:
        data["fuelTicks"] = burn
    parts = [each["text"] for each in lists["recipes"][:2]]
    parts += [f"{origin.phrase} {_few(origin.ids)}" for origin in origins if origin.ids]
    parts = parts or ["no recipe, block or mob gives it"]
    parts += [f"used for {_few(lists['usedFor'])}"] if lists["usedFor"] else []
    return f"{short(item)}: {'; '.join(parts)}", data


def _takes(recipe: Recipe, item: str) -> bool:
    return any(item in options for options in recipe.ingredients)


def _recipe(catalog: Catalog, recipe: Recipe) -> dict[str, Any]:
    parts = Counter(filter(None, recipe.ingredients))
    how = "crafting at a table" if recipe.type == CRAFTING and needs_table(recipe) else short(recipe.type)
    listed = ", ".join(f"{count} {named(catalog, options)}" for options, count in parts.items())
    described: dict[str, Any] = {
        "type": recipe.type,
        "count": recipe.count,
        "ingredients": [{"anyOf": options[:MOST_RECIPES], "count": count} for options, count in parts.items()],
        "text": f"{recipe.count} by {how} from {listed}",
    }
    if recipe.type == CRAFTING and recipe.width:
        letters = dict(zip(parts, "ABCDEFGHI", strict=False))
        cells = "".join(letters.get(options, " ") for options in recipe.ingredients)
        described["pattern"] = [cells[at : at + recipe.width] for at in range(0, len(cells), recipe.width)]
    return described | ({"ticks": recipe.ticks} if recipe.ticks else {})


def _few(ids: Sequence[str]) -> str:
    return ", ".join(map(short, ids[:5])) + (f" and {len(ids) - 5} more" if len(ids) > 5 else "")
