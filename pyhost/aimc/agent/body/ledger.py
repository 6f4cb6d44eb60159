"""What a task broke, placed, gained and lost, where it took things from, and what it used up."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from aimc.game.link.steps import Effects, Transfer, Transferred
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.content.names import short
from aimc.game.world.content.scarcity import scarce_items
from aimc.game.world.geometry import Pos, spelled
from aimc.planning.items.fuel import cooking_kind

MOST_KINDS_NAMED = 12
MOST_SOURCES_NAMED = 8
TALLIES = ("broken", "placed", "gained", "lost", "slain", "spilled")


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
        """Further fields of the task's result. The ledger itself keeps `drawnOn`, `usedUp` and `footholds` there."""
        self.touched: set[Pos] = set()
        """The cells that the task has changed or opened, under this host."""
        self.fetched: set[str] = set()
        """The kinds of item that the steps of its own plans have brought, under this host."""
        self._counts_moves = False

    @property
    def drawn(self) -> Counter[str]:
        """What it took from containers, which is also among `gained`."""
        return sum((Counter(each["items"]) for each in self.details.get("drawnOn", ())), Counter[str]())

    def count_moves(self) -> None:
        """Has `moved` and `items` follow the server's reports, the last of which may come after the task is stopped."""
        self._counts_moves = True
        self.details |= {"moved": 0, "items": {}}

    def record(self, effects: Effects) -> None:
        if effects.broken is not None:
            self.broken[self._catalog.state(effects.broken).block] += 1
        if effects.placed is not None:
            self.placed[self._catalog.state(effects.placed).block] += 1
        if effects.foothold:
            self._note_footholds([effects.foothold])
        if effects.slain:
            self.slain[effects.slain] += 1
        used = [item for item in (*effects.used, effects.worn_out) if item]
        self.lost.update([*used, effects.item] if effects.item else used)
        lost = [*effects.dropped, *effects.spent]
        moved = (self.gained, effects.gained), (self.spilled, effects.spilled), (self.lost, lost)
        for tally, stacks in moved:
            for stack in stacks:
                tally[stack.item] += stack.count
        self.note_used(sum((Counter({each.item: each.count}) for each in effects.spent), Counter(used)))

    def record_transfer(self, step: Transfer, result: Transferred, block: BlockState | None) -> None:
        taken, stored = Counter[str](), Counter[str]()
        for move, count in zip(step.moves, result.moved, strict=True):
            (taken if move.from_slot is None else stored)[move.item] += count
        self.gained += taken
        self.lost += stored
        if self._counts_moves:
            items = Counter(self.details["items"]) + taken + stored
            self.details |= {"moved": items.total(), "items": dict(items)}
        # What comes out of a furnace is the task's own work, unless the order names the furnace.
        if +taken and (self._counts_moves or not cooking_kind(block, result.size)):
            self._note_drawn(step.at, block.block if block else "container", +taken)
        self.note_used(())

    def note_used(self, items: Iterable[str] | Mapping[str, int]) -> None:
        """Of items that are already among `lost`. It keeps the scarce ones that the task has not got for itself."""
        used = Counter(self.details.pop("usedUp", ())) + Counter(items)
        if not used:
            return
        scarce, gone = scarce_items(self._catalog), self.lost + self.drawn - self.gained
        if missed := {item: count for item, count in (used & gone).items() if item in scarce}:
            self.details["usedUp"] = missed

    def add(self, part: "Ledger") -> None:
        """Takes in what a part of the task did."""
        for name in TALLIES:
            getattr(self, name).update(getattr(part, name))
        for each in part.details.get("drawnOn", ()):
            self._note_drawn(each["at"], each["block"], Counter(each["items"]))
        self.note_used(part.details.get("usedUp", ()))
        self._note_footholds(part.details.get("footholds", []))

    def report(self) -> dict[str, Any]:
        tallies = {"broken": self.broken, "placed": self.placed, "gained": self.gained, "lost": self.lost}
        if self.slain:
            tallies["slain"] = self.slain
        if self.spilled:
            tallies["spilled"] = self.spilled
        return {name: dict(tally) for name, tally in tallies.items()} | self.details

    def _note_footholds(self, cells: list[list[int]]) -> None:
        if cells:
            self.details["footholds"] = [*self.details.get("footholds", ()), *cells]

    def _note_drawn(self, at: Pos, block: str, items: Counter[str]) -> None:
        drawn_on = self.details.setdefault("drawnOn", [])
        if earlier := next((each for each in drawn_on if each["at"] == list(at)), None):
            earlier["items"] = dict(Counter(earlier["items"]) + items)
        else:
            drawn_on.append({"at": list(at), "block": block, "items": dict(items)})


def with_remarks(message: str, result: Mapping[str, Any]) -> str:
    """Adds to a task's message what it drew on, used up and left, unless that says so already."""
    remarks = []
    drawn_on = result.get("drawnOn", ())
    if len(drawn_on) > MOST_SOURCES_NAMED:
        items = sum((Counter(each["items"]) for each in drawn_on), Counter[str]())
        remarks, drawn_on = [f"it took {brief(items)} from {len(drawn_on)} containers"], ()
    for each in drawn_on:
        source = f"the {short(each['block'])} at {spelled(each['at'])}"
        if f"from {source}" not in message:
            remarks.append(f"it took {brief(Counter(each['items']))} from {source}")
    used = result.get("usedUp", {})
    said = " " + message.partition(" from ")[2] + message.partition("used up")[2]
    if any(f" {listed({item: count})}" not in said for item, count in used.items()):
        remarks.append(f"it used up {brief(Counter(used))}")
    if footholds := result.get("footholds"):
        more = f" and {len(footholds) - 1} more places" if len(footholds) > 1 else ""
        remarks.append(f"to save itself it left a block at {spelled(footholds[0])}{more}")
    return "; ".join([message, *remarks])


def listed(items: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {short(item)}" for item, count in items.items()) or "nothing"


def brief(items: Counter[str]) -> str:
    more = len(items) - MOST_KINDS_NAMED
    return listed(dict(items.most_common(MOST_KINDS_NAMED))) + (f" and {more} other kinds" if more > 0 else "")
