"""Orders that take the agent to the Nether or to a stronghold, among monsters, while its owner stays at the start."""

import asyncio
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist, inf
from pathlib import Path
from statistics import median
from typing import Any

from aimc.game.world.content.names import VANILLA, short
from aimc.game.world.geometry import NETHER, OVERWORLD, Pos, spelled
from aimc.planning.items.crossings import is_foreign, plan_near_or_far
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.steps import TripStep
from aimc.sandbox import start_sandbox
from aimc.support.errors import Refused
from bench import night, obtaining
from bench.player import Answer, Player, playing
from bench.provisions import wildlife_near
from bench.runs import Result, Runs

PARTS = ("blaze", "stronghold", "eyes", "nether_items", "coverage")
WOODED = ("forest_hills", "jungle_plains", "more/savanna_plateau", "more/village_plains")
FORTRESS, BASTION = "more/nether_fortress", "more/nether_bastion"
IRON_GEAR = (
    *((f"iron_{each}", 1) for each in ("sword", "pickaxe", "helmet", "chestplate", "leggings", "boots")),
    ("shield", 1),
    ("cooked_beef", 16),
)
PORTAL_ROOM = (-609, 36, -1496)
"""The middle of the frame in `stronghold_graft`."""
IN_THE_ROOM, AT_HOME = 8, 20
MOST_TICKS = 200_000
POLL_SECONDS = 1
OF_THE_BASTION = ("bastion", "warped", "twisting", "nether_sprouts")
"""Targets that only the area with the bastion has."""


@dataclass(frozen=True)
class Expedition:
    world: Path
    nether: Path
    start: Pos
    seed: int
    command: Answer
    gear: Sequence[tuple[str, int]] = ()
    has_portal: bool = False

    def __str__(self) -> str:
        what = self.command.get("item") or self.command["structure"]
        return f"{short(what)} from {spelled(self.start)} in {self.world.stem}, seed {self.seed}"


def measure(part: str, terrain: Path, seed: int, starts: int | None, runs: Runs, peer: Path) -> Iterator[str]:
    if part == "coverage":
        yield from coverage(peer / "altoclef-items.txt")
        return
    cases = expeditions(part, terrain.resolve(), seed)[:starts]
    if results := runs.of(part, {str(each): each for each in cases}, run):
        ticks = [each["ticks"] if each["ok"] else inf for each in results]
        yield f"{part}: {sum(each['ok'] for each in results)} of {len(results)}, at a median of {median(ticks)} ticks"
        yield f"died: {sum(each['died'] for each in results)}"


def expeditions(part: str, terrain: Path, seed: int) -> list[Expedition]:
    chance = random.Random(seed)

    def starts(worlds: Sequence[str], many: int, gear: Sequence[tuple[str, int]], **command: Any) -> list[Expedition]:
        files = [terrain / f"{worlds[number % len(worlds)]}.npz" for number in range(many)]
        places = [(file, night.open_ground(file, 1, chance)[0], chance.randrange(2**31)) for file in files]
        return [Expedition(file, terrain / f"{FORTRESS}.npz", at, luck, command, gear) for file, at, luck in places]

    if part == "blaze":
        return starts(WOODED, 20, IRON_GEAR, type="obtain", item="blaze_rod", count=6)
    if part == "eyes":
        return starts(WOODED, 10, (), type="obtain", item="ender_eye", count=12)
    if part == "stronghold":
        gear = (*IRON_GEAR, ("ender_eye", 12))
        return starts(["more/stronghold_graft"], 10, gear, type="locate", structure="stronghold")
    index = asyncio.run(obtaining.sandbox_source_index())
    plans = {item: _targets(index, item) for item in sorted(index.catalog.items) if is_foreign(index, item)}
    cases, items = [], chance.sample([item for item in plans if plans[item]], 40)
    for item, case in zip(items, starts(WOODED, len(items), IRON_GEAR), strict=True):
        area = BASTION if any(word in target for word in OF_THE_BASTION for target in plans[item]) else FORTRESS
        command = {"type": "obtain", "item": item, "count": 1}
        cases.append(replace(case, nether=terrain / f"{area}.npz", command=command, has_portal=True))
    return cases


def run(case: Expedition) -> Result:
    async def play(url: str) -> Result:
        async with playing(url) as player:
            await player.set_out(case.start, case.gear)
            await player.run("time set 0")
            if case.has_portal:
                await _light_portal(player, case.start)
                for cell, block in wildlife_near(case.world, case.start, random.Random(case.seed)).items():
                    await player.run(f"setblock {spelled(cell)} {block}")
            ending = await _see_through(player, case.command)
            status, (died, damage) = await player.status(), await player.harm()
        is_done = bool(ending.get("event") == "task_done" and status and _is_done(case, status))
        ticks = (ending.get("result") or {}).get("ticks", MOST_TICKS)
        return {"ok": is_done, "died": died, "damage": round(damage), "ticks": ticks, "message": ending["message"]}

    options = replace(night.with_monsters(case.world, case.seed, escort=False), nether=str(case.nether))
    with start_sandbox(options) as sandbox:
        return asyncio.run(play(sandbox.urls[0]))


async def _light_portal(player: Player, start: Pos) -> None:
    x, y, z = start
    await player.tries(f"fill {x - 2} {y} {z + 1} {x + 3} {y + 4} {z + 4} air")
    await player.tries(f"fill {x - 2} {y - 1} {z + 1} {x + 3} {y - 1} {z + 4} dirt")
    await player.run(f"fill {x - 1} {y - 1} {z + 3} {x + 2} {y + 3} {z + 3} obsidian")
    await player.run(f"fill {x} {y} {z + 3} {x + 1} {y + 2} {z + 3} air")
    await player.run(f"setblock {x} {y} {z + 3} fire")


async def _see_through(player: Player, command: Answer) -> Answer:
    """The event that ends the task. It is limited in ticks, as a limit in seconds would depend on the machine."""
    answer = await player.command(command)
    began = (await player.status() or {}).get("tick", 0)
    while answer["ok"]:
        for event in (await player.get("/events"))["events"]:
            if event.get("event") in ("task_done", "task_failed"):
                return dict(event)
        if (status := await player.status()) and status["tick"] - began > MOST_TICKS:
            return {"message": f"it was still at work: {status['task']}"}
        await asyncio.sleep(POLL_SECONDS)
    return answer


def _is_done(case: Expedition, status: Answer) -> bool:
    place = status["x"], status["y"], status["z"]
    if case.command["type"] == "locate":
        return dist(place, PORTAL_ROOM) <= IN_THE_ROOM
    held = sum(each["count"] for each in status["inventory"] if short(each["item"]) == short(case.command["item"]))
    return bool(held >= case.command["count"] and status["level"] == OVERWORLD and dist(place, case.start) <= AT_HOME)


def coverage(peers_items: Path) -> Iterator[str]:
    """From empty hands, in a world of which it has seen nothing."""
    index = asyncio.run(obtaining.sandbox_source_index())
    left: dict[str, list[str]] = defaultdict(list)
    for item in sorted(index.catalog.items):
        try:
            plan_near_or_far(index, _blank(), {item: 1})
        except Refused as refusal:
            left[refusal.message.rpartition(": ")[2]].append(short(item))
    refused = Counter(item for items in left.values() for item in items)
    yield f"items with a plan: {len(index.catalog.items) - len(refused)} of {len(index.catalog.items)}"
    if peers_items.exists():
        theirs = [line for line in peers_items.read_text("utf-8").splitlines() if VANILLA + line in index.catalog.items]
        lacking = [item for item in theirs if item in refused]
        yield f"of AltoClef's: {len(theirs) - len(lacking)} of {len(theirs)}, without {', '.join(lacking)}"
    yield from (f"{len(items)} {cause}: {' '.join(items)}" for cause, items in sorted(left.items()))


def _blank() -> Situation:
    return Situation(abroad=Situation(dimension=NETHER))


def _targets(index: SourceIndex, item: str) -> list[str]:
    """What its plan goes to the Nether for."""
    try:
        steps = plan_near_or_far(index, _blank(), {item: 1})[0].steps
    except Refused:
        return []
    return [step.trip.target for step in steps if isinstance(step, TripStep) and step.trip.level]
