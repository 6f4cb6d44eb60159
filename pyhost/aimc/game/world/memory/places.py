"""Home, the boxes that the owner has protected, and named places and notes. A position belongs to one dimension."""

import re
from dataclasses import dataclass
from typing import Any

from aimc.game.world.geometry import Location, Pos, Zone
from aimc.support.database import Database


@dataclass(frozen=True)
class Memo:
    """A place, a note, or both. `use` lets the agent take from the container there."""

    name: str
    location: Location | None = None
    note: str | None = None
    use: bool = False
    written: float = 0


def memo_key(name: str) -> str:
    """The same for `My base` and `my_base`."""
    return re.sub(r"[\s_]+", " ", name).casefold()


class Places:
    def __init__(self, memory: Database) -> None:
        self._memory = memory

    def home(self, dimension: str) -> Pos | None:
        """None if it has no home, or has it in another dimension."""
        home = self.home_location()
        return home.pos_in(dimension) if home else None

    def home_location(self) -> Location | None:
        home = self._memory.all("place").get("home")
        return _location_in(home) if home else None

    def set_home(self, home: Location) -> None:
        self._memory.put("place", "home", _stored(home))

    def clear_home(self) -> bool:
        return self._memory.forget("place", "home")

    def zones(self, dimension: str) -> dict[str, Zone]:
        return {name: zone for name, (where, zone) in self.all_zones().items() if where == dimension}

    def all_zones(self) -> dict[str, tuple[str, Zone]]:
        """Each protected box, with its dimension."""
        return {name: (zone["level"], Zone(*zone["box"])) for name, zone in self._memory.all("zone").items()}

    def protect(self, name: str, dimension: str, zone: Zone) -> None:
        self._memory.put("zone", name, {"level": dimension, "box": zone})

    def unprotect(self, name: str) -> bool:
        return self._memory.forget("zone", name)

    def memos(self) -> dict[str, Memo]:
        return {
            key: Memo(memo["name"], _location_in(memo), memo["note"], memo["use"], memo["written"])
            for key, memo in self._memory.all("memo").items()
        }

    def remember(self, memo: Memo) -> None:
        self._memory.put("memo", memo_key(memo.name), _record(memo))

    def remember_or_defer(self, memo: Memo) -> None:
        self._memory.put_or_defer("memo", memo_key(memo.name), _record(memo))

    def forget(self, name: str) -> bool:
        return self._memory.forget("memo", memo_key(name))

    def usable(self, dimension: str) -> list[Pos]:
        """The containers that the agent may take from unasked."""
        allowed = [self.home_location(), *(memo.location for memo in self.memos().values() if memo.use)]
        return list(dict.fromkeys(each.pos for each in allowed if each and each.dimension == dimension))


def _record(memo: Memo) -> dict[str, object]:
    return {"name": memo.name, **_stored(memo.location), "note": memo.note, "use": memo.use, "written": memo.written}


def _stored(location: Location | None) -> dict[str, object]:
    return {"level": location.dimension, "at": location.pos} if location else {"level": None, "at": None}


def _location_in(stored: dict[str, Any]) -> Location | None:
    return Location(stored["level"], tuple(stored["at"])) if stored["at"] else None
