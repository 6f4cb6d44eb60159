"""Filling buckets and bottles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.habitats import COMMON, RARE
from aimc.game.world.content.names import short
from aimc.game.world.geometry import OVERWORLD
from aimc.game.world.terrain.relief import DIG_TICKS
from aimc.planning.items.keys import key_of
from aimc.planning.items.situation import Situation
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.visits import Visiting
from aimc.planning.items.ways import Way

WATER, LAVA, POWDER_SNOW = "minecraft:water", "minecraft:lava", "minecraft:powder_snow"
BUCKET, BOTTLE = "minecraft:bucket", "minecraft:glass_bottle"
WATER_BOTTLE = key_of("minecraft:potion", {"potion_contents": WATER})
FILL_TICKS = 20
LAVA_LAKES = -54
"""The y of the feet on their banks. Every cave below that is full of lava."""
TUNNEL_TO_LAVA = 160
"""Blocks that are dug at that level before it meets one."""


@dataclass(frozen=True, kw_only=True)
class FillStep(TripStep):
    kind = "fill"

    def __str__(self) -> str:
        return f"fill {self.count} {short(next(iter(self.takes)))} with {short(self.trip.target)} ({self.trip.where})"


def dig_for_lava(situation: Situation) -> Trip | None:
    if situation.dimension != OVERWORLD:
        return None
    dug = 3 * abs(situation.y - LAVA_LAKES) + TUNNEL_TO_LAVA
    return Trip(LAVA, DIG_TICKS * dug, FILL_TICKS, dug, depth=LAVA_LAKES)


class Vessels(Visiting):
    name = "vessels"
    step = FillStep
    searches: ClassVar = {WATER: COMMON.search, POWDER_SNOW: RARE.search}

    def ways(self) -> Iterator[Way]:
        yield Way(self.name, WATER_BOTTLE, 1, FILL_TICKS, (((BOTTLE,), 1),), targets=(WATER,))
        for block in filter(self.catalog.blocks.__contains__, (WATER, LAVA, POWDER_SNOW)):
            yield Way(self.name, f"{block}_bucket", 1, FILL_TICKS, (((BUCKET,), 1),), targets=(block,))

    def seeks(self, state: BlockState) -> bool:
        return state.block in (WATER, LAVA, POWDER_SNOW) and state.properties.get("level", "0") == "0"

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        return super().trip(way, situation) or (dig_for_lava(situation) if LAVA in way.targets else None)
