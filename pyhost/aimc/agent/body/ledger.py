"""What a task broke, placed, gained and lost."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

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

    def record(self, outcome: Mapping[str, Any]) -> None:
        """Takes in the data of a step that was done."""
        if "broken" in outcome:
            self.broken[self._catalog.state(outcome["broken"]).block] += 1
        if "placed" in outcome:
            self.placed[self._catalog.state(outcome["placed"]).block] += 1
            self.lost[outcome["item"]] += 1
        self.lost.update(outcome.get("used", ()))
        if "slain" in outcome:
            self.slain[outcome["slain"]] += 1
        if "wornOut" in outcome:
            self.lost[outcome["wornOut"]] += 1
        for tally, field in ((self.gained, "gained"), (self.spilled, "spilled"), (self.lost, "dropped")):
            for stack in outcome.get(field, ()):
                tally[stack["item"]] += stack["count"]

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
