import os
import signal
import socket
import stat

import pytest

from tests.support.processes import children_of, ready_url, survivors
from tests.support.rest import RestClient

FLAT = ("sandbox", "--world", "flat", "--port", "0")

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and ps")


@pytest.mark.slow
def test_each_player_gets_a_host_and_the_options_reach_the_game(aimc_process, tmp_path):
    data = tmp_path / "my data"
    process = aimc_process(
        *FLAT, "--players", "Ann, Ben", "--data", data, "--speed", "lockstep", "--latency", "50", "--seed", "-7",
        "--set", "allowAgents=false", AIMC_TOKEN="meant-for-the-real-host",
    )
    ann, ben = RestClient(ready_url(process)), RestClient(ready_url(process))

    assert [client.get("/state")["player"]["name"] for client in (ann, ben)] == ["Ann", "Ben"]
    assert "allowAgents" in ann.command("spawn", name="Bob")["message"]
    assert not ben.chat("/time set day")["ok"]

    token = (data / "token").read_text().strip()
    for file in data.rglob("token"):
        assert file.read_text().strip() == token
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert ben.with_token(token).request("GET", "/state").status == 200
    assert all(token not in command for command in children_of(process.pid).values())

    ann.chat("héllo ✓")
    assert any("héllo ✓" in line for line in process.stdout)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
@pytest.mark.slow
def test_a_signal_leaves_no_process_behind(number, aimc_process):
    process = aimc_process(*FLAT)
    ready_url(process)
    children = children_of(process.pid)
    assert len(children) == 2

    process.send_signal(number)

    assert process.wait() == (-number if number == signal.SIGKILL else 0)
    assert not survivors(children)
    assert "Traceback" not in process.stderr.read()


@pytest.mark.slow
def test_a_killed_host_comes_back_to_its_task_and_a_killed_jvm_ends_the_rest(aimc_process):
    def kill(marker):
        children = children_of(process.pid)
        os.kill(next(pid for pid, command in children.items() if marker in command), signal.SIGKILL)
        return children

    process = aimc_process(*FLAT)
    client = RestClient(ready_url(process))
    client.must("spawn")
    task = client.must("follow")["taskId"]
    kill("--exit-with-stdin")
    assert any("Steve's host is back" in line for line in process.stderr)
    assert client.status()["task"]["taskId"] == task

    children = kill("-jar")
    assert process.wait() == 1
    assert not survivors(children)
    assert "JVM ended unexpectedly (signal 9)" in process.stderr.read()


@pytest.mark.slow
def test_a_port_in_use_is_named(run_aimc):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_aimc("sandbox", "--world", "flat", "--port", port)
    assert (done.returncode, done.stdout) == (1, "")
    assert str(port) in done.stderr
    assert "in use" in done.stderr


@pytest.mark.parametrize(("option", "value", "advice"), [
    ("--port", "70000", "0 to 65535"),
    ("--world", "nowhere.npz", "generated, flat or the path"),
    ("--seed", "abc", "--seed"),
    ("--speed", "fast", "lockstep"),
    ("--latency", "-5", "milliseconds"),
    ("--data", __file__, "not a folder"),
    ("--set", "allowMining", "RULE=VALUE"),
    ("--set", "alowMining=false", "allowMining"),
    ("--set", "reach=99", "reach must be"),
    ("--players", "Steve,Steve", "Steve"),
    ("--players", "../up", "../up"),
    ("--world", __file__, "test_sandbox.py"),
], ids=lambda value: value[-24:])
def test_a_bad_option_is_explained(option, value, advice, run_aimc):
    done = run_aimc(*FLAT, option, value)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr
    assert "\tat " not in done.stderr


def test_without_java_it_says_what_to_install(run_aimc, tmp_path):
    done = run_aimc(*FLAT, PATH=str(tmp_path), JAVA_HOME="")
    assert done.returncode == 1
    assert "Java 17 or newer is needed" in done.stderr
