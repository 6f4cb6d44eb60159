"""What an order asks for, in plain words.

A *want* is an item's key, or a *kind* of which any item will do: `food`, `wood`, or an item tag such as `#beds`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from aimc.game.world.content import names
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import VANILLA
from aimc.game.world.content.potions import potion_key
from aimc.game.world.content.scarcity import scarce_items
from aimc.planning.items.keys import Options, id_of
from aimc.support.errors import BadInput

FOOD, WOOD = "food", "wood"
FILLING = 5
"""Hunger points. Bread and cooked meat give this many, and nothing raw does."""
SYNONYMS = {
    "log": WOOD, "logs": WOOD, "tree": WOOD, "timber": WOOD, "meal": FOOD, "meat": FOOD, "steak": "cooked_beef",
    "iron": "iron_ingot", "gold": "gold_ingot", "copper": "copper_ingot", "lapis": "lapis_lazuli",
    "cobble": "cobblestone", "plank": "planks", "door": "wooden_door", "fence": "wooden_fence",
}  # fmt: skip
ARMOUR = ("helmet", "chestplate", "leggings", "boots")
SETS = {"armor": ARMOUR, "armour": ARMOUR, "tools": ("pickaxe", "axe", "shovel", "sword")}
MATERIALS = {"gold": "golden", "wood": "wooden", "chain": "chainmail"}


def wants_named(catalog: Catalog, text: str, field: str = "item") -> list[str]:
    """One want, or for a set such as `iron_armor` one for each piece. Raises BadInput."""
    try:
        return [names.item_id(catalog, text, field)]
    except BadInput:
        name = names.short(names.tidy(text)).replace("-", "_")
        words = dict.fromkeys((name, name.removesuffix("s"), name.removesuffix("es")))
        if found := next(filter(None, (_meaning(catalog, SYNONYMS.get(word, word)) for word in words)), None):
            return found
        raise


def _meaning(catalog: Catalog, word: str) -> list[str]:
    if word in (FOOD, WOOD):
        return [word]
    if potion := potion_key(catalog, word):
        return [potion]
    if word.startswith("#"):
        tag = word[1:] if ":" in word else VANILLA + word[1:]
        return [f"#{names.short(tag)}"] if catalog.item_tags.get(tag) else []
    if parts := re.fullmatch(r"([a-z]+)_(\w+)", word):
        material = MATERIALS.get(parts[1], parts[1])
        pieces = [f"{VANILLA}{material}_{piece}" for piece in SETS.get(parts[2], [parts[2]])]
        if all(piece in catalog.items for piece in pieces):
            return pieces
    if VANILLA + word in catalog.items:
        return [VANILLA + word]
    return next(([f"#{tag}"] for tag in (word, f"{word}s") if catalog.item_tags.get(VANILLA + tag)), [])


def is_kind(want: str) -> bool:
    return want in (FOOD, WOOD) or want.startswith("#")


@lru_cache(maxsize=256)
def choices(catalog: Catalog, want: str) -> Options:
    """The items that meet it."""
    if want == FOOD:
        scarce = scarce_items(catalog)
        foods = {item.id: item.food for item in catalog.items.values() if item.food and item.stack_size > 1}
        meals = (item for item, food in foods.items() if food.nutrition >= FILLING and not food.harmful)
        return tuple(item for item in meals if item not in scarce)
    if want == WOOD:
        origins = origins_of(catalog)
        return tuple(item for item in catalog.items if item in origins.logs and not origins.is_made(item))
    if want.startswith("#"):
        tagged = catalog.item_tags[want[1:] if ":" in want else VANILLA + want[1:]]
        return tuple(item for item in catalog.items if item in tagged)
    return (want,)


def all_choices(catalog: Catalog, wanted: Iterable[str]) -> list[str]:
    return [item for want in wanted for item in choices(catalog, want)]


def stack_size(catalog: Catalog, want: str) -> int:
    return catalog.items[id_of(choices(catalog, want)[0])].stack_size


def share_out(catalog: Catalog, wanted: Mapping[str, int], stock: Counter[str]) -> tuple[Counter[str], Counter[str]]:
    """The items of the stock that go to meet the wants, and what is then lacking of each want."""
    met, lacking = Counter[str](), Counter(wanted)
    for want in sorted(wanted, key=is_kind):
        for item in sorted(choices(catalog, want), key=lambda item: -stock[item]):
            share = min(lacking[want], stock[item] - met[item])
            met[item] += share
            lacking[want] -= share
    return +met, +lacking
