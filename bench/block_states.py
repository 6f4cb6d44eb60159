"""Finds each state of each vanilla block that a player's clicks can give, and has the agent build them all."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil

from aimc.agent.building.plan.blueprint import parse_block
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.supports import ABOVE, BELOW, NORMALS, faces_of, side_of
from aimc.agent.building.survival.touches import TOOL_TAGS
from aimc.game.mirror import OFF_HAND
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, shifted, spelled
from aimc.sandbox import SandboxOptions, start_sandbox
from bench.areas import sandbox_catalog
from bench.player import AGENT, Player, playing
from bench.runs import Result, Runs
from bench.scenery import name_of

NO_CLICK_MAKES = (
    "(cave_|void_)?air|.*command_block|structure_(block|void)|jigsaw|light|barrier|piston_head|moving_piston"
    "|end_(portal|gateway)|frosted_ice|bubble_column|attached_.*_stem|(kelp|.*_vines)_plant|big_dripleaf_stem"
)
"""These are for operators only, or come only of other blocks."""
DECIDED_BY_CLICKS = {
    "facing|axis|half|hinge|face|rotation|attachment|vertical_direction|orientation|part|waterlogged": ".*",
    "layers|candles|pickles|eggs|flower_amount|note|delay|mode|inverted|eye|charges|bites": ".*",
    "slot_._occupied|has_book|has_record": ".*",
    "type": ".*_slab",
    "hanging": ".*lantern",
    "attached": ".*_hanging_sign",
    "open": "(?!iron).*(door|gate)",
    "powered": "lever",
    "lit": ".*(campfire|candle|candle_cake)",
    "level": ".*_cauldron|composter",
    "north|east|south|west|up|down": "vine|glow_lichen|sculk_vein",
}
"""Properties, with the blocks in which clicks decide them. Neighbours, redstone, growth and time decide the rest."""
NEVER = (
    "half=upper|part=head|type=double.*waterlogged=true|lit=true.*waterlogged=true|attached=false,rotation=(?!(0|4|8|12),)"
    r"|(vine|lichen|vein)\[((?!waterlogged)\w+=false,?|waterlogged=\w+,?)*\]|tall_seagrass"
)
SOILS = {
    "wheat|carrots|potatoes|beetroots|.*_crop|(melon|pumpkin)_stem": "farmland",
    "nether_wart": "soul_sand",
    "cactus|sugar_cane": "sand",
    "small_dripleaf": "clay",
    "(dirt|grass)_.*|.*_(carpet|slab|stairs)": "stone",
    ".*": "podzol",
}
SPACING, ACROSS, LEVEL = 4, 8, 65
SLOTS = 22
KIT = {**dict.fromkeys(TOOL_TAGS, 1), "minecraft:iron_pickaxe": 1, "minecraft:netherrack": 64}
ORDERS_IN_A_PIECE = 12


def decided_by_clicks(block: str, name: str) -> bool:
    return any(re.fullmatch(names, name) and re.fullmatch(blocks, block) for names, blocks in DECIDED_BY_CLICKS.items())


def clickable_states(catalog: Catalog) -> Iterator[str]:
    """Each with only the properties that clicks decide."""
    for block in catalog.blocks.values():
        name = short(block.id)
        choices = {key: values for key, values in block.properties.items() if decided_by_clicks(name, key)}
        if name.endswith("rail"):
            choices["shape"] = ["north_south", "east_west"]
        for values in () if re.fullmatch(NO_CLICK_MAKES, name) else product(*choices.values()):
            text = f"{name}[{','.join(map('='.join, zip(choices, values, strict=True)))}]"
            if not re.search(NEVER, text):
                yield text


def orders_for(catalog: Catalog, states: Sequence[str]) -> Iterator[list[str]]:
    """As many in each as it can carry the items for."""
    order, items = list[str](), Counter[str]()
    for text in sorted(states, key=lambda text: "waterlogged=true" in text):
        takes = _placement(catalog, text).takes(None)
        if len(order) == ACROSS * ACROSS or len(_stacks(catalog, items + takes)) > SLOTS:
            yield order
            order, items = [], Counter()
        order.append(text)
        items += takes
    yield order


async def misses_in(player: Player, catalog: Catalog, states: Sequence[str]) -> dict[str, str]:
    """Builds each on a pedestal of its own. Gives those that the world does not then hold, with the reason."""
    end = SPACING * ACROSS
    await player.run(f"tp {AGENT} -3 64 0")
    for line in (f"fill -2 64 -2 {end} 70 {end} air", f"fill -2 63 -2 {end} 63 {end} stone", "kill @e[type=item]"):
        await player.tries(line)
    cells = {(SPACING * (n % ACROSS), LEVEL, SPACING * (n // ACROSS)): text for n, text in enumerate(states)}
    items = Counter[str]()
    for pos, text in cells.items():
        placement = _placement(catalog, text)
        items += placement.takes(None)
        for line in _setting(pos, text, placement):
            await player.tries(line)
    stacks = [*KIT.items(), *_stacks(catalog, items)]
    for slot, (item, count) in enumerate(stacks + [("air", 1)] * (OFF_HAND - len(stacks))):
        await player.run(f"item replace entity {AGENT} container.{slot} with {item} {count}")
    await player.run("tick sprint 5")
    shapes = [{"shape": "box", "from": pos, "to": pos, "block": text} for pos, text in cells.items()]
    ending = await player.task({"type": "build", "shapes": shapes})
    said = {tuple(pos): each["why"] for each in ending["result"].get("left", ()) for pos in each["cells"]}
    return {
        text: said.get(pos, ending["message"][:120])
        for pos, text in cells.items()
        if not await player.tries(f"execute if block {spelled(pos)} {text.removesuffix('[]')}")
    }


def measure(runs: Runs, every: int) -> Iterator[str]:
    catalog = sandbox_catalog()
    states = list(clickable_states(catalog))[::every]
    orders = list(orders_for(catalog, states))
    pieces = {
        str(first): orders[first : first + ORDERS_IN_A_PIECE] for first in range(0, len(orders), ORDERS_IN_A_PIECE)
    }
    if (results := runs.of(f"states-{every}", pieces, _run_piece)) is not None:
        misses = [text for result in results for text in result]
        placed = len(states) - len(misses)
        yield f"{placed} of {len(states)} states of {len({*map(name_of, states)})} blocks ({placed / len(states):.2%})"
        yield "missed: " + ", ".join(f"{count} {name}" for name, count in Counter(map(name_of, misses)).most_common())


def _run_piece(orders: Sequence[Sequence[str]]) -> Result:
    catalog = sandbox_catalog()

    async def run(url: str) -> Result:
        async with playing(url) as player:
            await player.set_out((-4, 64, -4), ())
            return {text: why for order in orders for text, why in (await misses_in(player, catalog, order)).items()}

    with start_sandbox(SandboxOptions(world="flat", speed="lockstep")) as sandbox:
        return asyncio.run(run(sandbox.urls[0]))


def _placement(catalog: Catalog, text: str) -> Placement:
    return Placement(catalog, parse_block(catalog, text))


def _stacks(catalog: Catalog, items: Mapping[str, int]) -> list[tuple[str, int]]:
    sizes = {item: catalog.items[item].stack_size for item in items if item not in KIT}
    return [(item, size) for item, size in sizes.items() for _ in range(ceil(items[item] / size))]


def _setting(pos: Pos, text: str, placement: Placement) -> Iterator[str]:
    """The commands that give a block what it needs to stay there, and a basin for any water."""
    name, (x, y, z) = name_of(text), pos
    is_in_water = name in ("kelp", "seagrass")
    if "waterlogged=true" in text or is_in_water or name == "water":
        yield f"fill {x - 1} 63 {z - 1} {x + 1} 63 {z + 1} air"
    faces = faces_of(placement.state, placement.state.properties)
    sides = {*map(side_of, faces)} or {*placement.holders[:1], *({ABOVE} & {*placement.holders})}
    sides |= {side ^ 1 for side in sides} if "double_wall" in text else set()
    sides |= {2, 3, 4, 5} if name == "lava" else set()
    if BELOW in sides or not placement.holders:
        soil = next(soil for names, soil in SOILS.items() if re.fullmatch(names, name))
        yield f"setblock {x} {y - 2} {z} stone"
        yield f"setblock {x} {y - 1} {z} {soil}"
    for side in sides - {BELOW}:
        yield f"setblock {spelled(shifted(pos, NORMALS[side]))} {'jungle_log' if name == 'cocoa' else 'stone'}"
    if name == "sugar_cane":
        yield f"fill {x + 1} {y - 1} {z - 1} {x + 2} {y - 1} {z + 1} stone"
        yield f"setblock {x + 1} {y - 1} {z} water"
    if is_in_water:
        yield f"setblock {spelled(pos)} water"
