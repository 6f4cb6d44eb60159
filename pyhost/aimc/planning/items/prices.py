"""About how many ticks each item is away, by its cheapest way. The draft of a plan is steered by this."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from aimc.planning.items.crafting import Options
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex, Way
from aimc.planning.items.trips import Trip, trip_for

CRAFT_TICKS = 2
FUEL_TICKS = 15
"""To fetch the fuel for one item."""
WORTH_PASSING_ON = 0.98
"""A price must fall by this much to count, so that recipes which feed each other come to rest."""


class Price(NamedTuple):
    """`setup` is paid once: the trip, and the tools."""

    setup: float
    each: float

    def of(self, count: float) -> float:
        return self.setup + count * self.each


FREE, NEVER = Price(0, 0), Price(inf, inf)


class Market:
    """The ways that could have a part in making the items."""

    def __init__(self, almanac: SourceIndex, survey: Situation, items: Iterable[str]) -> None:
        self.almanac = almanac
        self.items = set(items)
        self.groups: dict[str, list[Options]] = defaultdict(list)
        self.users: dict[Options, list[Way]] = {}
        self.takers: dict[Options, list[Way]] = defaultdict(list)
        """The users that use it up."""
        self.parts: dict[Way, int] = {}
        self.outings: dict[Way, Trip] = {}
        left = sorted(self.items)
        while left:
            for way in almanac.ways.get(left.pop(), ()):
                if way.quarry:
                    if (outing := trip_for(almanac, survey, way)) is None:
                        continue
                    self.outings[way] = outing
                elif way in survey.barred:
                    continue
                self.parts[way] = len(way.takes)
                for options, _ in way.takes:
                    self.takers[options].append(way)
                for options in way.inputs:
                    if (users := self.users.get(options)) is None:
                        users = self.users[options] = []
                        for item in options:
                            self.groups[item].append(options)
                            if item not in self.items:
                                self.items.add(item)
                                left.append(item)
                    users.append(way)
        self.barred = survey.barred


class Prices:
    """With `gear` at hand to work with, and as much of the `free` items as it likes."""

    def __init__(self, market: Market, gear: Collection[str], free: Iterable[str] = ()) -> None:
        self._market = market
        self._at_hand = cache(lambda options: next((item for item in options if item in gear), None))
        self._items: dict[str, Price] = {}
        self._groups: dict[Options, tuple[Price, str]] = {}
        self._settle(dict.fromkeys(sorted(free), FREE))

    def item(self, item: str) -> Price:
        return self._items.get(item, NEVER)

    def way(self, way: Way) -> Price:
        return NEVER if way in self._market.barred else self._price(way)

    def _price(self, way: Way) -> Price:
        # Parts often share a trip, and then have the very same set-up.
        setups, each, tool = set[float](), 0.0, None
        for options, count in way.takes:
            if (group := self._groups.get(options)) is None:
                return NEVER
            setup, part = group[0]
            setups.add(setup)
            each += count * part
        for options in way.needs:
            if (tool := self._at_hand(options)) is None:
                price, tool = self._groups.get(options, (NEVER, ""))
                if price is NEVER:
                    return NEVER
                setups.add(price.setup)
                setups.add(price.each)
        if way.recipe:
            each += CRAFT_TICKS if way.kind == "craft" else way.recipe.ticks + FUEL_TICKS
        elif outing := self._market.outings.get(way):
            setups.add(outing.trip)
            each += outing.onward + (self._market.almanac.dig_ticks(outing.quarry, tool) if way.kind == "mine" else 0)
        else:
            return NEVER
        return Price(sum(setups), each / way.count)

    def _settle(self, known: Mapping[str, Price]) -> None:
        market = self._market
        offers = [(0.0, item, price) for item, price in known.items()]
        bars = dict.fromkeys(market.items | known.keys(), inf)
        """What an offer of each item must be under."""
        unpriced = market.parts.copy()

        def offer(way: Way) -> None:
            price = self._price(way)
            if (total := price.setup + price.each) < bars[way.item]:
                heappush(offers, (total, way.item, price))

        for way in market.outings:
            offer(way)
        while offers:
            total, item, price = heappop(offers)
            if total >= bars[item]:
                continue
            self._items[item], bars[item] = price, total * WORTH_PASSING_ON
            for options in market.groups.get(item, ()):
                old = self._groups.get(options)
                if old and total >= old[0].of(1):
                    continue
                self._groups[options] = price, item
                for way in () if old else market.takers.get(options, ()):
                    unpriced[way] -= 1
                # A modpack has tens of thousands, so those that cannot win are not priced.
                for way in market.users[options]:
                    if not unpriced[way] and price.setup < bars[way.item]:
                        offer(way)
