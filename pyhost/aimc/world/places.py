"""Home, and the boxes that the owner has protected. Each belongs to one dimension."""

from aimc.memory import Memory
from aimc.world.geometry import Pos, Zone


class Places:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def home(self, level: str) -> Pos | None:
        home = self._memory.all("place").get("home")
        return tuple(home["at"]) if home and home["level"] == level else None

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
