import json
from pathlib import Path

import pytest

from aimc.sandbox.process import LaunchError
from tests.scenarios import observe

PACK = Path(__file__).parents[1] / "data" / "sandbox_packs" / "starlight.json"


@pytest.mark.slow
def test_made_up_content_is_gathered_smelted_crafted_and_used(new_sandbox):
    client = new_sandbox(pack=str(PACK)).client
    client.run(
        "fill 4 67 3 6 69 5 starlight:duskwood_leaves",
        "fill 5 64 4 5 68 4 starlight:duskwood_log",
        "fill -4 64 0 -4 64 1 starlight:zinthium_ore",
        "setblock 0 64 4 furnace",
        "setblock 2 64 6 diamond_ore",
    )
    client.must("spawn")
    client.must("gather", block="wood", count=5, wait=True)
    client.must("craft", item="wooden_pickaxe")
    client.must("gather", block="zinthium", count=2, wait=True)
    smelted = client.must("smelt", x=0, y=64, z=4, item="raw_zinthium", wait=True)
    assert smelted["result"]["fuel"] == {"starlight:duskwood_planks": 1}
    client.must("craft", item="zinthium_drill")
    client.must("mine", x=2, y=64, z=6, wait=True)

    inventory = client.status()["inventory"]
    assert observe.tally(inventory)["minecraft:diamond"] == 1
    assert [stack["damage"] for stack in inventory if stack["item"] == "starlight:zinthium_drill"] == [1]


@pytest.mark.slow
def test_a_made_up_machine_is_worked_from_what_its_menu_shows(new_sandbox):
    client = new_sandbox(pack=str(PACK)).client
    client.must("spawn")
    client.run("setblock 8 64 4 starlight:infuser")
    for slot, stack in enumerate(("starlight:zinthium_ingot 3", "redstone 2", "dirt")):
        client.run(f"item replace entity @e[type=aimc:agent] container.{slot} with {stack}")

    def menu(*actions):
        return client.must("menu", x=8, y=64, z=4, actions=actions, wait=True)["result"]

    shown = menu()
    assert (shown["size"], shown["buttons"]) == (3, [])
    assert shown["accepts"] == {"0": ["starlight:zinthium_ingot"], "1": ["minecraft:redstone"]}
    filling = [{"put": item, "slot": slot} for slot, [item] in shown["accepts"].items()]
    assert menu(*filling, {"press": 0}, {"wait": 10})["numbers"][1] == 0
    assert 0 < menu({"press": 1}, {"wait": 10})["numbers"][1] < 60
    assert menu({"wait": 120}, {"take": 2}, {"take": 0})["slots"] == []
    held = observe.tally(client.status()["inventory"])
    assert held == {"starlight:star_alloy": 4, "starlight:zinthium_ingot": 1, "minecraft:dirt": 1}


def test_a_bad_pack_is_refused_with_the_cause(new_game, tmp_path):
    file = tmp_path / "pack.json"
    file.write_text(json.dumps({"version": 2}))
    with pytest.raises(LaunchError) as caught:
        new_game(pack=str(file))
    assert caught.value.status == 2
