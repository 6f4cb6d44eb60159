"""A release that has one more file among its commands, and a plugin that had the same name before it."""

import os
import time
from contextlib import contextmanager

import pytest
from mcp import Client

from aimc.sandbox import start_game
from aimc.sandbox.launcher import await_url, start_host
from tests.support.pool import options_for_tests
from tests.support.rest import RestClient

BUILT_IN = '''
from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.tasks.task import Job

class Shine(TaskCommand):
    """Shine as AIMC does."""

    type = "shine"
    level: int = 1

    def plan(self, game):
        async def work(body):
            return f"built in, at {self.level}"
        return Job("shine", work)
'''
PLUGIN = '''
from aimc.plugin import command

@command
async def shine(body, colour: str):
    """Shine as the plugin does."""
    return f"the plugin, in {colour}"
'''


@pytest.fixture(scope="module")
def game():
    with start_game(options_for_tests()) as running:
        yield running


@pytest.fixture
def host(game, tmp_path, monkeypatch):
    """`host(plugin=...)` starts a host of that release, each time on the same data folder."""
    site, plugins = tmp_path / "site", tmp_path / "data" / "plugins"
    (site / "more").mkdir(parents=True)
    plugins.mkdir(parents=True)
    (site / "more" / "shining.py").write_text(BUILT_IN)
    extend = f"from aimc.agent import commands\ncommands.__path__.append({str(site / 'more')!r})\n"
    (site / "sitecustomize.py").write_text(extend)
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)

    @contextmanager
    def started(*, plugin):
        (plugins / "lamp.py").write_text(PLUGIN if plugin else "")
        with start_host(game.gateways[0], 0, plugins.parent) as child:
            client = RestClient(url := await_url(child))
            while client.get("/plugins")["plugins"][0]["state"] == "loading":
                time.sleep(0.05)
            client.command("spawn")
            yield client, url

    started.plugin_file = plugins / "lamp.py"
    return started


async def check_every_route(client, url, fields, message, help_line):
    assert client.must("shine", **fields, wait=True)["message"] == message
    assert client.must("batch", commands=[{"type": "Shine", **fields}])["result"]["results"][0]["message"] == message
    assert client.get("/")["commands"].count("shine") == 1
    assert [line for line in client.chat("/agent help")["output"].splitlines() if "shine" in line] == [help_line]
    assert client.chat(f"/agent shine {next(iter(fields.values()))}")["output"].startswith("started: shine")
    assert client.must("task_wait")["message"] == message
    async with Client(f"{url}/mcp") as session:
        [tool] = [tool for tool in (await session.list_tools()).tools if "shine" in tool.name]
        assert tool.name == "agent_shine"
        assert fields.keys() <= tool.input_schema["properties"].keys()
        for name, more in (("agent_shine", {}), ("shine", {}), ("agent_command", {"type": "shine"})):
            result = await session.call_tool(name, {**fields, **more, "wait": True})
            assert result.structured_content["message"] == message


async def test_a_plugin_keeps_the_name_and_without_it_the_one_file_is_a_whole_command(host):
    with host(plugin=True) as (client, url):
        help_line = "/agent shine <colour>: Shine as the plugin does."
        await check_every_route(client, url, {"colour": "red"}, "the plugin, in red", help_line)
        host.plugin_file.unlink()
        assert client.get("/plugins")["plugins"] == []
        await check_every_route(client, url, {"level": 3}, "built in, at 3", "/agent shine [level]: shine as AIMC does")


def test_a_task_that_outlives_its_host_is_still_the_command_that_was_meant(host):
    def leave_queued(client, **fields):
        client.must("follow")
        alone = client.must("shine", **fields, queue=True)
        batch = client.must("batch", commands=[{"type": "shine", **fields}], queue=True, wait=False)
        return alone["taskId"], batch["taskId"]

    def outcomes(client, tasks):
        client.must("task_cancel")
        return [client.command("task_wait", taskId=task)["message"] for task in tasks]

    with host(plugin=False) as (client, _):
        tasks = leave_queued(client, level=2)
    with host(plugin=True) as (client, _):
        assert outcomes(client, tasks) == ["built in, at 2", "did all 1; the last: built in, at 2"]
        tasks = leave_queued(client, colour="red")
    with host(plugin=True) as (client, _):
        assert outcomes(client, tasks) == ["the plugin, in red", "did all 1; the last: the plugin, in red"]
        tasks = leave_queued(client, colour="red")
    with host(plugin=False) as (client, _):
        assert "no command `shine`" in outcomes(client, tasks[:1])[0]
