"""Sessions by name, in tmux where there is one and in plain pseudo-terminals where there is not."""

import re
import threading
from collections.abc import Sequence
from pathlib import Path

from aimc_terminal import programs
from aimc_terminal.backend import Backend, Session
from aimc_terminal.errors import TerminalError, quoted
from aimc_terminal.keys import tmux_name
from aimc_terminal.plain import Plain
from aimc_terminal.view import View, Viewer

_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,63}")


class Sessions:
    """Any thread may call it. Each call may block, and raises TerminalError."""

    def __init__(self, tmux_program: str = "tmux") -> None:
        self.advice = ""
        """Why tmux is not in use, as of the last call."""
        self._tmux_program = tmux_program
        self._plain = Plain()
        self._tmux: Backend | None = None
        self._changing = threading.Lock()

    def backend(self) -> Backend:
        """A tmux that is installed meanwhile is used once no plain session runs."""
        if self._tmux is None and not self._plain.sessions():
            self._tmux, self.advice = _find_tmux(self._tmux_program)
        return self._tmux or self._plain

    def all(self) -> list[Session]:
        return self.backend().sessions()

    def create(self, name: str, command: str, folder: Path, columns: int = 120, rows: int = 40) -> None:
        """The user's shell runs `command`, or is itself the session if that is empty."""
        check_name(name)
        if "\0" in command:
            raise TerminalError("a command cannot hold a NUL character", "bad_command")
        programs.require(command)
        with self._changing:
            if any(session.name == name for session in self.all()):
                raise TerminalError(f"there is already a session {quoted(name)}", "session_exists")
            self.backend().create(name, command, folder, columns, rows)

    def kill(self, name: str) -> None:
        self.backend().kill(self._named(name))

    def send(self, name: str, text: str = "", keys: Sequence[str] = ()) -> None:
        """Nothing is sent if a key is unknown."""
        for key in keys:
            tmux_name(key)
        # If typed, a tab would complete a word and a line break would send half of a message.
        as_paste = bool(re.search(r"[\t\n]", text.rstrip("\n"))) and "\x1b" not in text
        with self._changing:
            self.backend().send(self._named(name), text, keys, as_paste=as_paste)

    def capture(self, name: str, history: int = 0) -> str:
        """The screen as text, after that many lines from above it."""
        return "\n".join(self.backend().capture(self._named(name), history)).rstrip("\n")

    def open(self, name: str, columns: int, rows: int, viewer: Viewer) -> View:
        return self.backend().open(self._named(name), columns, rows, viewer)

    def close(self) -> None:
        """Ends the plain sessions. Those in tmux go on."""
        for session in self._plain.sessions():
            self._plain.kill(session)

    def _named(self, name: str) -> Session:
        """The user's own sessions may have names that `create` refuses."""
        sessions = self.all()
        for session in sessions:
            if session.name == name:
                return session
        check_name(name)
        known = ", ".join(quoted(session.name) for session in sessions[:20]) or "none"
        raise TerminalError(f"there is no session {quoted(name)}; the sessions are: {known}", "no_session")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        rule = "use 1 to 64 letters (A to Z), digits, `_` and `-`, and do not start with `-`"
        raise TerminalError(f"{quoted(name)} cannot name a session; {rule}", "bad_name")


def _find_tmux(name: str) -> tuple[Backend | None, str]:
    if programs.WINDOWS:
        return None, "Windows has no tmux, so sessions end when the host does."
    problem = f"{quoted(name)} was not found"
    if program := programs.find(name):
        from aimc_terminal.tmux import OLDEST, Tmux
        from aimc_terminal.tmux_server import TmuxServer

        server = TmuxServer(str(Path(program).absolute()))
        if server.version >= OLDEST:
            return Tmux(server), ""
        problem = f"{quoted(name)} is too old"
    return None, f"{problem}, so sessions end when the host does. To keep them, {programs.TMUX_ADVICE}."
