"""Fishing, for fish and for whatever else comes up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from aimc.game.world.content.habitats import COMMON
from aimc.game.world.content.names import short
from aimc.planning.items.source import Origin
from aimc.planning.items.sources.vessels import WATER
from aimc.planning.items.steps import TripStep
from aimc.planning.items.visits import Visiting
from aimc.planning.items.ways import Way

ROD = "minecraft:fishing_rod"
CATCH_TICKS = 460
TREASURE = frozenset({"minecraft:name_tag", "minecraft:saddle", "minecraft:nautilus_shell"})
"""Only open water holds these."""
LEAST_MEAN = 0.05
"""It fishes for nothing rarer, unless that is treasure or a fish, which nothing else gives."""
NOT_PLAIN = frozenset({"minecraft:potion", "minecraft:enchanted_book"})


@dataclass(frozen=True, kw_only=True)
class FishStep(TripStep):
    kind = "fish"

    def __str__(self) -> str:
        return f"fish about {self.count} times for {self.gives[self.item]} {short(self.item)} ({self.trip.where})"


class Fishing(Visiting):
    name = "fishing"
    step = FishStep
    searches: ClassVar = {WATER: COMMON.search}
    other_rules = ()

    def ways(self) -> Iterator[Way]:
        worth_it = TREASURE | self.catalog.item_tags.get("minecraft:fishes", frozenset())
        for item, mean in self.loot.catches.items():
            # What wears comes up worn or enchanted.
            is_plain = item in self.catalog.items and not self.catalog.items[item].durability and item not in NOT_PLAIN
            if is_plain and (item in worth_it or mean >= LEAST_MEAN):
                yield Way(self.name, item, mean, CATCH_TICKS, tools=(ROD,), targets=(WATER,))

    def describe(self, item: str) -> Origin | None:
        return Origin("fishedFrom", "fished from", [WATER]) if item in self.loot.catches else None
