"""A running program and its emulated screen."""

import queue
import threading
import time

from aimc_terminal.ptys import Pty
from aimc_terminal.screen import Screen
from aimc_terminal.stream import Stream

BRACKETED_PASTE = 2004
BUSY_SECONDS = 0.002


class Console:
    """Hold `changed` to use the screen. It is notified whenever `version` rises."""

    def __init__(self, pty: Pty, screen: Screen, *, answers: bool = False) -> None:
        """With `answers`, the program is told what it asks, such as where the cursor is."""
        self.pty = pty
        self.screen = screen
        self.changed = threading.Condition()
        self.version = 0
        self.ended = False
        self._input: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        screen.answer = self.write if answers else None
        self._writer = threading.Thread(target=self._write, name="terminal-write", daemon=True)
        self._reader = threading.Thread(target=self._read, name="terminal-read", daemon=True)
        self._writer.start()
        self._reader.start()

    def write(self, text: str) -> None:
        """It never waits for the program."""
        self._input.put(text)

    def paste(self, text: str) -> None:
        """Marks it as pasted, if the program has asked for that."""
        self.write(f"\x1b[200~{text}\x1b[201~" if self.screen.has_mode(BRACKETED_PASTE) else self.pty.fitted(text))

    def resize(self, columns: int, rows: int) -> None:
        with self.changed:
            if not self.ended and (columns, rows) != (self.screen.columns, self.screen.lines):
                self.screen.resize(rows, columns)
                self.pty.resize(columns, rows)
                self.touch()

    def touch(self) -> None:
        with self.changed:
            self.version += 1
            self.changed.notify_all()

    def end(self) -> None:
        self.pty.end()
        self._reader.join(1)

    def _write(self) -> None:
        while (text := self._input.get()) is not None:
            self.pty.write(text)

    def _read(self) -> None:
        stream = Stream(self.screen)
        busy = 0.0
        try:
            while (text := self.pty.read()) is not None:
                began = time.perf_counter()
                with self.changed:
                    stream.feed(text)
                    self.touch()
                busy += time.perf_counter() - began
                if busy > BUSY_SECONDS:
                    # A flood must leave the interpreter to other threads. The program waits, and tmux skips ahead.
                    time.sleep(BUSY_SECONDS / 2)
                    busy = 0
        finally:
            with self.changed:
                self.ended = True
                self.touch()
            self.pty.end()
            self._input.put(None)
            self._writer.join()
            self.pty.close()
