"""How soon `GET /state` is answered among many other requests and long polls."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count

import numpy as np

from aimc.sandbox import SandboxOptions, start_sandbox
from aimc.support.errors import AimcError
from bench.player import Player, playing
from bench.starting import cpu_seconds

POLLS = 50
RATE = 200
SECONDS = 30
MIX = {"/state": 10, "/agent": 4, "/events?limit=50": 3, "/players": 1, "/entities": 1, "/blocks?r=2": 1}
"""Paths, and their shares of the requests."""
OLD_EVENTS = 1000
CHAT_SECONDS = 1
SETTLE_SECONDS = 0.5
"""For the polls to connect."""


def measure() -> Iterator[str]:
    with start_sandbox(SandboxOptions(speed="1")) as sandbox:
        yield from asyncio.run(_measure(sandbox.urls[0], sandbox.hosts[0].pid))


async def _measure(url: str, pid: int) -> list[str]:
    lines = []
    async with playing(url) as player:
        await player.spawn()
        await player.load_mcp()
        for number in range(OLD_EVENTS):
            await player.say(f"an old line, number {number}")
        for label in ("idle", "chatting", "at work"):
            tally: Counter[str] = Counter()
            async with asyncio.TaskGroup() as group:
                jobs = [_poll(player, tally) for _ in range(POLLS)]
                jobs += [_chat(player)] if label == "chatting" else []
                jobs += [_work(player, tally)] if label == "at work" else []
                background = [group.create_task(job) for job in jobs]
                await asyncio.sleep(SETTLE_SECONDS)
                before = cpu_seconds(pid)
                times = await _flood(player)
                share = (cpu_seconds(pid) - before) / SECONDS
                for task in background:
                    task.cancel()
            middle, tail = np.percentile(times, [50, 99])
            lines.append(
                f"{label}: {len(times):,} of GET /state took a median {middle:.1f} ms, p99 {tail:.1f}, most "
                f"{max(times):.1f}; polls got {tally['events']:,} events; {tally['tasks']} tasks began; "
                f"the host took {share:.0%} of a core"
            )
    return lines


async def _flood(player: Player) -> list[float]:
    """Requests fall due at random, whether or not the earlier ones are answered, and are timed from then."""
    chance, times = random.Random(0), []

    async def ask(path: str, due: float) -> None:
        if not (answer := await player.get(path))["ok"]:
            raise AimcError(f"GET {path} failed: {answer}")
        if path == "/state":
            times.append(1000 * (time.perf_counter() - due))

    gaps = (chance.expovariate(RATE) for _ in range(RATE * SECONDS))
    async with asyncio.TaskGroup() as group:
        for due in accumulate(gaps, initial=time.perf_counter()):
            await asyncio.sleep(due - time.perf_counter())
            group.create_task(ask(chance.choices(list(MIX), list(MIX.values()))[0], due))
    return times


async def _poll(player: Player, tally: Counter[str]) -> None:
    cursor = (await player.get("/state"))["next"]
    while True:
        page = await player.get(f"/events/wait?since={cursor}&timeout=20000")
        tally["events"] += len(page["events"])
        cursor = page["next"]


async def _chat(player: Player) -> None:
    """Each line wakes every poll."""
    for number in count():
        await asyncio.sleep(CHAT_SECONDS)
        await player.say(f"line {number}")


async def _work(player: Player, tally: Counter[str]) -> None:
    """A walk into new land, and then a task that plans, fells, crafts and digs."""
    status = await player.status()
    assert status is not None
    walk = {"type": "goto", "x": status["x"] + 70, "y": status["y"], "z": status["z"], "arrive": 16}
    for command in (walk, {"type": "obtain", "item": "diamond_pickaxe"}):
        tally["tasks"] += 1
        if not (ending := await player.task(command))["ok"]:
            raise AimcError(f"{command} failed: {ending['message']}")
