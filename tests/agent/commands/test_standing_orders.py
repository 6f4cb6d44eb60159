"""routine and stock, in a real sandbox."""

import os
import signal

import pytest

PATROL = [{"type": "goto", "x": 12, "y": 64, "z": 0}, {"type": "goto", "x": 0, "y": 64, "z": 0}]


@pytest.fixture
def bob(client):
    client.must("spawn", name="Bob")
    client.must("goto", x=0, y=64, z=0, wait=True)
    client.run("tick freeze")
    yield client
    client.run("tick unfreeze")
    client.must("routine", clear=True)


def pass_ticks(client, ticks):
    client.run(f"tick sprint {ticks}")


def order(client):
    [only] = client.status()["standingOrders"]
    return only


def until_running(client):
    for _ in range(40):
        pass_ticks(client, 10)
        if task := client.status()["task"]:
            return task
    raise AssertionError("no standing order began")


def test_it_runs_again_and_again_and_wakes_nobody(bob):
    since = bob.get("/state")["next"]
    bob.must("routine", name="patrol", commands=PATROL, every=300)
    pass_ticks(bob, 1000)
    assert (order(bob)["runs"], order(bob)["failures"]) in ((2, 0), (3, 0))
    assert all(event["standing"] for event in bob.get("/events", since=since)["events"])
    assert bob.get("/events/wait", since=since, timeout=0)["events"] == []


def test_it_yields_to_a_direct_order_and_then_goes_on(bob):
    bob.must("routine", name="patrol", commands=PATROL, every=5000)
    assert until_running(bob)["standing"]
    direct = bob.must("goto", x=0, y=64, z=9)["taskId"]
    pass_ticks(bob, 6)
    assert bob.status()["task"]["taskId"] == direct
    pass_ticks(bob, 300)
    assert bob.must("task_status", taskId=direct)["data"]["state"] == "done"
    assert order(bob)["runs"] == 1


def test_stop_puts_every_order_off(bob):
    for name in ("first", "second"):
        bob.must("routine", name=name, commands=PATROL, when="idle")
    until_running(bob)
    bob.must("stop")
    pass_ticks(bob, 600)
    assert [each["runs"] for each in bob.status()["standingOrders"]] == [0, 0]
    assert bob.status()["task"] is None


def test_one_that_fails_waits_longer_each_time(bob):
    bob.must("routine", name="dress", commands=[{"type": "equip", "item": "iron_helmet"}], every=100)
    pass_ticks(bob, 2200)
    assert order(bob)["failures"] == 3
    assert 1200 < order(bob)["restTicks"] <= 2400
    assert "iron_helmet" in order(bob)["last"]


def test_a_time_of_day_comes_once_a_day(bob):
    bob.run("time set 11000")
    bob.must("routine", name="evening", commands=[{"type": "status"}], when="dusk")
    pass_ticks(bob, 200)
    assert order(bob)["runs"] == 0
    bob.run("time set 12100")
    pass_ticks(bob, 600)
    assert order(bob)["runs"] == 1
    bob.run("time set 1000")


def test_looking_is_pinned_when_the_order_is_set(sandbox, bob):
    bob.run(f"tp {sandbox.player} 0.5 64 5.5 -90 45")
    commands = [{"type": "mine", "place": "looking"}, {"type": "goto", "place": "owner"}]
    saved = bob.must("routine", name="dig", commands=commands, when="full")["data"]["commands"]
    assert [each["place"] for each in saved] == [[2, 63, 5], "owner"]


def test_stock_tops_a_chest_up_again_after_it_is_drawn_on(bob):
    def sticks():
        return bob.chat("/data get block 3 64 3 Items")["output"]

    bob.run("setblock 3 64 3 chest", "item replace entity @e[type=aimc:agent] container.0 with oak_planks 16")
    bob.must("stock", x=3, y=64, z=3, item="stick", count=8, every=200)
    pass_ticks(bob, 600)
    assert "count: 8," in sticks()
    bob.run("item replace block 3 64 3 container.0 with stick 3")
    pass_ticks(bob, 400)
    assert "count: 8," in sticks()
    assert order(bob)["failures"] == 0
    assert bob.must("stock", x=3, y=64, z=3, item="minecraft:stick", count=0)["data"]["cleared"]


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"commands": PATROL}, "either `every`"),
        ({"commands": [{"type": "gather", "block": "no_such"}], "every": 100}, "commands[0].block"),
        ({"commands": [{"type": "routine"}], "every": 100}, "cannot set another"),
        ({"every": 100}, "required with `every`"),
        ({"clear": True}, "no standing order is named"),
    ],
)
def test_a_bad_order_is_not_kept(bob, fields, says):
    assert says in bob.request("POST", "/agent", {"type": "routine", "name": "bad", **fields})[1]["message"]
    assert bob.status()["standingOrders"] == []


@pytest.mark.slow
def test_it_outlives_a_killed_host_in_the_middle_of_a_run(new_sandbox):
    sandbox = new_sandbox()
    client = sandbox.client
    client.must("spawn")
    client.run("tick freeze")
    client.must("routine", name="patrol", commands=PATROL, every=400)
    until_running(client)
    os.kill(sandbox.running.hosts[0].pid, signal.SIGKILL)
    sandbox.running.restart_host(0)
    pass_ticks(client, 900)
    assert (order(client)["runs"], order(client)["failures"]) == (2, 0)
