import os
import sys

import pytest

from tests.support.processes import ready_url
from tests.support.rest import RestClient


def test_it_takes_its_tokens_from_the_environment_and_ends_with_stdin(new_game, aimc_process, tmp_path):
    (gateway,) = new_game().gateways
    process = aimc_process(
        "host", "--port", "0", "--data", tmp_path, "--event-log-size", "2", "--exit-with-stdin",
        AIMC_GATEWAY_PORT=str(gateway.port), AIMC_GATEWAY_TOKEN=gateway.token, AIMC_TOKEN="a-token-of-my-own",
    )
    client = RestClient(ready_url(process))

    assert client.request("GET", "/state").status == 401
    client = client.with_token("a-token-of-my-own")
    assert client.get("/state")["player"]["name"] == "Steve"
    for command in ("spawn", "despawn", "spawn"):
        assert client.command(command)["ok"]
    assert len(client.get("/events")["events"]) == 2

    process.stdin.close()
    assert process.wait() == 0


@pytest.mark.slow
def test_only_a_request_for_mcp_loads_its_sdk(new_game, aimc_process, tmp_path):
    (gateway,) = new_game().gateways
    (tmp_path / "mcp.py").write_text("raise ImportError('a broken SDK')")
    process = aimc_process(
        "host", "--port", "0", "--data", tmp_path, PYTHONPATH=os.pathsep.join([str(tmp_path), *sys.path]),
        AIMC_GATEWAY_PORT=str(gateway.port), AIMC_GATEWAY_TOKEN=gateway.token,
    )
    client = RestClient(ready_url(process))

    for _ in range(2):
        assert "a broken SDK" in client.request("POST", "/mcp", {}).body["message"]
        assert client.get("/state")["connected"]


@pytest.mark.parametrize(("variables", "message"), [
    ({}, "AIMC_GATEWAY_PORT and AIMC_GATEWAY_TOKEN must be set"),
    ({"AIMC_GATEWAY_PORT": "http", "AIMC_GATEWAY_TOKEN": "t"}, "AIMC_GATEWAY_PORT must be a number"),
])
def test_a_missing_gateway_is_explained(variables, message, run_aimc):
    done = run_aimc("host", "--port", "0", **variables)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize("size", ["0", "many", "1000001"])
def test_a_bad_event_log_size_is_explained(size, run_aimc):
    done = run_aimc("host", "--event-log-size", size)
    assert done.returncode == 2
    assert f"must be a number from 1 to 1000000, not `{size}`" in done.stderr
