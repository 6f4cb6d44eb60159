"""What the agent has put into furnaces, and so may take out. It is stored, so that no stop or restart strands it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any, Self

from aimc.game.link.stacks import Stack
from aimc.game.link.steps import SlotMove
from aimc.game.mirror import Game
from aimc.game.world.geometry import Location, Pos, spelled
from aimc.planning.items.fuel import FUEL, INPUT, OUTPUT, SMELTING, burn_ticks, cooking_recipe

KIND = "firing"
"""Of their records in the database."""


@dataclass(frozen=True)
class FurnaceLoad:
    """It gives `count` at the tick `due`, and each item takes `pace`."""

    location: Location
    own: bool
    """The agent put that furnace down, and takes it back."""
    items: tuple[str, str, str]
    """The input, the fuel and the result, by their slots."""
    count: int
    due: int
    pace: int

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        location = Location(record["level"], tuple(record["at"]))
        return cls(location, record["own"], tuple(record["items"]), record["count"], record["due"], record["pace"])

    @property
    def at(self) -> Pos:
        return self.location.pos

    @property
    def result(self) -> str:
        return self.items[OUTPUT]

    def ticks_left(self, game: Game) -> int:
        # The count of ticks starts again with the server.
        return max(0, min(self.due - game.tick, self.count * self.pace))

    def share_of(self, game: Game, slots: Mapping[int, Stack]) -> dict[int, int]:
        """How many in each of the furnace's slots can be its own. Someone may have added to them, or swapped them."""
        alike = Counter({n: each.count for n, each in slots.items() if each.item == self.items[n] and each.is_plain})
        cooked = min(alike[OUTPUT], self.count)
        share = {INPUT: self._inputs_for(game, self.count - cooked), FUEL: self._most(game, FUEL), OUTPUT: cooked}
        return dict(alike & Counter(share))

    def covers(self, game: Game, move: SlotMove) -> bool:
        """Whether the move takes out no more than can have come of this load."""
        return move.slot <= OUTPUT and move.item == self.items[move.slot] and move.count <= self._most(game, move.slot)

    def _most(self, game: Game, slot: int) -> int:
        inputs = self._inputs_for(game, self.count)
        burn = burn_ticks(game.catalog, SMELTING, self.items[FUEL])
        return {INPUT: inputs, FUEL: ceil(inputs * self.pace / max(1, burn)), OUTPUT: self.count}[slot]

    def _inputs_for(self, game: Game, results: int) -> int:
        recipe = cooking_recipe(game.catalog, SMELTING, self.items[INPUT])
        return ceil(results / recipe.count) if recipe else results

    def remember(self, game: Game) -> None:
        record = asdict(self)
        record["level"], record["at"] = record.pop("location")
        game.memory.put_or_defer(KIND, self._key, record)

    def forget(self, game: Game) -> None:
        game.memory.put_or_defer(KIND, self._key, None)

    @property
    def _key(self) -> str:
        return f"{self.location.dimension} {spelled(self.at)}"


def remembered(game: Game) -> list[FurnaceLoad]:
    """Those in the agent's dimension. It puts no furnace in a protected box, so one that is there has been claimed."""
    loads = map(FurnaceLoad.from_record, game.memory.all(KIND).values())
    here = [load for load in loads if load.location.dimension == game.require_agent().dimension]
    return [load for load in here if not (load.own and is_protected(game, load.at))]


def is_protected(game: Game, pos: Pos) -> bool:
    return any(zone.holds(pos) for zone in game.places.zones(game.require_agent().dimension).values())
