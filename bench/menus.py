"""Whole jobs that go through menus: trading in a real village, and enchanting with the levels from a spawner."""

import asyncio
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from aimc.game.world.geometry import Pos, spelled
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.night import LATENCY_MS
from bench.player import Answer, Player, playing

VILLAGE = "more/village_plains.npz"
VILLAGERS = (
    "{Offers:{Recipes:[{buy:{id:stick,count:32},sell:{id:emerald},maxUses:16}]}}",
    "{Offers:{Recipes:[{buy:{id:emerald,count:6},sell:{id:saddle},maxUses:12}]}}",
    "{Offers:{Recipes:[{buy:{id:emerald},sell:{id:bread,count:6},maxUses:16}]}}",
    "{VillagerData:{profession:mason,level:2}}",
    "{VillagerData:{profession:butcher,level:1}}",
    "{VillagerData:{profession:nitwit}}",
)
SHOPPING: Sequence[Answer] = (
    {"type": "obtain", "item": "emerald", "count": 2},
    {"type": "trade", "item": "bread", "count": 12},
    {"type": "obtain", "item": "saddle"},
)
SPREAD = 24
"""How far from the middle of the village's paths the villagers stand."""
DUNGEON = (
    "fill -8 199 -16 8 204 16 cobblestone hollow",
    "setblock 0 200 9 spawner",
    "fill -2 200 -14 2 200 -10 bookshelf",
    "fill -1 200 -13 1 200 -10 air",
    "fill -2 201 -14 2 201 -14 bookshelf",
    "setblock 0 200 -12 enchanting_table",
)
"""High in the air, as only a world with terrain has monsters."""
KIT = (("diamond_pickaxe", 1), ("iron_sword", 1), ("lapis_lazuli", 3), ("cooked_beef", 64), ("iron_chestplate", 1))


def trade(terrain: Path, seed: int) -> Iterator[str]:
    """From empty hands, so that it has to cut wood for the sticks that it sells."""
    start, *stalls = _on_paths(terrain / VILLAGE, 1 + len(VILLAGERS), random.Random(seed))

    async def play(url: str) -> list[str]:
        async with playing(url) as player:
            await player.set_out(start, ())
            for place, tags in zip(stalls, VILLAGERS, strict=True):
                await player.run(f"summon villager {spelled(place)} {tags}")
            return [await _told(player, command) for command in SHOPPING]

    with start_sandbox(SandboxOptions(str((terrain / VILLAGE).resolve()), seed, "lockstep", LATENCY_MS)) as sandbox:
        yield from asyncio.run(play(sandbox.urls[0]))


def enchant(seed: int, option: int) -> Iterator[str]:
    """It begins with no levels, in a dark room with a spawner, a table and 18 shelves."""

    async def play(url: str) -> str:
        async with playing(url) as player:
            await player.run("tp Steve 0 205 6")
            for line in DUNGEON:
                await player.run(line)
            await player.set_out((0, 200, -2), KIT)
            await player.run("tp Steve 0 205 6")
            return await _told(player, {"type": "enchant", "item": "diamond_pickaxe", "option": option})

    with start_sandbox(SandboxOptions("generated", seed, "lockstep", LATENCY_MS, monsters=True)) as sandbox:
        yield asyncio.run(play(sandbox.urls[0]))


async def _told(player: Player, command: Answer) -> str:
    ending = await player.task(command)
    result = ending.get("result") or {}
    slain = f", killing {sum(result['slain'].values())}" if "slain" in result else ""
    return f"{'done' if ending['ok'] else 'FAILED'} in {result.get('ticks', 0)} ticks{slain}: {ending['message']}"


def _on_paths(world: Path, count: int, chance: random.Random) -> list[Pos]:
    with np.load(world) as saved:
        paths = np.argwhere(saved["blocks"] == list(saved["palette"]).index("minecraft:dirt_path")) + saved["origin"]
    near = paths[np.abs(paths - np.median(paths, axis=0)).max(axis=1) <= SPREAD].tolist()
    return [(x, y + 1, z) for x, y, z in chance.sample(near, count)]
