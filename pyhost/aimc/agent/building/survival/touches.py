"""The right-clicks that bring a placed block to the wanted state, as a hoe's on dirt or a hand's on a repeater."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from aimc.game.world.content.catalog import BlockState, Catalog

HOE, SHOVEL, FLINT = "minecraft:stone_hoe", "minecraft:stone_shovel", "minecraft:flint_and_steel"
TOOL_TAGS = {HOE: "minecraft:hoes", SHOVEL: "minecraft:shovels", FLINT: "c:tools/igniter"}
"""Each tool stands for any item of its tag, and one does for a whole build."""
WATER = "minecraft:water_bucket"
BUCKETS = {"minecraft:water": WATER, "minecraft:lava": "minecraft:lava_bucket"}

_DIRT = "minecraft:dirt"
_WORKED_SOILS = {
    "minecraft:farmland": (HOE, ("dirt", "grass_block", "dirt_path")),
    "minecraft:dirt_path": (SHOVEL, ("dirt", "grass_block", "podzol", "mycelium", "coarse_dirt", "rooted_dirt")),
}
_CYCLED = ("note", "delay", "mode", "inverted")
"""A bare hand moves each of these on to its next value."""
_FULL_CAULDRON = 3
BOOK_SLOTS = tuple(f"slot_{slot}_occupied" for slot in range(6))


class Touch(NamedTuple):
    """`item` is None for a bare hand. It is used up, unless it is a tool."""

    item: str | None = None
    sneak: bool = False
    shelf: int | None = None
    """The slot of a chiseled bookshelf that it aims at."""


SOAK = Touch(WATER, sneak=True)


def tools_like(catalog: Catalog, tool: str) -> frozenset[str]:
    return catalog.item_tags.get(TOOL_TAGS[tool], frozenset()) | {tool}


class Finish:
    """For a wanted block that is made from another: `base` is what is placed, and any of `bases` will do."""

    def __init__(self, catalog: Catalog, block: str) -> None:
        namespace, _, name = block.partition(":")
        base, item = block, None
        if block in _WORKED_SOILS:
            base, item = _DIRT, _WORKED_SOILS[block][0]
        elif name.startswith("potted_"):
            plant = name.removeprefix("potted_").replace("azalea_bush", "azalea")
            base, item = "minecraft:flower_pot", f"{namespace}:{plant}"
        elif name.endswith("candle_cake"):
            base, item = "minecraft:cake", block.removesuffix("_cake")
        elif name.endswith("_cauldron"):
            base, item = "minecraft:cauldron", block.replace("_cauldron", "_bucket")
        self.item = item if item in catalog.items and base in catalog.blocks else None
        self.base = base if self.item else block
        others = _WORKED_SOILS[block][1] if block in _WORKED_SOILS else ()
        self.bases = {self.base, *(f"minecraft:{each}" for each in others)} - {block}


def set_by_touch(catalog: Catalog, state: BlockState) -> frozenset[str]:
    """The properties that `touches` can set to the values that they have in that state."""
    block, properties = state.block, state.properties
    names = {*_CYCLED, *BOOK_SLOTS, "eye", "charges"}
    if block == "minecraft:lever":
        names.add("powered")
    if "signal_fire" in properties or "candle" in block:
        names.add("lit")
    if block == "minecraft:water_cauldron":
        names.add("level")
    if not block.startswith("minecraft:") or block == "minecraft:structure_block":
        # A mod may mean something else by the same word.
        names.clear()
    if properties.get("waterlogged") == "true" and properties.get("type") != "double":
        names.add("waterlogged")
    return frozenset(names & catalog.blocks[block].properties.keys())


def touches(catalog: Catalog, block: str, now: Mapping[str, str], wanted: Mapping[str, str]) -> Iterator[Touch]:
    """From the properties `now` to those `wanted`, which are all `set_by_touch`. Water comes last."""
    for name, value in sorted(wanted.items(), key=lambda each: each[0] == "waterlogged"):
        values, present = catalog.blocks[block].properties[name], now[name]
        if value == present:
            continue
        if name in (*_CYCLED, "powered"):
            yield from [Touch()] * ((values.index(value) - values.index(present)) % len(values))
        elif name == "lit":
            yield Touch(FLINT if value == "true" else SHOVEL if "signal_fire" in now else None)
        elif name == "charges":
            yield from [Touch("minecraft:glowstone")] * (int(value) - int(present))
        elif name == "level":
            yield from [Touch(WATER)] * (int(value) > int(present))
            drawn = (_FULL_CAULDRON if int(value) > int(present) else int(present)) - int(value)
            yield from [Touch("minecraft:glass_bottle")] * drawn
        elif name == "waterlogged":
            yield SOAK
        elif value == "true" and name == "eye":
            yield Touch("minecraft:ender_eye")
        elif value == "true":
            yield Touch("minecraft:book", shelf=BOOK_SLOTS.index(name))
