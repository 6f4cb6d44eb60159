"""Sets monsters on an agent that has a stone sword and a task, on broken ground that each seed lays out afresh."""

import asyncio
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import mean
from typing import Any

import aiohttp

from aimc.sandbox import SandboxOptions, start_sandbox
from aimc.support.errors import AimcError

OPTIONS = SandboxOptions(world="flat", speed="lockstep", latency_ms=150)
PACKS = {
    "three zombies": ("zombie",) * 3,
    "a skeleton": ("skeleton",),
    "a creeper": ("creeper",),
    "a baby zombie and a spider": ("zombie {IsBaby:1b}", "spider"),
    "a witch": ("witch",),
}
MOAT_KITS = (("iron_sword",), ("iron_sword", "shield"))
AFTERMATH_TICKS = 200
AGENT = "@e[type=aimc:agent]"
ARENA_SPACING = 160
OBSTACLES = 30
OPENING_ROUND_TRIPS = 5
TIMEOUT_MS = 120_000


@dataclass(frozen=True)
class Fight:
    seed: int
    survived: bool
    finished: bool
    slain: int
    damage: float
    ticks: int
    message: str


def fight_all(seeds: int) -> Iterator[str]:
    scenes: list[tuple[str, Sequence[str], Sequence[str]]] = [(name, pack, ()) for name, pack in PACKS.items()]
    scenes += [(f"a skeleton across water, with {' and '.join(kit)}", ("skeleton",), kit) for kit in MOAT_KITS]
    for name, pack, moat in scenes:
        with start_sandbox(OPTIONS) as sandbox:
            fights = list(islice(encounters(sandbox.urls[0], pack, range(2 * seeds + 10), moat=moat), seeds))
        yield from (f"  {each}" for each in fights if not each.finished and "would cost" not in each.message)
        yield (
            f"{name}: survived {sum(each.survived for each in fights)} of {len(fights)}, "
            f"finished the task {sum(each.finished for each in fights)}, "
            f"declined {sum('would cost' in each.message for each in fights)}, "
            f"killed them all {sum(each.slain == len(pack) for each in fights)}; "
            f"damage mean {mean(each.damage for each in fights):.1f}, most {max(each.damage for each in fights):.0f}"
        )


def encounters(url: str, pack: Sequence[str], seeds: Iterable[int], *, moat: Sequence[str] = ()) -> Iterator[Fight]:
    """Leaves out the seeds in which the task was done with no fight, as they prove nothing."""
    for seed in seeds:
        outcome = asyncio.run(fight(url, pack, seed, moat))
        if outcome.slain or outcome.damage or not outcome.finished:
            yield outcome


async def fight(url: str, pack: Sequence[str], seed: int, moat: Sequence[str]) -> Fight:
    """Each seed has a patch of the world to itself, so it can be fought once in a sandbox.

    `moat` is the kit for an attack across deep water, and is empty for an ambush.
    """
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:

        async def call(path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
            async with http.request("POST" if body else "GET", path, json=body) as response:
                answer: dict[str, Any] = await response.json()
            return answer

        async def run(*lines: str) -> None:
            for line in lines:
                if not (answer := await call("/chat", {"message": f"/{line}"}))["ok"]:
                    raise AimcError(f"/{line} failed: {answer}")

        random, x = Random(seed), ARENA_SPACING * (seed + 1)
        await call("/agent", {"type": "despawn", "drop": True})
        await run("tick freeze", f"tp Steve {x} 64 -30", "time set midnight")
        await call("/agent", {"type": "spawn", "name": "Bob"})
        await run(*(_moat(x, moat) if moat else _arena(random, x)), f"tp {AGENT} {x}.5 64 0.5", "tick sprint 30")
        cursor = (await call("/state"))["next"]
        goto = {"type": "goto", "x": x + 24, "y": 64, "z": 0}
        errand = goto if seed % 2 else {"type": "gather", "block": "coal_ore", "count": 6}
        if moat:
            await run(*(f"summon {mob} {x + random.randint(10, 14)}.5 64 {random.randint(-3, 3)}" for mob in pack))
            await run("tick sprint 2")
        task = await call("/agent", {"type": "attack"} if moat else errand)
        # A frozen game's network still runs, so the task's first round trips would race with the next command.
        for _ in range(OPENING_ROUND_TRIPS):
            await call("/agent")
        if not moat:
            await run(f"tick sprint {random.randint(5, 30)}", *_ambush(random, pack, x + (14 if seed % 2 else 5)))
        await run("tick unfreeze")
        ending = await call(f"/tasks/{task['taskId']}?timeout={TIMEOUT_MS}")
        if moat:
            # One that has declined must still get away.
            await run(f"tick sprint {AFTERMATH_TICKS}")
        events = (await call(f"/events?since={cursor}"))["events"]
    result = ending["result"] or {}
    return Fight(
        seed=seed,
        survived=not any(event.get("event") == "died" for event in events),
        finished=ending["completed"] and ending["ok"],
        slain=sum(result.get("slain", {}).values()),
        damage=sum(event["amount"] for event in events if event.get("event") == "damaged"),
        ticks=result.get("ticks", 0),
        message=ending["message"],
    )


def _arena(random: Random, x: int) -> Iterator[str]:
    """Pillars, steps and potholes, in odd rows and columns, where nobody starts."""
    spots = random.sample([(dx, z) for dx in range(-7, 24, 2) for z in range(-11, 12, 2)], OBSTACLES)
    for dx, z in spots:
        low, high, block = random.choice(((64, 66, "stone"), (64, 64, "stone"), (63, 63, "air")))
        yield f"fill {x + dx} {low} {z} {x + dx} {high} {z} {block}"
    yield f"fill {x + 6} 64 2 {x + 6} 65 4 coal_ore"
    yield f"item replace entity {AGENT} container.0 with wooden_pickaxe"
    yield f"item replace entity {AGENT} container.1 with stone_sword"


def _moat(x: int, kit: Sequence[str]) -> Iterator[str]:
    yield f"fill {x + 2} 59 -25 {x + 9} 63 25 water"
    yield from (f"item replace entity {AGENT} container.{slot} with {item}" for slot, item in enumerate(kit))


def _ambush(random: Random, pack: Sequence[str], x: int) -> Iterator[str]:
    for mob in pack:
        angle, distance = random.uniform(0, math.tau), random.uniform(4, 10)
        dx, z = distance * math.cos(angle), distance * math.sin(angle)
        # From above, in case that is where the ore is.
        kind, _, tags = mob.partition(" ")
        yield f"summon {kind} {2 * round((x + dx) / 2)}.5 66 {2 * round(z / 2) + 0.5} {tags}".strip()
