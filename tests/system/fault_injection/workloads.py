"""Long tasks in a closed room, each with a way to tell whether any part of it was done twice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

from tests.scenarios import observe
from tests.support.flat import Box
from tests.support.materials import held_by_steve, things_in

ROOM = Box(-8, 64, -8, 8, 70, 8)
HUT = Box(-2, 64, 0, 2, 68, 4)


@dataclass(frozen=True)
class Workload:
    """`effects` counts what has been done, and `ordered` is what it should come to. `ticks` is about how long it takes.

    One that `mends` is sent again if it fails, and must then finish. It `burns` at most that much as fuel.
    """

    scene: tuple[str, ...]
    kit: tuple[str, ...]
    command: dict
    ticks: int
    effects: Callable
    ordered: dict
    mends: bool = False
    burns: dict = field(default_factory=dict)


def _short(counts, *names):
    return {name: counts[f"minecraft:{name}"] for name in names}


def _errands_done(client):
    things = things_in(client, ROOM)
    return (
        _short(observe.contents(client, "7 64 7"), "diamond")
        | {"emerald": 20 - observe.contents(client, "-7 64 7")["minecraft:emerald"]}
        | _short(things, "gold_block")
        | {"copper": 20 - _short(observe.tally(client.status()["inventory"]), "raw_copper")["raw_copper"]}
        | _short(held_by_steve(client), "lapis_lazuli")
    )


def _hut_built(client):
    states = observe.blocks(client, ROOM)
    solid = Counter((state.removeprefix("minecraft:"), HUT.holds(*cell)) for cell, state in states.items())
    return {"inside": solid["crimson_planks", True], "stray": solid["crimson_planks", False] + solid["dirt", False]}


WORKLOADS = {
    "errands": Workload(
        scene=(
            "setblock 7 64 7 chest", "setblock -7 64 7 barrel", "setblock 0 64 7 blast_furnace",
            "item replace block -7 64 7 container.0 with emerald 20",
        ),
        kit=("diamond 20", "gold_ingot 64", "raw_copper 20", "coal 8", "lapis_lazuli 20", "crafting_table"),
        command={"type": "batch", "commands": [
            {"type": "deposit", "x": 7, "y": 64, "z": 7, "item": "diamond", "count": 5},
            {"type": "withdraw", "x": -7, "y": 64, "z": 7, "item": "emerald", "count": 4},
            {"type": "craft", "item": "gold_block", "count": 2},
            {"type": "smelt", "x": 0, "y": 64, "z": 7, "item": "raw_copper", "count": 1},
            {"type": "come"},
            {"type": "give", "item": "lapis_lazuli", "count": 3},
            {"type": "goto", "x": 6, "y": 64, "z": 0},
        ]},
        ticks=400,
        effects=_errands_done,
        ordered={"diamond": 5, "emerald": 4, "gold_block": 2, "copper": 1, "lapis_lazuli": 3},
        burns={"coal": 1},
    ),
    "menus": Workload(
        scene=(
            "setblock 7 64 7 stonecutter", "setblock -7 64 7 brewing_stand",
            "summon villager 7 64 -7 {Offers:{Recipes:[{buy:{id:paper,count:4},sell:{id:amethyst_shard},maxUses:99}]}}",
        ),
        kit=("paper 64", "paper 64", "andesite 20", "potion[potion_contents=water]", "blaze_powder"),
        command={"type": "batch", "commands": [
            {"type": "trade", "item": "amethyst_shard", "count": 20},
            {"type": "menu", "x": 7, "y": 64, "z": 7, "actions": [
                {"put": "andesite"}, {"press": 1}, {"take": 1, "count": 3}, {"wait": 20},
                {"put": "andesite"}, {"press": 1}, {"take": 1, "count": 2},
            ]},
            {"type": "menu", "x": -7, "y": 64, "z": 7, "actions": [
                {"put": "potion"}, {"put": "blaze_powder", "slot": 3}, {"wait": 20}, {"take": 0}, {"take": 3},
            ]},
            {"type": "trade", "item": "paper", "count": 8},
        ]},
        ticks=240,
        effects=lambda client: _short(things_in(client, ROOM), "amethyst_shard", "andesite_stairs"),
        ordered={"amethyst_shard": 22, "andesite_stairs": 5},
    ),
    "gather": Workload(
        scene=tuple(f"fill {x} 64 {z} {x + 2} 64 {z} iron_ore" for x, z in product((-7, -1, 5), (-3, 2, 7))),
        kit=("stone_pickaxe",),
        command={"type": "gather", "block": "iron_ore", "count": 20},
        ticks=600,
        effects=lambda client: {"mined": 27 - things_in(client, ROOM)["minecraft:iron_ore"]},
        ordered={"mined": 20},
    ),
    "obtain": Workload(
        scene=("fill 7 64 -8 8 64 8 stone", "fill -7 64 3 4 64 3 iron_ore"),
        kit=("coal 8", "crimson_stem 8"),
        command={"type": "obtain", "item": "iron_pickaxe"},
        ticks=1500,
        effects=lambda client: _short(things_in(client, ROOM), "iron_pickaxe"),
        ordered={"iron_pickaxe": 1},
        mends=True,
        burns={"coal": 1, "wood": 6},
    ),
    "build": Workload(
        scene=(),
        kit=("crimson_planks 64", "crimson_planks 64", "dirt 32"),
        command={"type": "build", "shapes": [
            {"shape": "box", "from": HUT[:3], "to": HUT[3:], "block": "crimson_planks", "hollow": True},
            {"shape": "box", "from": [0, 65, 0], "to": [0, 66, 0], "block": "air"},
        ]},
        ticks=700,
        effects=_hut_built,
        ordered={"inside": 96, "stray": 0},
        mends=True,
    ),
}  # fmt: skip
