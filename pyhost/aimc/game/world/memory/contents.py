"""What each container held when the agent last opened it."""

import logging
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass

from aimc.game.link.stacks import Stack
from aimc.game.world.geometry import Pos, spelled
from aimc.game.world.terrain.model import World, locate
from aimc.game.world.terrain.structures import other_half
from aimc.support.database import Database
from aimc.support.errors import Refused

KIND = "contents"
MOST_CONTAINERS = 2048

log = logging.getLogger(__name__)


@dataclass
class SeenContainer:
    """`cells` has both halves of a double chest. `plain` counts those of `items` with no name, wear or enchantment."""

    dimension: str
    cells: list[Pos]
    block: str
    items: dict[str, int]
    plain: dict[str, int]
    seen: float

    def __post_init__(self) -> None:
        self.cells = [(x, y, z) for x, y, z in self.cells]

    @property
    def key(self) -> str:
        return f"{self.dimension} {spelled(self.cells[0])}"

    def stored(self) -> dict[str, object]:
        return {"level" if key == "dimension" else key: value for key, value in asdict(self).items()}


class Contents:
    """For one world and owner."""

    def __init__(self, memory: Database) -> None:
        self._memory = memory
        self._containers: dict[str, SeenContainer] | None = None
        self._by_section: dict[tuple[str, Pos], set[str]] = {}

    def in_dimension(self, dimension: str) -> list[SeenContainer]:
        return [container for container in self._all().values() if container.dimension == dimension]

    def note(self, world: World, pos: Pos, stacks: Iterable[Stack]) -> None:
        block = world.block(pos)
        if block is None:
            return
        items, plain = Counter[str](), Counter[str]()
        for stack in stacks:
            items[stack.item] += stack.count
            plain[stack.key] += stack.count if stack.is_ordinary and not stack.damage else 0
        cells = sorted(cell for cell in (pos, other_half(world, pos)) if cell)
        container = SeenContainer(world.dimension, cells, block.block, dict(items), dict(+plain), time.time())
        for old in [old for cell in cells for old in self._in_section(world, locate(cell)[0]) if cell in old.cells]:
            self._drop(old)
        if len(self._all()) >= MOST_CONTAINERS:
            self._drop(min(self._all().values(), key=lambda each: each.seen))
        self._index(container)
        try:
            self._memory.put_or_defer(KIND, container.key, container.stored())
        except Refused as refusal:
            log.warning("a container's contents are not saved, as %s", refusal.message)

    def check(self, world: World, section: Pos) -> None:
        """Forgets the containers that are gone from a section which has just been seen. A hidden one is kept."""
        for container in self._in_section(world, section):
            blocks = [world.block(cell) for cell in container.cells if locate(cell)[0] == section]
            if any(block is not None and block.block != container.block for block in blocks):
                self._drop(container)

    def _in_section(self, world: World, section: Pos) -> list[SeenContainer]:
        containers = self._all()
        return [containers[key] for key in self._by_section.get((world.dimension, section), ()) if key in containers]

    def _index(self, container: SeenContainer) -> None:
        self._all()[container.key] = container
        for cell in container.cells:
            self._by_section.setdefault((container.dimension, locate(cell)[0]), set()).add(container.key)

    def _drop(self, container: SeenContainer) -> None:
        self._all().pop(container.key, None)
        with suppress(Refused):
            self._memory.put_or_defer(KIND, container.key, None)

    def _all(self) -> dict[str, SeenContainer]:
        if self._containers is None:
            self._containers = {}
            with suppress(Refused):
                for stored in self._memory.all(KIND).values():
                    self._index(SeenContainer(stored.pop("level"), **stored))
        return self._containers
