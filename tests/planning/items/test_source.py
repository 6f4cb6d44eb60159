"""What the solver does for any source, shown with one that yields items with components."""

from collections import Counter
from dataclasses import dataclass

import pytest

from aimc.game.world.content.loot import Loot
from aimc.planning.items.keys import id_of, key_of
from aimc.planning.items.plan import plan_for
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Source
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.sources.craft import Crafting
from aimc.planning.items.steps import Step
from aimc.planning.items.trips import KnownSite
from aimc.planning.items.ways import Way
from aimc.support.errors import Refused

POTION, STAND, BRUSH = "minecraft:potion", "minecraft:brewing_stand", "minecraft:brush"
WART, CREAM, SHERD = "minecraft:nether_wart", "minecraft:magma_cream", "minecraft:heart_pottery_sherd"
WATER, AWKWARD, FIREPROOF = (
    key_of(POTION, {"minecraft:potion_contents": f"minecraft:{name}"})
    for name in ("water", "awkward", "fire_resistance")
)
SITES = {STAND: KnownSite((3, 64, 3), 20), "minecraft:crafting_table": KnownSite((2, 64, 3), 20)}


@dataclass(frozen=True, kw_only=True)
class MakeStep(Step):
    kind = "make"


class Making(Source):
    name = "make"
    rule = "allowMaking"

    def ways(self):
        yield Way(self.name, AWKWARD, 3, 400, (((WATER,), 3), ((WART,), 1)), station=STAND)
        yield Way(self.name, FIREPROOF, 3, 400, (((AWKWARD,), 3), ((CREAM,), 1)), station=STAND)
        yield Way(self.name, SHERD, 1, 100, tools=(BRUSH,))

    def draft(self, batch, needs):
        way, count = batch.way, batch.uses * batch.way.count
        needs.draft.add(MakeStep(item=way.item, count=count, ticks=batch.ticks, gives=Counter({way.item: count}),
                                 takes=batch.takes, gear=batch.gear, way=way, at=batch.at))  # fmt: skip


@pytest.fixture(scope="module")
def plan(catalog):
    index = SourceIndex(catalog, Loot({"blocks": [], "mobs": []}), [Crafting, Making])
    return lambda wanted, stock, **facts: plan_for(index, Situation(Counter(stock), sites=SITES, **facts), wanted)


def test_a_key_is_the_id_and_its_components_in_a_fixed_order():
    assert key_of(POTION, {}) == POTION == id_of(POTION) == id_of(WATER)
    assert key_of(POTION, {"minecraft:b": "1", "a": "2"}) == "minecraft:potion[a=2,b=1]"


def test_an_input_with_components_is_made_for_the_way_that_needs_it(plan):
    stock = {WATER: 3, POTION: 3, WART: 1, "minecraft:slime_ball": 1, "minecraft:blaze_powder": 1}
    made = plan({FIREPROOF: 2}, stock)
    assert list(map(str, made.steps)) == [
        "make 3 potion[potion_contents=minecraft:awkward] at 3 64 3",
        "craft 1 magma_cream",
        "make 3 potion[potion_contents=minecraft:fire_resistance] at 3 64 3",
    ]
    assert made.steps[-1].takes == {AWKWARD: 3, CREAM: 1}
    assert Counter(stock) - made.claimed == {POTION: 3}


def test_only_the_same_components_will_do(plan):
    assert not plan({FIREPROOF: 1}, {FIREPROOF: 1}).steps
    with pytest.raises(Refused, match=r"needs potion\[potion_contents=minecraft:awkward\]: needs nether_wart"):
        plan({FIREPROOF: 1}, {WATER: 3, POTION: 3, CREAM: 1})


def test_a_tool_that_wears_out_is_replaced(plan):
    parts = dict.fromkeys(("minecraft:feather", "minecraft:copper_ingot", "minecraft:stick"), 1)
    steps = plan({SHERD: 14}, parts, uses=Counter({BRUSH: 4})).steps
    assert list(map(str, steps)) == [
        "make 4 heart_pottery_sherd",
        "craft 1 brush at 2 64 3",
        "make 10 heart_pottery_sherd",
    ]


def test_a_way_may_be_known_only_in_one_situation(plan):
    book = key_of("minecraft:enchanted_book", {"stored_enchantments": "{mending:1}"})
    offer = Way("make", book, 1, 10, ((("minecraft:emerald",), 9),))
    stock = {"minecraft:emerald_block": 1}
    assert [step.item for step in plan({book: 1}, stock, local_ways=[offer]).steps] == ["minecraft:emerald", book]
    with pytest.raises(Refused, match="no recipe makes it"):
        plan({book: 1}, stock)


def test_a_source_is_closed_by_its_rule(plan):
    with pytest.raises(Refused, match="this server has allowMaking off"):
        plan({AWKWARD: 1}, {WATER: 3, WART: 1}, rules_off={"allowMaking"})
