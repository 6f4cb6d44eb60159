import json
import re

import numpy as np
import pytest

from tests.agent.skills.test_portals import do, run_until_with_owner
from tests.scenarios.stage import AGENT
from tests.support.portals import equip, holds, level_of, portal

GEAR = ("diamond_pickaxe", "iron_sword", "shield", "golden_boots", "cooked_beef 16", "crafting_table", "stick 8")
WILD_CHESTS, OWN_CHEST = [(x, 40, z) for x in (22, 24, 26, 28) for z in (10, 14)], (12, 40, 12)


def fortress(folder):
    """A deck of nether bricks in a cavern, with wart, wild chests and one that has been opened."""
    names = ("air", "netherrack", "nether_bricks", "chest", "soul_sand", "nether_wart[age=0]", "glowstone", "bedrock")
    blocks = np.zeros((48, 128, 48), np.uint16)
    blocks[:, :40], blocks[:, 50:] = 1, 7
    blocks[8:30, 39, 10:15] = 2
    for chest in (*WILD_CHESTS, OWN_CHEST):
        blocks[chest] = 3
    blocks[18:20, 39, 12], blocks[18:20, 40, 12], blocks[4, 41, 20] = 4, 5, 6
    chests = [
        *({"pos": chest, "loot_table": "minecraft:chests/nether_bridge"} for chest in WILD_CHESTS),
        {"pos": OWN_CHEST, "items": [{"slot": 0, "item": "golden_horse_armor", "count": 1}]},
    ]
    palette = [f"minecraft:{name}" for name in names]
    np.savez(folder / "nether.npz", blocks=blocks, palette=palette, origin=[0, 0, 0], block_entities=json.dumps(chests))
    return str(folder / "nether.npz")


@pytest.mark.slow
def test_it_fetches_from_the_nether_and_comes_home(new_sandbox, tmp_path):
    steve = new_sandbox(nether=fortress(tmp_path)).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR, "cobblestone 64", "gold_ingot 64")
    plan = steve.must("obtain", item="glowstone_dust", dryRun=True)["data"]
    assert plan["rawMaterials"]["minecraft:obsidian"] == 10

    portal(steve, 4, 4)
    do(steve, "obtain", items=[{"item": "glowstone_dust"}, {"item": "nether_wart", "count": 2}])
    assert (level_of(steve), holds(steve, "nether_wart") >= 2) == ("overworld", True)

    found = do(steve, "locate", structure="fortress")["result"]["found"]
    assert (found["y"], 8 <= found["x"] < 30, level_of(steve)) == (40, True, "the_nether")
    steve.run("execute in the_nether run summon piglin 20 40 18")
    do(steve, "obtain", item="crying_obsidian")
    assert holds(steve, "crying_obsidian")
    assert not holds(steve, "gravel") + holds(steve, "leather") + holds(steve, "spectral_arrow")

    steve.run("execute in the_nether run kill @e[type=piglin]")
    assert do(steve, "obtain", item="golden_horse_armor")["result"]["gained"] == {"minecraft:golden_horse_armor": 1}
    do(steve, "withdraw", x=12, y=40, z=12, item="golden_horse_armor")
    assert holds(steve, "golden_horse_armor") == 2


@pytest.mark.slow
def test_it_goes_back_to_a_piglin_that_it_left_out_of_sight_to_dig_gold(new_sandbox, tmp_path):
    blocks = np.zeros((112, 128, 16), np.uint16)
    blocks[:, :40], blocks[:, 44:], blocks[94:98, 40:42, 3:13] = 1, 1, 2
    palette = ["minecraft:air", "minecraft:bedrock", "minecraft:nether_gold_ore"]
    np.savez(tmp_path / "hall.npz", blocks=blocks, palette=palette, origin=[0, 0, 0])
    steve = new_sandbox(nether=str(tmp_path / "hall.npz")).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR, "cobblestone 64")
    steve.run(*(f"execute in the_nether run tp {each} 45 40 8" for each in (AGENT, "Steve")))
    run_until_with_owner(steve, "the_nether")
    steve.run("summon piglin 12 40 8")
    do(steve, "obtain", item="spectral_arrow")
    assert holds(steve, "spectral_arrow")


@pytest.mark.slow
def test_it_packs_for_a_long_stay_but_hunts_no_more_once_it_has_most_of_its_meals(new_sandbox):
    steve = new_sandbox(world="generated", monsters=True).client
    steve.must("spawn", name="Bob")

    def plan(item, count):
        return json.dumps(steve.must("obtain", item=item, count=count, dryRun=True)["data"]["steps"])

    assert re.search(r"hunt \d+ \w+ for 12 ", plan("blaze_rod", 1))
    long_stay = plan("ender_eye", 12)
    assert ("craft 2 shield" in long_stay, "32 cooked" in long_stay) == (True, True)
    equip(steve, "beef 11")
    assert ("hunt" in plan("blaze_rod", 1), "11 cooked_beef" in plan("blaze_rod", 1)) == (False, True)


@pytest.mark.slow
def test_out_of_food_it_goes_home_for_more_before_it_fights(new_sandbox):
    steve = new_sandbox(world="generated", monsters=True, nether="flat").client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR[:4], "netherrack 64", "furnace", "coal 8")
    steve.run(*(f"execute in the_nether run tp {each} 0 64 0" for each in (AGENT, "Steve")))
    run_until_with_owner(steve, "the_nether")
    portal(steve, 4, 4)
    steve.run("tick sprint 40")

    def kinds():
        return [step["do"] for step in steve.must("obtain", item="blaze_rod", dryRun=True)["data"]["steps"]]

    assert kinds()[:2] == ["cross", "hunt"]
    steve.run(f"item replace entity {AGENT} container.20 with cooked_beef 16", "tick sprint 5")
    assert kinds()[0] != "cross"
    steve.run(f"item replace entity {AGENT} container.20 with air")
    steve.run(f"effect give {AGENT} wither 4 2", "tick sprint 90")
    assert kinds()[:2] == ["cross", "hunt"]


@pytest.mark.slow
def test_it_passes_a_crowd_only_when_it_is_fit(new_sandbox, tmp_path):
    blocks = np.zeros((96, 128, 16), np.uint16)
    blocks[:, :40], blocks[:, 44:] = 1, 1
    # The crowd is behind glass, so that it stays where it is.
    blocks[66:71, 40:44, 2:7], blocks[67:70, 40:43, 3:6] = 3, 0
    blocks[:, :, 11:], blocks[(82, 86, 90, 94), 40, 8] = 1, 2
    palette = [f"minecraft:{name}" for name in ("air", "bedrock", "nether_quartz_ore", "glass")]
    np.savez(tmp_path / "hall.npz", blocks=blocks, palette=palette, origin=[0, 0, 0])
    steve = new_sandbox(nether=str(tmp_path / "hall.npz")).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR[:4], "netherrack 64")
    steve.run(*(f"execute in the_nether run tp {each} 48 40 8" for each in (AGENT, "Steve")))
    run_until_with_owner(steve, "the_nether")
    steve.run(*["summon wither_skeleton 68.5 40 4.5"] * 4, f"effect give {AGENT} wither 4 2", "tick sprint 90")
    assert not steve.command("obtain", item="quartz", wait=True)["ok"]
    assert steve.status()["x"] < 64

    equip(steve, *GEAR[:5], "netherrack 64")
    steve.run("tick sprint 90")
    do(steve, "obtain", item="quartz")
    assert holds(steve, "quartz")


@pytest.mark.slow
def test_it_does_not_mine_the_bridge_that_it_stands_on(new_sandbox, tmp_path):
    blocks = np.zeros((48, 128, 16), np.uint16)
    blocks[:, :20], blocks[:, 50:], blocks[:6, 36:43], blocks[6:30, 39, 8] = 1, 1, 2, 2
    palette = [f"minecraft:{name}" for name in ("air", "bedrock", "netherrack")]
    np.savez(tmp_path / "gulf.npz", blocks=blocks, palette=palette, origin=[0, 0, 0])
    steve = new_sandbox(nether=str(tmp_path / "gulf.npz")).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR)
    steve.run(*(f"execute in the_nether run tp {each} {x} 40 8.5" for each, x in ((AGENT, 22.5), ("Steve", 24.5))))
    run_until_with_owner(steve, "the_nether")
    do(steve, "obtain", item="netherrack", count=6)
    steve.run(*(f"execute in the_nether if block {x} 39 8 netherrack" for x in range(6, 30)))


@pytest.mark.slow
def test_its_tunnel_turns_away_from_hidden_lava_rather_than_feel_along_it(new_sandbox, tmp_path):
    blocks = np.full((64, 128, 64), 1, np.uint16)
    blocks[(25, 39), 4:28, 25:46], blocks[25:40, 4:28, 25] = 2, 2
    blocks[:, 14:18, 44:46][blocks[:, 14:18, 44:46] == 1], blocks[31:34, 15:17, 31:34] = 3, 0
    palette = [f"minecraft:{name}" for name in ("air", "netherrack", "lava", "nether_quartz_ore")]
    np.savez(tmp_path / "rock.npz", blocks=blocks, palette=palette, origin=[0, 0, 0])
    steve = new_sandbox(nether=str(tmp_path / "rock.npz")).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR, "netherrack 64")
    steve.run(*(f"execute in the_nether run tp {each} 32.5 15 32.5" for each in (AGENT, "Steve")))
    run_until_with_owner(steve, "the_nether")
    result = do(steve, "gather", block="nether_quartz_ore", count=1, y=15)["result"]
    assert sum(result["placed"].values()) <= 6
    assert steve.status()["health"] == 20


@pytest.mark.slow
def test_it_digs_netherrack_for_bridges_only_if_its_stone_is_needed_for_pickaxes(new_sandbox, tmp_path):
    steve = new_sandbox(nether=fortress(tmp_path)).client
    steve.must("spawn", name="Bob")
    steve.run(*(f"execute in the_nether run tp {each} 40 40 40" for each in (AGENT, "Steve")))
    run_until_with_owner(steve, "the_nether")
    for stacks, digs in ((1, True), (2, False)):
        equip(steve, *GEAR, *["cobblestone 64"] * stacks)
        plan = steve.must("obtain", item="ancient_debris", dryRun=True)["data"]
        assert ("minecraft:netherrack" in plan["rawMaterials"]) == digs


def test_it_passes_over_common_rock_that_lies_by_lava(new_sandbox, tmp_path):
    blocks = np.zeros((48, 128, 16), np.uint16)
    blocks[:, :40], blocks[:, 50:] = 1, 1
    blocks[10, 40, 8], blocks[12, 39, 8], blocks[30, 40, 8] = 2, 3, 2
    palette = [f"minecraft:{name}" for name in ("air", "bedrock", "blackstone", "lava")]
    np.savez(tmp_path / "pool.npz", blocks=blocks, palette=palette, origin=[0, 0, 0])
    steve = new_sandbox(nether=str(tmp_path / "pool.npz")).client
    steve.must("spawn", name="Bob")
    equip(steve, *GEAR, "netherrack 64")
    steve.run(*(f"execute in the_nether run tp {each} 8.5 40 {z}" for each, z in ((AGENT, 8.5), ("Steve", 4.5))))
    run_until_with_owner(steve, "the_nether")
    do(steve, "obtain", item="blackstone")
    steve.run("execute in the_nether if block 10 40 8 blackstone", "execute in the_nether if block 30 40 8 air")
