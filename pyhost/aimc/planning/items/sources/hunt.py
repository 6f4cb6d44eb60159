"""Hunting livestock."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from aimc.game.world.content.habitats import mob_habitat
from aimc.game.world.terrain.relief import STAIR_TICKS
from aimc.planning.items.keys import any_of
from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Batch, Cause, Origin, Source, only_from
from aimc.planning.items.sources.livestock import could_shear
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.ways import Way

CHASE_TICKS = 120
RELUCTANCE = 30_000
"""Ticks that are added for each sheep that it could shear instead."""


@dataclass(frozen=True, kw_only=True)
class HuntStep(TripStep):
    kind = "hunt"


class Hunting(Source[Way]):
    name = "hunt"
    rule = "allowAttacking"

    def ways(self) -> Iterator[Way]:
        for mob in self.loot.mobs.values():
            if mob.livestock:
                yield from (Way(self.name, item, mean, targets=(mob.id,)) for item, mean in mob.drops.items() if mean)

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        [mob] = way.targets
        chase = CHASE_TICKS + RELUCTANCE * could_shear(way.item, situation)
        if site := situation.sites.get(mob):
            return Trip(mob, site.trip, chase, site.dug, site=site)
        habitat = mob_habitat(mob)
        if habitat.dimension != situation.dimension:
            return None
        return Trip(mob, habitat.search + STAIR_TICKS * situation.depth, chase)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        assert batch.trip is not None
        way = batch.way
        gives = Counter({way.item: batch.count})
        needs.draft.add(
            HuntStep(item=way.item, count=batch.uses, ticks=batch.ticks, gives=gives, way=way, trip=batch.trip)
        )

    def why_not(self, item: str, situation: Situation) -> Cause | None:
        if not (mobs := self._dropping(item)):
            return None
        dimensions = {mob_habitat(mob).dimension for mob in mobs}
        if situation.dimension not in dimensions:
            return only_from(dimensions)
        return Cause(f"only from {any_of(mobs)}, which it does not hunt", unless_made=True)

    def describe(self, item: str) -> Origin:
        return Origin("droppedBy", "dropped by", self._dropping(item))

    def _dropping(self, item: str) -> list[str]:
        return [mob.id for mob in self.loot.mobs.values() if mob.drops.get(item)]
