"""recipe: how an item is made or found, and what it is used for."""

from collections import Counter
from typing import Any

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import Catalog, Recipe
from aimc.game.world.content.names import short
from aimc.planning.items.crafting import CRAFTING, named, needs_table
from aimc.planning.items.source_index import SourceIndex

MOST_RECIPES = 12
MOST_NAMES = 80


def describe(almanac: SourceIndex, item: str) -> tuple[str, dict[str, Any]]:
    """A line for chat, and the same as data."""
    catalog, loot = almanac.catalog, almanac.loot
    origins = origins_of(catalog)
    recipes = sorted((each for each in catalog.recipes if each.result == item), key=lambda each: each.type != CRAFTING)
    # A block that has to be crafted first is no source of anything.
    blocks = [
        block for block in almanac.blocks_dropping(item) if block in almanac.habitats or not origins.is_made(block)
    ]
    lists: dict[str, list[Any]] = {
        "recipes": [_recipe(catalog, each) for each in recipes],
        "minedFrom": blocks,
        "droppedBy": [mob.id for mob in loot.mobs.values() if mob.drops.get(item)],
        "usedFor": list(dict.fromkeys(each.result for each in catalog.recipes if _takes(each, item))),
    }
    most = {name: MOST_RECIPES if name == "recipes" else MOST_NAMES for name in lists}
    data: dict[str, Any] = {"item": item, **{name: found[: most[name]] for name, found in lists.items()}}
    if omitted := {name: len(found) - most[name] for name, found in lists.items() if len(found) > most[name]}:
        data["omitted"] = omitted
    if burn := catalog.items[item].fuel_ticks:
        data["fuelTicks"] = burn
    parts = [each["text"] for each in lists["recipes"][:2]]
    for name, verb in (("minedFrom", "mined from"), ("droppedBy", "dropped by")):
        parts += [f"{verb} {_few(lists[name])}"] if lists[name] else []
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


def _few(ids: list[str]) -> str:
    return ", ".join(map(short, ids[:5])) + (f" and {len(ids) - 5} more" if len(ids) > 5 else "")
