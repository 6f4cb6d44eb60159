"""Survival building, through the REST API."""

from collections import Counter

import pytest

from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.plan.composition import Sources, compose
from aimc.agent.commands.shapes.shape_list import parse_shapes
from bench import building
from bench.areas import areas_in
from tests.agent.building.structures import HUT, STRUCTURES, TOWER, at, box
from tests.scenarios import observe
from tests.support.flat import Box

AGENT = "@e[type=aimc:agent]"
SCENE = Box(-2, 60, -4, 14, 76, 12)
TOOLS = {"minecraft:dirt": 48, "minecraft:iron_pickaxe": 1, "minecraft:iron_axe": 1}


@pytest.fixture
def client(borrow_sandbox):
    client = borrow_sandbox(latency_ms=150).client
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} 0.5 64 0.5", "tick sprint 10")
    return client


def cells_of(catalog, shapes):
    return Blueprint(catalog, compose(parse_shapes(shapes), Sources(catalog)).drawing).cells()


def give(client, items, holder=f"entity {AGENT}"):
    stacks = [(item, min(64, count - given)) for item, count in items.items() for given in range(0, count, 64)]
    for slot, (item, count) in enumerate(stacks):
        size = 1 if item.endswith("_bed") else count
        client.run(f"item replace {holder} container.{slot} with {item} {size}")
    client.run("tick sprint 5")


def materials(client, shapes):
    return client.must("build", shapes=shapes, dryRun=True)["data"]["materials"]


def run(client, kind, **fields):
    ending = client.command(kind, wait=True, waitTimeoutMs=85_000, **fields)
    assert ending["completed"], ending
    return ending


def assert_cells(client, cells, seen):
    for pos, wanted in cells.items():
        if seen[pos] != str(wanted.state):
            client.run(f"execute if block {' '.join(map(str, pos))} {wanted}")


def assert_built(client, catalog, shapes, before):
    """Every planned cell is right, no other has changed, and the agent is unhurt and can walk off."""
    cells, after = cells_of(catalog, shapes), observe.blocks(client, SCENE)
    assert_cells(client, cells, after)
    changed = {pos for pos in before.keys() - cells.keys() if before[pos] != after[pos]}
    assert not {pos: after[pos] for pos in changed if observe.HIDDEN not in (before[pos], after[pos])}
    assert client.status()["health"] == 20
    assert run(client, "goto", x=-2, y=64, z=0)["ok"]


def test_a_house_is_built_exactly_with_the_agent_outside(client, catalog):
    shapes, before = building.house((4, 65, 0)), observe.blocks(client, SCENE)
    needed = materials(client, shapes)
    give(client, needed | TOOLS)
    ending = run(client, "build", shapes=shapes)
    assert ending["ok"], ending
    assert ending["result"]["broken"].keys() <= {"minecraft:dirt"}
    status = client.status()
    assert not Box(4, 64, 0, 12, 80, 6).holds(*(status[axis] // 1 for axis in "xyz"))
    assert observe.tally(status["inventory"]) == TOOLS
    assert_built(client, catalog, shapes, before)
    again = run(client, "build", shapes=shapes)
    assert (again["ok"], again["result"]["placed"], again["result"]["broken"]) == (True, {}, {})


@pytest.mark.slow
def test_a_house_is_built_on_a_real_hillside(shared, new_sandbox, catalog):
    area = next(area for area in areas_in(shared / "terrain", None) if area.name == "forest_hills")
    corner, start = next(building.hillsides(area))
    client = new_sandbox(world=str(area.file), latency_ms=150).client
    client.run(f"tp Steve {' '.join(map(str, start))}")
    client.must("spawn", name="Bob")
    give(client, sum((Counter({item: count}) for item, count in building.KIT), Counter()))
    around = Box(*corner, *corner).grown(12)._replace(x0=corner[0] - 4, y0=corner[1] - 4, z0=corner[2] - 4)
    before, shapes = observe.blocks(client, around), building.house(corner)
    ending = run(client, "build", shapes=shapes)
    assert ending["ok"], ending
    cells, after = cells_of(catalog, shapes), observe.blocks(client, around)
    assert_cells(client, cells, after)
    assert not [pos for pos in after.keys() - cells.keys() if before[pos] == "minecraft:air" != after[pos]]
    assert run(client, "come")["ok"]


@pytest.mark.parametrize("name", STRUCTURES)
def test_structures(client, catalog, name):
    shapes, before = STRUCTURES[name], observe.blocks(client, SCENE)
    give(client, materials(client, shapes) | TOOLS)
    ending = run(client, "build", shapes=shapes)
    assert ending["ok"], ending
    assert ending["result"]["broken"].keys() <= {"minecraft:dirt", "minecraft:stone", "minecraft:cobblestone"}
    assert_built(client, catalog, shapes, before)


@pytest.mark.parametrize("how", ["build", "place"])
@pytest.mark.slow
def test_a_builder_with_just_the_materials_does_not_undo_its_own_work(client, catalog, how):
    before, started = observe.blocks(client, SCENE), client.status()["tick"]
    give(client, materials(client, HUT))
    if how == "place":
        solid = [(pos, wanted) for pos, wanted in cells_of(catalog, HUT).items() if not wanted.is_air]
        solid.sort(key=lambda cell: cell[0][1])
        calls = [{"x": x, "y": y, "z": z, "item": str(wanted), "queue": True} for (x, y, z), wanted in solid]
        for call in calls[:-1]:
            client.must("place", **call)
        ending = run(client, "place", **calls[-1])
    else:
        ending = run(client, "build", shapes=HUT)
    assert ending["ok"], ending
    events = client.get("/events", limit=200)["events"]
    assert not [event for event in events if event.get("event") == "task_failed"]
    assert client.status()["tick"] - started <= 6000
    assert not client.status()["inventory"]
    assert_built(client, catalog, HUT, before)


def test_a_stopped_build_goes_on_and_takes_down_the_old_scaffolding(client, catalog):
    shapes, before = TOWER, observe.blocks(client, SCENE)
    needed = materials(client, shapes)
    give(client, needed | TOOLS)
    client.run("tick freeze")
    client.must("build", shapes=shapes)
    while observe.tally(client.status()["inventory"])["minecraft:dirt"] > TOOLS["minecraft:dirt"] - 3:
        client.run("tick sprint 20")
    client.must("stop")
    client.run("tick sprint 20", "tick unfreeze")
    left = observe.tally(client.status()["inventory"])["minecraft:oak_planks"]
    ending = run(client, "build", shapes=shapes)
    assert ending["ok"], ending
    assert 0 < left == ending["result"]["placed"]["minecraft:oak_planks"]
    assert observe.tally(client.status()["inventory"]) == TOOLS
    assert_built(client, catalog, shapes, before)


def test_it_restocks_from_home(client, catalog):
    client.run("setblock -3 64 4 chest")
    before = observe.blocks(client, SCENE)
    give(client, {"oak_planks": 64, "oak_stairs": 20, "dirt": 16}, "block -3 64 4")
    client.must("home", x=-3, y=64, z=4)
    ending = run(client, "build", shapes=HUT)
    client.must("home", clear=True)
    assert ending["ok"], ending
    assert_built(client, catalog, HUT, before)


def test_it_restocks_several_times_around_what_it_carries_for_later(client, catalog):
    dyed = [name for name in catalog.items if name.endswith(("_wool", "_concrete"))]
    shapes = [at([3 + index % 8, 64 + index // 16, index // 8 % 2], name) for index, name in enumerate(dyed)]
    client.run("setblock -3 64 4 chest")
    before = observe.blocks(client, SCENE)
    give(client, dict.fromkeys(dyed[:12], 1), "block -3 64 4")
    give(client, dict.fromkeys(dyed[12:], 1))
    client.must("home", x=-3, y=64, z=4)
    ending = run(client, "build", shapes=shapes)
    client.must("home", clear=True)
    assert ending["ok"], ending
    assert_built(client, catalog, shapes, before)


def test_it_unloads_what_it_does_not_need_yet_and_draws_on_each_offered_chest(client, catalog):
    dyed = [name for name in catalog.items if name.endswith(("_wool", "_concrete", "_carpet"))][:26]
    top = [at([3 + index % 7, 65, index // 7], name) for index, name in enumerate(dyed)]
    shapes = [box([3, 64, 0], [9, 64, 3], "stone_bricks"), box([3, 64, 4], [9, 64, 4], "bricks"), *top]
    client.run("setblock -2 64 4 chest", "setblock -2 64 6 barrel")
    before = observe.blocks(client, SCENE)
    give(client, {"stone_bricks": 28}, "block -2 64 4")
    give(client, {"bricks": 7}, "block -2 64 6")
    give(client, dict.fromkeys(dyed, 1) | {"iron_pickaxe": 1})
    client.must("home", x=-2, y=64, z=4)
    client.must("remember", name="bricks", x=-2, y=64, z=6, use=True)
    ending = run(client, "build", shapes=shapes)
    client.must("home", clear=True)
    client.must("forget", name="bricks")
    assert ending["ok"], ending
    assert ending["result"]["ticks"] < 70 * 16
    assert_built(client, catalog, shapes, before)


@pytest.mark.parametrize("lowest", [64, 75])
def test_it_leaves_no_pillar_after_fetching_for_a_block_high_up(client, catalog, lowest):
    client.run("setblock -2 64 4 chest", "fill 4 64 4 4 74 4 oak_planks")
    before, shapes = observe.blocks(client, SCENE), [box([4, lowest, 4], [4, 75, 4], "oak_planks")]
    give(client, {"oak_planks": 1}, "block -2 64 4")
    give(client, TOOLS)
    client.must("home", x=-2, y=64, z=4)
    ending = run(client, "build", shapes=shapes)
    client.must("home", clear=True)
    assert ending["ok"], ending
    assert_built(client, catalog, shapes, before)


def test_blocks_that_hang_from_or_stand_on_the_next_load_are_placed(client, catalog):
    dyed = [name for name in catalog.items if name.endswith(("_wool", "_concrete"))][:26]
    floor = [at([3 + index % 7, 64, index // 7], name) for index, name in enumerate(dyed)]
    shapes = [*floor, at([3, 65, 1], "lantern[hanging=true]"), box([3, 66, 0], [3, 66, 1], "bricks")]
    shapes += [at([3, 65, 0], dyed[0]), at([5, 65, 0], "hopper"), at([5, 66, 0], "rail")]
    client.run("setblock -2 64 4 chest")
    before = observe.blocks(client, SCENE)
    give(client, {"bricks": 2, "rail": 1, "hopper": 1}, "block -2 64 4")
    give(client, dict.fromkeys(dyed, 1) | {dyed[0]: 2, "lantern": 1})
    client.must("home", x=-2, y=64, z=4)
    ending = run(client, "build", shapes=shapes)
    client.must("home", clear=True)
    assert ending["ok"], ending
    assert_built(client, catalog, shapes, before)


def test_it_remembers_the_blocks_that_it_has_covered(client):
    shapes = [{"shape": "pyramid", "center": [6, 64, 3], "size": 5, "block": "bricks"}]
    give(client, materials(client, shapes))
    assert run(client, "build", shapes=shapes)["ok"]
    plan = client.must("assess", shapes=shapes)["data"]["plan"]
    assert (plan["correct"], plan["unseen"]) == (35, 0)


@pytest.mark.slow
def test_a_house_with_nothing_to_spare_lends_its_walls_for_scaffolding(client, catalog):
    shapes, before = building.house((4, 65, 0)), observe.blocks(client, SCENE)
    forecast = client.must("build", shapes=shapes, dryRun=True)
    assert "24 more dirt for scaffolding" in forecast["message"]
    give(client, forecast["data"]["materials"])
    ending = run(client, "build", shapes=shapes)
    assert ending["ok"], ending
    assert not client.status()["inventory"]
    assert_built(client, catalog, shapes, before)


@pytest.mark.parametrize(("shapes", "cause"), [
    (STRUCTURES["floating"], "give it some dirt"), ([box([-1, 64, -4], [1, 66, -2], "oak_planks")], "someone is there"),
])
def test_it_names_the_cause_of_cells_that_stay_empty(client, shapes, cause):
    give(client, materials(client, shapes))
    assert cause in run(client, "build", shapes=shapes)["message"]


def test_an_item_that_cannot_be_obtained_does_not_hold_up_the_others(client):
    give(client, {"oak_log": 1})
    ending = run(client, "build", shapes=[at([3, 64, 0], "sponge"), at([4, 64, 0], "oak_planks")], obtain=True)
    assert ending["result"]["placed"] == {"minecraft:oak_planks": 1}
    assert ending["result"]["lacking"] == {"minecraft:sponge": 1}
    assert "elder_guardian" in ending["message"]


def test_it_does_what_it_can_and_says_what_is_left(client):
    client.run("setblock 4 64 0 bedrock", "setblock 5 64 0 chest", "setblock 6 64 0 dirt")
    client.must("protect", name="bed", **{"from": [7, 64, 0], "to": [7, 64, 0]})
    give(client, {"oak_planks": 8, "torch": 1, "furnace": 1})
    shapes = [
        box([3, 64, 0], [7, 64, 0], "oak_planks"),
        at([3, 64, 2], "glass"),
        at([5, 66, 2], "wall_torch[facing=north]"),
        at([7, 64, 2], "end_gateway"),
        at([9, 64, 2], "furnace[lit=true]"),
    ]
    ending = run(client, "build", shapes=shapes)
    client.must("unprotect", name="bed")
    assert not ending["ok"]
    assert ending["result"]["placed"] == {"minecraft:oak_planks": 2, "minecraft:furnace": 1}
    assert ending["result"]["lacking"] == {"minecraft:glass": 1}
    assert {entry["reason"]: entry["cells"] for entry in ending["result"]["left"]} == {
        "unbreakable": [[4, 64, 0]],
        "occupied": [[5, 64, 0]],
        "protected": [[7, 64, 0]],
        "no_item": [[3, 64, 2]],
        "no_support": [[5, 66, 2]],
        "not_a_block": [[7, 64, 2]],
        "wrong_state": [[9, 64, 2]],
    }


@pytest.mark.slow
def test_a_plank_hut_is_built_from_empty_hands(client, catalog):
    for x in (-14, -10, -6):
        client.run(f"fill {x - 1} 68 -13 {x + 1} 70 -11 oak_leaves", f"fill {x} 64 -12 {x} 69 -12 oak_log")
    shapes = [*HUT[:3], box([3, 67, 0], [7, 67, 4], "oak_planks")]
    before = observe.blocks(client, SCENE._replace(x0=2, x1=8, z0=-1, z1=5))
    ending = run(client, "build", shapes=shapes, obtain=True)
    assert ending["ok"], ending
    assert_built(client, catalog, shapes, before)


def test_a_prop_that_it_cannot_finish_does_not_hang_the_build(client):
    give(client, {"glass": 1, "dirt": 1})
    ending = run(client, "build", shapes=[box([4, 67, 0], [4, 67, 0], "glass")])
    assert "0 of 1 cells are as planned" in ending["message"]
