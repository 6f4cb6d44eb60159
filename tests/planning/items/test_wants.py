from collections import Counter

import pytest

from aimc.planning.items.plan import plan_for
from aimc.planning.items.situation import Situation
from aimc.planning.items.wants import choices, share_out, wants_named
from aimc.support.errors import BadInput
from tests.planning.items import test_plan
from tests.planning.items.test_plan import FAR, NEAR, full

game, gateway, index = test_plan.game, test_plan.gateway, test_plan.index


@pytest.mark.parametrize(
    ("text", "wants"),
    [
        ("Iron Armour", "iron_helmet iron_chestplate iron_leggings iron_boots"),
        ("wood tools", "wooden_pickaxe wooden_axe wooden_shovel wooden_sword"),
        ("gold_sword", "golden_sword"),
        ("torches", "torch"),
        ("iron", "iron_ingot"),
        ("oak_wood", "oak_wood"),
        ("logs", "wood"),
        ("bed", "#beds"),
        ("#minecraft:wool", "#wool"),
    ],
)
def test_plain_words_name_wants(catalog, text, wants):
    assert [want.removeprefix("minecraft:") for want in wants_named(catalog, text)] == wants.split()


@pytest.mark.parametrize("text", ["dirt_armor", "#nothing", "#", "diamnod"])
def test_other_words_are_refused(catalog, text):
    with pytest.raises(BadInput, match="no item"):
        wants_named(catalog, text)


def test_food_is_what_makes_a_safe_and_cheap_meal(catalog):
    food = {item.removeprefix("minecraft:") for item in choices(catalog, "food")}
    assert {"bread", "cooked_beef"} <= food
    assert food.isdisjoint({"beef", "rotten_flesh", "golden_carrot", "golden_apple"})


def test_no_item_meets_two_wants(catalog):
    met, lacking = share_out(catalog, {"wood": 4, "minecraft:oak_log": 2}, full({"oak_log": 3, "birch_log": 2}))
    assert (met, lacking) == (full({"oak_log": 3, "birch_log": 2}), {"wood": 1})


@pytest.mark.parametrize(
    ("want", "near", "made"),
    [("wood", "birch_log", "birch_log"), ("food", "pig", "cooked_porkchop"), ("#beds", "sheep", "white_bed")],
)
def test_a_kind_is_met_by_what_is_nearest(index, want, near, made):
    sites = {"minecraft:oak_log": FAR, "minecraft:cow": FAR, "minecraft:birch_log": NEAR, f"minecraft:{near}": NEAR}
    plan = plan_for(index, Situation(sites=sites), {want: 2})
    given = sum((step.gives for step in plan.steps), Counter())
    assert given.keys() & choices(index.catalog, want) == {f"minecraft:{made}"}


def test_a_worn_tool_is_replaced_before_a_long_job(index):
    stock, uses = full({"cobblestone": 3, "stick": 2, "crafting_table": 1}), full({"stone_pickaxe": 10})
    plan = plan_for(index, Situation(stock, uses, {"minecraft:coal_ore": NEAR}), full({"coal": 64}))
    assert (plan.steps[0].kind, plan.steps[0].item) == ("craft", "minecraft:stone_pickaxe")
