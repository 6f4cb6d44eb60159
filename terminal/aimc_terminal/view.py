"""One viewer's window on a session: frames come out, and keys, pastes, the wheel and sizes go in."""

import re
import threading
import time
from abc import ABC, abstractmethod
from typing import Protocol

from aimc_terminal.console import Console
from aimc_terminal.frames import Frame, Framer

SHORTEST_GAP_SECONDS = 0.004
LONGEST_GAP_SECONDS = 0.1
QUIET_SECONDS = 1
LINES_PER_NOTCH = 3

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


class Viewer(Protocol):
    """Called on the view's own thread. While a call lasts, changes gather into the next frame."""

    def show(self, frame: Frame) -> None: ...

    def ended(self, why: str) -> None: ...


class View(ABC):
    def __init__(self, console: Console, viewer: Viewer) -> None:
        self._console = console
        self._viewer = viewer
        self.closed = False
        threading.Thread(target=self._send_frames, name="terminal-frames", daemon=True).start()

    @abstractmethod
    def type(self, text: str) -> None:
        """What one key sends."""

    @abstractmethod
    def wheel(self, notches: int, column: int, row: int) -> None:
        """Positive is up."""

    def paste(self, text: str) -> None:
        """Without control characters, by which a clipboard could end the paste and type commands."""
        self._leave_history()
        self._console.paste(re.sub(r"\r?\n", "\r", _CONTROLS.sub("", text)))

    def resize(self, columns: int, rows: int) -> None:
        self._console.resize(columns, rows)

    def close(self) -> None:
        """The session goes on."""
        self.closed = True
        self._console.touch()

    @abstractmethod
    def _leave_history(self) -> None: ...

    def _went_quiet(self) -> None:  # noqa: B027
        """The rows have changed, and then stayed as they are for a while."""

    def _lines_back(self) -> int:
        return 0

    def _last_words(self) -> str:
        return "The session has ended."

    def _report_wheel(self, notches: int, column: int, row: int) -> None:
        self._console.write(f"\x1b[<{64 if notches > 0 else 65};{column + 1};{row + 1}M" * abs(notches))

    def _send_frames(self) -> None:
        console, framer, seen, ended = self._console, Framer(), -1, False
        unchecked, checked_at = False, 0.0
        while not ended:
            with console.changed:
                quiet = console.version == seen and not console.changed.wait(QUIET_SECONDS if unchecked else None)
                if self.closed:
                    return
                began = time.thread_time()
                seen, ended = console.version, console.ended
                frame = framer.next(console.screen, self._lines_back())
            if quiet and not frame:
                self._went_quiet()
                unchecked, checked_at = False, time.monotonic()
            if frame:
                # What a check itself draws must not call for another.
                unchecked |= bool(frame["lines"]) and time.monotonic() - checked_at > LONGEST_GAP_SECONDS
                self._viewer.show(frame)
                time.sleep(min(max(SHORTEST_GAP_SECONDS, 4 * (time.thread_time() - began)), LONGEST_GAP_SECONDS))
        self._viewer.ended(self._last_words())
