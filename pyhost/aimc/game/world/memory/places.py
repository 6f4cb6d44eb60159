"""Home, the boxes that the owner has protected, and named places and notes. A position belongs to one dimension."""

import re
from dataclasses import asdict, dataclass

from aimc.game.world.geometry import Pos, Zone
from aimc.support.database import Database


@dataclass(frozen=True)
class Memo:
    """A place, a note, or both. `use` lets the agent take from the container there."""

    name: str
    level: str | None = None
    at: Pos | None = None
    note: str | None = None
    use: bool = False
    written: float = 0


def memo_key(name: str) -> str:
    """The same for `My base` and `my_base`."""
    return re.sub(r"[\s_]+", " ", name).casefold()


class Places:
    def __init__(self, memory: Database) -> None:
        self._memory = memory

    def home(self, level: str) -> Pos | None:
        home = self.home_and_level()
        return home[1] if home and home[0] == level else None

    def home_and_level(self) -> tuple[str, Pos] | None:
        home = self._memory.all("place").get("home")
        return (home["level"], tuple(home["at"])) if home else None

    def set_home(self, level: str, pos: Pos) -> None:
        self._memory.put("place", "home", {"level": level, "at": pos})

    def clear_home(self) -> bool:
        return self._memory.forget("place", "home")

    def zones(self, level: str | None = None) -> dict[str, Zone]:
        stored = self._memory.all("zone").items()
        return {name: Zone(*zone["box"]) for name, zone in stored if level in (None, zone["level"])}

    def protect(self, name: str, level: str, zone: Zone) -> None:
        self._memory.put("zone", name, {"level": level, "box": zone})

    def unprotect(self, name: str) -> bool:
        return self._memory.forget("zone", name)

    def memos(self) -> dict[str, Memo]:
        stored = self._memory.all("memo").items()
        return {key: Memo(**memo | {"at": memo["at"] and tuple(memo["at"])}) for key, memo in stored}

    def remember(self, memo: Memo) -> None:
        self._memory.put("memo", memo_key(memo.name), asdict(memo))

    def forget(self, name: str) -> bool:
        return self._memory.forget("memo", memo_key(name))

    def usable(self, level: str) -> list[Pos]:
        """The containers that the agent may take from unasked."""
        allowed = [memo.at for memo in self.memos().values() if memo.use and memo.level == level]
        return list(dict.fromkeys(pos for pos in (self.home(level), *allowed) if pos))
