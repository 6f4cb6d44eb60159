"""sort, and deposit with no position, in a real sandbox."""

import os
import random
import signal
from collections import Counter

import pytest

ITEMS = ["cobblestone", "dirt", "oak_log", "birch_log", "iron_ingot", "coal", "bread", "white_wool", "ender_pearl",
         "iron_sword", "iron_helmet", "wheat_seeds", "sand", "string", "bone", "diamond"]  # fmt: skip
STACK_SIZES = {"ender_pearl": 16, "iron_sword": 1, "iron_helmet": 1}


def fill_chests(client, cells, stacks):
    chance, total = random.Random(1), Counter()
    for x, y, z in cells:
        client.run(f"setblock {x} {y} {z} chest")
        for slot, item in enumerate(chance.choices(ITEMS, k=stacks)):
            count = chance.randint(1, STACK_SIZES.get(item, 64))
            client.run(f"item replace block {x} {y} {z} container.{slot} with {item} {count}")
            total[f"minecraft:{item}"] += count
    return total


def contents(client, cells):
    return [client.must("inspect", place=list(cell), wait=True)["result"] for cell in cells]


def check_sorted(client, cells, total):
    chests = contents(client, cells)
    assert sum((Counter(chest["items"]) for chest in chests), Counter()) == total
    assert client.status()["inventory"] == []
    again = client.must("sort", x=0, y=64, z=0, radius=14, wait=True)["result"]
    assert (again["moved"], again["gained"]) == (0, {})
    assert [chest["slots"] for chest in contents(client, cells)] == [chest["slots"] for chest in chests]
    return chests


def test_full_chests_are_sorted_and_things_are_then_put_where_they_live(client):
    cells = [(x, 64, 4) for x in (-6, -2, 2, 6)]
    total = fill_chests(client, cells, stacks=27)
    client.must("spawn")
    try:
        assert "would move" in client.must("sort", x=0, y=64, z=0, dryRun=True, wait=True)["message"]
        client.must("sort", x=0, y=64, z=0, wait=True)
        chests = check_sorted(client, cells, total)
        assert sum(len(chest["items"]) for chest in chests) == len(ITEMS)

        client.must("obtain", item="diamond", count=5, wait=True)
        client.must("deposit", item="diamond", wait=True)
        assert [chest["items"] for chest in contents(client, cells)] == [chest["items"] for chest in chests]
    finally:
        for x, y, z in cells:
            client.command("forget", name=f"container {x} {y} {z}")


def test_machines_and_withheld_chests_are_left_alone(client):
    client.run("setblock 2 64 2 hopper", "setblock 4 64 2 chest")
    client.must("spawn")
    client.must("remember", name="mine", x=4, y=64, z=2)
    answer = client.command("sort", x=0, y=64, z=0, wait=True)
    client.must("forget", name="mine")
    assert answer["reason"] == "not_found"
    assert "4 64 2 is not its owner's to sort" in answer["message"]


@pytest.mark.slow
def test_twenty_chests_lose_nothing_when_the_host_is_killed_midway(new_sandbox):
    sandbox = new_sandbox()
    client, cells = sandbox.client, [(x, 64, z) for x in range(-9, 10, 2) for z in (4, -6)]
    total = fill_chests(client, cells, stacks=14)
    client.must("spawn")
    client.run("tick freeze")
    task = client.must("sort", x=0, y=64, z=0, radius=14)["taskId"]
    while len(client.status()["inventory"]) < 10:
        client.run("tick sprint 7")
    os.kill(sandbox.running.hosts[0].pid, signal.SIGKILL)
    sandbox.running.restart_host(0)
    client.run("tick unfreeze")
    client.must("task_wait", taskId=task)
    check_sorted(client, cells, total)
