"""The client's tools, from the API to the sandbox's headless client. The core's tests cover their timing."""

import base64
import struct
import time
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from aimc.api.operations.client_control.tools import TOOLS
from tests.support.mcp import client_with_token


def eventually(probe):
    deadline = time.monotonic() + 30
    while not probe():
        assert time.monotonic() < deadline
        time.sleep(0.1)


async def test_a_screenshot_is_image_content_and_follows_the_view(enabled, power):
    async with client_with_token(enabled.url, enabled.token) as session:
        tools = (await session.list_tools()).tools
        assert {tool.name for tool in tools} >= set(TOOLS)
        for tool in tools:
            jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        result = await session.call_tool("screenshot", {})
    png = base64.b64decode(result.content[1].data)
    assert struct.unpack(">8s8xII", png[:24]) == (b"\x89PNG\r\n\x1a\n", 320, 180)
    assert "sketch" in result.structured_content["note"]

    look = [{"type": "move", "dy": 45}, {"type": "screenshot"}, {"type": "get_client_state"}]
    answer = power.post("/client/batch", {"actions": [*look, {"type": "move", "dy": -45}]})
    assert (answer["done"], answer["results"][1]["player"]["pitch"]) == (4, 45)
    assert base64.b64decode(answer["images"][0]) != png


def test_typed_chat_is_said_and_logged(power):
    assert power.post("/client/type", {"text": "hi"})["reason"] == "no_screen"
    power.post("/client/key", {"key": "t"})
    power.post("/client/type", {"text": "Héllo (.*) 🙂!"})
    power.post("/client/key", {"key": "Backspace"})
    assert power.get("/client/state")["screen"]["widgets"][0]["text"] == "Héllo (.*) 🙂"
    assert power.post("/client/drag", {"x": 1, "y": 2, "toX": 30, "toY": 40, "duration_ms": 50})["ok"]
    assert power.post("/client/click", {"x": 320, "y": 0})["reason"] == "out_of_reach"
    power.post("/client/type", {"text": "", "enter": True})
    assert power.post("/client/logs", {"queries": ["HÉLLO (.*", "pointer 30"]})["lines"] == [
        "[input] pointer 30.0 40.0", "[CHAT] <Steve> Héllo (.*) 🙂",
    ]
    assert power.get("/events")["events"][-1]["message"] == "Héllo (.*) 🙂"


def test_what_the_end_key_sends_cancels_a_batch(power):
    actions = [{"type": "key", "key": "w", "action": "hold"}, {"type": "wait", "ms": 29_000}]
    with ThreadPoolExecutor() as threads:
        batch = threads.submit(power.post, "/client/batch", {"actions": actions})
        eventually(lambda: power.get("/client/state")["held"] == ["w"])
        power.chat("/agent stop")
    assert (batch.result()["reason"], batch.result()["held"]) == ("cancelled", [])
    assert power.get("/client/state")["lastRelease"] == "the player took over"


def test_a_kicked_player_can_see_it_and_join_again(power):
    kick = power.post("/console/kick", {"player": "Steve", "reason": "bye"})
    assert (kick["success"], kick["output"]) == (True, "Kicked Steve: bye")
    state = power.get("/client/state")
    assert (state["screen"]["type"], state["player"]) == ("DisconnectedScreen", None)
    assert power.post("/client/join", {"world": "New World"})["reason"] == "unsupported"
    assert power.post("/client/join", {"address": "sandbox"})["ok"]
    eventually(lambda: power.get("/players")["ok"])
    power.run("time set day")


@pytest.mark.parametrize(("path", "body", "field", "words"), [
    ("key", {"key": "jump"}, "key", "not `jump`"),
    ("type", {"text": "a\nb"}, "text", "line breaks"),
    ("logs", {"queries": ["a"] * 17}, "queries", "may have at most 16 entries (it has 17)"),
    ("type", {"text": "a" * 1025}, "text", "may have at most 1,024 characters"),
    ("batch", {"actions": [{"type": "click"}] * 129}, "actions", "at most 128"),
    ("batch", {"actions": [{"type": "wait", "ms": 15_001}] * 2}, "actions", "at most 30000 ms"),
    ("batch", {"actions": [{"type": "client_batch", "actions": []}]}, "actions[0].type", "do not nest"),
    ("batch", {"actions": [{"type": "click"}, {"type": "click", "delay_ms": -1}]}, "actions[1].delayMs", "at least 0"),
])
def test_bad_input_is_named(power, path, body, field, words):
    status, answer = power.request("POST", f"/client/{path}", body)
    assert (status, answer["field"]) == (400, field)
    assert words in answer["message"]
