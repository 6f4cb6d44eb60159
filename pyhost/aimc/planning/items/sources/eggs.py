"""Eggs, which it waits for among wild chickens."""

from collections.abc import Iterator
from dataclasses import dataclass

from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Batch, Origin, Source
from aimc.planning.items.sources.livestock import trip_to_animals
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.visits import step_fields
from aimc.planning.items.ways import Way

EGG, CHICKEN = "minecraft:egg", "minecraft:chicken"
EGG_TICKS = 4000
"""A chicken lays every 6,000 to 12,000 ticks, and a few are usually together."""


@dataclass(frozen=True, kw_only=True)
class EggStep(TripStep):
    kind = "wait"

    def __str__(self) -> str:
        return f"wait by chickens for {self.count} egg ({self.trip.where})"


class Eggs(Source[Way]):
    name = "eggs"

    def ways(self) -> Iterator[Way]:
        yield Way(self.name, EGG, 1, EGG_TICKS, targets=(CHICKEN,))

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        return trip_to_animals(way, situation)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        needs.draft.add(EggStep(**step_fields(batch)))

    def describe(self, item: str) -> Origin | None:
        return Origin("givenBy", "given by a living", [CHICKEN]) if item == EGG else None
