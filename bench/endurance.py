"""A host's memory over many hours of work and a long way across the generated world."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, cycle
from math import dist
from pathlib import Path

from aimc.game.world.geometry import Pos, cell_of
from aimc.sandbox import SandboxOptions, start_sandbox
from aimc.support.errors import AimcError
from bench.player import AGENT, Answer, Player, playing
from buildtools.shell import say

TICKS_AN_HOUR = 72_000
SKY = 300
LEG = 250
LATENCY_MS = 150
ERRANDS = (("iron_pickaxe", 1), ("torch", 32), ("diamond", 3), ("cooked_beef", 4), ("glass", 16), ("iron_block", 2))
MOST_IDLE_ROUNDS = 12


@dataclass
class Tally:
    ticks: int = 0
    blocks: float = 0
    """In straight lines between the ends of tasks."""
    ended: Counter[bool] = field(default_factory=Counter)
    deaths: int = 0


def measure(hours: float, blocks: int) -> Iterator[str]:
    if not Path("/proc/self/status").exists():
        say("memory is skipped: it reads a process's peak from Linux's /proc")
        return
    began = time.perf_counter()
    with start_sandbox(SandboxOptions(speed="lockstep", latency_ms=LATENCY_MS)) as sandbox:
        pid = sandbox.hosts[0].pid
        first, tally = asyncio.run(_live(sandbox.urls[0], pid, hours, blocks))
        last, peak = megabytes(pid, "VmRSS"), megabytes(pid, "VmHWM")
    yield (
        f"{tally.ticks:,} ticks in tasks and {tally.blocks:,.0f} blocks, in {time.perf_counter() - began:.0f} s: "
        f"{tally.ended[True]} tasks done, {tally.ended[False]} failed, {tally.deaths} deaths"
    )
    yield f"the host's resident memory: {first:.0f} MB at the start, {last:.0f} MB at the end, {peak:.0f} MB at most"


def megabytes(pid: int, measure: str) -> float:
    """Of 1,024 KB, as `ps` counts."""
    return int(re.findall(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


async def _live(url: str, pid: int, hours: float, blocks: int) -> tuple[float, Tally]:
    """Keeps the travel in step with the time, so that the work is done all along the way."""
    tally, errands, failures = Tally(), cycle(ERRANDS), 0
    async with playing(url) as player:
        await player.spawn()
        await player.load_mcp()
        first = megabytes(pid, "VmRSS")
        for number in count():
            timed, travelled = tally.ticks / TICKS_AN_HOUR / hours, tally.blocks / blocks
            if min(timed, travelled) >= 1:
                break
            x, _, z = await _position(player)
            if travelled <= timed:
                # To one side and then the other, so that a goal that cannot be reached is not tried twice.
                goal = {"x": x + LEG, "y": 70, "z": z + (number % 5 - 2) * LEG // 4}
                done = await _work(player, {"type": "goto", **goal, "arrive": 40, "dig": True}, tally)
            else:
                item, amount = next(errands)
                await _empty_pockets(player)
                done = await _work(player, {"type": "obtain", "item": item, "count": amount}, tally)
            if (failures := 0 if done else failures + 1) > MOST_IDLE_ROUNDS:
                raise AimcError(f"the agent gets nothing done at {x} {z}")
            await _look_about(player)
            say(f"{tally.ticks:,} ticks, {tally.blocks:,.0f} blocks: {megabytes(pid, 'VmRSS'):.0f} MB, "
                f"{megabytes(pid, 'VmHWM'):.0f} MB at most")  # fmt: skip
    return first, tally


async def _position(player: Player) -> Pos:
    status = await player.status()
    assert status is not None
    return cell_of((status["x"], status["y"], status["z"]))


async def _work(player: Player, command: Answer, tally: Tally) -> bool:
    """The owner catches up afterwards, so that the land around is loaded, but keeps out of the agent's way."""
    start = await _position(player)
    ending = await player.task(command)
    tally.ticks += (ending.get("result") or {}).get("ticks", 0)
    tally.ended[ending["ok"]] += 1
    if not ending["ok"]:
        say(f"{command} failed: {ending['message']}")
    if await player.status() is None:
        tally.deaths += 1
        await player.spawn()
    end = await _position(player)
    tally.blocks += dist(start, end)
    await player.run(f"tp Steve {end[0]} {SKY} {end[2]}")
    return bool(ending["ok"])


async def _empty_pockets(player: Player) -> None:
    """Otherwise it would have what it is sent for."""
    status = await player.status()
    assert status is not None
    for stack in status["inventory"]:
        if stack["item"] != "minecraft:stone_pickaxe":
            await player.run(f"item replace entity {AGENT} container.{stack['slot']} with air")


async def _look_about(player: Player) -> None:
    """What an AI asks between tasks."""
    await player.get("/state")
    await player.get("/events")
    await player.command({"type": "find", "name": "iron_ore"})
    await player.command({"type": "obtain", "item": "diamond_pickaxe", "dryRun": True})
