"""The tables, furnaces, containers and ore that the agent has seen, and what the containers held."""

import asyncio
import json
import logging
import sys
import time
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import dist
from typing import Any

import numpy as np

from aimc.game.link.stacks import Stack
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import NOT_LOADED, Catalog
from aimc.game.world.geometry import Point, Pos, cell_of, shifted
from aimc.game.world.memory.contents import Contents, Shelf
from aimc.game.world.memory.places import Places
from aimc.game.world.terrain.model import World, cell_at, locate
from aimc.support.database import Database, DiskFull
from aimc.support.errors import Refused

MOST_SECTIONS = 8192
MOST_OF_A_KIND = 128
"""In one section."""
VIEW = 4
"""The server keeps the host up to date this many sections around the agent."""
FLUSH_SECONDS = 0.5
RETRY_SECONDS = 5
SECTIONS_A_FLUSH = 256
TABLES = "c:player_workstations/crafting_tables"

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Section:
    seen: float
    blocks: dict[str, Sequence[int]]
    """Where in it each kind is."""

    @classmethod
    def of(cls, seen: float, blocks: Mapping[str, Sequence[int]]) -> "_Section":
        """A list's numbers would take twenty times the memory."""
        return cls(seen, {sys.intern(block): array("H", cells) for block, cells in blocks.items()})


class Sightings:
    """They are read from the memory once for each level, and written back a little after they change."""

    def __init__(self, memory: Database, places: Places) -> None:
        self._memory = memory
        self._places = places
        self._contents = Contents(memory)
        self._levels: dict[str, dict[Pos, _Section]] = {}
        self._unsaved: dict[tuple[str, Pos], bool] = {}
        """For each section that has changed, whether the disk has a row for it."""
        self._timer: asyncio.TimerHandle | None = None
        self._world: World | None = None
        self._centre: Pos | None = None

    def blocks(self, level: str, blocks: frozenset[str]) -> list[Pos]:
        return [pos for pos, _, _ in self.dated(level, blocks)]

    def dated(self, level: str, blocks: frozenset[str]) -> Iterator[tuple[Pos, str, float]]:
        """Each with its block and the time when it was last seen."""
        for at, section in self._sections(level).items():
            for block in blocks & section.blocks.keys():
                yield from ((cell_at(at, index), block, section.seen) for index in section.blocks[block])

    def outwards(self, level: str, blocks: frozenset[str], around: Point) -> Iterator[tuple[Pos, str, Sequence[int]]]:
        """Each section, nearest first, with a block and its indexes there. It may be read on another thread."""
        middle = [part / 16 - 0.5 for part in around]
        sections = sorted(self._sections(level).items(), key=lambda each: dist(each[0], middle))
        return ((at, block, cells) for at, each in sections for block, cells in each.blocks.items() if block in blocks)

    def shelves(self, level: str) -> list[Shelf]:
        """Every container that it has opened, whether or not it may use it."""
        return self._contents.in_level(level)

    def stores(self, level: str) -> dict[Pos, Counter[str]]:
        """The plain items last seen in the containers that it may use. A double chest comes once."""
        allowed = self._places.usable(level)
        found = ((next((pos for pos in shelf.cells if pos in allowed), None), shelf) for shelf in self.shelves(level))
        return {pos: Counter(shelf.plain) for pos, shelf in found if pos}

    def unopened(self, level: str) -> list[Pos]:
        """The containers that it may use and has not looked into, bar those that it can see are gone."""
        opened = {pos for shelf in self.shelves(level) for pos in shelf.cells}
        return [pos for pos in self._places.usable(level) if pos not in opened and not self._is_gone(level, pos)]

    def note_contents(self, world: World, pos: Pos, stacks: Iterable[Stack]) -> None:
        self._contents.note(world, pos, stacks)

    def is_in_view(self, pos: Pos) -> bool:
        return self._centre is not None and _within_view(locate(pos)[0], self._centre)

    def stand_at(self, point: Point) -> None:
        """Dates the sections that fall out of view."""
        old, self._centre = self._centre, locate(cell_of(point))[0]
        if self._world and old and old != self._centre:
            level, span = self._world.dimension, range(-VIEW, VIEW + 1)
            sections = self._sections(level)
            for at in sections.keys() & {shifted(old, (x, y, z)) for x in span for y in span for z in span}:
                if not _within_view(at, self._centre):
                    self._put(level, at, sections[at].blocks)

    def observe(self, world: World, message: Mapping[str, Any]) -> None:
        """Follows a `level`, `section` or `cells` message that the world has taken in."""
        self._world = world
        if message["type"] == "section" and message["palette"] != [NOT_LOADED]:
            self._scan(world, tuple(message["at"]), message["palette"])
        elif message["type"] == "cells":
            cells, sections = message["cells"], self._sections(world.dimension)
            changes: dict[Pos, list[int]] = {}
            for at in range(0, len(cells), 4):
                pos = cells[at], cells[at + 1], cells[at + 2]
                if world.is_loaded(pos):
                    changes.setdefault(locate(pos)[0], []).append(cells[at + 3])
            for section, states in changes.items():
                if section in sections or any(_is_notable(world.catalog, state) for state in states):
                    self._scan(world, section, None)

    def leave(self) -> None:
        """Writes all out and lets go of it, before the memory turns to another world or closes."""
        while self._unsaved:
            if not self._flush():
                log.warning("what it saw in %d sections is lost, as the disk is full", len(self._unsaved))
                self._unsaved.clear()
        if self._timer:
            self._timer.cancel()
        self._levels, self._contents = {}, Contents(self._memory)
        self._timer = self._world = self._centre = None
        _is_notable.cache_clear()

    def _is_gone(self, level: str, pos: Pos) -> bool:
        world = self._world
        return bool(world and world.dimension == level and world.block(pos) and not world.has_trait(pos, "holds_data"))

    def _scan(self, world: World, at: Pos, states: list[int] | None) -> None:
        codes, catalog, found = world.section(at), world.catalog, dict[str, list[int]]()
        if states is None:
            present = (world.palette.states[code] for code in np.flatnonzero(np.bincount(codes)))
            states = [state.id for state in present if state]
        for state in states:
            if _is_notable(catalog, state) and (cells := np.flatnonzero(codes == world.palette.code(state)).tolist()):
                block = catalog.state(state).block
                found[block] = sorted(found.get(block, []) + cells)[:MOST_OF_A_KIND]
        if found or at in self._sections(world.dimension):
            self._put(world.dimension, at, found)
        self._contents.check(world, at)

    def _put(self, level: str, at: Pos, blocks: Mapping[str, Sequence[int]]) -> None:
        sections = self._sections(level)
        # The dictionary is kept in the order in which they were seen.
        was_known = sections.pop(at, None) is not None
        has_row = self._unsaved.pop((level, at), was_known)
        if blocks:
            sections[at] = _Section.of(time.time(), blocks)
        # One that came and went unsaved leaves nothing to do, so a full disk cannot make these pile up.
        if blocks or has_row:
            self._unsaved[level, at] = has_row
        if len(sections) > MOST_SECTIONS:
            self._put(level, next(iter(sections)), {})
        self._timer = self._timer or asyncio.get_running_loop().call_later(FLUSH_SECONDS, self._flush_in_turns)

    def _flush_in_turns(self) -> None:
        pause = 0.01 if self._flush() else RETRY_SECONDS
        self._timer = asyncio.get_running_loop().call_later(pause, self._flush_in_turns) if self._unsaved else None

    def _flush(self) -> bool:
        """False if they must wait for room on the disk."""
        due = list(islice(self._unsaved, SECTIONS_A_FLUSH))
        try:
            with self._memory.database() as database:
                for level, at in due:
                    key = (*self._memory.scope, level, *at)
                    if section := self._levels[level].get(at):
                        row = (*key, section.seen, json.dumps(section.blocks, default=list))
                        database.execute("REPLACE INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
                    else:
                        where = "(world, owner, level, x, y, z) = (?, ?, ?, ?, ?, ?)"
                        database.execute(f"DELETE FROM sightings WHERE {where}", key)
        except DiskFull:
            return False
        except Refused as refusal:
            log.warning("what it has seen is not saved, as %s", refusal.message)
        for saved in due:
            del self._unsaved[saved]
        return True

    def _sections(self, level: str) -> dict[Pos, _Section]:
        if level not in self._levels:
            query = "SELECT x, y, z, seen, blocks FROM sightings WHERE (world, owner, level) = (?, ?, ?) ORDER BY seen"
            self._levels[level] = sections = {}
            # Each command that needs the memory says what is wrong with it.
            with suppress(Refused):
                for x, y, z, seen, blocks in self._memory.read(query, (*self._memory.scope, level)):
                    sections[x, y, z] = _Section.of(seen, json.loads(blocks))
        return self._levels[level]


def _within_view(section: Pos, centre: Pos) -> bool:
    return all(abs(one - other) <= VIEW for one, other in zip(section, centre, strict=True))


@lru_cache(maxsize=16384)
def _is_notable(catalog: Catalog, state_id: int) -> bool:
    if state_id < 0:
        return False
    state = catalog.state(state_id)
    is_table = state.block == "minecraft:crafting_table" or state.block in catalog.block_tags.get(TABLES, ())
    return is_table or "holds_data" in state.facts.traits or state.block in origins_of(catalog).ores
