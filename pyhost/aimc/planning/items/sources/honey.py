"""Honey and honeycomb, from the full nests of wild bees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.habitats import RARE, REGIONAL
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Cause
from aimc.planning.items.sources.vessels import BOTTLE
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.visits import Visiting
from aimc.planning.items.ways import Way

NEST, COMB, HONEY = "minecraft:bee_nest", "minecraft:honeycomb", "minecraft:honey_bottle"
COMBS_PER_NEST = 3
NEST_TICKS = 80


@dataclass(frozen=True, kw_only=True)
class HoneyStep(TripStep):
    kind = "empty"


def is_full(state: BlockState) -> bool:
    return state.block == NEST and state.properties.get("honey_level") == "5"


class Honey(Visiting):
    name = "honey"
    step = HoneyStep
    searches: ClassVar = {NEST: RARE.search}

    def ways(self) -> Iterator[Way]:
        if NEST in self.catalog.blocks:
            yield Way(self.name, COMB, COMBS_PER_NEST, NEST_TICKS, tools=("minecraft:shears",), targets=(NEST,))
            yield Way(self.name, HONEY, 1, NEST_TICKS, (((BOTTLE,), 1),), targets=(NEST,))

    def seeks(self, state: BlockState) -> bool:
        return is_full(state)

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        trip = super().trip(way, situation)
        # A nest gives once, so the next has to be found.
        return replace(trip, onward=REGIONAL.search) if trip and trip.is_search else trip

    def why_not(self, item: str, situation: Situation) -> Cause | None:
        return Cause("it knows of no wild bee_nest that is full of honey") if item in (COMB, HONEY) else None
