"""Trading. Its ways are the offers that the agent has read, so they come with each situation."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from aimc.game.world.content.names import short
from aimc.planning.items.draft import DeadEnd
from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Batch, Source
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.ways import Way

TRADE_TICKS = 2


@dataclass(frozen=True, eq=False, kw_only=True)
class Offer(Way):
    """Its one target names it among a situation's sites, where `count` is how many more times it can be made."""

    trader: str
    button: int


@dataclass(frozen=True, kw_only=True)
class TradeStep(TripStep):
    kind = "trade"
    gathers = False

    way: Offer

    def __str__(self) -> str:
        paid = " and ".join(f"{count} {short(item)}" for item, count in self.takes.items())
        return f"trade {paid} for {self.gives[self.item]} {short(self.item)} ({self.trip.where})"


class Trading(Source[Offer]):
    name = "trade"

    def ways(self) -> Iterable[Offer]:
        return ()

    def trip(self, way: Offer, situation: Situation) -> Trip | None:
        [target] = way.targets
        site = situation.sites.get(target)
        return Trip(target, site.trip, 0, site=site) if site else None

    def draft(self, batch: Batch[Offer], needs: Needs) -> None:
        """Only as many as are left of the offer, so that the solver gets the rest another way."""
        assert batch.trip
        assert batch.trip.site
        way, draft = batch.way, needs.draft
        uses = min(batch.uses, batch.trip.site.count - sum(step.count for step in draft.steps if step.way is way))
        if uses <= 0:
            raise DeadEnd
        takes = Counter({item: count * uses for (item,), count in way.takes})
        draft.stock.update(batch.takes - takes)
        gives = Counter({way.item: int(way.count) * uses})
        draft.add(
            TradeStep(item=way.item, count=uses, ticks=batch.ticks, gives=gives, takes=takes, way=way, trip=batch.trip)
        )
