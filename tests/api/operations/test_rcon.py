"""The console's tools, over real sockets, against a server that can misbehave."""

import asyncio
import logging
import socket
from types import SimpleNamespace

import pytest

from aimc.api.operations.rcon import TOOLS
from aimc.api.operations.wiring import with_services
from aimc.remote.rcon.connection import Console
from aimc.remote.rcon.feedback import failed
from aimc.remote.rcon.target import Target
from aimc.support.errors import AimcError, BadInput
from tests.support.rcon import PASSWORD, mock_console, packet


@pytest.fixture
async def server():
    async with mock_console() as mock:
        yield mock


@pytest.fixture
def call(server):
    tools = with_services(TOOLS, console=Console(server.environment))
    return lambda tool, **arguments: tools[tool].parse(arguments).answer(SimpleNamespace(power=True))


def test_the_defaults_are_the_games():
    assert Target.read({}) == Target("127.0.0.1", 25575, "")
    assert TOOLS["mc_command"].parse({"command": "list"}).timeout_ms == 10_000
    assert PASSWORD not in repr(Target.read({"MC_RCON_PASSWORD": PASSWORD}))
    with pytest.raises(AimcError, match="MC_RCON_PORT must be a number"):
        Target.read({"MC_RCON_PORT": "70000"})


@pytest.mark.parametrize(
    "text",
    ["", "x" * 4096, "x" * 8192, "0123456789" * 2048, "x" * 4095 + "é" + "x" * 4093 + "🙂 日本語" * 1000],
    ids=["empty", "one full packet", "two full packets", "20 KB", "characters astride packets"],
)
async def test_a_reply_arrives_whole(server, call, text):
    server.output = text
    assert await call("mc_command", command="/help") == {"success": True, "command": "help", "output": text}


async def test_packets_may_be_of_any_size_and_arrive_in_any_pieces(server, call):
    def answer(number, _):
        stream = packet(number, 0, b"short, ") + packet(number, 0, "é".encode() * 4096)
        return [stream[:3], stream[3:15], stream[15:30], stream[30:]]

    server.answer = answer
    assert (await call("mc_list_players"))["output"] == "short, " + "é" * 4096


async def test_each_of_many_callers_gets_its_own_reply(server, call):
    server.answer = lambda number, command: [packet(number, 0, command.encode() * 200)] * 2
    answers = await asyncio.gather(*(call("mc_command", command=f"say {number}") for number in range(8)))
    assert [answer["output"] for answer in answers] == [f"say {number}" * 400 for number in range(8)]


async def test_a_server_that_stops_is_still_heard(server, call):
    server.answer = lambda number, _: [packet(number, 0, b"Stopping the server"), None]
    assert await call("mc_command", command="stop") == {
        "success": True, "command": "stop", "output": "Stopping the server",
    }


@pytest.mark.parametrize(("fault", "reason", "words"), [
    ({"answers_login": False}, "timeout", "was not sent"),
    ({"answer": lambda *_: []}, "timeout", "may still run"),
    ({"answers_marker": False, "output": "x" * 4096}, "timeout", "no whole answer in 400 ms"),
    ({"answer": lambda *_: [None]}, "connection_closed", "may have run"),
    ({"answer": lambda number, _: [packet(number, 0, b"x" * 4096), None]}, "connection_closed", "hung up"),
    ({"answer": lambda number, _: [packet(number, 0, b"x" * (3 << 20))] * 2}, "too_large", "over 4 MB"),
    ({"answer": lambda *_: [b"HTTP/1.1 400 Bad Request"]}, "not_rcon", "does not speak RCON"),
])
async def test_each_fault_has_its_own_error_and_nothing_is_sent_twice(server, call, fault, reason, words):
    vars(server).update(fault)
    answer = await call("mc_command", command="list", timeout_ms=400 if reason == "timeout" else 10_000)
    assert (answer["success"], answer["command"], answer["reason"]) == (False, "list", reason)
    assert words in answer["output"]
    assert len(server.commands) <= 1


@pytest.mark.parametrize(("password", "reason"), [("battery staple", "wrong_password"), ("", "not_configured")])
async def test_a_wrong_password_is_named_and_never_shown(server, call, caplog, password, reason):
    caplog.set_level(logging.DEBUG)
    server.environment["MC_RCON_PASSWORD"] = password
    answer = await call("mc_list_players")
    assert (answer["reason"], server.commands) == (reason, [])
    assert "MC_RCON_PASSWORD" in answer["output"]
    assert "staple" not in f"{answer} {caplog.text}"


async def test_a_closed_port_is_named(server, call):
    # Bound but not listening, so that nothing else can be there.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        server.environment["MC_RCON_PORT"] = port = str(closed.getsockname()[1])
        answer = await call("mc_list_players")
    assert answer["reason"] == "connection_refused"
    assert f"127.0.0.1:{port}" in answer["output"]


@pytest.mark.parametrize(("tool", "arguments", "line"), [
    ("mc_broadcast", {"message": "back in 5\nop Eve"}, "say back in 5 op Eve"),
    ("mc_broadcast", {"message": '"} @a'}, r'tellraw @a {"text": "[Rcon] \"} @a"}'),
    ("mc_teleport", {"player": "Alex", "x": 100, "y": 0, "z": -1e-5}, "tp Alex 100 0 -0.00001"),
    ("mc_teleport", {"player": ".Alex", "target": "Steve"}, "tp .Alex Steve"),
    ("mc_give", {"player": "Alex", "item": "Minecraft:Diamond", "count": "3"}, "give Alex minecraft:diamond 3"),
    ("mc_kick", {"player": "Alex"}, "kick Alex"),
    ("mc_kick", {"player": "Alex", "reason": "ask @Steve"}, "kick Alex ask @Steve"),
    ("mc_set_time", {"time": 0}, "time set 0"),
    ("mc_set_time", {"time": "Noon"}, "time set noon"),
    ("mc_set_weather", {"weather": "rain", "duration": 60}, "weather rain 60s"),
    ("mc_command", {"command": "say " + "é" * 721}, "say " + "é" * 721),
], ids=lambda value: value[:20] if isinstance(value, str) else "")
async def test_a_tool_sends_one_command(server, call, tool, arguments, line):
    assert (await call(tool, **arguments))["command"] == line
    assert server.commands == [line]


@pytest.mark.parametrize(("tool", "arguments", "field"), [
    *(("mc_kick", {"player": name}, "player") for name in ("@a", "Alex bye", "Alex\n", '"A"', "0-0-0-0-1", "", "é")),
    *(("mc_give", {"player": "A", "item": item}, "item") for item in ("stone 64", "stone[x=1]", "#logs", "a{b}")),
    ("mc_give", {"player": "A", "item": "stone", "count": "1 2"}, "count"),
    ("mc_kick", {"player": "A", "reason": "not@e[type=cow]"}, "reason"),
    ("mc_teleport", {"player": "A", "target": "@r"}, "target"),
    ("mc_teleport", {"player": "A", "x": "1 2", "y": 1, "z": 1}, "x"),
    ("mc_teleport", {"player": "A", "x": 1, "y": 1}, "target"),
    ("mc_teleport", {"player": "A", "x": 1, "y": 1, "z": 1, "target": "B"}, "target"),
    *(("mc_set_time", {"time": time}, "time") for time in ("day 1", -1, True)),
    ("mc_set_weather", {"weather": "rain 5"}, "weather"),
    *(("mc_command", {"command": line}, "command") for line in ("/", "list\nop A", "list\0", "say " + "é" * 722)),
    ("mc_list_players", {"timeout_ms": 30_001}, "timeout_ms"),
    ("mc_list_players", {"password": "x"}, "password"),
])
async def test_an_argument_is_one_word_and_no_selector(server, call, tool, arguments, field):
    with pytest.raises(BadInput) as refusal:
        await call(tool, **arguments)
    assert (refusal.value.field, server.commands) == (field, [])


def test_failure_is_told_from_the_wording():
    failures = ["No player was found", "Test failed", "That position is not loaded", "Unknown item 'a'", "x<--[HERE]\n"]
    successes = ["", "Kicked Unknown: No", "Error_1 has the following entity data: 1", "There are 0 of a max of 20"]
    assert list(filter(failed, failures + successes)) == failures
