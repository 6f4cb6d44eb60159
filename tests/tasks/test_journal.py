import os
import signal

import pytest

from aimc.sandbox.launcher import await_url, start_host
from aimc.tasks.journal import Journal
from tests.support.rest import RestClient


@pytest.mark.skipif(os.name != "posix", reason="uses SIGKILL")
@pytest.mark.parametrize("latency_ms", [0, 150])
def test_the_next_host_closes_each_task_of_a_killed_one(new_game, tmp_path, latency_ms):
    gateway = new_game(latency_ms=latency_ms).gateways[0]
    with start_host(gateway, 0, tmp_path) as host:
        client = RestClient(await_url(host))
        client.must("spawn", name="Bob")
        client.must("come", wait=True)
        tasks = [client.must("follow", cid="a")["taskId"], client.must("come", cid=7, queue=True)["taskId"]]
        cursor = client.get("/state")["next"]
        os.kill(host.pid, signal.SIGKILL)
    with start_host(gateway, 0, tmp_path) as host:
        client = RestClient(await_url(host))
        events = client.get("/events", since=cursor)["events"]
        closed = [(event["taskId"], event["cid"], event["reason"]) for event in events]
        assert closed == [(tasks[0], "a", "interrupted"), (tasks[1], 7, "interrupted")]
        assert client.get(f"/tasks/{tasks[0]}")["completed"]
        assert client.status()["name"] == "Bob"
    assert Journal(tmp_path / "open-tasks.json").left_open() == []


@pytest.mark.parametrize("text", ["", "[]", '{"version": 2, "tasks": []}', '{"version": 1, "tasks": [{}]}'])
def test_a_journal_that_cannot_be_read_is_named(text, tmp_path, caplog):
    (tmp_path / "open.json").write_text(text)
    assert Journal(tmp_path / "open.json").left_open() == []
    assert "open.json cannot be read" in caplog.text
