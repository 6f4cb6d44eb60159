"""From what people call a potion to its key."""

import re

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import short, tidy

BREWING = "minecraft:brewing"
_KEY = re.compile(r"(.+)\[potion_contents=(.+)\]")


def potion_key(catalog: Catalog, text: str) -> str | None:
    """For `splash_potion_of_healing`, `healing_potion`, `water_bottle` or a key, if brewing takes or gives that."""
    name = tidy(text)
    if "potion" not in name and "bottle" not in name:
        return None
    brews = [recipe for recipe in catalog.recipes if recipe.type == BREWING]
    keys = dict.fromkeys(key for recipe in brews for key in (*recipe.ingredients[0], recipe.result))
    return next((key for key in keys if name.replace("minecraft:", "") in _names(key)), None)


def _names(key: str) -> tuple[str, ...]:
    if not (parts := _KEY.fullmatch(key)):
        return ()
    bottle, potion = short(parts[1]), short(parts[2])
    kind, word = bottle.removesuffix("potion"), potion.rpartition(":")[2]
    return f"{bottle}[potion_contents={potion}]", f"{bottle}_of_{word}", f"{kind}{word}_potion", f"{kind}{word}_bottle"
