"""The `/tmux` routes and tools."""

import json
from urllib.parse import quote

import pytest

from tests.support.terminal import recorder, settles
from tools.terminal_player import tmux

TOOLS = {"tmux_sessions", "tmux_create", "tmux_kill", "tmux_send", "tmux_capture"}


def mcp(client, method, **params):
    return client.post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": method, "params": params})["result"]


def test_a_sessions_life(power, tmp_path):
    assert power.get("/tmux/sessions") == {"ok": True, "backend": "tmux", "sessions": []}
    assert power.post("/tmux/sessions", {"command": recorder(tmp_path / "got")})["name"] == "aimc"
    assert power.post("/tmux/sessions", {"command": "cat"})["reason"] == "session_exists"
    assert [session["name"] for session in power.get("/tmux/sessions")["sessions"]] == ["aimc"]
    settles(lambda: power.get("/tmux/capture", session="aimc")["text"], "ready")
    texts = ["-n", "ends;", "Enter", "0123456789" * 10_240]
    for text in texts:
        assert power.post("/tmux/send", {"session": "aimc", "text": text})["ok"]
    assert mcp(power, "tools/call", name="tmux_send", arguments={"text": "!", "keys": "Tab C-a", "enter": True})
    settles((tmp_path / "got").read_bytes, "".join(texts).encode() + b"!\t\x01\r")
    assert tmux("list-buffers") == ""
    assert power.request("DELETE", "/tmux/sessions/aimc").body["ok"]
    assert power.get("/tmux/capture")["reason"] == "no_session"


@pytest.mark.parametrize("name", ["a.b", "a:b", "two words", "#{pid}", "x;", "-t", "=a", "$0", "é", "a" * 65])
def test_a_bad_name_is_refused_by_name(power, name):
    for response in (
        power.request("POST", "/tmux/sessions", {"name": name, "command": "cat"}),
        power.request("POST", "/tmux/send", {"session": name, "text": "x"}),
        power.request("DELETE", f"/tmux/sessions/{quote(name)}"),
    ):
        assert response.status in (400, 404)
        assert name in response.body["message"]
    assert tmux("list-sessions") == ""


@pytest.mark.parametrize(("path", "body", "field"), [
    ("send", {"keys": ["Entr"]}, "keys"), ("send", {"keys": 3}, "keys"), ("send", {"text": "\ud800"}, "text"),
    ("send", {}, "text"), ("sessions", {"name": ""}, "name"), ("sessions", {"command": "a\0b"}, "command"),
])
def test_bad_input_names_its_field(power, path, body, field):
    response = power.request("POST", f"/tmux/{path}", body)
    assert (response.status, response.body["field"]) == (400, field)


def test_a_long_capture_keeps_its_end_and_says_so(power):
    power.post("/tmux/sessions", {"name": "long", "command": f"yes {'語' * 50} | head -n 1500; echo end; exec cat"})
    settles(lambda: power.get("/tmux/capture", session="long")["text"][-3:], "end")
    answer = power.get("/tmux/capture", session="long", lines=2000)
    assert answer["omitted"] + answer["text"].count("\n") == 1500
    assert 30_000 < len(json.dumps(answer)) < 40_000


def test_all_of_it_needs_the_token(game, power):
    for method, path in (
        ("GET", "sessions"), ("POST", "sessions"), ("DELETE", "sessions/a"), ("POST", "send"), ("GET", "capture"),
    ):
        assert game.client.request(method, f"/tmux/{path}", {}).status == 403
    assert not TOOLS & {tool["name"] for tool in mcp(game.client, "tools/list")["tools"]}
    assert {tool["name"] for tool in mcp(power, "tools/list")["tools"]} >= TOOLS
    assert mcp(game.client, "tools/call", name="tmux_create", arguments={"command": "cat"})["isError"]
    assert tmux("list-sessions") == ""
