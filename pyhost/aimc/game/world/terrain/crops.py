"""Which blocks are crops, judged by their states and their loot, so that modded ones work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from aimc.game.world.content.catalog import BlockState, BlockType, Catalog
from aimc.game.world.content.loot import Loot, Yield
from aimc.game.world.geometry import DOWN, Pos, shifted
from aimc.game.world.terrain.model import World

FACINGS: Mapping[str, Pos] = {"north": (0, 0, -1), "south": (0, 0, 1), "west": (-1, 0, 0), "east": (1, 0, 0)}


@dataclass(frozen=True)
class Crop:
    block: str
    habit: Literal["sown", "cane", "stem"]
    """What is sown ripens and is replanted. Cane is cut above its base, and a stem holds a fruit beside it."""
    seed: str

    def ripe_cell(self, world: World, pos: Pos) -> Pos | None:
        """What to break, if the crop in that cell has something to give."""
        block = world.block(pos)
        if block is None or block.block != self.block:
            return None
        if self.habit == "stem":
            beside = shifted(pos, FACINGS[block.properties["facing"]])
            return beside if (fruit := world.block(beside)) and fruit.facts.boxes else None
        if self.habit == "cane":
            return pos if (below := world.block(shifted(pos, DOWN))) and below.block == self.block else None
        return pos if _is_oldest(world.catalog, block) and block.properties.get("half") != "upper" else None


@lru_cache(maxsize=2)
def crops_of(catalog: Catalog, loot: Loot) -> Mapping[str, Crop]:
    """The crop that each block is, for those that are one."""
    seeds = {item.places: item.id for item in catalog.items.values() if item.places}
    found = (_judge(catalog, catalog.blocks[name], yields, seeds.get(name)) for name, yields in loot.blocks.items())
    return {crop.block: crop for crop in found if crop}


def _judge(catalog: Catalog, block: BlockType, yields: Sequence[Yield], seed: str | None) -> Crop | None:
    first = yields[0]
    if seed is None:
        # A stem that holds a fruit is a block of its own, which drops the seeds of one that ages.
        sown = catalog.blocks.get(catalog.items[first.item].places or "")
        holds = list(block.properties) == ["facing"] and set(block.properties["facing"]) == FACINGS.keys()
        return Crop(block.id, "stem", first.item) if holds and sown and "age" in sown.properties else None
    if "age" not in block.properties:
        return None
    young = catalog.state(block.default_state)
    ripe = [each for each in yields if each.state != young.id and _is_oldest(catalog, catalog.state(each.state))]
    # A grown stem gives more seeds than a young one, but is not worth its seed.
    if any(each.mean >= (2 if each.item == seed else 1) for each in ripe):
        return Crop(block.id, "sown", seed)
    is_reed = list(block.properties) == ["age"] and not young.facts.boxes and young.facts.fluid == "none"
    return Crop(block.id, "cane", seed) if is_reed and (first.item, first.mean) == (block.id, 1) else None


def _is_oldest(catalog: Catalog, state: BlockState) -> bool:
    return state.properties["age"] == catalog.blocks[state.block].properties["age"][-1]
