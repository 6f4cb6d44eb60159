"""The sandbox's RCON server, through an independent client, a bare socket and the host's tools."""

import socket
import struct

import pytest
from mctools import RCONClient

from tests.support.rcon import packet


@pytest.fixture
def target(sandbox):
    return sandbox.running.game.gateways[0].rcon


@pytest.fixture
def outsider(target):
    console = RCONClient(target.host, target.port, format_method=RCONClient.RAW, timeout=30)
    yield console
    console.stop()


@pytest.fixture
def wire(target):
    with socket.create_connection((target.host, target.port), timeout=30) as connection:
        yield connection


def exchange(wire, data):
    """The id and type of the answer, or None if the server hangs up."""
    wire.sendall(data)
    try:
        answer = wire.recv(4096)
    except ConnectionResetError:
        return None
    return struct.unpack_from("<ii", answer, 4) if answer else None


def test_an_independent_client_runs_commands(outsider, target, client):
    assert not outsider.login("not " + target.password)
    assert outsider.login(target.password)
    assert outsider.command("list") == "There are 1 of a max of 20 players online: Steve\n"
    assert outsider.command("/setblock ~1 ~ ~5 gold_block") == "Changed the block at 1, 64, 2\n"
    client.run("execute if block 1 64 2 gold_block")
    assert outsider.command("kill") == "An entity is required to run this command here\n"
    assert "only a player has an agent" in outsider.command("agent status")


def test_a_long_reply_reaches_both_clients_whole(outsider, target, sandbox):
    sandbox.client.run("setblock 2 64 2 chest", *(
        f"""item replace block 2 64 2 container.{slot} with stone[custom_name='"{"n" * 750}"']""" for slot in range(27)
    ))
    line = "data get block 2 64 2 Items"
    whole = sandbox.client.chat(f"/{line}")["output"]
    assert len(whole) > 20_000
    assert outsider.login(target.password)
    assert outsider.command(line) == whole + "\n"
    assert sandbox.client.with_token(sandbox.token).post("/console/command", {"command": line})["output"] == whole


def test_as_in_the_game_it_wants_a_login_and_one_packet_at_a_time(wire, target):
    assert exchange(wire, packet(5, 2, b"list")) == (-1, 2)
    assert exchange(wire, packet(6, 3, target.password.encode())) == (6, 2)
    assert exchange(wire, packet(7, 100)) == (7, 0)
    assert exchange(wire, packet(8, 2, b"x" * 1446)) == (8, 0)
    assert exchange(wire, packet(9, 2, b"list") + packet(10, 0)) is None


def test_as_in_the_game_it_hangs_up_on_a_long_request(wire):
    assert exchange(wire, packet(1, 3, b"x" * 1447)) is None


def test_the_tools_change_the_world(sandbox):
    power = sandbox.client.with_token(sandbox.token)

    def output(path, **fields):
        answer = power.post(f"/console/{path}", fields)
        return answer["success"], answer["output"]

    assert power.get("/console/players")["output"].endswith("online: Steve")
    assert output("give", player="Steve", item="diamond", count=3) == (True, "Gave 3 [Diamond] to Steve")
    assert output("teleport", player="Steve", x=3, y=64, z=2.25)[0]
    assert power.chat("/data get entity Steve Pos")["output"].endswith("[3.5d, 64.0d, 2.25d]")
    assert output("time", time="noon") == (True, "Set the time to 6000")
    assert output("weather", weather="clear", duration=5) == (True, "Set the weather to clear")
    assert output("broadcast", message="hello") == output("broadcast", message="hello @a") == (True, "")
    assert not output("give", player="Steve", item="diamondd")[0]
    assert not output("give", player="Steve", item="diamond_sword", count=101)[0]
    assert not output("kick", player="Nobody")[0]
    assert not output("command", command="fly")[0]
