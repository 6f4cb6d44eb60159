"""What the sources that work by a right-click have in common."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import OVERWORLD
from aimc.game.world.terrain.relief import STAIR_TICKS
from aimc.planning.items.keys import Options
from aimc.planning.items.needs import PLACING_RULE, Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import NEXT_TARGET_TICKS, Batch, Source
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip, shortest
from aimc.planning.items.ways import Way

CLICKING_RULES = (PLACING_RULE, "allowMining")
"""The server wants both for an item that is used on a block."""


def tagged(catalog: Catalog, tag: str) -> Options:
    members = catalog.item_tags.get(tag, frozenset())
    return tuple(item for item in catalog.items if item in members)


def step_fields(batch: Batch[Way]) -> dict[str, Any]:
    """For a step that does the whole batch."""
    way = batch.way
    fields = {"item": way.item, "count": batch.uses, "ticks": batch.ticks, "gear": batch.gear, "way": way}
    trip = {"trip": batch.trip} if batch.trip else {}
    return {**fields, **trip, "gives": Counter({way.item: batch.count}), "takes": batch.takes}


class Visiting(Source[Way]):
    """Each of its ways goes to a block, and is one step of the type `step`."""

    step: ClassVar[type[TripStep]]
    searches: ClassVar[Mapping[str, int]] = {}
    """The ticks to find each target in the overworld, for those that are worth a search."""
    other_rules: ClassVar[tuple[str, ...]] = CLICKING_RULES

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        sites = ((target, situation.sites.get(target)) for target in way.targets)
        if known := shortest(Trip(target, site.trip, 0, site=site) for target, site in sites if site):
            return known
        target = way.targets[0]
        if target not in self.searches or situation.explored or situation.dimension != OVERWORLD:
            return None
        return Trip(target, self.searches[target] + STAIR_TICKS * situation.depth, NEXT_TARGET_TICKS)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        needs.draft.add(self.step(**step_fields(batch)))
