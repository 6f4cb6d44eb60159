"""The steps of a plan."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.planning.items.crafting import RecipeUse
from aimc.planning.items.source_index import Way
from aimc.planning.items.trips import Trip

Kind = Literal["withdraw", "dig", "mine", "hunt", "craft", "smelt", "collect"]


@dataclass(frozen=True)
class Step:
    """`dig` is the way through rock to what a later `mine` takes. `smelt` loads furnaces, and `collect` empties them.

    `count` is of blocks for `dig` and `mine`, of animals for `hunt`, and otherwise of `item`.
    """

    kind: Kind
    item: str
    count: int
    ticks: float
    gives: Counter[str] = field(default_factory=Counter)
    takes: Counter[str] = field(default_factory=Counter)
    gear: tuple[str, ...] = ()
    """The tool, table or furnace that it works with."""
    way: Way | None = None
    outing: Trip | None = None
    at: Pos | None = None
    """The container, or a table or furnace that is already there."""
    crafts: tuple[RecipeUse, ...] = ()
    fuel: str = ""
    furnaces: int = 1
    burn: float = 0
    """Ticks for which the furnaces then work by themselves."""

    def joins(self, other: "Step") -> bool:
        if (self.kind, self.way, self.at) != (other.kind, other.way, other.at) or self.kind in ("dig", "collect"):
            return False
        return self.kind != "smelt" or self.takes.keys() == other.takes.keys()

    def joined(self, other: "Step") -> "Step":
        return replace(
            self,
            count=self.count + other.count,
            ticks=self.ticks + other.ticks,
            gives=self.gives + other.gives,
            takes=self.takes + other.takes,
            crafts=self.crafts + other.crafts,
            burn=self.burn + other.burn,
        )

    def __str__(self) -> str:
        tool = f" with {short(self.gear[0])}" if self.gear and self.outing else ""
        if self.outing:
            site, depth, quarry = self.outing.site, self.outing.depth, short(self.outing.quarry)
            where = f"near {spelled(site.at)}" if site else "to be found" if depth is None else f"at y={depth}"
            if self.kind == "dig":
                return f"dig through about {self.count} blocks{tool}, toward {quarry} {where}"
            drop = "" if self.item == self.outing.quarry else f" for {self.gives[self.item]} {short(self.item)}"
            return f"{self.kind} {self.count} {quarry}{drop}{tool} ({where})"
        where = f" at {spelled(self.at)}" if self.at else ""
        if self.kind == "withdraw":
            return f"withdraw {', '.join(f'{count} {short(item)}' for item, count in self.gives.items())}{where}"
        if self.kind == "smelt":
            fuel = self.takes[self.fuel] - self.count * (self.fuel == self.item)
            furnaces = f"{self.furnaces} furnaces" if self.furnaces > 1 else "a furnace"
            return f"load {furnaces}{where} with {self.count} {short(self.item)} and {fuel} {short(self.fuel)}"
        return f"{self.kind} {self.count} {short(self.item)}{where}"
