"""How soon a host serves, what it costs when idle, and how long a modpack's catalog takes to load."""

import asyncio
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import aiohttp

from aimc.game.link import Link
from aimc.game.link.messages import Connected
from aimc.game.mirror import Game
from aimc.sandbox import SandboxOptions, start_game
from aimc.sandbox.java import find_jar, find_java
from aimc.sandbox.launcher import await_url, start_host
from aimc.sandbox.process import Child
from bench.player import playing

STARTS = 3
SETTLE_SECONDS = 3
IDLE_SECONDS = 20
LOAD_SECONDS = 120


def measure() -> Iterator[str]:
    with start_game(SandboxOptions()) as game, tempfile.TemporaryDirectory() as folder:
        starts = []
        # The first is not counted, as it may have to compile the search.
        for run in range(STARTS + 1):
            began = time.perf_counter()
            with start_host(game.gateways[0], 0, Path(folder)) as host:
                url = await_url(host)
                starts.append(time.perf_counter() - began)
                if run == STARTS:
                    yield f"ready after a warm start: median {median(starts[1:]):.1f} s, most {max(starts[1:]):.1f} s"
                    yield f"CPU time of the last start: {cpu_seconds(host.pid):.1f} s"
                    yield f"the first MCP request, which loads the SDK: {asyncio.run(_list_tools(url)):.1f} s"
                    yield f"idle with an agent: {asyncio.run(_idle_share(url, host.pid)):.2%} of a core"
    yield from _modpack()


async def _list_tools(url: str) -> float:
    began = time.perf_counter()
    async with aiohttp.request("POST", f"{url}/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"}) as reply:
        assert (await reply.json())["result"]["tools"]
    return time.perf_counter() - began


async def _idle_share(url: str, pid: int) -> float:
    async with playing(url) as player:
        await player.spawn()
    await asyncio.sleep(SETTLE_SECONDS)
    before = cpu_seconds(pid)
    await asyncio.sleep(IDLE_SECONDS)
    return (cpu_seconds(pid) - before) / IDLE_SECONDS


def cpu_seconds(pid: int) -> float:
    if (stat := Path(f"/proc/{pid}/stat")).exists():
        # Linux's ps counts only whole seconds. These are user and system time, in hundredths.
        return sum(map(int, stat.read_text().rpartition(")")[2].split()[11:13])) / 100
    minutes, seconds = subprocess.check_output(["ps", "-o", "time=", "-p", str(pid)], text=True).split(":")
    return int(minutes) * 60 + float(seconds)


def _modpack() -> Iterator[str]:
    source = Path(__file__).with_name("Modpack.java")
    with Child("the modpack", [str(find_java(compiler=True).program), "-cp", str(find_jar()), str(source)]) as jvm:
        client = json.loads(jvm.await_line("{"))
        began, cpu_before = time.perf_counter(), time.process_time()
        states, recipes = asyncio.run(_load(client["port"], client["token"]))
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu_before
    yield (
        f"a catalog of {states:,} states and {recipes:,} recipes ({client['characters'] / 1e6:.0f} MB): "
        f"{client['seconds']:.1f} s to write in the game ({client['cpu']:.1f} s of CPU), "
        f"{seconds:.1f} s to fetch and read in the host ({cpu:.1f} s of CPU)"
    )


async def _load(port: int, token: str) -> tuple[int, int]:
    game, connected = Game(Link(port, token)), asyncio.Event()
    game.link.on(Connected, lambda _: connected.set())
    async with game.link, asyncio.timeout(LOAD_SECONDS):
        await connected.wait()
        return game.catalog.state_count, len(game.catalog.recipes)
