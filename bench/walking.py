"""Walks each route in the sandbox through the REST API, knowing only what the server sends."""

import asyncio
from dataclasses import dataclass
from math import dist
from typing import Any

import aiohttp

from aimc.errors import AimcError
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import KIT, Area, Trip

LATENCY_MS = 100
AGENT = "@e[type=aimc:agent]"
TIMEOUT_MS = 240_000
FULL_HEALTH = 20


@dataclass(frozen=True)
class Walk:
    arrived: bool
    died: bool
    damage: float
    ticks: int
    waited: int
    message: str


def walk(area: Area, trip: Trip, speed: str) -> Walk:
    """Each has a sandbox of its own, so that no route finds another's tunnels."""
    with start_sandbox(SandboxOptions(world=str(area.file), speed=speed, latency_ms=LATENCY_MS)) as sandbox:
        return asyncio.run(walk_at(sandbox.urls[0], trip))


async def walk_at(url: str, trip: Trip) -> Walk:
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:

        async def post(path: str, body: dict[str, Any], *, must: bool = True) -> dict[str, Any]:
            async with http.post(path, json=body) as response:
                answer: dict[str, Any] = await response.json()
            if must and not answer["ok"]:
                raise AimcError(f"{body} failed: {answer}")
            return answer

        start = " ".join(map(str, trip.start))
        await post("/chat", {"message": f"/tp Steve {start}"})
        await post("/agent", {"type": "spawn", "name": "Bob"})
        await post("/chat", {"message": f"/tp {AGENT} {start}"})
        for slot, (item, count) in enumerate(KIT):
            await post("/chat", {"message": f"/item replace entity {AGENT} container.{slot} with {item} {count}"})
        goto = {"type": "goto", **dict(zip("xyz", trip.goal, strict=True)), "dig": True}
        ending = await post("/agent", {**goto, "wait": True, "waitTimeoutMs": TIMEOUT_MS}, must=False)
        status = await post("/agent", {"type": "status"}, must=False)
        async with http.get("/events") as response:
            events = (await response.json())["events"]
    x, y, z = trip.goal
    there = status["ok"] and dist([status["data"][axis] for axis in "xyz"], (x + 0.5, y, z + 0.5)) < 0.75
    result = ending["result"] or {}
    return Walk(
        arrived=ending["completed"] and ending["ok"] and there,
        died=any(event.get("event") == "died" for event in events),
        damage=sum(event["amount"] for event in events if event.get("event") == "damaged"),
        ticks=result.get("ticks", 0),
        waited=result.get("waitedTicks", 0),
        message=ending["message"],
    )
