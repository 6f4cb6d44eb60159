import json
import os
import random
import subprocess
import sys
import threading
import tracemalloc
from dataclasses import replace
from itertools import product
from math import dist

import numpy as np
import pytest

from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.planning.paths import goals, planner
from aimc.planning.paths.planner import USUAL, Search, optimal
from aimc.planning.paths.route import WALKING, Abilities, Ending, Gait, Node
from tests.support.scene import fill, open_world, put

START = Node((0, 64, 0), 64, grounded=True)
MINER = Abilities(dig_ticks=lambda block: 8 if block.block == "minecraft:stone" else None, blocks=8)


def plan(world, *wanted, abilities=WALKING, **options):
    return Search(world, START, wanted, abilities, **options).run()


def rough_route(catalog, seed, effort=USUAL):
    world, dice = open_world(catalog), random.Random(seed)
    for _ in range(150):
        x, z = dice.randint(2, 18), dice.randint(-6, 18)
        block = dice.choice(["stone", "bedrock", "oak_fence", "water"])
        fill(world, (x, 64, z), (x, dice.randint(64, 66), z + 1), block)
    return plan(world, goals.cell((20, 64, 12)), abilities=MINER, effort=effort)


@pytest.fixture
def world(catalog):
    return open_world(catalog)


def test_costs_are_game_ticks(world):
    route = plan(world, goals.cell((20, 64, 0)))
    assert route.ticks == pytest.approx(62, rel=0.01)
    assert plan(world, goals.cell((10, 64, 10))).ticks == pytest.approx(route.ticks / 2**0.5, rel=0.01)


def test_it_gives_a_monster_that_it_fears_a_wide_berth(world):
    start, goal, monster = Node((-24, 64, 0), 64, grounded=True), goals.cell((24, 64, 0)), (0, 64, 0)
    route = Search(world, start, [goal], Abilities(monsters=(monster,))).run()
    assert route.ending == Ending.ARRIVED
    assert min(dist(node.cell, monster) for node in route.nodes) > 15


def test_it_takes_the_cheapest_goal_rather_than_the_nearest(world):
    fill(world, (2, 64, -12), (2, 66, 12), "stone")
    assert plan(world, goals.cell((3, 64, 0)), goals.cell((-8, 64, 0))).goal.cell == (-8, 64, 0)


def test_it_stops_at_a_distance_or_within_reach(world):
    put(world, (12, 64, 0), "stone")
    assert plan(world, goals.near((12.5, 64, 0.5), 5)).nodes[-1].cell == (7, 64, 0)
    assert plan(world, goals.reach((12, 64, 0), 4.5)).nodes[-1].cell == (8, 64, 0)


@pytest.mark.parametrize(("depth", "floor", "ending"), [
    (3, "air", Ending.ARRIVED), (4, "air", Ending.EXHAUSTED),
    (12, "water", Ending.ARRIVED), (3, "lava", Ending.EXHAUSTED),
])
def test_it_drops_only_where_that_does_not_hurt(world, depth, floor, ending):
    fill(world, (2, 64 - depth, 0), (2, 63, 0), "air")
    put(world, (2, 64 - depth, 0), floor)
    assert plan(world, goals.cell((2, 64 - depth, 0))).ending == ending


def test_it_digs_no_block_that_holds_back_a_fluid(world):
    put(world, (1, 62, 0), "lava")
    route = plan(world, goals.cell((0, 58, 0)), abilities=MINER)
    assert route.ending == Ending.ARRIVED
    assert (0, 62, 0) not in {cell for node in route.nodes for cell in node.clears}


@pytest.mark.parametrize("height", [66, 67])
def test_it_does_not_pass_under_lava(world, height):
    put(world, (3, height, 0), "lava")
    assert (3, 64, 0) not in [node.cell for node in plan(world, goals.cell((6, 64, 0))).nodes]


def test_its_stairs_never_dig_away_their_own_steps(world):
    route = plan(world, goals.cell((0, 56, 0)), abilities=replace(MINER, shaft_ticks=1000, one_way_ticks=None))
    floors = {(x, y - 1, z) for x, y, z in (node.cell for node in route.nodes)}
    assert route.ending == Ending.ARRIVED
    assert not floors & {cell for node in route.nodes for cell in node.clears}


def test_it_digs_the_block_underfoot_only_if_it_knows_what_is_below(world):
    below = goals.cell((0, 63, 0))
    assert len(plan(world, below, abilities=MINER).nodes) == 2
    world.put((0, 62, 0), HIDDEN_CODE)
    assert plan(world, below, abilities=MINER).nodes[-2].cell != START.cell


def buried(world):
    for x, y, z in product(range(-2, 3), range(2, 4), range(-2, 3)):
        world.put_section((x, y, z), np.array([HIDDEN_CODE], np.uint16))
    fill(world, (-20, 63, -20), (20, 63, 20), "stone")
    fill(world, (0, 36, 0), (0, 37, 0), "air")
    return goals.cell((0, 36, 0))


def test_a_wary_route_tunnels_round_a_cave_but_walks_its_own_tunnel(world):
    buried(world)
    fill(world, (-16, 36, 0), (16, 37, 0), "air")
    fill(world, (-6, 36, -3), (6, 40, 3), "air")
    start, goal = Node((-16, 36, 0), 36, grounded=True), goals.cell((16, 36, 0))

    bold, wary = (Search(world, start, [goal], replace(MINER, shuns_caves=shuns)).run() for shuns in (False, True))

    def in_the_cave(route):
        return [(x, y, z) for x, y, z in (node.cell for node in route.nodes) if abs(x) <= 6 and abs(z) <= 3 and y >= 36]

    assert wary.ending == Ending.ARRIVED
    assert len(in_the_cave(bold)) == 13
    assert not in_the_cave(wary)
    assert not any(node.clears for node in wary.nodes if abs(node.cell[0]) > 12)


def test_a_wary_route_crosses_open_ground_and_woods_like_any_other(world):
    fill(world, (4, 68, -8), (16, 69, 8), "oak_leaves")
    goal = goals.cell((20, 64, 0))
    assert plan(world, goal, abilities=replace(MINER, shuns_caves=True)).ticks == plan(world, goal).ticks


def test_a_route_that_may_not_dive_digs_under_the_lake_instead(world):
    fill(world, (3, 58, -3), (9, 63, 3), "water")
    goal = goals.near((6.5, 56, 0.5), 2.2)
    slow = Abilities(dig_ticks=lambda block: 30 if block.block == "minecraft:stone" else None)

    diving, dry = (plan(world, goal, abilities=replace(slow, dives=dives)) for dives in (True, False))

    assert dry.ending == Ending.ARRIVED
    assert any(node.breath for node in diving.nodes)
    assert not any(node.breath for node in dry.nodes)


def test_it_goes_down_by_a_cave_that_it_knows_and_not_through_rock(world):
    goal = buried(world)
    for step in range(27):
        fill(world, (step - 13, 62 - step, 8), (step - 13, 65 - step, 8), "air")
    fill(world, (0, 36, 8), (13, 37, 8), "air")
    usual, best = (plan(world, goal, abilities=MINER, effort=effort) for effort in (USUAL, optimal(500_000)))
    assert usual.ending == best.ending == Ending.ARRIVED
    assert usual.ticks <= best.ticks * 1.1


def test_where_it_knows_no_cave_it_digs_down_without_trying_every_way(world):
    route = plan(world, buried(world), abilities=MINER, explore=True)
    assert route.ending == Ending.ARRIVED
    assert route.searched < 5000


@pytest.mark.parametrize(("level", "ending"), [(4, Ending.ARRIVED), (5, Ending.EXHAUSTED)])
def test_it_climbs_out_of_water_only_where_it_floats_high_enough(world, level, ending):
    fill(world, (0, 61, 0), (0, 62, 0), "water")
    put(world, (0, 63, 0), f"water[level={level}]")
    afloat = Node((0, 63, 0), 63, grounded=False)
    assert Search(world, afloat, [goals.cell((3, 64, 0))]).run().ending == ending


@pytest.mark.parametrize(("around_legs", "ending"), [("air", Ending.ARRIVED), ("cobweb", Ending.EXHAUSTED)])
def test_it_does_not_jump_from_mud_out_of_a_cobweb(world, around_legs, ending):
    fill(world, (-1, 64, -1), (1, 65, 1), "stone")
    put(world, (0, 64, 0), "mud")
    put(world, (0, 65, 0), around_legs)
    assert Search(world, Node((0, 64, 0), 64.875, grounded=True), [goals.cell((1, 66, 0))]).run().ending == ending


@pytest.mark.parametrize("block", ["water", "vine[north=true]"])
def test_a_step_down_from_a_low_block_into_water_or_a_vine_builds_nothing(world, block):
    put(world, (0, 64, 0), "enchanting_table")
    fill(world, (1, 62, 0), (1, 64, 0), block)
    route = Search(world, Node((0, 64, 0), 64.75, grounded=True), [goals.cell((1, 64, 0))]).run()
    assert [node.gait for node in route.nodes[1:]] == [Gait.DROP]


@pytest.mark.parametrize(("beside", "ending"), [("air", Ending.ARRIVED), ("water", Ending.EXHAUSTED)])
def test_it_rides_down_only_a_bubble_column_with_a_dry_way_out(world, beside, ending):
    fill(world, (2, 54, 0), (2, 63, 0), "bubble_column[drag=true]")
    put(world, (2, 53, 0), "magma_block")
    fill(world, (3, 54, 0), (3, 55, 0), beside)
    assert plan(world, goals.cell((3, 54, 0))).ending == ending
    assert plan(world, goals.cell((2, 54, 0))).ending == Ending.EXHAUSTED
    assert plan(world, goals.cell((3, 54, 0)), abilities=Abilities(one_way_ticks=None)).ending == Ending.EXHAUSTED


@pytest.mark.parametrize(("floor", "height"), [("oak_slab[type=bottom]", 0.5), ("iron_trapdoor[half=bottom]", 3 / 16)])
def test_where_no_jump_is_high_enough_to_build_underfoot_it_builds_to_the_side_first(world, floor, height):
    put(world, (0, 70, 0), floor)
    start = Node((0, 70, 0), 70 + height, grounded=True)
    route = Search(world, start, [goals.cell((1, 73, 0))], Abilities(blocks=3)).run()
    assert [node.gait for node in route.nodes[1:]] == [Gait.BRIDGE, Gait.PILLAR, Gait.PILLAR]


@pytest.mark.parametrize(("dig_ticks", "lands"), [(8, False), (60, True)])
def test_it_swims_ashore_for_a_slow_dig(world, dig_ticks, lands):
    fill(world, (-8, 61, -16), (1, 63, 16), "water")
    fill(world, (2, 64, -10), (2, 65, 10), "bedrock")
    put(world, (2, 66, 0), "oak_log")
    afloat = Node((0, 63, 0), 63, grounded=False)
    route = Search(world, afloat, [goals.reach((2, 66, 0), 4.5, dig_ticks=dig_ticks)]).run()
    assert route.nodes[-1].grounded == lands


def test_it_builds_with_no_more_blocks_than_it_has(world):
    fill(world, (1, 64, 0), (1, 68, 0), "bedrock")
    top = goals.cell((1, 69, 0))
    assert [node.gait for node in plan(world, top, abilities=Abilities(blocks=4)).nodes].count(Gait.PILLAR) == 4
    assert plan(world, top, abilities=Abilities(blocks=3)).ending == Ending.EXHAUSTED


def test_what_is_not_loaded_is_not_air(world):
    far = goals.cell((200, 64, 0))
    assert plan(world, far).ending == Ending.EXHAUSTED
    toward = plan(world, far, explore=True)
    assert (toward.ending, toward.nodes[-1].cell) == (Ending.FRONTIER, (47, 64, 0))


def test_it_goes_round_a_cell_that_it_failed_to_get_to(world):
    route = plan(world, goals.cell((6, 64, 0)), abilities=replace(WALKING, shunned=((3, 64, 0),)))
    assert route.ending == Ending.ARRIVED
    assert (3, 64, 0) not in [node.cell for node in route.nodes]


@pytest.mark.parametrize("seed", range(5))
def test_routes_are_near_the_cheapest(catalog, seed):
    usual, best = rough_route(catalog, seed), rough_route(catalog, seed, optimal(500_000))
    assert usual.ending == best.ending == Ending.ARRIVED
    assert best.ticks <= usual.ticks <= best.ticks * 1.1


WITHOUT_NUMBA = """
import json, sys
sys.modules["numba"] = None
from aimc.planning.paths.kernel.jit import COMPILED
from aimc.game.world.content.catalog import Catalog
from tests.planning.paths.test_planner import rough_route
print(json.dumps([COMPILED, repr(rough_route(Catalog(json.load(sys.stdin)), 0))]))
"""


def test_without_numba_the_same_source_finds_the_same_route(catalog, catalog_document):
    document = json.dumps(catalog_document)
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_NUMBA], input=document, text=True, env=environment)
    assert json.loads(output) == [False, repr(rough_route(catalog, 0))]


def test_a_large_search_gives_its_memory_back(world, monkeypatch):
    monkeypatch.setattr(planner, "KEPT_NODES", 100)
    monkeypatch.setattr(planner, "_scratch", threading.local())
    planner.warm_up()
    held = []
    tracemalloc.start()
    try:
        for reach in (1, 30):
            plan(world, goals.cell((reach, 64, reach // 2)), effort=optimal(100_000))
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert held[0] > 10_000_000
    assert held[1] < 1_000_000


@pytest.mark.parametrize(("dimension", "digs_its_floor"), [("overworld", True), ("the_nether", False)])
def test_in_the_nether_it_does_not_dig_down_beside_unseen_rock(world, dimension, digs_its_floor):
    world.set_bounds(f"minecraft:{dimension}", [-3e7, -64, -3e7, 3e7, 320, 3e7])
    fill(world, (-4, 61, -4), (4, 62, 4), "air")
    world.put((1, 63, 0), HIDDEN_CODE)
    route = plan(world, goals.cell((0, 61, 0)), abilities=MINER)
    assert route.ending == Ending.ARRIVED
    assert (route.nodes[1].cell == (0, 61, 0)) == digs_its_floor
