"""How long `obtain` takes to plan, or to refuse, with a modpack's catalog."""

import asyncio
import json
import random
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from aimc.game.link.gateway import Address, Gateway
from aimc.game.world.content.catalog import Catalog
from aimc.sandbox import SandboxOptions, start_sandbox
from aimc.support.errors import AimcError
from bench.mods import TIERS, Mods
from bench.player import AGENT, Player, playing
from bench.starting import cpu_seconds

SAMPLE = 20
SETTLE_SECONDS = 10
"""From joining a world to the first order."""
VANILLA = ("iron_pickaxe", "diamond_pickaxe", "piston", "bookshelf", "cake", "beacon", "blue_bed", "comparator")
POCKETS = (("iron_pickaxe", 1), ("oak_log", 32), ("cobblestone", 64), ("iron_ingot", 20), ("redstone", 30), ("coal", 9))


@dataclass(frozen=True)
class Asked:
    item: str
    seconds: float
    cpu: float
    """The host's."""
    steps: int | None
    """None if it was refused."""


def measure(seed: int) -> Iterator[str]:
    mods, chance = Mods(seed), random.Random(seed)
    groups = {
        "the first plan, which waits for the loot table": [VANILLA[0]],
        f"parts {TIERS} tiers deep": chance.sample(mods.tiers[-1], SAMPLE),
        "any modded items": chance.sample(mods.items, SAMPLE),
        "vanilla items": list(VANILLA),
    }
    with tempfile.TemporaryDirectory() as folder:
        (pack := Path(folder, "mods.json")).write_text(json.dumps(mods.pack()), "utf-8")
        with start_sandbox(SandboxOptions(pack=str(pack))) as sandbox:
            answers = asyncio.run(_ask_all(sandbox.urls[0], sandbox.hosts[0].pid, groups))
            seat = sandbox.game.gateways[0]
            with Gateway(Address(seat.port, seat.token)) as gateway:
                catalog = Catalog(gateway.call("catalog"))
    yield f"{catalog.state_count:,} states, {len(catalog.items):,} items and {len(catalog.recipes):,} recipes"
    for label, asked in answers.items():
        times, steps = [each.seconds * 1000 for each in asked], [each.steps for each in asked if each.steps is not None]
        cpu = [each.cpu * 1000 for each in asked]
        yield (
            f"{label}: {len(steps)} plans of up to {max(steps, default=0)} steps and {len(asked) - len(steps)} "
            f"refusals; median {median(times):.0f} ms, most {max(times):.0f} ms, {sum(each > 1000 for each in times)} "
            f"over a second; CPU: median {median(cpu):.0f} ms, most {max(cpu):.0f} ms"
        )


async def _ask_all(url: str, pid: int, groups: dict[str, list[str]]) -> dict[str, list[Asked]]:
    async with playing(url) as player:
        await player.spawn()
        await asyncio.sleep(SETTLE_SECONDS)
        answers = {label: [await _ask(player, pid, item) for item in items] for label, items in groups.items()}
        for slot, (item, count) in enumerate(POCKETS):
            await player.run(f"item replace entity {AGENT} container.{slot} with {item} {count}")
        everything = [item for items in list(groups.values())[1:] for item in items]
        return answers | {"all of those, with things to use": [await _ask(player, pid, item) for item in everything]}


async def _ask(player: Player, pid: int, item: str) -> Asked:
    began, before = time.perf_counter(), cpu_seconds(pid)
    answer = await player.command({"type": "obtain", "item": item, "dryRun": True})
    seconds, cpu = time.perf_counter() - began, cpu_seconds(pid) - before
    if not answer["ok"] and answer["reason"] != "unobtainable":
        raise AimcError(f"planning {item} failed: {answer}")
    steps = len(answer["data"]["steps"]) + answer["data"].get("omitted", 0) if answer["ok"] else None
    return Asked(item, seconds, cpu, steps)
