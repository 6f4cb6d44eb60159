"""Puts a schematic's materials in chests, and compares the sandbox's save with it afterwards."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from aimc.agent.building.files import schematics
from aimc.agent.building.plan.blueprint import Blueprint, Wanted
from aimc.agent.building.plan.composition import Sources, compose
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.touches import TOOL_TAGS
from aimc.agent.commands.shapes.shape_list import parse_shapes
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from bench.block_states import decided_by_clicks
from bench.player import Player
from bench.runs import Result
from bench.scenery import Scenery, name_of, state_of

SCAFFOLD = "netherrack"
"""No terrain has any, so that what is left of it can be told."""
KIT = (("diamond_pickaxe", 1), ("diamond_axe", 1), ("diamond_shovel", 1), ("diamond_sword", 1), ("bread", 32),
       (SCAFFOLD, 64), (SCAFFOLD, 64))  # fmt: skip
CHEST_SLOTS = 27


@dataclass(frozen=True)
class Materials:
    """`placeable` has the blocks that an item gives, and `stacks` just enough for them."""

    placeable: dict[Pos, Wanted]
    stacks: list[tuple[str, int]]

    @classmethod
    def of(cls, catalog: Catalog, shape: Result, folder: Path) -> "Materials":
        plan = Blueprint(catalog, compose(parse_shapes(shape | {"air": False}), Sources(catalog, folder)).drawing)
        has_item = {wanted: bool(Placement(catalog, wanted).item) for wanted in plan.palette}
        placeable = {pos: wanted for pos, wanted in plan.cells().items() if has_item[wanted]}
        return cls(placeable, in_stacks(catalog, items_for(catalog, placeable.values())))


def items_for(catalog: Catalog, blocks: Iterable[Wanted]) -> Counter[str]:
    items = Counter[str]()
    for wanted, cells in Counter(blocks).items():
        items.update({item: count * cells for item, count in Placement(catalog, wanted).takes(None).items()})
    return Counter({item: 1 if item in TOOL_TAGS else count for item, count in items.items()})


def in_stacks(catalog: Catalog, items: Mapping[str, int]) -> list[tuple[str, int]]:
    return [
        (item, min(size, count - given))
        for item, count in sorted(items.items())
        for size in [catalog.items[item].stack_size]
        for given in range(0, count, size)
    ]


def size_of(file: Path) -> tuple[int, ...]:
    return schematics.load(file.parent, file.name).patterns[0].grid.shape


def judge(catalog: Catalog, scenery: Scenery, save: Path, placeable: dict[Pos, Wanted]) -> Result:
    """`destroyed` has the items for empty cells that are in no container, and not with the agent."""
    world = json.loads(save.read_text("utf-8"))["world"]
    changed = {(at["x"], at["y"], at["z"]): state for state, cells in world["blocks"].items() for at in cells}

    @cache
    def is_exact(text: str, wanted: Wanted) -> bool:
        there, name = state_of(text, catalog), short(wanted.state.block)
        keys = [key for key in wanted.given if decided_by_clicks(name, key) or key == "type"]
        return name_of(text) == name and all(there.properties[key] == wanted.state.properties[key] for key in keys)

    def text_at(pos: Pos) -> str:
        return changed.get(pos) or scenery.palette[int(scenery.blocks[tuple(np.subtract(pos, scenery.origin))])]

    wrong = Counter(short(each.state.block) for pos, each in placeable.items() if not is_exact(text_at(pos), each))
    missing = (each for pos, each in placeable.items() if name_of(text_at(pos)) != short(each.state.block))
    destroyed = items_for(catalog, missing)
    for holder in (*world["stores"], *world["agents"]):
        for stack in holder["slots"].values():
            destroyed[stack["item"]] -= stack["count"]
    planned = {pos for pos, wanted in placeable.items() if short(wanted.state.block) == SCAFFOLD}
    return {
        "blocks": len(placeable),
        "exact": len(placeable) - wrong.total(),
        "wrong": dict(wrong),
        "destroyed": {item: count for item, count in destroyed.items() if count > 0 and item not in TOOL_TAGS},
        "scaffolding": sum(name_of(state) == SCAFFOLD and pos not in planned for pos, state in changed.items()),
    }


async def stock(player: Player, chests: list[Pos], stacks: list[tuple[str, int]], first: int = 0) -> None:
    """Chest 0 is its home, and the others are offered to it. `first` is the number of the first of these."""
    for index, chest in enumerate(chests):
        await player.run(f"setblock {spelled(chest)} chest")
        for slot, (item, count) in enumerate(stacks[index * CHEST_SLOTS :][:CHEST_SLOTS]):
            await player.run(f"item replace block {spelled(chest)} container.{slot} with {item} {count}")
        number = first + index
        offer = {"type": "remember", "name": f"store{number}", "use": True} if number else {"type": "home"}
        await player.command(offer | dict(zip("xyz", chest, strict=True)))
