"""Furnaces: what each kind cooks, and which fuel to spend."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from aimc.game.world.content.catalog import BlockState, Catalog, Recipe
from aimc.game.world.content.scarcity import scarce_items

INPUT, FUEL, OUTPUT = range(3)
SMELTING = "minecraft:smelting"
QUICK_KINDS = {"blast_furnace": "minecraft:blasting", "smoker": "minecraft:smoking"}
"""These burn their fuel twice as fast."""
PRICE_BY_TAG = {"coals": 1.0, "saplings": 1.01, "planks": 1.02, "wooden_slabs": 1.03, "logs_that_burn": 4.0}
"""Of a tick of heat. A log would burn four times as long as planks."""
PRICE_BY_ITEM = {"dried_kelp_block": 1.0, "coal_block": 1.01, "bamboo": 1.04, "dead_bush": 1.0, "stick": 1.5}
MOST_WASTE = 4000
"""Ticks. A block of coal is not lit for a handful of items."""


def cooking_kind(block: BlockState | None, slots: int) -> str | None:
    """The type of recipe that it cooks, if it is a furnace."""
    if block is None or slots != OUTPUT + 1 or "lit" not in block.properties:
        return None
    return next((kind for name, kind in QUICK_KINDS.items() if block.block.endswith(name)), SMELTING)


def cooking_recipe(catalog: Catalog, kind: str, item: str) -> Recipe | None:
    return next((each for each in catalog.recipes if each.type == kind and item in each.ingredients[0]), None)


def burn_ticks(catalog: Catalog, kind: str, item: str) -> int:
    return catalog.items[item].fuel_ticks // (1 if kind == SMELTING else 2)


@lru_cache(maxsize=1)
def fuel_prices(catalog: Catalog) -> dict[str, float]:
    """What it may burn of its own accord: cheap things, and those that are good for nothing else."""
    used = {item for recipe in catalog.recipes for options in recipe.ingredients for item in options}
    prices = {
        item.id: 1.1
        for item in catalog.items.values()
        if item.stack_size > 1 and not (item.places or item.remainder or item.tool or item.id in used)
    }
    prices |= {f"minecraft:{name}": price for name, price in PRICE_BY_ITEM.items()}
    for tag, price in PRICE_BY_TAG.items():
        prices |= dict.fromkeys(sorted(catalog.item_tags.get(f"minecraft:{tag}", ())), price)
    common = catalog.items.keys() - scarce_items(catalog)
    return {item: price for item, price in prices.items() if item in common and catalog.items[item].fuel_ticks}


def choose_fuel(catalog: Catalog, kind: str, stock: Mapping[str, int], ticks: int) -> Counter[str]:
    """The cheapest mix that burns for that long, or all that it may burn if none does."""
    prices = fuel_prices(catalog)
    burns = {item: burn_ticks(catalog, kind, item) for item in stock if item in prices}
    # For each amount of heat, the lowest price and the lots that give it.
    best: dict[int, tuple[float, tuple[tuple[str, int], ...]]] = {0: (0, ())}
    for item, burn in burns.items():
        if not 0 < catalog.items[item].fuel_ticks <= 2 * ticks + MOST_WASTE or not burn:
            continue
        left, lot = min(stock[item], ticks // burn + 1), 1
        while left > 0:
            count = min(lot, left)
            for heat, (price, lots) in list(best.items()):
                total, cost = min(ticks, heat + count * burn), price + count * burn * prices[item]
                if total not in best or cost < best[total][0]:
                    best[total] = cost, (*lots, (item, count))
            left, lot = left - count, lot * 2
    chosen: Counter[str] = Counter()
    for item, count in best[max(best)][1]:
        chosen[item] += count
    return chosen
