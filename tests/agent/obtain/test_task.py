"""`obtain` in worlds that no command could build."""

import numpy as np
import pytest

from tests.scenarios import observe
from tests.scenarios.stage import AGENT


def harm(client):
    return [event for event in client.get("/events")["events"] if event.get("event") in ("damaged", "died")]


@pytest.mark.slow
def test_one_call_goes_from_empty_hands_to_a_diamond_pickaxe_and_back(new_sandbox):
    client = new_sandbox(world="generated", seed=3, latency_ms=150).client
    start = client.must("spawn") and client.status()
    plan = client.must("obtain", item="diamond_pickaxe", dryRun=True)["data"]
    assert plan["rawMaterials"]["minecraft:diamond"] == 3
    assert not client.status()["task"]

    client.must("obtain", item="diamond_pickaxe", wait=True, waitTimeoutMs=170_000)

    end = client.status()
    assert observe.tally(end["inventory"])["minecraft:diamond_pickaxe"] == 1
    assert abs(end["y"] - start["y"]) <= 2
    assert not harm(client)


@pytest.mark.slow
def test_it_digs_round_gravel_that_hangs_over_a_cave(new_sandbox, tmp_path):
    air, stone, gravel, bedrock = range(4)
    blocks = np.full((32, 32, 16), stone, np.uint16)
    blocks[:, 22] = bedrock
    blocks[:, 23:] = air
    blocks[4:7, 20:22, 7:10] = blocks[20:23, 20:22, 7:10] = air
    blocks[11:15, 17:20, 7:10] = gravel
    blocks[11:15, 2:17, 7:10] = air
    palette = [f"minecraft:{name}" for name in ("air", "stone", "gravel", "bedrock")]
    np.savez(tmp_path / "cave.npz", blocks=blocks, palette=palette, origin=np.zeros(3, np.int32))
    client = new_sandbox(world=str(tmp_path / "cave.npz")).client
    client.must("spawn")
    client.run(f"tp {AGENT} 5 20 8", f"item replace entity {AGENT} container.0 with iron_pickaxe")

    client.must("goto", x=21, y=20, z=8, dig=True, wait=True)

    client.run(*(f"execute if block {x} 19 8 gravel" for x in range(11, 15)))
    assert not harm(client)


@pytest.mark.slow
def test_it_digs_out_of_a_pit_to_explore(new_sandbox):
    client = new_sandbox().client
    client.must("spawn")
    client.run("fill -3 64 -3 3 66 3 dirt", "fill 0 64 0 0 66 0 air", f"tp {AGENT} 0 64 0", "summon pig 100 64 0")

    client.must("obtain", item="porkchop", wait=True, waitTimeoutMs=170_000)

    assert observe.tally(client.status()["inventory"])["minecraft:porkchop"] >= 1
