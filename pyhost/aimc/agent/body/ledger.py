"""What a task broke, placed, gained and lost."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from aimc.game.link.steps import Effects
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import short

MOST_KINDS_NAMED = 12


class Ledger:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.broken: Counter[str] = Counter()
        self.placed: Counter[str] = Counter()
        self.gained: Counter[str] = Counter()
        self.lost: Counter[str] = Counter()
        """Items that were placed, used up, worn out, dropped or stored."""
        self.slain: Counter[str] = Counter()
        self.spilled: Counter[str] = Counter()
        """Drops that did not fit, and lie on the ground."""
        self.details: dict[str, Any] = {}
        """Further fields of the task's result."""

    def record(self, effects: Effects) -> None:
        if effects.broken is not None:
            self.broken[self._catalog.state(effects.broken).block] += 1
        if effects.placed is not None:
            self.placed[self._catalog.state(effects.placed).block] += 1
        if effects.slain:
            self.slain[effects.slain] += 1
        self.lost.update(item for item in (effects.item, *effects.used, effects.worn_out) if item)
        lost = [*effects.dropped, *effects.spent]
        moved = (self.gained, effects.gained), (self.spilled, effects.spilled), (self.lost, lost)
        for tally, stacks in moved:
            for stack in stacks:
                tally[stack.item] += stack.count

    def report(self) -> dict[str, Any]:
        tallies = {"broken": self.broken, "placed": self.placed, "gained": self.gained, "lost": self.lost}
        if self.slain:
            tallies["slain"] = self.slain
        if self.spilled:
            tallies["spilled"] = self.spilled
        return {name: dict(tally) for name, tally in tallies.items()} | self.details


def listed(items: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {short(item)}" for item, count in items.items()) or "nothing"


def brief(items: Counter[str]) -> str:
    more = len(items) - MOST_KINDS_NAMED
    return listed(dict(items.most_common(MOST_KINDS_NAMED))) + (f" and {more} other kinds" if more > 0 else "")
