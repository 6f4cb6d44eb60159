"""The memory that holds the known sections. All dimensions share it, so its limits do not grow with their number."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.palette import Palette

CELLS = 4096
MAX_SECTIONS = 8192
MAX_PAGES = 2900
"""Of 8 KB each. About a third of the sections need one of their own."""
HEAD_START = 6
"""The server does not send again the sections that are fewer than this from the agent, so they must be kept first."""


@dataclass(eq=False)
class SectionTable:
    """The page of each known section of one dimension, and the section that the agent is in or was last in."""

    pages: dict[Pos, int] = field(default_factory=dict)
    centre: Pos | None = None


class SectionStorage:
    """A page is a row of `pages`, which holds the palette's code for each cell of a section."""

    def __init__(self, catalog: Catalog) -> None:
        self.palette = Palette(catalog)
        self.moves = 0
        """It rises whenever a section gets another page, or loses its page."""
        self._tables: list[SectionTable] = []
        """Those that hold any section."""
        self._allocate()

    def put(self, table: SectionTable, section: Pos, codes: NDArray[np.uint16]) -> None:
        """`codes` has one code for the whole section, or one for each cell. Far sections are forgotten to make room."""
        self._release(table, section)
        if len(codes) == 1:
            page = self.uniform_page(int(codes[0]))
        else:
            page = self._new_page()
            self.pages[page] = codes
        if not table.pages:
            self._tables.append(table)
        table.pages[section] = page
        sections = sum(len(each.pages) for each in self._tables)
        if sections > MAX_SECTIONS or len(self.pages) - len(self._free) > MAX_PAGES:
            self._forget_far(table, section)

    def clear(self, table: SectionTable) -> None:
        for section in list(table.pages):
            self._release(table, section)
        if not self._tables:
            self._allocate()

    def uniform_page(self, code: int) -> int:
        if code not in self.uniform:
            page = self.uniform[code] = self._new_page()
            self.pages[page] = code
        return self.uniform[code]

    def _allocate(self) -> None:
        # A page takes no memory until it is written, whereas growing takes the old array's and the new one's.
        self.pages: NDArray[np.uint16] = np.empty((MAX_PAGES + 16, CELLS), np.uint16)
        self.uniform: dict[int, int] = {}
        """For each code, the page that is shared by the sections which hold nothing else."""
        self._free = list(reversed(range(len(self.pages))))
        self.moves += 1

    def _forget_far(self, current: SectionTable, newest: Pos) -> None:
        """Frees a quarter of the room. It keeps what is near the agent, and near where it left other dimensions."""
        known = [(table, section) for table in self._tables for section in table.pages]
        # After a teleport, the newest section is the first sign of where the agent went.
        distances = [
            _distances(table, newest) if table is current else _distances(table) + HEAD_START for table in self._tables
        ]
        order = np.argsort(np.concatenate(distances), kind="stable")
        pages = np.array([page for table in self._tables for page in table.pages.values()])
        owned = np.cumsum(~np.isin(pages[order], list(self.uniform.values())))
        kept = min(MAX_SECTIONS * 3 // 4, int(np.searchsorted(owned, MAX_PAGES * 3 // 4)))
        for index in order[kept:].tolist():
            self._release(*known[index])

    def _new_page(self) -> int:
        if not self._free:
            # Shared pages are never forgotten, so they may crowd it. A search that is under way keeps the old array.
            size = len(self.pages)
            grown = np.empty((size * 3 // 2, CELLS), np.uint16)
            grown[:size] = self.pages
            self.pages = grown
            self._free = list(reversed(range(size, len(grown))))
            self.moves += 1
        return self._free.pop()

    def _release(self, table: SectionTable, section: Pos) -> None:
        self.moves += 1
        page = table.pages.pop(section, None)
        if page is None:
            return
        if page != self.uniform.get(int(self.pages[page, 0])):
            self._free.append(page)
        if not table.pages:
            self._tables.remove(table)


def _distances(table: SectionTable, newest: Pos | None = None) -> NDArray[np.int64]:
    """How many sections each is from the table's centre or from `newest`, whichever is nearer."""
    centres = [each for each in (newest, table.centre) if each] or [next(iter(table.pages))]
    distances: NDArray[np.int64] = np.abs(np.array(list(table.pages))[:, None] - centres).max(axis=2).min(axis=1)
    return distances
