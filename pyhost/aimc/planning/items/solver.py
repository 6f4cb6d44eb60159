"""Chooses where each need is met from: the stock, a chest, or the cheapest way to make more."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from math import ceil, inf

from aimc.planning.items import fieldwork, workshop
from aimc.planning.items.crafting import FURNACE, TABLE, Options
from aimc.planning.items.draft import DeadEnd, Draft
from aimc.planning.items.fuel import fuel_prices
from aimc.planning.items.prices import FREE, Market, Price, Prices
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex, Way
from aimc.planning.items.steps import Step

MAX_TRIES = 3000
MAX_DEPTH = 60
WITHDRAW_TICKS = 10
FALLBACKS = 4

Chain = frozenset[str]
"""The items that are being made, none of which may go into its own parts."""


class Supply:
    def __init__(self, almanac: SourceIndex, survey: Situation, wanted: Iterable[str]) -> None:
        self.almanac, self.survey = almanac, survey
        catalog = almanac.catalog
        self.fuels = tuple(item for item in fuel_prices(catalog) if catalog.items[item].fuel_ticks >= 100)
        self.market = Market(almanac, survey, (*wanted, *self.fuels, *almanac.tools, TABLE, FURNACE))
        held = +survey.stock + Counter(each.item for each in survey.cooking)
        held.update(item for store in survey.stores for item in store.items)
        stations = {TABLE, FURNACE} & (held.keys() | survey.sites.keys())
        gear = {*+survey.uses, *stations, *(FURNACE for each in survey.cooking if each.own)}
        self.prices = Prices(self.market, gear)
        useful = held.keys() & self.market.items
        # What it holds runs out, so these only suggest a way, which is then drafted beside the other.
        self.hopes = Prices(self.market, gear, useful) if useful else self.prices
        self._stores = {store.site.at: store.site for store in survey.stores}
        self._held = frozenset(useful)
        self._from_stock = self._derivable()
        self._tries = self._depth = 0
        self.least_price = cache(self._least_price)

    def draft(self) -> Draft:
        survey = self.survey
        stored = {store.site.at: store.items for store in survey.stores}
        draft = Draft(+survey.stock, +survey.uses, Counter(), stored)
        workshop.expect(draft, survey.cooking)
        return draft

    def take(self, draft: Draft, options: Options, count: int, chain: Chain = frozenset()) -> Counter[str]:
        """Claims so many of those items, with steps for what the stock lacks. Raises Dead."""
        got = draft.claim(options, count)
        if got.total() < count:
            got += self._scrape(draft, options, count - got.total(), chain)
        while (lacking := count - got.total()) > 0:
            self._make(draft, options, lacking, chain)
            got += draft.claim(options, lacking)
        return got

    def having(self, draft: Draft, item: str, count: int, chain: Chain = frozenset()) -> Draft | None:
        """A copy of the draft with so many of the item claimed, or None if they cannot be had."""
        return self.tried(draft, lambda trial: self.take(trial, (item,), count, chain), optional=False)

    def estimate(self, draft: Draft, options: Options, count: int) -> float:
        lacking = count - sum(draft.stock.get(item, 0) for item in options)
        return min(self.prices.item(item).of(lacking) for item in options) if lacking > 0 else 0

    def tried(self, draft: Draft, attempt: Callable[[Draft], object], *, optional: bool = True) -> Draft | None:
        """A copy of the draft after the attempt, or None if that came to nothing."""
        self._tries += 1
        if self._depth == MAX_DEPTH:
            return None
        # Long shots stop first, so that they cannot use up the tries of the plain way.
        if self._tries > (MAX_TRIES // 2 if optional else MAX_TRIES):
            return None
        trial = draft.copy()
        self._depth += 1
        try:
            attempt(trial)
        except DeadEnd:
            return None
        finally:
            self._depth -= 1
        return trial

    @property
    def is_out_of_tries(self) -> bool:
        return self._tries > MAX_TRIES

    def begin_item(self) -> None:
        self._tries = 0

    def _make(self, draft: Draft, options: Options, count: int, chain: Chain) -> None:
        ways = [way for item in options if item not in chain for way in self.almanac.ways.get(item, ())]
        # Any of them would do as it is, so none is made from another.
        chain |= set(options)
        ways = [way for way in ways if not any(chain.issuperset(each) for each in way.inputs)]

        def ranked(prices: Prices) -> list[Way]:
            costs = {way: self._discounted(draft, way, prices.way(way)).of(count) for way in ways}
            return sorted((way for way in ways if costs[way] < inf), key=costs.__getitem__)

        plain = ranked(self.prices)
        hoped = plain if self.hopes is self.prices else ranked(self.hopes)
        first = dict.fromkeys((*plain[:1], *hoped[:1]))
        order = dict.fromkeys((*first, *plain[:FALLBACKS], *hoped[:FALLBACKS]))
        trials = (
            self.tried(draft, partial(self._follow, way, count, chain, self.take), optional=index > 0)
            for index, way in enumerate(order)
        )
        best = min(filter(None, islice(trials, len(first))), key=lambda trial: trial.ticks, default=None)
        if (best := best or next(filter(None, trials), None)) is None:
            raise DeadEnd
        draft.adopt(best)

    @staticmethod
    def _discounted(draft: Draft, way: Way, price: Price) -> Price:
        return Price(0, price.each) if way in draft.visited else price

    def _follow(self, way: Way, count: int, chain: Chain, take: "workshop.Take", draft: Draft) -> None:
        if way.kind == "craft":
            workshop.craft(self, draft, way, ceil(count / way.count), chain | {way.item}, take)
        elif way.kind == "smelt":
            workshop.smelt(self, draft, way, ceil(count / way.count), chain | {way.item}, take)
        else:
            fieldwork.go_out(self, draft, way, count, chain)

    def _scrape(self, draft: Draft, options: Options, count: int, chain: Chain) -> Counter[str]:
        """As many as it can get from chests, and make from what it has, without going out for parts."""
        got = self._withdraw(draft, options, count)
        for way in (way for item in options if item not in chain for way in self._from_stock.get(item, ())):
            lot = count - got.total()
            while lot > 0 and not any(chain.issuperset(each) for each in way.inputs):
                if made := self.tried(draft, partial(self._follow, way, lot, chain, self._take_at_hand)):
                    draft.adopt(made)
                    got += draft.claim(options, count - got.total())
                    lot = min(lot, count - got.total())
                else:
                    lot = lot // 2 if lot > way.count else 0
        return got

    def _take_at_hand(self, draft: Draft, options: Options, count: int, chain: Chain) -> Counter[str]:
        got = draft.claim(options, count)
        if got.total() < count:
            got += self._scrape(draft, options, count - got.total(), chain)
        if got.total() < count:
            raise DeadEnd
        return got

    def _withdraw(self, draft: Draft, options: Options, count: int) -> Counter[str]:
        got: Counter[str] = Counter()
        for pos in sorted(draft.stored, key=lambda pos: (pos not in draft.visited, self._stores[pos].trip)):
            for item in options:
                share = min(count - got.total(), draft.stored[pos].get(item, 0))
                ticks = WITHDRAW_TICKS + (0 if pos in draft.visited else self._stores[pos].trip)
                if share > 0 and ticks <= self.estimate(draft, options, share):
                    items = Counter({item: share})
                    draft.add(Step("withdraw", item, share, ticks, items, at=pos))
                    draft.stored[pos] = draft.stored[pos] - items
                    draft.visited[pos] = None
                    got += draft.claim((item,), share)
        return got

    def _derivable(self) -> dict[str, list[Way]]:
        """The recipes that need nothing but what it holds, and what can be made of that. Nearest first."""
        found: dict[str, list[Way]] = {}
        known, met, left = set(self._held), set[Options](), sorted(self._held)
        for item in left:
            for options in (each for each in self.market.groups.get(item, ()) if each not in met):
                met.add(options)
                for way in self.market.users[options]:
                    ways = found.get(way.item, [])
                    if way.takes and way not in ways and all(each in met for each, _ in way.takes):
                        found[way.item] = [*ways, way]
                        left += {way.item} - known
                        known.add(way.item)
        return found

    def _least_price(self, item: str, made_before: bool) -> float:
        """If it has made one before, the trips for the parts are paid for."""
        price = self.prices.item(item)
        return 0 if self.is_at_hand(item) else price.each + (0 if made_before else price.setup)

    def is_at_hand(self, item: str) -> bool:
        return item in self._from_stock or self.hopes.item(item) == FREE
