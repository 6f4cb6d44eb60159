from collections import Counter

import pytest

from aimc.game.world.geometry import NETHER, OVERWORLD
from aimc.planning.items import prices
from aimc.planning.items.crossings import plan_near_or_far, with_crossings
from aimc.planning.items.plan import plan_for
from aimc.planning.items.situation import Situation
from aimc.planning.items.sources.nether_mobs import GOLD, PURSE
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import KnownSite
from aimc.support.errors import Refused
from tests.planning.items import test_plan

game, gateway, index = test_plan.game, test_plan.gateway, test_plan.index


def steps_for(index, item, count=1, **facts):
    situation = Situation(**{"abroad": Situation(dimension=NETHER), **facts})
    return with_crossings(plan_near_or_far(index, situation, {f"minecraft:{item}": count})[0]).steps


def crossings(steps):
    return [step.item for step in steps if step.kind == "cross"]


@pytest.mark.parametrize(
    "item", ["ender_eye", "comparator", "redstone_lamp", "netherite_ingot", "rib_armor_trim_smithing_template"]
)
async def test_the_work_at_home_comes_before_one_crossing(index, item):
    steps = steps_for(index, item)
    assert crossings(steps) == [NETHER]
    later = steps[[step.kind for step in steps].index("cross") :]
    assert {step.trip.level for step in later if isinstance(step, TripStep)} == {NETHER}


async def test_it_stays_for_what_the_overworld_has_even_if_it_found_none(index):
    assert not crossings(steps_for(index, "gold_nugget", 64))
    with pytest.raises(Refused, match="it found none"):
        steps_for(index, "stick", explored="it has looked everywhere")


async def test_one_pearl_comes_from_an_enderman_and_a_dozen_from_piglins(index):
    assert not crossings(steps_for(index, "ender_pearl"))
    [barter] = [step for step in steps_for(index, "ender_pearl", 12) if step.kind == "barter"]
    assert (barter.count, barter.takes) == (184, Counter())


async def test_it_gets_the_gold_for_piglins_in_the_nether_a_purse_at_a_time(index):
    steps = steps_for(index, "ender_pearl", 12, dimension=NETHER, abroad=Situation())
    assert (crossings(steps), steps[-1].takes) == ([], Counter({GOLD: PURSE}))


@pytest.mark.parametrize(("pearls", "held", "purse"), [(12, 35, 70), (12, 105, 105), (3, 35, 35), (1, 0, PURSE)])
async def test_it_saves_up_for_a_trip_to_far_piglins(index, pearls, held, purse):
    facts = {"stock": +Counter({GOLD: held}), "sites": {"minecraft:piglin": KnownSite((0, 64, 0), 600)}}
    steps = steps_for(index, "ender_pearl", pearls, dimension=NETHER, abroad=Situation(), **facts)
    assert steps[-1].takes == Counter({GOLD: purse})


@pytest.mark.parametrize(("ticks", "purse"), [(20, 2), (600, PURSE)])
async def test_it_takes_two_ingots_only_to_a_piglin_that_is_near(index, ticks, purse):
    facts = {"stock": Counter({GOLD: 2}), "sites": {"minecraft:piglin": KnownSite((0, 64, 0), ticks)}}
    steps = steps_for(index, "ender_pearl", 12, dimension=NETHER, abroad=Situation(), **facts)
    assert steps[-1].takes == Counter({GOLD: purse})


async def test_one_log_in_hand_does_not_lead_it_through_every_axe(index):
    sites = {"minecraft:jungle_log": KnownSite((3, 64, 0), 20, 30)}
    steps = steps_for(index, "ender_eye", 12, stock=Counter({"minecraft:jungle_log": 1}), sites=sites)
    assert steps[-1].item == "minecraft:ender_eye"


async def test_from_the_nether_it_goes_home_for_what_is_not_there(index):
    assert crossings(steps_for(index, "paper", dimension=NETHER, abroad=Situation())) == [OVERWORLD]


async def test_where_mobs_need_a_player_it_asks_its_owner_along(index):
    quiet, off = Situation(dimension=NETHER, monsters_spawn=False), frozenset({"netherSpawns"})
    with pytest.raises(Refused, match="netherSpawns off, so come along"):
        steps_for(index, "blaze_powder", abroad=quiet, rules_off=off)


async def test_the_plans_of_one_situation_are_priced_once_and_come_out_as_if_alone(index, monkeypatch):
    def situation():
        return Situation(Counter({"minecraft:iron_ingot": 5}), abroad=Situation(dimension=NETHER))

    orders = [{f"minecraft:{item}": 1} for item in ("comparator", "golden_boots", "cake", "ender_eye")]
    alone = [list(map(str, plan_for(index, situation(), order).steps)) for order in orders]
    made, shared = [], situation()
    monkeypatch.setattr(prices, "Prices", lambda *given, real=prices.Prices: made.append(given) or real(*given))
    assert [list(map(str, plan_for(index, shared, order).steps)) for order in orders] == alone
    assert len(made) == 2, "with its stock and without"


@pytest.mark.parametrize(
    "facts",
    [
        {"stock": Counter({"minecraft:quartz": 4})},
        {"sites": {"minecraft:nether_quartz_ore": KnownSite((0, 64, 0), 20_000)}},
    ],
)
async def test_it_stays_for_a_thing_of_the_nether_that_it_can_get_at_home(index, facts):
    assert not crossings(steps_for(index, "quartz_block", **facts))


async def test_a_long_dig_begins_with_only_as_many_pickaxes_as_leave_room_to_work(index):
    stock = Counter({"minecraft:cobblestone": 640, "minecraft:stick": 192, "minecraft:crafting_table": 1})
    steps = steps_for(index, "diamond", 64, stock=stock)
    assert sum(step.count for step in steps if step.kind == "dig") > 2000
    before_the_dig = steps[: [step.kind for step in steps].index("dig")]
    assert 1 <= sum(step.gives["minecraft:stone_pickaxe"] for step in before_the_dig) <= 8


@pytest.mark.parametrize(("arrows", "goes_home"), [(5, False), (1, True)])
async def test_it_hunts_ghasts_on_with_the_arrows_that_it_has_left(index, arrows, goes_home):
    stock, uses = Counter({"minecraft:bow": 1, "minecraft:arrow": arrows}), Counter({"minecraft:bow": 300})
    steps = steps_for(index, "ghast_tear", stock=stock, uses=uses, dimension=NETHER, abroad=Situation())
    assert (OVERWORLD in crossings(steps)) == goes_home
