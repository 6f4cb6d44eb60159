"""Drafts mining and hunting, with the tools that they wear out."""

from collections import Counter
from math import ceil, inf
from typing import TYPE_CHECKING

from aimc.game.world.terrain.relief import DIG_TICKS
from aimc.planning.items.crafting import Options
from aimc.planning.items.draft import DeadEnd, Draft
from aimc.planning.items.situation import ENDLESS
from aimc.planning.items.source_index import Way
from aimc.planning.items.steps import Step
from aimc.planning.items.trips import Trip
from aimc.planning.items.workshop import gear_only

if TYPE_CHECKING:
    from aimc.planning.items.solver import Chain, Supply

ROCK = "minecraft:stone"
SHORT_DIG = 24
"""Blocks. Less is mostly soil, and needs no step or tool of its own."""
SPOIL = 0.4
"""The share of what it digs through that it counts on as rock."""
TOOL_TICKS = 80
"""To stop and make one."""


def go_out(supply: "Supply", draft: Draft, way: Way, wanted: int, chain: "Chain") -> None:
    outing = supply.market.outings[way]
    goes = ceil(wanted / way.count)
    if way.kind == "hunt":
        ticks = goes * outing.onward + (0 if way in draft.visited else outing.trip)
        draft.add(Step("hunt", way.item, goes, ticks, Counter({way.item: wanted}), way=way, outing=outing))
        draft.visited[way] = None
        return
    chain = gear_only(supply, chain)
    special = frozenset() if way.special_tool else supply.almanac.special_tools(way.quarry)
    fit = way.needs[0] if way.needs else tuple(t for t in supply.almanac.tools_for(outing.quarry) if t not in special)
    while goes:
        tool = _equip(supply, draft, way, outing.quarry, fit, goes, chain)
        lot = min(goes, draft.uses[tool]) if tool else goes
        if tool:
            draft.uses[tool] -= lot
        ticks = _get_there(supply, draft, way, outing, lot, tool, chain)
        share = wanted if lot == goes else min(wanted, int(lot * way.count))
        ticks += lot * supply.almanac.dig_ticks(outing.quarry, tool)
        gear = (tool,) if tool else ()
        draft.add(Step("mine", way.item, lot, ticks, Counter({way.item: share}), gear=gear, way=way, outing=outing))
        goes, wanted = goes - lot, wanted - share


def _get_there(
    supply: "Supply", draft: Draft, way: Way, outing: Trip, count: int, tool: str | None, chain: "Chain"
) -> float:
    """Adds the digging of a long way as steps, and returns the ticks of the rest."""
    first = way not in draft.visited
    draft.visited[way] = tool
    ticks, left = first * outing.trip + count * outing.onward, ceil(first * outing.dug + count * outing.tunnel)
    if left <= SHORT_DIG or ROCK not in supply.almanac.loot.blocks:
        return ticks
    spoil = supply.almanac.loot.blocks[ROCK][0].item
    picks = supply.almanac.tools_for(ROCK)
    pace = min(ticks / left, 2 * DIG_TICKS)
    ticks -= pace * left
    while left:
        pick = _equip(supply, draft, None, ROCK, picks, left, chain)
        assert pick is not None
        lot = min(left, draft.uses[pick])
        draft.uses[pick] -= lot
        slowness = supply.almanac.dig_ticks(ROCK, pick) / DIG_TICKS
        # It must not count on its spoil for the very item that it is digging for.
        gives = Counter({spoil: int(lot * SPOIL)} if spoil != way.item else {})
        gear = (pick, tool) if tool else (pick,)
        draft.add(Step("dig", way.item, lot, lot * pace * slowness, gives, gear=gear, way=way, outing=outing))
        left -= lot
    return ticks


def _equip(
    supply: "Supply", draft: Draft, way: Way | None, block: str, fit: Options, count: int, chain: "Chain"
) -> str | None:
    """The tool that is quickest all told, made if need be; None for the hand. Raises Dead."""
    almanac = supply.almanac
    tools: list[str | None] = [None, *fit] if way and not way.needs else [*fit]
    work = {tool: float(count * almanac.dig_ticks(block, tool)) for tool in tools}
    if way in draft.visited:
        # With the same tool as before, this is done on the same trip.
        trip = supply.market.outings[way].trip
        work = {tool: ticks + trip * (tool != draft.visited[way]) for tool, ticks in work.items()}
    copies = {
        tool: ceil(count / (almanac.catalog.items[tool].durability or count))
        for tool in fit
        if draft.uses.get(tool, 0) <= 0
    }
    hopes = work | {
        tool: work[tool] + n * (TOOL_TICKS + supply.least_price(tool, tool in draft.uses)) for tool, n in copies.items()
    }
    best, lowest = None, inf
    for tool in sorted(tools, key=hopes.__getitem__):
        if hopes[tool] >= lowest:
            break
        trial, ticks = draft, work[tool]
        if tool in copies:
            if tool in chain or (made := _with_new(supply, draft, tool, chain)) is None:
                continue
            trial, ticks = made, ticks + TOOL_TICKS * copies[tool] + made.ticks - draft.ticks
        if ticks < lowest:
            best, lowest = (tool, trial), ticks
    if best is None:
        raise DeadEnd
    draft.adopt(best[1])
    return best[0]


def _with_new(supply: "Supply", draft: Draft, tool: str, chain: "Chain") -> Draft | None:
    # Those in the stock have had their uses counted already.
    without = draft.copy()
    kept = without.stock.pop(tool, 0)
    if made := supply.having(without, tool, 1, chain):
        made.stock[tool] += kept
        made.uses[tool] += supply.almanac.catalog.items[tool].durability or ENDLESS
    return made
