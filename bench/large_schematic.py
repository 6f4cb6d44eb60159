"""Builds a large schematic in parts. Each stops the build and saves the sandbox, and the next sends the order again."""

import asyncio
import json
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from aimc.agent.building.files import schematics
from aimc.game.world.geometry import Pos, spelled
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import sandbox_catalog
from bench.endurance import megabytes
from bench.player import AGENT, Player, playing
from bench.runs import Result, Runs
from bench.scenery import Scenery
from bench.schematic_scene import CHEST_SLOTS, KIT, SCAFFOLD, Materials, in_stacks, judge, size_of, stock
from bench.starting import cpu_seconds
from buildtools.shell import say

AREA = "more/desert_river.npz"
APRON = 16
WALL = 4
"""The chests stand in two walls of this height, with an aisle between them."""
OUTFIT = [*KIT, *((f"diamond_{piece}", 1) for piece in ("helmet", "chestplate", "leggings", "boots"))]
SPARES = [*[("diamond_pickaxe", 1)] * 24, *[(SCAFFOLD, 64)] * 12, ("diamond_sword", 1), *[("bread", 64)] * 2]


@dataclass(frozen=True)
class Layout:
    corner: Pos
    aisle: Pos
    """Its west end, at the middle of the plot's north side."""

    def chests(self, count: int) -> list[Pos]:
        x, y, z = self.aisle
        return [(x + n // (2 * WALL), y + n % WALL, z + (-2, 2)[n // WALL % 2]) for n in range(count)]


def measure(terrain: Path, file: Path, runs: Runs, *, monsters: bool) -> Iterator[str]:
    folder = runs.folder / f"{file.stem}-{monsters}"
    record = folder / "parts.json"
    parts: list[Result] = json.loads(record.read_text("utf-8")) if record.exists() else []
    if not (parts and parts[-1]["ended"]):
        parts.append(_run_part(terrain / AREA, file, folder, runs.seconds, parts, monsters=monsters))
        record.write_text(json.dumps(parts, indent=1), "utf-8")
        say(f"{file.name}, part {len(parts)}: {parts[-1]}")
    last, ticks, cpu = parts[-1], sum(part["ticks"] for part in parts), sum(part["cpu"] for part in parts)
    blocks, exact = last["blocks"], last["exact"]
    if not last["ended"]:
        say(f"{file.name}: more runs are left; the same command goes on from {folder}")
    yield (
        f"{file.name}: {exact} of {blocks} placeable blocks exact ({exact / blocks:.1%}), {last['scaffolding']} of "
        f"scaffolding left, {ticks / max(1, exact):.1f} ticks and {1000 * cpu / max(1, exact):.1f} ms of the host's "
        f"CPU for each of those, {max(part['megabytes'] for part in parts):.0f} MB at most, "
        f"{sum(part['died'] for part in parts)} deaths, {len(parts)} parts, "
        f"{sum(sum(part['destroyed'].values()) for part in parts[:-1])} destroyed items replaced"
    )


def _lay_out(scenery: Scenery, wide: int, deep: int) -> Layout:
    """The plot is the flattest that is dry and open. The plan starts on its highest ground, so no hill is in it."""
    span, heights = (wide + 2 * APRON, deep + 2 * APRON), scenery.heights()
    plots = sliding_window_view(heights, span)[::4, ::4]
    trees = sliding_window_view(np.asarray(scenery.where(".*_(log|leaves)").any(axis=1)), span)[::4, ::4]
    costs = plots.max(axis=(2, 3)) - plots.mean(axis=(2, 3)) + 30 * trees.mean(axis=(2, 3))
    x, z = (4 * int(each) + APRON for each in np.unravel_index(costs.argmin(), costs.shape))
    (west, low, north), middle = scenery.origin, x + wide // 2
    corner = west + x, low + int(heights[x : x + wide, z : z + deep].max()), north + z
    return Layout(corner, (west + middle, low + int(heights[middle, z - 8]), north + z - 8))


def _run_part(area: Path, file: Path, folder: Path, seconds: float, parts: list[Result], *, monsters: bool) -> Result:
    catalog, scenery, (wide, _, deep) = sandbox_catalog(), Scenery.load(area), size_of(file)
    layout = _lay_out(scenery, wide, deep)
    shape = {"shape": "schematic", "file": file.name, "at": layout.corner}
    materials, save = Materials.of(catalog, shape, file.parent), folder / "save.json"
    if not parts:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "data" / schematics.FOLDER).mkdir(parents=True)
        shutil.copy(file, folder / "data" / schematics.FOLDER)

    async def run(url: str, host: int) -> Result:
        async with playing(url) as player:
            if parts:
                chests = await _replace(player, layout, parts[-1]["chests"], in_stacks(catalog, parts[-1]["destroyed"]))
            else:
                chests = await _set_scene(player, layout, materials.stacks + SPARES)
            cpu = cpu_seconds(host)
            part = await _build_for(player, {"type": "build", "shapes": [shape]}, seconds)
            part |= {"chests": chests, "cpu": cpu_seconds(host) - cpu, "megabytes": megabytes(host, "VmHWM")}
            await player.run("save-all")
            return part

    options = SandboxOptions(world=str(area), speed="lockstep", save=str(save), monsters=monsters)
    with start_sandbox(options, data_dir=folder / "data") as sandbox:
        part = asyncio.run(run(sandbox.urls[0], sandbox.hosts[0].pid))
    verdict = judge(catalog, scenery, save, materials.placeable)
    # It has not had its chance if much of what it lacked was lost to a creeper, or in a death.
    part["ended"] &= sum(verdict["destroyed"].values()) < CHEST_SLOTS
    return part | verdict | {"wrong": dict(Counter(verdict["wrong"]).most_common(12 * part["ended"]))}


async def _set_scene(player: Player, layout: Layout, stacks: list[tuple[str, int]]) -> int:
    """Gives the number of chests. The first is left empty, for what it digs."""
    chests, (x, y, z) = layout.chests(len(stacks) // CHEST_SLOTS + 2), layout.aisle
    await player.set_out((x - 2, y + 8, z), OUTFIT)
    await player.tries(f"fill {x - 3} {y} {z - 3} {chests[-1][0] + 3} {y + 12} {z + 3} air")
    await player.tries(f"fill {x - 3} {y - 2} {z - 3} {chests[-1][0] + 3} {y - 1} {z + 3} sandstone")
    for who in (AGENT, "Steve"):
        await player.run(f"tp {who} {spelled((x - 2, y, z + (who == AGENT)))}")
    await stock(player, chests, [("air", 1)] * CHEST_SLOTS + stacks)
    return len(chests)


async def _replace(player: Player, layout: Layout, chests: int, stacks: list[tuple[str, int]]) -> int:
    """In new chests after those. Gives the number that there then are."""
    more = ceil(len(stacks) / CHEST_SLOTS)
    await stock(player, layout.chests(chests + more)[chests:], stacks, chests)
    return chests + more


async def _revive(player: Player) -> int:
    """The owner sleeps, kills the archers, spawns it, sends it for its things and makes up its kit. Gives the ticks."""
    await player.run("time set 0")
    await player.tries("kill @e[type=skeleton]")
    await player.spawn()
    ticks: int = ((await player.task({"type": "recover"})).get("result") or {}).get("ticks", 0)
    if (await player.harm())[0]:
        await player.spawn()
    stacks = (await player.status() or {})["inventory"]
    free = sorted(set(range(CHEST_SLOTS)) - {stack["slot"] for stack in stacks})
    lost = [(item, count) for item, count in OUTFIT if f"minecraft:{item}" not in {stack["item"] for stack in stacks}]
    for slot, (item, count) in zip(free, lost, strict=False):
        await player.run(f"item replace entity {AGENT} container.{slot} with {item} {count}")
    return ticks


async def _build_for(player: Player, order: Result, seconds: float) -> Result:
    status = await player.status()
    ticks = await _revive(player) if status is None or status["state"] == "dead" else 0
    task, end = (await player.command(order))["taskId"], time.monotonic() + seconds
    wait, stopped = {"type": "task_wait", "taskId": task, "waitTimeoutMs": 2000}, False
    while not (ending := await player.command(wait))["completed"]:
        if stopped := time.monotonic() > end:
            await player.command({"type": "stop"})
    died, damage = await player.harm()
    result = ending["result"]
    return {
        "ended": not (died or stopped),
        "ticks": ticks + result["ticks"],
        "died": died,
        "damage": damage,
        "said": ending["message"][:1500],
    }
