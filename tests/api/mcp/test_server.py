import json

import jsonschema
import pytest
from mcp import Client, MCPError

from aimc.api.mcp import server
from aimc.app.host import HostConfig, serve

both_eras = pytest.mark.parametrize("mode", ["auto", "legacy"])

PROMISED = {
    *("get_state", "get_events", "wait_for_events", "send_chat", "get_blocks", "get_entities", "get_players"),
    *(f"agent_{name}" for name in ("command", "spawn", "goto", "mine", "gather", "place", "collect", "follow")),
    *(f"agent_{name}" for name in ("say", "stop", "come", "equip", "give", "look", "rename", "attack", "guard")),
    "agent_harvest",
    *(f"agent_{name}" for name in ("containers", "inspect", "deposit", "withdraw", "smelt", "home")),
}


async def call(session, tool, progress=None, **arguments):
    result = await session.call_tool(tool, arguments, progress_callback=progress)
    assert not result.is_error, result.content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


@both_eras
async def test_the_tools_prompt_and_reference_are_offered(sandbox, mode):
    async with Client(f"{sandbox.url}/mcp", mode=mode) as session:
        tools = (await session.list_tools()).tools
        assert {tool.name for tool in tools} >= PROMISED
        for tool in tools:
            jsonschema.Draft202012Validator.check_schema(tool.input_schema)
            assert 0 < len(tool.description) < 2000
        assert "wait_for_events" in (await session.get_prompt("play")).messages[0].content.text
        with pytest.raises(MCPError, match="`play`"):
            await session.get_prompt("work")
        [resource] = (await session.list_resources()).resources
        assert "`gather`" in (await session.read_resource(resource.uri)).contents[0].text


@both_eras
async def test_a_waited_task_sends_rising_progress_and_its_result(sandbox, mode):
    steps = []

    async def progress(step, _total, message):
        steps.append((step, message))

    async with Client(f"{sandbox.url}/mcp", mode=mode) as session:
        cursor = (await call(session, "get_state"))["next"]
        await call(session, "agent_spawn", name="Bob")
        answer = await call(session, "agent_goto", progress, x="6.7", y=64, z=0, wait=True)
        events = (await call(session, "wait_for_events", since=cursor))["events"]
    assert (answer["completed"], answer["ok"]) == (True, True)
    assert [event["event"] for event in events] == ["spawned", "task_done"]
    assert [step for step, _ in steps] == list(range(1, len(steps) + 1))
    assert steps[0][1].startswith("goto 6 64 0")


@both_eras
async def test_bad_input_is_a_tool_error_and_a_refusal_is_an_answer(sandbox, mode):
    async with Client(f"{sandbox.url}/mcp", mode=mode) as session:
        for tool, arguments, words in [
            ("agent_give", {"item": "oak_plank"}, "item: no item `oak_plank`; did you mean `oak_planks`?"),
            ("agent_command", {"type": "fly"}, "type: no command `fly`"),
            ("get_blockss", {}, "did you mean `get_blocks`?"),
        ]:
            result = await session.call_tool(tool, arguments)
            assert result.is_error
            assert words in result.content[0].text
        for arguments in ({"type": "come"}, {"command": {"type": "come"}}, {"command": '{"type": "come"}'}):
            assert (await call(session, "agent_command", **arguments))["reason"] == "no_agent"


@pytest.mark.parametrize("accept", [{"Accept": "application/json"}, {"Accept": "*/*"}, {}])
def test_a_client_that_does_not_ask_for_a_stream_gets_json(client, accept):
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "get_players"}}
    response = client.request("POST", "/mcp", message, accept)
    assert response.body["result"]["structuredContent"]["players"][0]["name"] == "Steve"


async def test_a_long_task_gives_an_id_to_wait_on_again(new_game, tmp_path, monkeypatch):
    assert server.PATIENCE_SECONDS < 50
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(
        "aimc.planning.paths.warm_up", lambda: None
    )  # the agent starts beside its owner, and need not move
    [gateway] = new_game().gateways
    config = HostConfig(gateway_port=gateway.port, gateway_token=gateway.token, data_dir=tmp_path, port=0)
    async with serve(config) as url, Client(f"{url}/mcp") as session:
        await call(session, "agent_spawn")
        first = await call(session, "agent_follow", wait=True, waitTimeoutMs=3_600_000)
        assert (first["completed"], first["message"][:13]) == (False, "still running")
        await call(session, "agent_stop")
        again = await call(session, "wait_for_task", taskId=first["taskId"])
        assert (again["completed"], again["reason"]) == (True, "stopped")
