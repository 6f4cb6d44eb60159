import os
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from aimc.api.http.callers import is_another_user
from aimc.api.http.guard import AccessGuard
from aimc.api.operations.game_queries import SendChat
from aimc.support.errors import Forbidden


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Authorization": "Bearer wröng"}, 401),
    ],
)
def test_every_route_is_guarded(client, headers, status):
    for method, path in (("GET", "/"), ("GET", "/events"), ("POST", "/agent"), ("POST", "/mcp")):
        response = client.request(method, path, {"type": "spawn"} if method == "POST" else None, headers)
        assert (response.status, response.body["ok"]) == (status, False)
    assert client.get("/state")["agent"] is None


def test_the_hosts_own_pages_are_let_in(client):
    assert client.request("GET", "/", headers={"Origin": client.url.replace("127.0.0.1", "localhost")}).status == 200


def test_another_user_of_the_machine_needs_the_token(sandbox):
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("curl"):
        pytest.skip("needs Linux, curl, and root to become another user")

    def status(path, *options, user=65534):
        command = ["curl", "-qs", "--noproxy", "*", "-o", os.devnull, "-w", "%{http_code}", *options]
        return int(subprocess.check_output([*command, sandbox.url + path], user=user, cwd="/", env={}))

    for path, options in (("/state", []), ("/agent", ["-d", '{"type": "spawn"}']), ("/mcp", ["-d", "{}"])):
        assert status(path, *options) == 401
    assert sandbox.client.get("/state")["agent"] is None
    assert status("/state", "-H", f"Authorization: Bearer {sandbox.token}") == 200
    assert status("/state", user=None) == 200


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells who is calling")
def test_a_caller_cannot_hide_by_hanging_up():
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname()) as caller,
        server.accept()[0] as connection,
    ):
        assert not is_another_user(connection)
        caller.shutdown(socket.SHUT_WR)
        assert not is_another_user(connection)
        caller.close()
        assert is_another_user(connection)


def test_beyond_loopback_everything_needs_the_token():
    def admit(**headers):
        return AccessGuard("192.0.2.1", "secret", configured=False).admit(make_mocked_request("GET", "/", headers))

    assert admit(Host="192.0.2.1:25580", Authorization="Bearer secret")
    with pytest.raises(web.HTTPUnauthorized):
        admit(Host="localhost:25580")
    with pytest.raises(web.HTTPForbidden):
        admit(Host="elsewhere.example", Authorization="Bearer secret")


async def send_in_a_real_game(message, power):
    """The sandbox opens its commands to all, so this link stands in for a game that does not."""

    async def chat(line):
        return {"sent": line}

    link = SimpleNamespace(open_commands=False, require_up=lambda: None, chat=chat)
    return await SendChat.parse({"message": message}).answer(
        SimpleNamespace(game=SimpleNamespace(link=link), power=power, ask=chat)
    )


@pytest.mark.parametrize("message", ["/op Alex", " /op Alex", "§r/op Alex", "\u200b/op Alex", "/agentx"])
async def test_slash_commands_need_the_token(message):
    with pytest.raises(Forbidden):
        await send_in_a_real_game(message, power=False)
    assert (await send_in_a_real_game(message, power=True))["sent"].startswith("/")


@pytest.mark.parametrize(("message", "sent"), [("/agent come", "/agent come"), ("hi\n/op Alex", "hi /op Alex")])
async def test_chat_and_the_agent_command_do_not(message, sent):
    assert await send_in_a_real_game(message, power=False) == {"sent": sent}
