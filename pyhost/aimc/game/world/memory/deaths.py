"""Where the agent and its owner last died, and what is still to be fetched from there."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from aimc.game.link.messages import AgentEvent
from aimc.game.link.wire import Number, Received, Whole, read
from aimc.game.world.geometry import Location, Point, cell_of
from aimc.game.world.memory.places import Memo, Places
from aimc.support.database import Database

Who = Literal["agent", "owner"]

KIND = "deaths"
VERSION = 1
EVENTS: dict[str, Who] = {"died": "agent", "owner_died": "owner"}
MOST_KEPT = 4


@dataclass
class Death:
    who: Who
    dimension: str
    place: Point
    lying: Counter[str]
    """What was dropped, and has not been picked up."""
    carried: Counter[str] = field(default_factory=Counter)
    """What the agent has picked up for its owner, and has yet to hand over."""
    is_sought: bool = False
    """The agent has set out for it, so a later death does not put it out of mind."""


class _Report(Received):
    dimension: Annotated[str, Field(alias="level")]
    x: Number
    y: Number
    z: Number
    items: dict[str, Whole]


_STORED = TypeAdapter(list[Death])


class Deaths:
    def __init__(self, memory: Database, places: Places) -> None:
        self._memory, self._places = memory, places

    def all(self) -> list[Death]:
        """The oldest first."""
        record = self._memory.all(KIND).get("open")
        return _STORED.validate_python(record["deaths"]) if record and record["version"] == VERSION else []

    def note(self, event: AgentEvent) -> None:
        if (who := EVENTS.get(event.event)) is None:
            return
        report = read(_Report, event.details, event.event)
        death = Death(who, report.dimension, (report.x, report.y, report.z), Counter(report.items))
        # One that dropped nothing, as on the way back to the last, must not hide that.
        kept = [each for each in self.all() if each.who != who or each.is_sought or (each.lying and not death.lying)]
        self._save([*kept, death][-MOST_KEPT:])
        place = Location(death.dimension, cell_of(death.place))
        self._places.remember_or_defer(Memo(f"{who} death", place, written=time.time()))

    def update(self, death: Death) -> None:
        self._save([death if (each.who, each.place) == (death.who, death.place) else each for each in self.all()])

    def _save(self, deaths: list[Death]) -> None:
        self._memory.put_or_defer(KIND, "open", {"version": VERSION, "deaths": _STORED.dump_python(deaths)})
