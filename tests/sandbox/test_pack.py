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


def test_a_bad_pack_is_refused_with_the_cause(new_game, tmp_path):
    file = tmp_path / "pack.json"
    file.write_text(json.dumps({"version": 2}))
    with pytest.raises(LaunchError) as caught:
        new_game(pack=str(file))
    assert caught.value.status == 2
