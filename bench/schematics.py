"""Builds people's schematics in survival mode on real terrain, from chests. The sandbox's save says how it went."""

import asyncio
import json
import shutil
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from aimc.agent.building.files import schematics
from aimc.agent.building.plan.blueprint import Blueprint, Wanted
from aimc.agent.building.plan.composition import Sources, compose
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.touches import TOOL_TAGS
from aimc.agent.commands.shapes.shape_list import parse_shapes
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import sandbox_catalog
from bench.block_states import decided_by_clicks
from bench.player import Player, playing
from bench.runs import Result, Runs
from bench.scenery import BORDER, LARGEST, Scenery, name_of, state_of

SCAFFOLD = "netherrack"
"""No schematic or terrain has any, so that what is left of it can be told."""
KIT = (("diamond_pickaxe", 1), ("diamond_axe", 1), ("diamond_shovel", 1), ("diamond_sword", 1), ("bread", 32),
       (SCAFFOLD, 64), (SCAFFOLD, 64))  # fmt: skip
CHEST_SLOTS = 27
APRON = 5


def measure(terrain: Path, folder: Path, runs: Runs, *, monsters: bool) -> Iterator[str]:
    area = terrain / "jungle_plains.npz"
    files = {file.name: file for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_size) if _fits(file)}
    results = runs.of(f"schematics-{monsters}", files, lambda file: _build(area, file, monsters=monsters))
    for name, result in zip(files, results or (), strict=results is not None):
        blocks, exact = result["blocks"], result["exact"]
        yield (
            f"{name}: {exact} of {blocks} placeable blocks exact ({exact / blocks:.1%}), {result['scaffolding']} of "
            f"scaffolding left, {result['ticks'] / blocks:.1f} ticks a block"
        )


def _fits(file: Path) -> bool:
    return file.suffix in schematics.SUFFIXES and max(_size(file)) <= LARGEST


def _size(file: Path) -> tuple[int, ...]:
    return schematics.load(file.parent, file.name).patterns[0].grid.shape


def _site(scenery: Scenery, wide: int, deep: int) -> Pos:
    """The corner of the flattest open ground, at the level above it."""
    heights, span = scenery.heights(), (wide + 2 * APRON, deep + 2 * APRON)
    wooded, inland = np.asarray(scenery.where(".*_(log|leaves)").any(axis=1)), np.s_[BORDER:-BORDER, BORDER:-BORDER]
    plots = sliding_window_view(heights[inland], span)[::2, ::2]
    trees = sliding_window_view(wooded[inland], span)[::2, ::2]
    costs = plots.std(axis=(2, 3)) + 10 * trees.mean(axis=(2, 3)) + 1000 * (plots.min(axis=(2, 3)) == 0)
    x, z = map(int, np.unravel_index(costs.argmin(), costs.shape))
    return 2 * x + BORDER + APRON, int(np.median(plots[x, z])), 2 * z + BORDER + APRON


def _build(area: Path, file: Path, *, monsters: bool) -> Result:
    catalog, scenery, (wide, _, deep) = sandbox_catalog(), Scenery.load(area), _size(file)
    x, y, z = _site(scenery, wide, deep)
    heights, (west, low, north) = scenery.heights(), scenery.origin
    shape = {"shape": "schematic", "file": file.name, "at": [west + x, low + y, north + z]}
    cells = Blueprint(catalog, compose(parse_shapes(shape), Sources(catalog, file.parent)).drawing).cells()
    placements = {wanted: Placement(catalog, wanted) for wanted in set(cells.values())}
    placeable = {pos: wanted for pos, wanted in cells.items() if placements[wanted].item}
    items = sum((placements[wanted].takes(None) for wanted in placeable.values()), Counter[str]())
    stacks = [
        (item, min(size, count - given))
        for item, count in sorted(items.items())
        for size in [catalog.items[item].stack_size]
        for given in range(0, 1 if item in TOOL_TAGS else count, size)
    ]
    chests = [
        (west + x + 2 * n, low + int(heights[x + 2 * n, z - 4]), north + z - 4)
        for n in range(len(stacks) // CHEST_SLOTS + 1)
    ]

    async def run(url: str) -> Result:
        async with playing(url) as player:
            await player.set_out((west + x - 3, low + int(heights[x - 3, z - 3]), north + z - 3), KIT)
            await _stock(player, chests, stacks)
            ending = await player.task({"type": "build", "shapes": [shape]})
            await player.run("save-all")
            return ending

    with TemporaryDirectory() as folder:
        save = Path(folder, "save.json")
        options = SandboxOptions(world=str(area), speed="lockstep", save=str(save), monsters=monsters)
        with start_sandbox(options) as sandbox:
            shutil.copy(file, sandbox.data_dir / schematics.FOLDER)
            ending = asyncio.run(run(sandbox.urls[0]))
            saved = json.loads(save.read_text("utf-8"))["world"]["blocks"]
    changed = {(at["x"], at["y"], at["z"]): state for state, cells in saved.items() for at in cells}

    def is_exact(pos: Pos, wanted: Wanted) -> bool:
        text = changed.get(pos) or scenery.palette[scenery.blocks[tuple(np.subtract(pos, scenery.origin))]]
        there, name = state_of(text, catalog), short(wanted.state.block)
        keys = [key for key in wanted.given if decided_by_clicks(name, key) or key == "type"]
        return name_of(text) == name and all(there.properties[key] == wanted.state.properties[key] for key in keys)

    wrong = Counter(short(wanted.state.block) for pos, wanted in placeable.items() if not is_exact(pos, wanted))
    result = ending.get("result") or {}
    return {
        "blocks": len(placeable),
        "exact": len(placeable) - wrong.total(),
        "wrong": dict(wrong),
        "scaffolding": sum(name_of(state) == SCAFFOLD for state in changed.values()),
        "ticks": result.get("ticks", 0),
        "dug": result.get("broken"),
        "said": ending["message"],
    }


async def _stock(player: Player, chests: list[Pos], stacks: list[tuple[str, int]]) -> None:
    """The first chest is its home, and the others are offered to it."""
    for index, chest in enumerate(chests):
        await player.run(f"setblock {spelled(chest)} chest")
        for slot, (item, count) in enumerate(stacks[index * CHEST_SLOTS :][:CHEST_SLOTS]):
            await player.run(f"item replace block {spelled(chest)} container.{slot} with {item} {count}")
        offer = {"type": "remember", "name": f"store{index}", "use": True} if index else {"type": "home"}
        await player.command(offer | dict(zip("xyz", chest, strict=True)))
