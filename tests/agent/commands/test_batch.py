"""batch, and the tools that follow tasks."""

import pytest


def goto(x, **more):
    return {"type": "goto", "x": x, "y": 64, "z": 0, **more}


def closings(client):
    events = client.get("/events")["events"]
    return [(event["cid"], event.get("reason", "done")) for event in events if "taskId" in event]


@pytest.fixture
def bob(client):
    client.must("spawn", name="Bob")
    return client


def test_a_batch_runs_in_order_and_stops_at_the_first_failure(client):
    commands = [
        {"type": "spawn"},
        {"type": "remember", "name": "batch spot", "at": [4, 64, 0]},
        {"type": "goto", "place": "batch spot", "cid": "walk"},
        {"type": "forget", "name": "batch spot"},
        {"type": "place", "item": "dirt", "x": 5, "y": 64, "z": 0, "cid": "put"},
        {"type": "despawn", "drop": True},
    ]
    answer = client.command("batch", commands=commands, cid="all")
    result = answer["result"]
    assert (answer["completed"], answer["reason"], result["failedIndex"], result["skipped"]) == (True, "no_item", 4, 1)
    assert [each["ok"] for each in result["results"]] == [True, True, True, True, False]
    assert result["results"][2]["message"] == "arrived at 4 64 0"
    assert closings(client) == [("walk", "done"), ("put", "no_item"), ("all", "no_item")]
    assert client.must("batch", commands=[goto(2), {"type": "stop"}, *commands[-1:], *commands[:1], goto(1)])


@pytest.mark.parametrize(
    ("second", "field"),
    [
        ({"type": "goto", "x": 1}, "commands[1].y"),
        ({"type": "craft", "item": "stik"}, "commands[1].item"),
        ({"type": "batch", "commands": [{"type": "come"}]}, "commands[1]"),
        ("come", "commands[1]"),
    ],
)
def test_nothing_runs_unless_all_is_well_formed(client, second, field):
    response = client.request("POST", "/agent", {"type": "batch", "commands": [{"type": "spawn"}, second]})
    assert (response.status, response.body["field"]) == (400, field)
    assert client.command("status")["reason"] == "no_agent"


def test_a_batch_outlasts_its_call_and_keeps_its_place_in_the_queue(bob):
    bob.run("tick freeze")
    commands = [goto(3, cid="a"), goto(-3, cid="b")]
    batch = bob.must("batch", commands=commands, waitTimeoutMs=0, cid="all")
    last = bob.must("come", cid="c", queue=True)["taskId"]
    status = bob.must("task_status")["data"]
    assert (batch["completed"], status["taskId"], status["queue"][0]["cid"]) == (False, batch["taskId"], "c")
    assert [(step["label"], step["state"]) for step in status["steps"]["children"]] == [
        ("goto 3 64 0", "running"), ("goto", "waiting"),
    ]  # fmt: skip
    bob.run("tick unfreeze")
    assert bob.must("task_wait", taskId=last)["completed"]
    assert closings(bob) == [("a", "done"), ("b", "done"), ("all", "done"), ("c", "done")]


def test_cancelling_one_task_leaves_the_others_to_go_on(bob):
    bob.must("follow", cid="a")
    ids = [bob.must("follow", cid="b", queue=True)["taskId"]]
    for cid in "cd":
        commands = [{"type": "follow", "cid": cid}]
        ids.append(bob.must("batch", commands=commands, cid=cid.upper(), queue=True, wait=False)["taskId"])
    last = bob.must("come", cid="e", queue=True)["taskId"]
    bob.must("batch", commands=[{"type": "status"}], cid="aside")
    assert bob.must("task_status", taskId=ids[0])["data"]["state"] == "queued"
    for task in (ids[0], ids[1], None):
        bob.must("task_cancel", taskId=task)
    bob.status()
    bob.must("task_cancel", taskId=ids[2])
    assert bob.must("task_wait", taskId=last)["completed"]
    assert closings(bob) == [("aside", "done"), *((cid, "cancelled") for cid in "bCadD"), ("e", "done")]
    assert bob.command("task_cancel", taskId=last)["reason"] == "ended"


@pytest.mark.parametrize(("kind", "reason"), [("stop", "stopped"), ("come", "replaced")])
def test_a_batch_ends_with_its_task(bob, kind, reason):
    batch = bob.must("batch", commands=[{"type": "follow"}, {"type": "rename", "name": "Late"}], wait=False)
    bob.status()
    bob.must(kind)
    assert bob.command("task_wait", taskId=batch["taskId"])["reason"] == reason
    assert bob.status()["name"] == "Bob"


@pytest.mark.parametrize(
    ("later", "endings"),
    [
        ({"queue": True}, [("a", "done"), ("all", "done"), ("later", "done")]),
        ({}, [("all", "replaced"), ("later", "done")]),
    ],
    ids=["queued", "replacing"],
)
def test_a_batch_never_replaces_an_order_that_came_after_it(bob, later, endings):
    # The batch is held at its first commands, which are no tasks, by the round trips that they take.
    bob.must("batch", commands=[{"type": "status"}] * 63 + [goto(3, cid="a")], wait=False, cid="all")
    bob.must("goto", x=-3, y=64, z=0, cid="later", wait=True, **later)
    assert closings(bob)[-len(endings) :] == endings
