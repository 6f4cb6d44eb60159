"""Mines, most of them dug in the flat world, which is stone from y=63 down. Each test digs somewhere else."""

from itertools import product

import pytest

from tests.scenarios import observe
from tests.scenarios.stage import AGENT
from tests.support.flat import Box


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


def test_obtain_goes_down_by_a_shaft_that_takes_fewer_blocks_than_stairs(set_out):
    client = set_out(12_200, "diamond_pickaxe", "oak_log 2", "crafting_table")
    bury(client, 12_200, 30, "iron_ore")

    result = client.must("obtain", item="raw_iron", wait=True)["result"]

    assert result["broken"]["minecraft:stone"] < 2.3 * (64 - 30)
    assert client.status()["y"] >= 63


def test_its_pokeholes_find_what_a_tunnel_would_pass(set_out):
    client = set_out(12_400, "diamond_pickaxe")
    # Level with its head, and five blocks to the side of whichever way it goes.
    for x, z in product((-1, 1), repeat=2):
        client.run(f"fill {12_400 + 5 * x} 61 {5000 + 5 * z} {12_400 + 30 * x} 61 {5000 + 30 * z} lapis_ore")

    result = client.must("gather", block="lapis", count=1, y=60, wait=True)["result"]

    assert result["broken"]["minecraft:stone"] < 45


def test_it_walks_a_cave_that_it_breaks_into(set_out):
    client = set_out(12_600, "diamond_pickaxe")
    client.run("fill 12592 55 4992 12608 57 5008 air")
    # A passage that bends twice, so that its end cannot be seen from the hall.
    client.run("fill 12608 55 5000 12620 57 5002 air", "fill 12618 55 5000 12620 57 5024 air")
    client.run("fill 12618 55 5022 12644 57 5024 air", "setblock 12645 56 5023 lapis_ore")

    result = client.must("gather", block="lapis", count=1, y=55, wait=True)["result"]

    assert result["broken"]["minecraft:stone"] < 45


def test_it_finds_the_rest_of_a_vein_that_goes_on_diagonally(set_out):
    client = set_out(12_800, "diamond_pickaxe")
    client.run("fill 12792 55 4992 12808 57 5008 air", "setblock 12809 56 5000 lapis_ore")
    client.run("setblock 12810 57 5000 lapis_ore", "setblock 12811 57 5001 lapis_ore")

    result = client.must("gather", block="lapis", count=3, y=55, wait=True)["result"]

    assert result["broken"]["minecraft:stone"] < 60


def test_it_digs_on_for_a_rare_drop_when_its_tool_has_too_few_uses_left_to_expect_one(set_out):
    client = set_out(9400, "wooden_shovel[damage=53]")
    client.run("fill 9402 64 4994 9408 65 5006 gravel")
    ending = client.command("obtain", item="flint", wait=True)
    assert ending["ok"], ending


@pytest.mark.slow
def test_it_goes_deeper_for_stone_where_the_soil_is_deep(shared, new_sandbox):
    client = new_sandbox(world=str(shared / "terrain" / "badlands_peaks.npz")).client
    client.run("tp Steve 159 149 86")
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} 159 149 86", f"item replace entity {AGENT} container.0 with stone_pickaxe")
    result = client.must("obtain", item="cobblestone", count=10, wait=True)["result"]
    assert sum(result["broken"].values()) < 100
