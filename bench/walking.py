"""Walks each route in the sandbox through the REST API, knowing only what the server sends."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import KIT, Area, Trip
from bench.player import playing

LATENCY_MS = 100


@dataclass(frozen=True)
class Walk:
    arrived: bool
    died: bool
    damage: float
    ticks: int
    waited: int
    message: str


def walk_all(area: Area, speed: str) -> Iterator[Walk]:
    """Each has a new agent, whose host knows nothing of the world yet."""
    with start_sandbox(SandboxOptions(world=str(area.file), speed=speed, latency_ms=LATENCY_MS)) as sandbox:
        for trip in area.trips:
            yield asyncio.run(_walk(sandbox.urls[0], trip))


async def _walk(url: str, trip: Trip) -> Walk:
    x, y, z = trip.goal
    async with playing(url) as player:
        await player.set_out(trip.start, KIT)
        ending = await player.task({"type": "goto", "x": x, "y": y, "z": z, "dig": True})
        status, (died, damage) = await player.status(), await player.harm()
        await player.dismiss()
    there = status is not None and dist([status[axis] for axis in "xyz"], (x + 0.5, y, z + 0.5)) < 0.75
    ticks, waited = ((ending["result"] or {}).get(name, 0) for name in ("ticks", "waitedTicks"))
    return Walk(ending["ok"] and there, died, damage, ticks, waited, ending["message"])
