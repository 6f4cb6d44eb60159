"""Claude Code's session, under a host that is started as the mod starts it, with a configured token."""

import json
import os
import shlex
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from aimc.api.terminal_bridge.claude import Claude
from aimc.sandbox import start_game
from aimc.sandbox.launcher import await_url
from aimc.sandbox.process import Child
from buildtools import node
from tests.support.pool import options_for_tests
from tests.support.rest import RestClient
from tests.support.terminal import require_programs, settles
from tools.terminal_picture import PLAY, offline_claude
from tools.terminal_player import CONTROL, ENTER, ESCAPE, at_screen, lines, private_tmux, tmux

TOKEN = "the-users-own-token"
RECORDER = '#!/bin/sh\nenv >env\nprintf "%s\\n" "$@" >arguments\necho started\nread -r _\nexit 3\n'


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Its tmux server is not running yet, so the host starts it."""
    require_programs()
    home = tmp_path_factory.mktemp("home")
    (home / "bin").mkdir()
    (home / "bin" / "claude").write_text(RECORDER)
    (home / "bin" / "claude").chmod(0o755)
    data = home / "it's #{my} data"
    with private_tmux(), start_game(options_for_tests()) as game, ExitStack() as stack:
        gateway = game.gateways[0]
        environment = os.environ | gateway.rcon.environment() | {
            "AIMC_GATEWAY_PORT": str(gateway.port), "AIMC_GATEWAY_TOKEN": gateway.token, "AIMC_TOKEN": TOKEN,
            "NO_COLOR": "1", "HOME": str(home), "PATH": f"{home}/bin:{os.environ['PATH']}", "SHELL": "/bin/sh",
            "PYTHONPATH": os.pathsep.join(sys.path),
            # Or the path search would be compiled afresh for the new home.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        }
        command = [sys.executable, "-m", "aimc", "host", "--port=0", f"--data={data}", "--exit-with-stdin"]

        def start():
            return stack.enter_context(Child("the host", command, environment))

        child = start()
        yield SimpleNamespace(home=home, data=data, gateway=gateway, url=await_url(child), child=child, start=start)


def as_claude(host):
    server = json.loads((host.data / "claude-mcp.json").read_text())["mcpServers"]["minecraft"]
    return RestClient(host.url, server["headers"]["Authorization"].removeprefix("Bearer "))


def tools_of(client):
    listed = client.post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
    return {tool["name"] for tool in listed["result"]["tools"]}


def test_create_starts_claude_with_the_play_tools_and_no_secret(host):
    with at_screen(host.gateway) as player:
        player.open("", create=True)
        player.sees("started")
        player.press(ord("Z"), CONTROL)
        player.type("resumed\n")
        assert "started" in lines(player.sees("Claude Code has failed"))
    assert tmux("list-sessions", "-F", "#{session_name}") == "aimc\n"
    arguments = (host.data / "claude" / "arguments").read_text().splitlines()
    config = host.data / "claude-mcp.json"
    assert arguments == [
        "--settings", str(host.data / "claude-settings.json"), "--allowedTools", "mcp__minecraft",
        "--mcp-config", str(config), "--strict-mcp-config",
    ]
    assert config.stat().st_mode & 0o077 == 0

    within_reach = (host.data / "claude" / "env").read_text() + config.read_text() + tmux("show-environment", "-g")
    for unwanted in (TOKEN, host.gateway.token, host.gateway.rcon.password, "AIMC_GATEWAY", "NO_COLOR"):
        assert unwanted not in within_reach

    [(name, server)] = json.loads(config.read_text())["mcpServers"].items()
    assert (name, server["url"]) == ("minecraft", f"{host.url}/mcp")
    claude = as_claude(host)
    assert "agent_goto" in tools_of(claude)
    assert "tmux_send" in tools_of(RestClient(host.url, TOKEN)) - tools_of(claude)
    assert claude.request("GET", "/tmux/sessions").status == 403
    assert RestClient(host.url).request("GET", "/state").status == 401


@pytest.mark.slow
def test_real_claude_code_takes_the_play_command_and_leaves_out_the_users_servers(host):
    if not os.environ.get("CI") and not (node.CLIENTS / "node_modules").is_dir():
        pytest.skip("the npm packages are missing; `python3 dev.py test` installs them where npm is on PATH")
    added = {"type": "http", "url": f"{host.url}/mcp", "headers": {"Authorization": f"Bearer {TOKEN}"}}
    servers = {"minecraft": added, "second": added}
    with offline_claude(host.home, host.data, mcpServers=servers) as claude, at_screen(host.gateway) as player:
        player.open("real", 110, 30, command=claude, create=True)
        player.sees("Claude Code v")
        player.type(PLAY)
        player.sees(f"{PLAY} (MCP)")
        player.press(ENTER)
        assert "/mcp__minecraft__play" in "".join(lines(player.sees("Please run /login")))
        for name in ("aimc-client.toml", "aimc-client-1.toml.bak"):
            (host.home / name).write_text(f'token = "{TOKEN}"')
        (host.data / "harmless").write_text("text")
        player.type("@../token @../../aimc-client.toml @../../aimc-client-1.toml.bak @../harmless now")
        # An Enter that comes with the text is taken for part of a paste.
        player.sees("harmless now")
        player.press(ENTER)
        attached = [line for line in lines(player.sees("harmless (1 line")) if "Read " in line]
        assert len(attached) == 1, attached
        player.type("/mcp")
        player.press(ENTER)
        play_tools = tools_of(as_claude(host))
        listed = "\n".join(lines(player.sees(f"{len(play_tools)} tools")))
        assert "second" not in listed
        player.press(ESCAPE)
    tmux("kill-session", "-t", "=real")


@pytest.mark.slow
def test_the_view_comes_back_after_the_host_is_killed(host):
    with at_screen(host.gateway) as player:
        player.open("lasting", command="echo before; exec cat", create=True)
        player.sees("before")
        os.kill(host.child.pid, signal.SIGKILL)
        settles(lambda: tmux("list-clients"), "")
        host.start()
        tmux("send-keys", "-t", "=lasting:", "meanwhile")
        player.sees("meanwhile")
        player.type(" and after")
        player.sees("meanwhile and after")


@pytest.mark.parametrize(("command", "before", "after"), [
    ("{} --continue", "", " --continue"), ("cd /tmp && A=b exec {}; echo", "cd /tmp && A=b exec ", "; echo"),
    ("echo {}", None, None), ("{}-other", None, None),
])
def test_claude_is_configured_wherever_a_command_runs_it(tmp_path, command, before, after):
    (program := tmp_path / "claude").touch(0o755)
    (data := tmp_path / "data").mkdir()
    command = command.format(shlex.quote(str(program)))
    prepared, _ = Claude(data, "http://127.0.0.1:1", None).prepare(command)
    if before is None:
        assert prepared == command
    else:
        assert prepared.startswith(f"{before}env -u AIMC_TOKEN ")
        assert prepared.endswith(f"--strict-mcp-config{after}")
