"""The blocks that a builder has put up for a while. They are remembered until they are down, whatever stops it."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping

from aimc.agent.body.body import Body
from aimc.game.link import requests
from aimc.game.world.content.scarcity import scarce_items
from aimc.game.world.geometry import FACES, Pos, Zone, shifted
from aimc.planning.paths.kernel import terrain
from aimc.planning.paths.planner import kinds_of
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

KIND = "scaffolding"
VERSION = 1
MAX_DIG_TICKS = 100


class Scaffolding:
    """`cells` gives the item in each cell of scaffolding in `region`, and in each that is added later."""

    def __init__(self, body: Body, region: Zone) -> None:
        self._body = body
        self._dimension = body.agent.dimension
        record = body.game.memory.all(KIND).get(self._dimension, {"version": VERSION, "cells": []})
        if record["version"] != VERSION:
            raise Refused("its record of scaffolding is from a later release of AIMC", Reason.BAD_MEMORY)
        self._saved: dict[Pos, str] = {(x, y, z): item for x, y, z, item in record["cells"]}
        known = body.game.catalog.items
        self.cells = {pos: item for pos, item in self._saved.items() if region.holds(pos) and item in known}
        self._elsewhere = {pos: item for pos, item in self._saved.items() if pos not in self.cells}
        self.abandoned: set[Pos] = set()
        """Cells that are left standing for now."""
        self._comes_back: dict[str, bool] = {}

    def add(self, cells: Mapping[Pos, str]) -> None:
        """Call it before they are placed, as the task may be stopped at any time."""
        self.cells.update(cells)
        self.abandoned.difference_update(cells)
        self._save()

    def forget(self, cells: Iterable[Pos] = ()) -> None:
        """Also forgets those that are not there."""
        for pos in [*cells, *(pos for pos in self.cells if not self._stands(pos))]:
            self.cells.pop(pos, None)
        self._save()

    def states(self) -> list[int]:
        """What a dig may find in one of its cells."""
        catalog = self._body.game.catalog
        names = {block for item in self.cells.values() for block in self._forms(item)}
        return [state for name in names for state in catalog.blocks[name].states]

    def pieces(self) -> dict[Pos, list[Pos]]:
        """The cells that hang together, by the lowest of them. Each piece is listed from its top and its far end."""
        keys: dict[Pos, tuple[int, int]] = {}
        pieces: dict[Pos, list[Pos]] = {}
        for base in sorted(self.cells, key=lambda pos: pos[1]):
            queue = deque([(base, 0)])
            while queue:
                pos, steps = queue.popleft()
                if pos in self.cells and pos not in keys:
                    keys[pos] = (-pos[1], -steps)
                    pieces.setdefault(base, []).append(pos)
                    queue.extend((shifted(pos, face), steps + 1) for face in FACES)
        return {base: sorted(cells, key=keys.__getitem__) for base, cells in pieces.items()}

    async def spares(self, needed: Counter[str]) -> list[str]:
        """What it carries that it can stand on and get back. It borrows from what the plan needs only last."""
        game, equipment = self._body.game, self._body.equipment
        if not game.rules.allow_mining:
            return []
        dig_ticks, rubble, ranks = equipment.digger(lambda _: True), equipment.rubble(), {}
        for item in {stack.item for stack in game.inventory.slots.values()}:
            block = equipment.placed_by(item)
            if item in scarce_items(game.catalog) and item not in needed:
                continue
            if not block or not block.facts.traits <= {"needs_tool"} or not equipment.harvests(block):
                continue
            code, ticks = game.world.palette.code(block.id), dig_ticks(block)
            row = kinds_of(game.world).rows[code]
            steady = row[terrain.TOP] == 16 and row[terrain.LOW + terrain.CENTRE] == 0 and "up" not in block.properties
            if not steady or "north" in block.properties or not ticks or not 1 < ticks <= MAX_DIG_TICKS:
                continue
            if item not in self._comes_back:
                drops = (await game.link.request(requests.SampleDrops(state=block.id))).drops
                self._comes_back[item] = drops == {item: 1}
            if self._comes_back[item] or (item in rubble and item not in needed):
                ranks[item] = (
                    item in scarce_items(game.catalog),
                    game.inventory.count(item) <= needed[item],
                    not self._comes_back[item],
                    item not in rubble,
                    ticks,
                    item,
                )
        return sorted(ranks, key=ranks.__getitem__)

    def _forms(self, item: str) -> frozenset[str]:
        """The blocks that a placed item may be by now: grass spreads to dirt."""
        catalog = self._body.game.catalog
        block, soils = catalog.items[item].places or "", catalog.block_tags.get("minecraft:dirt", frozenset())
        return soils if block in soils else frozenset({block})

    def _stands(self, pos: Pos) -> bool:
        block = self._body.world.block(pos)
        return block is None or block.block in self._forms(self.cells[pos])

    def _save(self) -> None:
        cells = self._elsewhere | self.cells
        if cells != self._saved:
            record = {"version": VERSION, "cells": [[*pos, item] for pos, item in cells.items()]}
            self._body.game.memory.put_or_defer(KIND, self._dimension, record if cells else None)
            self._saved = cells
