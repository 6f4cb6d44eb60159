from collections import Counter

import pytest

from aimc.planning.items.from_stock import plan_crafts
from aimc.planning.items.recipes import recipes_by_result


def full(items):
    return {f"minecraft:{name}": count for name, count in items.items()}


def replayed(catalog, stock, plan):
    left = Counter(stock)
    for craft in plan.crafts:
        assert all(item in each for item, each in zip(craft.items, filter(None, craft.recipe.ingredients), strict=True))
        assert Counter(craft.items) <= left
        left.subtract(craft.items)
        left[craft.recipe.result] += craft.recipe.count
        left.update(filter(None, (catalog.items[item].remainder for item in craft.items)))
    return +left


@pytest.mark.parametrize(("stock", "item", "count", "left"), [
    ({"oak_log": 1}, "stick", 5, {"stick": 8}),
    ({"bamboo": 2, "charcoal": 1}, "torch", 1, {"torch": 4}),
    ({"iron_block": 1, "iron_nugget": 3}, "iron_nugget", 1, {"iron_nugget": 12, "iron_ingot": 8}),
    ({"string": 12, "oak_log": 1, "poppy": 1}, "red_bed", 1, {"red_bed": 1, "oak_planks": 1}),
    ({"oak_planks": 2, "birch_planks": 6}, "chest", 1, {"chest": 1}),
    ({"oak_planks": 6, "birch_planks": 8}, "oak_sign", 1, {"oak_sign": 3, "birch_planks": 6, "stick": 3}),
    ({"oak_planks": 4, "birch_planks": 8}, "oak_fence", 1, {"oak_fence": 3, "birch_planks": 6, "stick": 2}),
    ({"oak_log": 2, "acacia_planks": 6}, "composter", 1, {"composter": 1, "oak_log": 2, "acacia_slab": 5}),
])
def test_a_plan_can_be_carried_out(catalog, stock, item, count, left):
    plan = plan_crafts(catalog, full(stock), [(f"minecraft:{item}", count)])
    assert not plan.missing
    assert replayed(catalog, full(stock), plan) == plan.stock == full(left)


@pytest.mark.slow
def test_every_recipe_is_planned_from_just_its_ingredients(catalog):
    for item, recipes in recipes_by_result(catalog).items():
        stock = Counter(next(each for each in options if each != item) for options in recipes[0].ingredients
                        if set(options) - {item})
        if all(set(options) - {item} for options in recipes[0].ingredients if options):
            assert not plan_crafts(catalog, stock, [(item, 1)]).missing, item


def test_dyes_and_wool_do_not_go_round_for_ever(catalog):
    dyes = {item: 64 for item in catalog.items if item.endswith("_dye")}
    plan = plan_crafts(catalog, dyes | full({"white_wool": 2, "oak_planks": 3}), [("minecraft:lime_bed", 1)])
    assert plan.missing.total() == 1
