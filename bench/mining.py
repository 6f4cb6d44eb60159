"""`gather diamonds 5` and then `come`, from starts on the real terrains."""

import asyncio
from dataclasses import dataclass
from math import dist

from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import Area, Trip
from bench.player import Player, playing

KIT = (("iron_pickaxe", 1), ("cobblestone", 32), ("coal", 8), ("oak_log", 3))
LATENCY_MS = 150
STARTS_IN_AN_AREA = 5
WANTED = 5


@dataclass(frozen=True)
class Dig:
    succeeded: bool
    died: bool
    damage: float
    ticks: int
    message: str


def starts(area: Area) -> list[Trip]:
    return area.trips[:: max(1, len(area.trips) // STARTS_IN_AN_AREA)][:STARTS_IN_AN_AREA]


def dig(area: Area, trip: Trip) -> Dig:
    async def run(url: str) -> Dig:
        async with playing(url) as player:
            return await dig_as(player, trip)

    with start_sandbox(SandboxOptions(world=str(area.file), speed="lockstep", latency_ms=LATENCY_MS)) as sandbox:
        return asyncio.run(run(sandbox.urls[0]))


async def dig_as(player: Player, trip: Trip) -> Dig:
    await player.set_out(trip.start, KIT)
    gathered = await player.task({"type": "gather", "block": "diamonds", "count": WANTED})
    came = await player.task({"type": "come"})
    status, (died, damage) = await player.status(), await player.harm()
    held = sum(stack["count"] for stack in status["inventory"] if stack["item"] == "minecraft:diamond") if status else 0
    back = status is not None and dist([status[axis] for axis in "xyz"], trip.start) < 4
    ticks = sum((ending.get("result") or {}).get("ticks", 0) for ending in (gathered, came))
    return Dig(gathered["ok"] and came["ok"] and back and held >= WANTED, died, damage, ticks, gathered["message"])
