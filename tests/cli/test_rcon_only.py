import pytest
from mcp import Client

from aimc.app.rcon_host import TOOLS
from tests.support.mcp import client_with_token
from tests.support.rest import RestClient


@pytest.mark.slow
async def test_it_serves_a_console_with_no_game_and_never_shows_the_password(sandbox, aimc_process, tmp_path):
    target = sandbox.running.game.gateways[0].rcon
    host = aimc_process(
        "host", "--rcon-only", "--port", "0", "--data", tmp_path / "data", "--exit-with-stdin",
        AIMC_DEBUG="1", **target.environment(),
    )
    url = host.stdout.readline().removeprefix("ready ").strip()
    token = (tmp_path / "data" / "token").read_text()
    client = RestClient(url)

    assert "POST /console/command" in client.get("/")["routes"]
    assert client.request("GET", "/console/players").status == 403
    assert client.with_token(token).get("/console/players")["output"].endswith("online: Steve")
    assert client.with_token(token).request("GET", "/state").status == 404
    async with Client(f"{url}/mcp") as session:
        assert (await session.list_tools()).tools == []
        assert (await session.call_tool("mc_command", {"command": "list"})).is_error
    async with client_with_token(url, token) as session:
        assert {tool.name for tool in (await session.list_tools()).tools} == set(TOOLS)
        assert (await session.call_tool("mc_set_time", {"time": "noon"})).structured_content == {
            "success": True, "command": "time set noon", "output": "Set the time to 6000",
        }
        assert (await session.call_tool("agent_command", {"type": "status"})).is_error
        wall = {"shape": "box", "from": [0, 64, 5], "to": [3, 65, 5], "block": "oak_stairs[facing=east]"}
        assert (await session.call_tool("agent_build", {"shapes": [wall]})).structured_content["ok"]
    sandbox.client.run("execute if block 3 65 5 oak_stairs[facing=east]")
    again = client.with_token(token).command("build", shapes=[wall], mode="command", wait=True)
    assert (again["ok"], again["completed"], again["result"]["fills"]) == (True, True, 1)
    assert client.request("POST", "/agent", {"type": "build", "shapes": [wall]}).status == 403

    assert target.password not in "".join(host.communicate(timeout=30))
    assert host.returncode == 0
