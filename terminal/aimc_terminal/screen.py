"""pyte's screen, with what it lacks or gets wrong."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any

import pyte
from pyte import modes
from pyte.screens import Char, StaticDefaultDict

from aimc_terminal.cells import BLANK, JOINER, completes_emoji, restyled, styled, width

Line = StaticDefaultDict[int, Char]

ALTERNATE_SCREENS = {47, 1047, 1049}
LONGEST_CELL = 16


class Screen(pyte.Screen):
    """`history` has the latest lines that left the top. With `joins_emoji`, a flag or a toned hand is one wide cell."""

    def __init__(self, columns: int, rows: int, *, history: int = 0, joins_emoji: bool = True) -> None:
        self.history: deque[Line] = deque(maxlen=history)
        self.scrolled = 0
        self.answer: Callable[[str], None] | None = None
        self._joins_emoji = joins_emoji
        self._main_lines: dict[int, Line] | None = None
        super().__init__(columns, rows)

    @property
    def default_char(self) -> Char:
        return BLANK

    @property
    def is_alternate(self) -> bool:
        return self._main_lines is not None

    def has_mode(self, private_mode: int) -> bool:
        return private_mode << 5 in self.mode

    def rows(self, back: int = 0) -> list[list[Char]]:
        """What shows when the view is `back` lines up in the history."""
        lines = (self.buffer[y] if y >= 0 else self.history[y] for y in range(-back, self.lines - back))
        return [self.cells_of(line) for line in lines]

    def cells_of(self, line: Line) -> list[Char]:
        return list(map(line.get, range(self.columns), repeat(BLANK)))

    def reset(self) -> None:
        super().reset()
        self.cursor.attrs = BLANK
        self._main_lines = None

    def resize(self, lines: int | None = None, columns: int | None = None) -> None:
        """pyte drops the top lines even when the bottom ones are empty."""
        self.margins = None
        lines, columns = lines or self.lines, columns or self.columns
        if (surplus := self.cursor.y + 1 - lines) > 0:
            self.scroll_up(surplus)
        for y in range(lines, self.lines):
            self.buffer.pop(y, None)
        self.lines = lines
        super().resize(lines, columns)
        self.tabstops = set(range(8, columns, 8))
        self.ensure_hbounds()
        self.ensure_vbounds()

    def draw(self, data: str) -> None:
        if data.isascii() and data.isprintable() and modes.DECAWM in self.mode:
            while data:
                self._make_room(1)
                room = self.columns - self.cursor.x
                self._put(data[:room], min(room, len(data)))
                data = data[room:]
            return
        for character in data:
            if character >= " " and not "\x7f" <= character <= "\x9f" and not self._joined(character):
                size = width(character)
                self._make_room(size)
                self._put((character, "")[:size], size)

    def _joined(self, character: str) -> bool:
        """Adds it to the cell before the cursor, if it belongs there."""
        line, end = self.buffer[self.cursor.y], self.cursor.x
        x = end - 1 if line[end - 1].data else end - 2
        text = line[x].data
        emoji = self._joins_emoji and completes_emoji(text, character)
        if width(character) and not emoji and not (text.endswith(JOINER) and not character.isascii()):
            return False
        if x >= 0 and len(text) < LONGEST_CELL:
            line[x] = line[x]._replace(data=text + character)
            if emoji and x == end - 1 and end < self.columns:
                self._put([""], 1)
        return True

    def _make_room(self, size: int) -> None:
        if self.cursor.x + size > self.columns:
            if modes.DECAWM in self.mode:
                self.carriage_return()
                self.index()
            else:
                self.cursor.x = max(self.columns - size, 0)

    def _put(self, texts: Iterable[str], size: int) -> None:
        if modes.IRM in self.mode:
            self.insert_characters(size)
        start = self.cursor.x
        self._overwrite(self.cursor.y, start, start + size, map(styled(self.cursor.attrs).__getitem__, texts))
        self.cursor.x += size

    def _overwrite(self, y: int, start: int, end: int, cells: Iterable[Char]) -> None:
        line = self.buffer[y]
        # Half of a wide character cannot stay.
        if not line.get(start, BLANK).data:
            line[start - 1] = line[start - 1]._replace(data=" ")
        if not line.get(end, BLANK).data:
            line[end] = line[end]._replace(data=" ")
        line.update(zip(range(start, end), cells, strict=False))

    def _erase(self, y: int, start: int, end: int) -> None:
        self._overwrite(y, start, min(end, self.columns), repeat(BLANK._replace(bg=self.cursor.attrs.bg)))

    def erase_characters(self, count: int | None = None) -> None:
        self._erase(self.cursor.y, self.cursor.x, self.cursor.x + (count or 1))

    def erase_in_line(self, how: int = 0, private: bool = False) -> None:
        self._erase(self.cursor.y, self.cursor.x if how == 0 else 0, self.cursor.x + 1 if how == 1 else self.columns)

    def erase_in_display(self, how: int = 0, *args: Any, **kwargs: Any) -> None:
        if how == 3:
            self.history.clear()
            return
        for y in range(self.cursor.y + 1 if how == 0 else 0, self.cursor.y if how == 1 else self.lines):
            self._erase(y, 0, self.columns)
        self.erase_in_line(how)

    def insert_characters(self, count: int | None = None) -> None:
        super().insert_characters(count)
        self.buffer[self.cursor.y].pop(self.columns, None)

    def repeat_character(self, count: int = 1) -> None:
        self.draw(self.buffer[self.cursor.y][self.cursor.x - 1].data * (count or 1))

    def select_graphic_rendition(self, *attrs: int) -> None:
        self.cursor.attrs = restyled(self.cursor.attrs, attrs or (0,))

    def index(self) -> None:
        if self.cursor.y == self._region()[1]:
            self.scroll_up()
        else:
            self.cursor_down()

    def scroll_up(self, count: int = 1) -> None:
        top, bottom = self._region()
        count = min(count or 1, bottom + 1 - top)
        if top == 0 and not self.is_alternate:
            self.history.extend(self.buffer[y] for y in range(count))
            self.scrolled += count
        self._shift(top, count)

    def scroll_down(self, count: int = 1) -> None:
        self._shift(self._region()[0], -(count or 1))

    def delete_lines(self, count: int | None = None) -> None:
        self._shift(self.cursor.y, count or 1)
        self.carriage_return()

    def _shift(self, first: int, up: int) -> None:
        """Moves the lines from `first` to the end of the scroll region."""
        top, bottom = self._region()
        rows = range(first, bottom + 1) if first >= top else range(0)
        kept = list(map(self.buffer.__getitem__, rows[up:] if up > 0 else rows[:up]))
        fresh: list[Line] = [StaticDefaultDict(BLANK) for _ in range(len(rows) - len(kept))]
        self.buffer.update(zip(rows, kept + fresh if up > 0 else fresh + kept, strict=True))

    def _region(self) -> tuple[int, int]:
        return self.margins or (0, self.lines - 1)

    # pyte pulls a cursor that is outside the scroll region into it.
    def cursor_up(self, count: int | None = None) -> None:
        top = self._region()[0]
        self.cursor.y = max(self.cursor.y - (count or 1), top if self.cursor.y >= top else 0)

    def cursor_down(self, count: int | None = None) -> None:
        bottom = self._region()[1]
        self.cursor.y = min(self.cursor.y + (count or 1), bottom if self.cursor.y <= bottom else self.lines - 1)

    # A terminal keeps one saved cursor, where pyte keeps a stack.
    def save_cursor(self) -> None:
        self.savepoints.clear()
        super().save_cursor()

    def restore_cursor(self) -> None:
        hidden = self.cursor.hidden
        super().restore_cursor()
        self.cursor.hidden = hidden
        self.save_cursor()

    def set_mode(self, *numbers: int, **kwargs: Any) -> None:
        if kwargs.get("private") and ALTERNATE_SCREENS.intersection(numbers) and self._main_lines is None:
            self.save_cursor()
            self._main_lines = dict(self.buffer)
            self.buffer.clear()
        super().set_mode(*_safe(numbers), **kwargs)

    def reset_mode(self, *numbers: int, **kwargs: Any) -> None:
        if kwargs.get("private") and ALTERNATE_SCREENS.intersection(numbers) and self._main_lines is not None:
            self.buffer.clear()
            self.buffer.update(self._main_lines)
            self._main_lines = None
            self.restore_cursor()
        super().reset_mode(*_safe(numbers), **kwargs)

    def write_process_input(self, data: str) -> None:
        if self.answer:
            self.answer(data)


def _safe(numbers: Iterable[int]) -> list[int]:
    """Without the modes by which a program would change the screen's width or invert it."""
    return [number for number in numbers if number not in (3, 5)]
