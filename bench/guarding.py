"""`guard` with iron gear, beside a player who stands in the open for three nights."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean, median

from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.sandbox import start_sandbox
from bench.night import DUSK, open_ground, overworld_files, with_monsters
from bench.player import Player, playing
from bench.runs import Runs
from buildtools.shell import say

GEAR = [(f"iron_{piece}", 1) for piece in ("sword", "helmet", "chestplate", "leggings", "boots")]
KIT = (*GEAR, ("shield", 1), ("bread", 16))
NIGHTS = 3
NIGHT_TICKS = 12_000
"""From dusk until the undead have burnt. The day is skipped, so the other monsters are still there at the next dusk."""
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Post:
    world: Path
    place: Pos
    seed: int


@dataclass(frozen=True)
class Watch:
    alive: bool
    on_duty: bool
    slain: int
    damage: dict[str, float]
    message: str


def measure(terrain: Path, seed: int, count: int, runs: Runs) -> Iterator[str]:
    if not (worlds := overworld_files(terrain)):
        say(f"guard is skipped: there is no terrain in {terrain}; name a folder with --terrain")
        return
    chance = random.Random(seed)
    places = {world: open_ground(world, -(-count // len(worlds)), chance) for world in worlds}
    posts = [Post(world, places[world].pop(), chance.randrange(2**31)) for world in (worlds * count)[:count]]
    cases = {f"{post.world.stem} {spelled(post.place)}": post for post in posts}
    if results := runs.of("guard", cases, lambda post: asdict(stand(post))):
        watches = [Watch(**result) for result in results]
        damage, slain = [sum(each.damage.values()) for each in watches], [each.slain for each in watches]
        yield f"guard: alive in {sum(each.alive for each in watches)} of {len(watches)}, in {len(worlds)} areas"
        yield f"still guarding at the end: {sum(each.on_duty for each in watches)}"
        yield f"monsters killed: median {median(slain):.0f}, fewest {min(slain)}, most {max(slain)}"
        yield f"damage: mean {mean(damage):.1f}, most {max(damage):.0f}"


def stand(post: Post) -> Watch:
    async def play(url: str) -> Watch:
        async with playing(url) as player:
            await player.set_out(post.place, KIT)
            task = (await player.command({"type": "guard"}))["taskId"]
            on_duty = all([await _night(player, task) for _ in range(NIGHTS)])
            await player.command({"type": "stop"})
            ending = await player.get(f"/tasks/{task}?timeout=10000")
            events = (await player.get("/events"))["events"]
        damage: Counter[str] = Counter()
        for event in events:
            if event.get("event") == "damaged":
                damage[short(event["cause"])] += round(event["amount"], 1)
        alive = not any(event.get("event") == "died" for event in events)
        return Watch(alive, on_duty, sum(ending["result"].get("slain", {}).values()), dict(damage), ending["message"])

    # The owner stays at the post, and monsters spawn round that.
    with start_sandbox(with_monsters(post.world, post.seed, escort=False)) as sandbox:
        return asyncio.run(play(sandbox.urls[0]))


async def _night(player: Player, task: int) -> bool:
    """False if the task ends before the morning."""
    await player.run(f"time set {DUSK}")
    morning = None
    while not (await player.get(f"/tasks/{task}?timeout={POLL_SECONDS}"))["completed"]:
        if status := await player.status():
            morning = morning or status["tick"] + NIGHT_TICKS
            if status["tick"] >= morning:
                return True
    return False
