"""Drafts crafting and smelting, with the tables, furnaces and fuel that they need."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import ceil, inf
from typing import TYPE_CHECKING

from aimc.game.world.geometry import Pos
from aimc.planning.items.crafting import FURNACE, TABLE, Options, RecipeUse
from aimc.planning.items.draft import DeadEnd, Draft
from aimc.planning.items.fuel import fuel_prices
from aimc.planning.items.prices import CRAFT_TICKS
from aimc.planning.items.situation import Cooking
from aimc.planning.items.source_index import Way
from aimc.planning.items.steps import Step

if TYPE_CHECKING:
    from aimc.planning.items.solver import Chain, Supply

Take = Callable[[Draft, Options, int, "Chain"], Counter[str]]

STATION_TICKS = 60
"""To put a table or a furnace down, and to take it back."""
LOAD_TICKS = 10
MOST_FURNACES = 4
LEAST_LOAD = 8
STACK = 64
FUELS_COMPARED = 3


def expect(draft: Draft, cooking: Sequence[Cooking]) -> None:
    for each in cooking:
        gives = Counter({each.item: each.count})
        draft.add(Step("collect", each.item, each.count, each.site.trip, gives, at=each.site.at, burn=each.ticks))
        draft.stations[FURNACE] += each.own


def craft(supply: "Supply", draft: Draft, way: Way, times: int, chain: "Chain", take: Take) -> None:
    assert way.recipe is not None
    # What is at hand is set aside first, so that no other part is made from it.
    parts = {options: draft.claim(options, count * times) for options, count in way.takes}
    for options, count in sorted(way.takes, key=lambda each: len(each[0])):
        if lacking := count * times - parts[options].total():
            parts[options] += take(draft, options, lacking, chain)
    at, ticks = _station(supply, draft, TABLE, chain) if way.needs else (None, 0)
    piles = {options: items.elements() for options, items in parts.items()}
    slots = [piles[options] for options in way.recipe.ingredients if options]
    crafts = tuple(RecipeUse(way.recipe, tuple(map(next, slots))) for _ in range(times))
    takes, gives = sum(parts.values(), Counter[str]()), Counter({way.item: way.recipe.count * times})
    for item, count in takes.items():
        if remainder := supply.almanac.catalog.items[item].remainder:
            gives[remainder] += count
    gear, ticks = (TABLE,) if way.needs else (), ticks + CRAFT_TICKS * times
    draft.add(Step("craft", way.item, gives[way.item], ticks, gives, takes, gear, way, at=at, crafts=crafts))


def smelt(supply: "Supply", draft: Draft, way: Way, count: int, chain: "Chain", take: Take) -> None:
    assert way.recipe is not None
    inputs = take(draft, way.takes[0][0], count, chain)
    at, ticks = _station(supply, draft, FURNACE, chain)
    furnaces = 1 if at else _more_furnaces(supply, draft, count, way.recipe.ticks, chain)
    for item in inputs:
        left = inputs[item]
        while left:
            fuel, pieces, lot = _fuel(supply, draft, min(left, STACK * furnaces), way.recipe.ticks, chain)
            used = max(1, min(furnaces, lot // LEAST_LOAD))
            takes = Counter({item: lot}) + Counter({fuel: pieces})
            gives = Counter({way.item: lot * way.recipe.count})
            burn, work = ceil(lot / used) * way.recipe.ticks, ticks + used * LOAD_TICKS
            draft.add(Step("smelt", item, lot, work, gives, takes, (FURNACE,), way, None, at, (), fuel, used, burn))
            left -= lot


def _station(supply: "Supply", draft: Draft, item: str, chain: "Chain") -> tuple[Pos | None, float]:
    """Where one stands, or None for its own; and the ticks that this adds."""
    site = supply.survey.sites.get(item)
    if site and site.at in draft.visited:
        return site.at, 0
    if draft.stations[item] and not (site and site.trip < STATION_TICKS):
        return None, 0
    is_near = site and site.trip <= STATION_TICKS + supply.estimate(draft, (item,), 1)
    may_make = not (is_near or item in chain or "place" in supply.survey.forbidden)
    if may_make and (made := _with_another(supply, draft, item, chain)):
        draft.adopt(made)
        return None, STATION_TICKS
    if site is None:
        raise DeadEnd
    draft.visited[site.at] = None
    return site.at, site.trip


def _with_another(supply: "Supply", draft: Draft, station: str, chain: "Chain") -> Draft | None:
    if made := supply.having(draft, station, 1, gear_only(supply, chain)):
        made.stations[station] += 1
    return made


def gear_only(supply: "Supply", chain: "Chain") -> "Chain":
    """A table may be made of planks, even if it is wanted in order to get more planks."""
    items = supply.almanac.catalog.items
    return frozenset(item for item in chain if items[item].tool or item in (TABLE, FURNACE))


def _more_furnaces(supply: "Supply", draft: Draft, count: int, each: int, chain: "Chain") -> int:
    """Adds furnaces while one saves more waiting than it takes to make."""
    while (have := draft.stations[FURNACE]) < min(MOST_FURNACES, count // LEAST_LOAD):
        trial = _with_another(supply, draft, FURNACE, chain)
        if trial is None or trial.ticks - draft.ticks + STATION_TICKS > count * each / have / (have + 1):
            break
        draft.adopt(trial)
    return max(1, min(have, MOST_FURNACES))


def _fuel(supply: "Supply", draft: Draft, count: int, each: int, chain: "Chain") -> tuple[str, int, int]:
    """A fuel, how many pieces of it were claimed, and how many of the items those cook. A slot holds one kind."""
    catalog = supply.almanac.catalog
    prices = fuel_prices(catalog)

    def cooks(fuel: str, pieces: int) -> int:
        return min(count, pieces * catalog.items[fuel].fuel_ticks // each)

    def pieces_for(fuel: str, items: int) -> int:
        return ceil(items * each / catalog.items[fuel].fuel_ticks)

    # Logs are left to be sawn, as planks burn for longer.
    held = [fuel for fuel in supply.fuels if prices[fuel] < 2 and cooks(fuel, draft.stock.get(fuel, 0)) == count]
    if held:
        fuel = min(held, key=lambda fuel: pieces_for(fuel, count) * catalog.items[fuel].fuel_ticks * prices[fuel])
    else:
        fuel = _fetch_fuel(supply, draft, lambda fuel: min(STACK, pieces_for(fuel, count)), cooks, chain)
    lot = cooks(fuel, min(STACK, draft.stock[fuel]))
    return fuel, draft.claim((fuel,), pieces_for(fuel, lot)).total(), lot


def _fetch_fuel(
    supply: "Supply", draft: Draft, pieces: Callable[[str], int], cooks: Callable[[str, int], int], chain: "Chain"
) -> str:
    """Leaves it in the stock."""
    tried = ((supply.having(draft, fuel, pieces(fuel), chain), fuel) for fuel in _likely_fuels(supply, draft, pieces))
    if found := list(islice(((trial, fuel) for trial, fuel in tried if trial), FUELS_COMPARED)):
        best, fuel = min(found, key=lambda each: each[0].ticks)
        draft.adopt(best)
        draft.stock[fuel] += pieces(fuel)
        return fuel
    # Several odd ends may still do it between them, a load at a time.
    odd = max(supply.fuels, key=lambda fuel: cooks(fuel, draft.stock[fuel]), default=None)
    if odd is None or not cooks(odd, draft.stock[odd]):
        raise DeadEnd
    return odd


def _likely_fuels(supply: "Supply", draft: Draft, pieces: Callable[[str], int]) -> Iterator[str]:
    """One that it can make from its stock, the cheapest if the trip is paid for anyway, and the cheapest if not."""
    prices = {fuel: supply.prices.item(fuel) for fuel in supply.fuels}
    items = supply.almanac.catalog.items
    usable = [fuel for fuel in supply.fuels if prices[fuel].setup < inf]
    at_hand = sorted(filter(supply.is_at_hand, supply.fuels), key=fuel_prices(supply.almanac.catalog).__getitem__)
    nearest = min((prices[fuel].setup for fuel in usable), default=0)
    near = [fuel for fuel in usable if prices[fuel].setup <= nearest + 1]
    picks = [
        *[fuel for fuel in at_hand if items[fuel].fuel_ticks >= 300 and not draft.stock.get(fuel)][:1],
        *sorted(usable, key=lambda fuel: prices[fuel].of(pieces(fuel)))[:2],
        *sorted(near, key=lambda fuel: prices[fuel].each * pieces(fuel))[:1],
        *at_hand[:6],
    ]
    return iter(dict.fromkeys(picks))
