"""Concrete, from powder that is put in water."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from aimc.game.world.content.habitats import COMMON
from aimc.game.world.content.names import short
from aimc.planning.items.sources.vessels import WATER
from aimc.planning.items.steps import TripStep
from aimc.planning.items.visits import Visiting
from aimc.planning.items.ways import Way
from aimc.planning.items.wild_blocks import wild_blocks_of

BLOCK_TICKS = 45


@dataclass(frozen=True, kw_only=True)
class HardenStep(TripStep):
    kind = "harden"

    def __str__(self) -> str:
        return f"harden {self.count} {short(self.item)} in water ({self.trip.where})"


class Concrete(Visiting):
    name = "concrete"
    step = HardenStep
    searches: ClassVar = {WATER: COMMON.search}

    def ways(self) -> Iterator[Way]:
        wild = wild_blocks_of(self.catalog, self.loot)
        for powder in self.catalog.items:
            concrete = powder.removesuffix("_powder")
            if powder.endswith("concrete_powder") and concrete in self.loot.blocks:
                takes = (((powder,), 1),)
                yield Way(self.name, concrete, 1, BLOCK_TICKS, takes, wild.tools_for(concrete), targets=(WATER,))
