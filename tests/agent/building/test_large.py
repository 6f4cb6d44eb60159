"""Plans that are built in stages. A great deal of air makes a small structure count as one."""

import os
import signal
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from aimc.agent.building.cells.drawing import positions
from aimc.agent.building.cells.pattern import Pattern
from aimc.agent.building.cells.void import Void
from aimc.agent.building.plan.blueprint import parse_block
from aimc.agent.building.plan.composition import Sources, compose
from aimc.agent.building.survival.large.stages import Stages
from aimc.agent.building.survival.props import prop_for
from aimc.agent.building.survival.site import Site
from aimc.agent.building.survival.supports import ALL_SIDES
from aimc.agent.building.survival.trial_world import TrialWorld
from aimc.agent.commands.shapes.shape_list import parse_shapes
from aimc.game.world.geometry import Zone
from aimc.game.world.terrain.model import World
from aimc.planning.paths.route import Node
from tests.agent.building.structures import at, box
from tests.agent.building.test_survival import AGENT, cells_of, give, run
from tests.scenarios import observe

SKY = {"shape": "box", "from": [-10, 64, 0], "to": [30, 103, 40], "block": "air"}
CHESTS = [(-3, 64, -4), (-1, 64, -4), (1, 64, -4)]


@pytest.mark.parametrize(
    "turn", [{}, {"rotate": 90}, {"rotate": 270, "mirror": "x"}, {"mirror": "z", "pivot": [1, 0, 2]}]
)
def test_air_that_is_kept_as_voids_gives_the_same_plan(catalog, turn):
    grid = np.random.default_rng(1).integers(0, 3, (5, 3, 7), dtype=np.int32)
    regions = {Zone(0, 0, 0, 4, 2, 6): Pattern(grid, ["air", "stone", None])}
    clone = {"shape": "clone", "from": [0, 0, 0], "to": [4, 2, 6], "at": [2, 64, 3], **turn}
    shapes = parse_shapes([box([0, 64, 0], [9, 64, 9], "dirt"), clone, box([0, 66, 0], [3, 66, 9], "glass")])
    dense, sparse = (compose(shapes, replace(Sources(catalog, regions=regions), sparse_from=n)) for n in (1000, 1))
    assert sparse.voids
    assert sparse.report()["cells"] == dense.report()["cells"]
    assert sparse.contested == dense.contested
    air = np.concatenate([tile.cells() for void in sparse.voids for tile in void.tiles()])
    assert sparse.with_air(air).drawing.cells() == dense.drawing.cells()


def test_tiles_hold_each_cell_once():
    cells = np.unique(np.random.default_rng(2).integers(-50, 50, (500, 3)), axis=0)
    found = [pos for tile in Void.tiles_of(cells) for pos in positions(tile.cells())]
    assert sorted(found) == positions(cells)


def stages_of(catalog, blocks, slots):
    site = Site(World(catalog), {pos: parse_block(catalog, text) for pos, text in blocks.items()})
    site.survey((0, 0, 0))
    stages, fresh = Stages(site), np.ones(len(site.at), np.bool_)
    while fresh.any():
        rows = stages.next(fresh, np.zeros_like(fresh), slots, lambda _: 10_000)
        assert rows
        fresh[rows] = False
        yield [site.pos(row) for row in rows]


def test_each_stage_fits_a_load_and_comes_after_what_is_under_it(catalog):
    wools = [name for name in catalog.items if name.endswith("_wool")]
    blocks = {(x, y, z): wools[(x // 3 + y * z) % 16] for x, y, z in np.ndindex(20, 8, 9)}
    done = set()
    for stage in stages_of(catalog, blocks, 6):
        assert sum(-(-count // 64) for count in Counter(map(blocks.get, stage)).values()) <= 6
        done.update(stage)
        assert all((x, y - 1, z) in done for x, y, z in stage if y)
    assert done == blocks.keys()


def test_a_thin_mast_is_not_built_six_blocks_to_a_trip(catalog):
    assert list(map(len, stages_of(catalog, {(0, y, 0): "stone" for y in range(40)}, 4))) == [36, 4]


def test_a_block_comes_no_sooner_than_what_holds_it_and_water_after_its_basin(catalog):
    blocks = {(x, 1, z): "stone" for x in range(70) for z in range(3)}
    blocks |= {(x, 0, 1): "lantern[hanging=true]" for x in range(70)}
    blocks |= {(x, 1, 3): "wall_torch[facing=south]" for x in range(70)} | {(60, 1, 1): "water"}
    del blocks[60, 0, 1]
    stage_of = {pos: number for number, stage in enumerate(stages_of(catalog, blocks, 4)) for pos in stage}
    for x in set(range(70)) - {60}:
        assert stage_of[x, 0, 1] >= stage_of[x, 1, 1]
        assert stage_of[x, 1, 3] >= stage_of[x, 1, 2]
    assert all(stage_of[60, 1, 1] > stage_of[x, 1, 0] for x in range(55, 66))


def test_high_up_a_prop_reaches_out_from_a_block_rather_than_up_from_the_ground(catalog):
    world = World(catalog)
    world.set_bounds("minecraft:overworld", (0, 0, 0, 16, 48, 16))
    air, stone = (world.palette.code(parse_block(catalog, name).state.id) for name in ("air", "stone"))
    for level, code in enumerate((stone, air, air)):
        world.put_section((0, level, 0), np.array([code], np.uint16))
    world.put((12, 44, 5), stone)
    _, chain = prop_for(world, (2, 44, 5), ALL_SIDES[::-1], lambda _: 2)
    assert chain == [(x, 44, 5) for x in range(3, 12)]


@pytest.mark.parametrize(("water", "has_way_down"), [("water[level=8]", True), ("water[level=0]", False)])
def test_a_waterfall_beside_its_tower_does_not_keep_it_from_digging_down(catalog, water, has_way_down):
    world = World(catalog)
    world.set_bounds("minecraft:overworld", (0, 0, 0, 16, 64, 16))
    air, stone, wet = (world.palette.code(parse_block(catalog, name).state.id) for name in ("air", "stone", water))
    for level, code in enumerate((stone, air, air, air)):
        world.put_section((0, level, 0), np.array([code], np.uint16))
    for y in range(26, 56):
        world.put((9, y, 8), wet)
    trial, top = TrialWorld(world), Node((8, 56, 8), 56, True)
    trial.copy(Zone(0, 0, 0, 15, 63, 15), top.cell, [(8, y, 8) for y in range(16, 56)], np.zeros((0, 3), np.int64))
    assert (trial.way_out(top, [(2, 16, 2)]) is not None) == has_way_down


@pytest.mark.slow
def test_a_floating_structure_is_built_in_loads_and_goes_on_after_a_stop_and_a_restart(new_sandbox, catalog):
    sandbox = new_sandbox(latency_ms=150)
    client = sandbox.client
    client.must("spawn", name="Bob")
    dyed = [name for name in catalog.items if name.endswith(("_wool", "_concrete"))]
    blocks = [at([4 + n % 4, 78 + n // 16, 4 + n // 4 % 4], name) for n, name in enumerate(dyed)]
    client.run(f"tp {AGENT} 0.5 64 -1.5", "setblock 12 64 9 dirt")
    for number, (x, y, z) in enumerate(CHESTS):
        client.run(f"setblock {x} {y} {z} chest")
        give(client, dict.fromkeys(dyed[number::3], 1), f"block {x} {y} {z}")
        client.must("remember", name=f"store{number}", x=x, y=y, z=z, use=True)
    give(client, {"cobblestone": 64, "diamond_pickaxe": 1})

    def sprint_until_aloft(is_aloft=True):
        while (client.status()["y"] > 74) != is_aloft:
            client.run("tick sprint 20")

    client.run("tick freeze")
    client.must("build", shapes=[SKY, *blocks])
    sprint_until_aloft()
    client.must("stop")
    task = client.must("build", shapes=[SKY, *blocks])["taskId"]
    sprint_until_aloft(False)
    sprint_until_aloft()
    client.run("tick sprint 80")
    os.kill(sandbox.running.hosts[0].pid, signal.SIGKILL)
    sandbox.running.restart_host(0)
    client.run("tick unfreeze")
    ending = client.get(f"/tasks/{task}?timeout=80")
    assert ending["ok"], ending
    for pos, wanted in cells_of(catalog, blocks).items():
        client.run(f"execute if block {' '.join(map(str, pos))} {wanted}")
    client.run("execute if block 12 64 9 air")
    assert observe.tally(client.status()["inventory"])["minecraft:cobblestone"] == 64
    assert run(client, "goto", x=0, y=64, z=-2)["ok"]


@pytest.mark.slow
@pytest.mark.parametrize("is_roofed", [False, True])
def test_from_a_ledge_with_no_way_down_it_builds_its_way_back_to_its_tower(new_sandbox, is_roofed):
    client = new_sandbox().client
    client.must("spawn", name="Bob")
    ledge = [at([14, 74, 14], "stone"), at([14, 75, 14], "white_carpet"), at([14, 77, 14], "white_wool")]
    ledge = ledge if is_roofed else ledge[:1]
    client.run(*(f"setblock {' '.join(map(str, each['from']))} {each['block']}" for each in ledge))
    client.run("setblock -3 64 -4 barrel", "item replace block -3 64 -4 container.0 with red_wool")
    client.must("home", x=-3, y=64, z=-4)
    give(client, {"cobblestone": 64, "diamond_pickaxe": 1})
    plan = [SKY, at([8, 78, 8], "red_wool"), *ledge]

    client.run("tick freeze")
    client.must("build", shapes=plan)
    while client.status()["y"] < 73:
        client.run("tick sprint 10")
    client.must("stop")
    client.run(f"tp {AGENT} 14.5 75.1 14.5", "tick sprint 20", "tick unfreeze")
    ending = run(client, "build", shapes=plan)
    assert ending["ok"], ending
    assert (client.status()["y"], client.status()["health"]) == (64, 20)


@pytest.mark.slow
def test_with_no_blocks_left_it_fetches_some_to_take_down_a_tower_from_before(new_sandbox):
    client = new_sandbox().client
    client.must("spawn", name="Bob")
    client.run("setblock -3 64 -4 barrel")
    client.must("home", x=-3, y=64, z=-4)
    give(client, {"cobblestone": 64, "diamond_pickaxe": 1, "red_wool": 1})
    plan = [SKY, at([8, 94, 8], "red_wool")]

    client.run("tick freeze")
    client.must("build", shapes=plan)
    while (status := client.status())["y"] < 88:
        client.run("tick sprint 10")
    client.must("stop")
    client.run(*(f"item replace entity {AGENT} container.{slot} with air" for slot in range(4)))
    client.run(f"tp {AGENT} 0.5 64 0.5", "setblock 8 94 8 red_wool", "tick unfreeze")
    give(client, {"diamond_pickaxe": 1})
    give(client, {"cobblestone": 64}, "block -3 64 -4")
    ending = run(client, "build", shapes=plan)
    assert ending["ok"], ending
    client.run(*(f"execute if block {int(status['x'] // 1)} {y} {int(status['z'] // 1)} air" for y in range(64, 90)))


def test_spent_tools_are_left_in_storage_and_a_fresh_one_is_taken(client, catalog):
    client.must("spawn", name="Bob")
    wool = [name for name in catalog.items if name.endswith("_wool")]
    chest, spent = "block -3 64 -4", "diamond_pickaxe[damage=1557]"
    client.run("setblock -3 64 -4 barrel", "setblock -1 64 -4 barrel")
    client.run(*(f"item replace entity {AGENT} container.{slot} with {spent}" for slot in range(24)))
    client.run(f"item replace entity {AGENT} container.24 with diamond_pickaxe[damage=1500]")
    client.run(f"item replace {chest} container.20 with {spent}")
    client.run(f"item replace {chest} container.21 with diamond_pickaxe")
    give(client, dict.fromkeys(wool, 1), chest)
    for x in (-3, -1):
        client.must("remember", name=f"store{x}", x=x, y=64, z=-4, use=True)
    try:
        ending = run(client, "build", shapes=[SKY, *(at([n % 4, 64, 4 + n // 4], name) for n, name in enumerate(wool))])
    finally:
        for x in (-3, -1):
            client.must("forget", name=f"store{x}")
    assert ending["ok"], ending
    carried = [stack for stack in client.status()["inventory"] if stack["item"] == "minecraft:diamond_pickaxe"]
    assert sorted(stack.get("damage", 0) for stack in carried) == [0, 1500]


def test_it_clears_nothing_for_a_large_plan_that_it_has_no_materials_for(client):
    client.must("spawn", name="Bob")
    client.run("setblock 5 64 5 dirt")
    ending = run(client, "build", shapes=[SKY, at([4, 64, 4], "bricks")])
    assert (ending["result"]["lacking"], ending["result"]["broken"]) == ({"minecraft:bricks": 1}, {})
