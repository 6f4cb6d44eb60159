"""Shows how a task is getting on: a bar on a terminal, and otherwise a line for each change."""

import os
import time
from contextlib import suppress
from typing import Any, TextIO

from aimc.support.text import one_line

BAR_WIDTH = 20
LINE_SECONDS = 1
"""The least time between plain lines."""


class Progress:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._shown = ""
        self._due = 0.0
        self._beats = 0

    def show(self, status: dict[str, Any]) -> None:
        """`status` is the answer to task_status."""
        text = one_line(status["message"])
        if self._live:
            self._beats += 1
            self._draw(_clip(f"{bar(fraction(status['data']['steps']), self._beats)} {text}", self._columns() - 1))
        elif text != self._shown and time.monotonic() >= self._due:
            print(text, file=self._stream, flush=True)
            self._shown, self._due = text, time.monotonic() + LINE_SECONDS

    def close(self) -> None:
        if self._live and self._shown:
            self._draw("")

    def _draw(self, line: str) -> None:
        # Spaces rather than an escape sequence, which an older Windows console would print.
        print(f"\r{' ' * (self._columns() - 1)}\r{line}", end="", file=self._stream, flush=True)
        self._shown = line

    def _columns(self) -> int:
        with suppress(OSError):
            return os.get_terminal_size(self._stream.fileno()).columns or 80
        return 80


def fraction(step: dict[str, Any]) -> float | None:
    """How much of a tree of steps is done, counting each child alike. None if the task does not say."""
    if step["state"] == "done":
        return 1
    if children := step.get("children"):
        earlier: int = step.get("earlier", 0)
        later: int = step.get("later", 0)
        return (earlier + sum(fraction(child) or 0 for child in children)) / (earlier + len(children) + later)
    return min(1.0, float(step.get("done", 0) / step["total"])) if step.get("total") else None


def bar(done: float | None, beats: int) -> str:
    if done is None:
        return f"[{(' ' * (beats % (BAR_WIDTH - 2)) + '<=>'):{BAR_WIDTH}}]"
    return f"[{'#' * int(done * BAR_WIDTH):-<{BAR_WIDTH}}] {done:4.0%}"


def _clip(line: str, columns: int) -> str:
    """A line that wrapped could not be drawn over. Any character beyond ASCII may take two columns."""
    line = line[:columns]
    return line[: columns - sum(not character.isascii() for character in line)]
