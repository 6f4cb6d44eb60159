"""Mines dug in the flat world, which is stone from y=63 down. Each test digs somewhere else."""

import pytest

from tests.scenarios import observe
from tests.scenarios.stage import AGENT
from tests.support.flat import Box


@pytest.fixture
def set_out(borrow_sandbox):
    client = borrow_sandbox(Box(0, 64, -3, 0, 64, -3), latency_ms=150).client

    def at(x, *items):
        client.run(f"tp Steve {x} 64 5000", "tick sprint 2")
        client.must("spawn", name="Bob")
        client.run(f"tp {AGENT} {x} 64 5000")
        for slot, item in enumerate(items):
            client.run(f"item replace entity {AGENT} container.{slot} with {item}")
        return client

    return at


def bury(client, x, y, block):
    """A hidden layer, which any mine that gets that deep must meet."""
    client.run(f"fill {x - 70} {y} 4930 {x + 70} {y} 5070 {block}")


def test_it_digs_lit_stairs_with_a_pickaxe_of_its_own_and_comes_back(set_out):
    client = set_out(1000, "oak_log 4", "cobblestone 3", "coal 2")
    bury(client, 1000, 30, "iron_ore")

    result = client.must("gather", block="iron", count=3, wait=True)["result"]

    status = client.status()
    assert observe.tally(status["inventory"])["minecraft:raw_iron"] >= 3
    assert result["placed"]["minecraft:torch"] >= 3
    assert (status["y"], status["health"]) == (64, 20)
    assert abs(status["x"] - 1000) < 3
    assert "minecraft:cobblestone" not in result["placed"], "it came back up by its stairs"


def test_it_tunnels_at_the_depth_that_it_is_given(set_out):
    client = set_out(2000, "diamond_pickaxe")
    for wall in ("1970 56 4970 1970 57 5030", "2030 56 4970 2030 57 5030", "1970 56 4970 2030 57 4970",
                 "1970 56 5030 2030 57 5030"):
        client.run(f"fill {wall} tuff")
    assert client.must("gather", block="tuff", count=2, y=56, wait=True)["result"]["gained"]["minecraft:tuff"] >= 2


@pytest.mark.slow
def test_it_saves_the_last_of_its_only_pickaxe_for_the_ore(set_out):
    client = set_out(3000, "iron_pickaxe[damage=200]")
    answer = client.command("gather", block="diamonds", count=1, wait=True)
    assert (answer["ok"], answer["reason"]) == (False, "wrong_tool")
    assert "lacks the wood" in answer["message"]
    assert observe.tally(client.status()["inventory"])["minecraft:iron_pickaxe"] == 1
    assert client.status()["y"] == 64


def test_its_mine_starts_outside_the_house(set_out):
    client = set_out(4000, "iron_pickaxe")
    bury(client, 4000, 57, "coal_ore")
    client.run("fill 3996 64 4996 4004 67 5004 oak_planks", "fill 3997 64 4997 4003 66 5003 air",
               "setblock 4004 64 5000 oak_door[facing=east,half=lower]",
               "setblock 4004 65 5000 oak_door[facing=east,half=upper]")
    house = Box(3995, 61, 4995, 4005, 68, 5005)
    before = observe.blocks(client, house)
    client.must("gather", block="coal", count=1, wait=True)
    assert observe.blocks(client, house) == before


def test_it_explores_for_what_is_out_of_sight_only_when_asked(set_out):
    client = set_out(5000, "iron_shovel")
    client.run("setblock 5090 64 5100 clay")
    assert client.command("gather", block="clay", count=1, wait=True)["reason"] == "not_found"
    result = client.must("gather", block="clay", count=1, explore=True, wait=True)["result"]
    assert result["broken"] == {"minecraft:clay": 1}


def test_it_digs_out_of_a_pit_beside_a_building_to_start_its_mine(set_out):
    client = set_out(9000, "iron_pickaxe", "cobblestone 16")
    bury(client, 9000, 50, "iron_ore")
    client.run("fill 9003 64 4998 9005 66 5002 oak_planks", "fill 9000 60 5000 9000 63 5000 air")
    client.run("fill 9000 67 4998 9005 67 5002 oak_planks", f"tp {AGENT} 9000 60 5000")

    result = client.must("gather", block="iron", count=1, wait=True)["result"]

    assert "minecraft:oak_planks" not in result["broken"]
