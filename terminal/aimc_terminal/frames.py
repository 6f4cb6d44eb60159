"""A screen as frames, each with the rows that changed since the last."""

from itertools import dropwhile, groupby
from operator import itemgetter
from typing import Any

from pyte.screens import Char

from aimc_terminal.cells import BLANK, flags
from aimc_terminal.screen import Screen

Frame = dict[str, Any]

APPLICATION_CURSOR = 1


class Framer:
    def __init__(self) -> None:
        self._header: Frame = {}
        self._rows: list[list[Char]] = []

    def next(self, screen: Screen, back: int = 0) -> Frame | None:
        """None if nothing has changed. The first frame, and the first of each size, has every row."""
        cursor, rows = screen.cursor, screen.rows(back)
        shows_cursor = not cursor.hidden and cursor.y + back < screen.lines
        header = {
            "columns": screen.columns,
            "rows": screen.lines,
            "cursor": [min(cursor.x, screen.columns - 1), cursor.y + back] if shows_cursor else None,
            "applicationCursor": screen.has_mode(APPLICATION_CURSOR),
        }
        resized = len(rows) != len(self._rows)
        lines = [[y, _runs(row)] for y, row in enumerate(rows) if resized or row != self._rows[y]]
        if not lines and header == self._header:
            return None
        self._header, self._rows = header, rows
        return {**header, "lines": lines}


def _runs(row: list[Char]) -> list[list[object]]:
    """Each is `[foreground, background, flags, cells]`. Blanks at the end are left out."""
    shown = list(dropwhile(BLANK.__eq__, reversed(row)))[::-1]
    runs: list[list[object]] = []
    for _, group in groupby(shown, key=itemgetter(slice(1, None))):
        cells = list(group)
        texts = [cell.data for cell in cells]
        joined = "".join(texts)
        compact = joined.isascii() and len(joined) == len(texts)
        runs.append([int(cells[0].fg), int(cells[0].bg), flags(cells[0]), joined if compact else texts])
    return runs
