"""A 9x7 house in survival mode, on flat ground and on the real terrains' hillsides."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from aimc.game.world.geometry import Pos
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import Area
from bench.player import Player, playing

LATENCY_MS = 150
WIDE, DEEP, HIGH = 9, 7, 8
KIT = (
    *[("oak_planks", 64)] * 3, ("oak_stairs", 64), ("oak_log", 32), ("oak_slab", 16), ("glass_pane", 16),
    ("oak_door", 1), ("torch", 8), ("dirt", 32), ("iron_pickaxe", 1), ("iron_shovel", 1), ("iron_axe", 1),
)  # fmt: skip
GROUND = ("grass_block", "dirt", "stone", "terracotta", "red_sand")
SLOPE = range(3, 6)
"""Of a hillside: the blocks between its lowest and highest ground under the house."""


@dataclass(frozen=True)
class Built:
    ok: bool
    message: str
    ticks: int
    placed: int
    """Blocks of the plan, without scaffolding."""
    broken: int


def house(corner: Pos) -> list[dict[str, Any]]:
    """On a plank floor, with log posts, a door, panes, gables, a stair roof with a slab ridge, and torches."""

    def box(low: Pos, high: Pos, block: str) -> dict[str, Any]:
        start, end = (np.add(corner, each).tolist() for each in (low, high))
        return {"shape": "box", "from": start, "to": end, "block": block}

    shapes = [
        box((0, 0, 0), (8, 6, 6), "air"),
        box((0, -1, 0), (8, 2, 6), "oak_planks"),
        box((1, 0, 1), (7, 2, 5), "air"),
    ]
    shapes += [box((x, 0, z), (x, 2, z), "oak_log[axis=y]") for x in (0, 8) for z in (0, 6)]
    shapes += [box((x, 1, z), (x, 1, z), "glass_pane[east=true,west=true]") for x in (2, 6) for z in (0, 6)]
    shapes += [box((x, 1, 2), (x, 1, 4), "glass_pane[north=true,south=true]") for x in (0, 8)]
    for rise in range(3):
        y, north, south = 3 + rise, rise, 6 - rise
        shapes += [box((x, y, north + 1), (x, y, south - 1), "oak_planks") for x in (0, 8)]
        shapes += [box((0, y, north), (8, y, north), "oak_stairs[facing=south,half=bottom,shape=straight]")]
        shapes += [box((0, y, south), (8, y, south), "oak_stairs[facing=north,half=bottom,shape=straight]")]
    return [
        *shapes,
        box((0, 6, 3), (8, 6, 3), "oak_slab[type=bottom]"),
        box((4, 0, 0), (4, 0, 0), "oak_door[facing=south,hinge=right,half=lower,open=false]"),
        box((4, 2, 5), (4, 2, 5), "wall_torch[facing=north]"),
        box((4, 2, 1), (4, 2, 1), "wall_torch[facing=south]"),
        box((1, 0, 1), (1, 0, 1), "torch"),
    ]


def hillsides(area: Area) -> Iterator[tuple[Pos, Pos]]:
    """Near the starts of the area's routes: the house's corner, and where the agent starts."""
    with np.load(area.file) as saved:
        blocks, origin, palette = saved["blocks"], saved["origin"], saved["palette"].tolist()
    is_ground = np.array([name.partition("[")[0].endswith(GROUND) for name in palette])
    is_wet = np.array([name.startswith(("minecraft:water", "minecraft:lava")) for name in palette])
    for trip in area.trips:
        x, y, z = np.add(trip.start, (4, 0, 0)) - origin
        around = blocks[max(0, x - 1) : x + WIDE + 1, :, max(0, z - 1) : z + DEEP + 1]
        if around.shape[::2] == (WIDE + 2, DEEP + 2) and not is_wet[around[:, y - 8 :]].any():
            heights = around.shape[1] - is_ground[around[1:-1, ::-1, 1:-1]].argmax(axis=1)
            if np.ptp(heights) in SLOPE and abs(np.median(heights) - y) < 4:
                yield (trip.start[0] + 4, int(np.median(heights) + origin[1]), trip.start[2]), trip.start


async def build_as(player: Player, corner: Pos, start: Pos) -> Built:
    await player.set_out(start, KIT)
    ending = await player.task({"type": "build", "shapes": house(corner)})
    result = ending.get("result") or {}
    placed, broken = result.get("placed", {}), result.get("broken", {})
    equipment = {f"minecraft:{item}" for item, _ in KIT if item != "dirt"} | {"minecraft:wall_torch"}
    count = sum(number for block, number in placed.items() if block in equipment)
    await player.dismiss()
    return Built(ending["ok"], ending["message"], result.get("ticks", 0), count, sum(broken.values()))


def build(world: str, corner: Pos, start: Pos) -> Built:
    async def run(url: str) -> Built:
        async with playing(url) as player:
            return await build_as(player, corner, start)

    with start_sandbox(SandboxOptions(world=world, speed="max", latency_ms=LATENCY_MS)) as sandbox:
        return asyncio.run(run(sandbox.urls[0]))


def build_all(areas: Sequence[Area]) -> Iterator[str]:
    """On flat ground the floor lies on top, so there is nothing to clear. On a hillside, clearing is in the time."""
    sites = [("flat", "flat", (4, 65, 0), (0, 64, 0))]
    sites += [(area.name, str(area.file), *site) for area in areas if (site := next(hillsides(area), None))]
    for name, world, corner, start in sites:
        built = build(world, corner, start)
        rate = f"{built.ticks / max(1, built.placed):.1f} a block placed"
        overall = f"{built.ticks / max(1, built.placed + built.broken):.1f} a block placed or dug"
        outcome = "built" if built.ok else f"FAILED ({built.message})"
        counts = f"{built.placed} placed, {built.broken} dug, {built.ticks} ticks"
        yield f"house on {name}: {outcome}, {counts}, {rate}, {overall}"
