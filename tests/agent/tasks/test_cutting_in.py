"""`cutIn`, as a user sends it."""

import pytest


def goto(x, **more):
    return {"type": "goto", "x": x, "y": 64, "z": 0, **more}


def closings(client):
    events = client.get("/events")["events"]
    return [(event["cid"], event.get("reason", "done")) for event in events if "taskId" in event]


def until_running(client, task_id):
    while client.must("task_status", taskId=task_id)["data"]["progress"] in ("queued", "starting", "suspended"):
        client.must("task_wait", taskId=task_id, timeout=0.02)


@pytest.fixture
def bob(client):
    client.must("spawn", name="Bob")
    return client


def test_status_shows_a_suspended_task_until_it_goes_on(bob):
    first = bob.must("follow", cid="a")["taskId"]
    until_running(bob, first)
    second = bob.must("guard", cid="b", cutIn=True)
    until_running(bob, second["taskId"])
    status = bob.must("status")["data"]
    assert second["message"].startswith("started")
    assert (status["task"]["cid"], [(each["cid"], each["suspended"]) for each in status["queue"]]) == (
        "b",
        [("a", True)],
    )
    assert bob.must("task_status", taskId=first)["data"]["state"] == "suspended"
    bob.must("task_cancel")
    until_running(bob, first)
    assert bob.must("task_status")["data"]["state"] == "running"
    assert bob.must("stop")["data"]["stopped"] == [first]
    assert closings(bob) == [("b", "cancelled"), ("a", "stopped")]


def test_a_batch_cuts_into_a_batch_as_a_whole_and_its_failure_leaves_the_other(bob):
    bob.run("tick freeze")
    first = bob.must("batch", commands=[goto(9, cid="a1"), goto(3, cid="a2")], cid="a", wait=False)["taskId"]
    commands = [goto(-3, cid="b1"), {"type": "craft", "item": "stick", "cid": "b2"}]
    bob.must("batch", commands=commands, cid="b", cutIn=True, wait=False)
    bob.run("tick unfreeze")
    assert bob.must("task_wait", taskId=first)["completed"]
    failed = [("b2", "missing_items"), ("b", "missing_items")]
    assert closings(bob) == [("b1", "done"), *failed, ("a1", "done"), ("a2", "done"), ("a", "done")]


@pytest.mark.parametrize("command", [goto(1), {"type": "batch", "commands": [goto(1)]}])
def test_a_task_cannot_both_cut_in_and_queue(bob, command):
    response = bob.request("POST", "/agent", {**command, "cutIn": True, "queue": True})
    assert (response.status, response.body["field"]) == (400, "cutIn")
