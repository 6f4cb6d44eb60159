import io
import json
import signal
import socket

import pytest

from aimc.cli import main
from aimc.cli.progress import Progress, fraction


@pytest.fixture
def agent(sandbox, capsys, monkeypatch):
    monkeypatch.delenv("AIMC_TOKEN", raising=False)
    monkeypatch.setenv("HOME", "/home/steve")
    sandbox.client.must("spawn", name="Bob")
    return lambda *words: (main(["agent", "--url", sandbox.url, *words]), *capsys.readouterr())


@pytest.mark.parametrize("words", [
    ["goto", "4", "64", "-3"], ["/agent goto ~4 ~ ~"], ["json", '{"type":', '"goto", "to": [4, 64, -3]}'],
    ['{"type": "goto", "x": 4, "y": 64, "z": -3, "wait": true}'],
])
def test_a_task_is_followed_to_its_end(agent, client, words):
    status, output, _ = agent(*words, "--json")
    answer, now = json.loads(output), client.status()
    assert (status, answer["completed"], answer["label"], now["task"]) == (0, True, "goto 4 64 -3", None)
    assert (now["x"], now["z"]) == pytest.approx((4.5, -2.5), abs=1.5)


@pytest.mark.parametrize(("words", "status", "text"), [
    (["status"], 0, "Bob"),
    (["help"], 0, "\n/agent goto <x y z>"),
    (["craft", "stick"], 1, "planks"),
    (["mine", "0", "70", "0"], 1, "0 70 0"),
    (["admin", "list"], 1, "only an operator"),
    (["goto", "1"], 2, "y is missing; use /agent goto"),
    (["goto", "/home/steve", "1", "1"], 2, "put ~ in quotes"),
    (["fly"], 2, "there is no /agent fly"),
    (["equip", "oak_plank"], 2, "did you mean `oak_planks`?"),
    (['{"type": '], 2, "not valid JSON"),
    (['{"type": "follow", "waitTimeoutMs": 1}'], 4, "still running"),
])
def test_the_status_and_the_stream_tell_the_outcome(agent, words, status, text):
    found, output, errors = agent(*words)
    assert (found, text in (errors if status in (1, 2) else output)) == (status, True), (output, errors)


def test_tasks_can_be_left_running_and_queued(agent, client):
    assert agent("--no-wait", "follow")[0] == 0
    assert agent("come", "--no-wait", "--queue")[:2] == (0, "queued behind 1: come\n")
    assert len(client.status()["queue"]) == 1


def test_ctrl_c_cancels_the_task_and_says_so(sandbox, client, aimc_process):
    client.must("spawn")
    process = aimc_process("agent", "--url", sandbox.url, "follow")
    assert process.stderr.readline().startswith("follow")
    process.send_signal(signal.SIGINT)
    errors = process.communicate()[1]
    assert (process.returncode, "cancelled follow" in errors, "\r" in errors) == (130, True, False), errors
    assert client.command("task_status")["data"]["reason"] == "cancelled"


def test_a_wrong_token_and_a_missing_host_are_named(agent, tmp_path, capsys):
    (tmp_path / "token").write_text("\ufeffwrong\r\n", "utf-8")
    status, _, errors = agent("status", f"--token-file={tmp_path / 'token'}")
    assert (status, "refused this token" in errors) == (3, True)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert main(["agent", "status", f"--port={deaf.getsockname()[1]}"]) == 3
    assert "no host answers" in capsys.readouterr().err


def test_a_terminal_gets_a_bar_that_fits_and_is_wiped(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: True})()
    steps = {"state": "running", "earlier": 1, "later": 1, "children": [
        {"state": "done"}, {"state": "running", "done": 4, "total": 8}, {"state": "waiting"},
    ]}
    progress = Progress(terminal)
    progress.show({"message": "wood\x1b" + "s" * 99, "data": {"steps": steps}})
    assert terminal.getvalue().split("\r")[-1] == "[##########----------]  50% wood".ljust(79, "s")
    progress.close()
    assert terminal.getvalue().split("\r")[-2:] == [" " * 79, ""]
    assert fraction({"state": "running", "done": 3}) is None
