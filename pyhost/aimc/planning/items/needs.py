"""Gets the tools, stations and supplies that a way needs, and adds the steps for them to a draft."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import ceil, inf
from typing import Protocol

from aimc.game.world.geometry import Pos
from aimc.planning.items.draft import DeadEnd, Draft
from aimc.planning.items.keys import Options
from aimc.planning.items.situation import Situation
from aimc.planning.items.ways import Price

PLACING_RULE = "allowPlacing"
STATION_TICKS = 60
"""To put a station down, and to take it back."""
TOOL_TICKS = 80
"""To stop and make one."""

Making = frozenset[str]
"""The items that are being made, none of which may go into its own parts."""


class Supplier(Protocol):
    """The part of the solver that is needed here."""

    situation: Situation
    gear: frozenset[str]
    scarce: frozenset[str]
    least_price: Callable[[str, bool], float]
    """Of an item, given whether it has made one before."""
    shortlist: Callable[[Options], Options]
    life: Callable[[str], int]
    """The uses of a new tool."""

    def having(self, draft: Draft, item: str, count: int, making: Making) -> Draft | None: ...
    def cost(self, draft: Draft) -> float: ...
    def price(self, item: str) -> Price: ...
    def estimate(self, draft: Draft, options: Options, count: int) -> float: ...
    def is_at_hand(self, item: str) -> bool: ...


class Needs:
    """A method that gives a draft gives a trial copy, which counts only once `draft` adopts it."""

    def __init__(self, solver: Supplier, draft: Draft, making: Making) -> None:
        self._solver, self._making = solver, making
        self.draft = draft

    @property
    def situation(self) -> Situation:
        return self._solver.situation

    def price(self, item: str) -> Price:
        return self._solver.price(item)

    def cost(self, trial: Draft) -> float:
        """Its ticks, and those that would replace the scarce things that it uses up."""
        return self._solver.cost(trial)

    def is_at_hand(self, item: str) -> bool:
        """Whether it holds the item, or can make it from what it holds."""
        return self._solver.is_at_hand(item)

    def shortlist(self, tools: Options) -> Options:
        """The few of a modpack's many tools that are worth comparing."""
        return self._solver.shortlist(tools)

    def with_items(self, item: str, count: int) -> Draft | None:
        """With so many claimed, or None if they cannot be had."""
        return self._solver.having(self.draft, item, count, self._making)

    def with_another_station(self, station: str) -> Draft | None:
        if trial := self._with_gear(self.draft, station):
            trial.stations[station] += 1
        return trial

    def station(self, station: str) -> tuple[Pos | None, float]:
        """Where one stands, or None for its own; and the ticks that this adds. Raises DeadEnd."""
        draft, situation = self.draft, self._solver.situation
        site = situation.sites.get(station)
        if site and site.at in draft.visited:
            return site.at, 0
        if draft.stations[station] and not (site and site.trip < STATION_TICKS):
            return None, 0
        is_near = site and site.trip <= STATION_TICKS + self._solver.estimate(draft, (station,), 1)
        may_make = not (is_near or station in self._making or PLACING_RULE in situation.rules_off)
        if may_make and (trial := self.with_another_station(station)):
            draft.adopt(trial)
            return None, STATION_TICKS
        if site is None:
            raise DeadEnd
        draft.visited[site.at] = None
        return site.at, site.trip

    def tool(self, work: Mapping[str | None, float], uses: int) -> tuple[str | None, int]:
        """Claims the tool that is cheapest all told, made if need be, and says how many of the uses it lasts for.

        `work` gives the ticks that all of the uses would take with each tool, and None is the hand. Raises DeadEnd.
        """
        tool, trial = self._quickest(work, uses)
        self.draft.adopt(trial)
        if tool:
            uses = min(uses, self.draft.uses[tool])
            self.draft.uses[tool] -= uses
        return tool, uses

    def _quickest(self, work: Mapping[str | None, float], uses: int) -> tuple[str | None, Draft]:
        draft = self.draft
        to_make = {tool: ceil(uses / self._solver.life(tool)) for tool in work if tool and draft.uses.get(tool, 0) <= 0}
        at_best = dict(work)
        for new, copies in to_make.items():
            least_price = self._solver.least_price
            at_best[new] += copies * TOOL_TICKS + least_price(new, new in draft.uses)
            at_best[new] += (copies - 1) * least_price(new, True) if copies > 1 else 0
        best, lowest = None, inf
        # The speed of a new tool of iron or diamond is never worth what its owner could have made instead.
        last_resorts = self._solver.scarce.intersection(to_make)
        for tool in sorted(work, key=lambda tool: (tool in last_resorts, at_best[tool])):
            if at_best[tool] >= lowest or (best and tool in last_resorts and best[0] not in last_resorts):
                break
            trial, ticks = draft, work[tool]
            if tool in to_make:
                if tool in self._making or (made := self._with_new_tool(tool)) is None:
                    continue
                first = self._solver.cost(made) - self._solver.cost(draft)
                others = (to_make[tool] - 1) * min(first, self._solver.price(tool).each)
                trial, ticks = made, ticks + TOOL_TICKS * to_make[tool] + first + others
            if ticks < lowest:
                best, lowest = (tool, trial), ticks
        if best is None:
            raise DeadEnd
        return best

    def _with_new_tool(self, tool: str) -> Draft | None:
        # Those in the stock have had their uses counted already.
        without = self.draft.copy()
        kept = without.stock.pop(tool, 0)
        lent, without.lendable = without.lendable, Counter()
        without.stock.update(lent)
        if trial := self._with_gear(without, tool):
            trial.lendable = lent & trial.stock
            trial.stock.subtract(trial.lendable)
            trial.stock[tool] += kept
            trial.uses[tool] += self._solver.life(tool)
        return trial

    def _with_gear(self, draft: Draft, item: str) -> Draft | None:
        # A table may be made of planks, even if it is wanted in order to get more planks.
        return self._solver.having(draft, item, 1, self._making & self._solver.gear)
