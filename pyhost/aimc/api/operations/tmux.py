"""The `/tmux` routes and `tmux_` tools."""

import asyncio
import json
from abc import abstractmethod
from bisect import bisect
from collections.abc import Sequence
from dataclasses import asdict
from itertools import accumulate
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from aimc.agent.commands.core.base import Answer, Context, Operation
from aimc.agent.commands.core.forms import WHOLE, Flag
from aimc.api.terminal_bridge.service import Terminal
from aimc.support.errors import BadInput, Refused
from aimc_terminal.errors import TerminalError

MOST_CHARACTERS = 38_000

# The limit also makes pydantic refuse a lone surrogate, which has no UTF-8.
Text = Annotated[str, Field(max_length=1 << 20)]
Name = Annotated[Text | None, Field(description="The default session if left out")]
Keys = Annotated[
    list[Text], Field(max_length=1000), BeforeValidator(lambda keys: keys.split() if isinstance(keys, str) else keys)
]


class TerminalOperation(Operation):
    needs_token = True
    terminal: ClassVar[Terminal]

    @abstractmethod
    def run(self, terminal: Terminal, name: str) -> Answer:
        """On a thread of its own."""

    async def perform(self, context: Context) -> Answer:
        field = "name" if hasattr(self, "name") else "session"
        name = getattr(self, field, None)
        try:
            name = self.terminal.default_session if name is None else name
            return {"ok": True, **await asyncio.to_thread(self.run, self.terminal, name)}
        except TerminalError as error:
            if wrong := {"bad_name": field, "bad_key": "keys", "bad_command": "command"}.get(error.reason):
                raise BadInput(wrong, error.message) from None
            raise Refused(error.message, error.reason) from None

    @staticmethod
    def synonym(key: str) -> str:
        return {"name": "session", "session": "name"}.get(key, key)


class ListSessions(TerminalOperation):
    """List the terminal sessions on the player's machine."""

    read_only = True

    def run(self, terminal: Terminal, name: str) -> Answer:
        sessions = [asdict(session) for session in terminal.sessions.all()]
        shown = sessions[: _how_many_fit(sessions)]
        return {
            "backend": terminal.sessions.backend().name, "sessions": shown,
            **({"omitted": len(sessions) - len(shown)} if shown != sessions else {}),
            **({"message": terminal.sessions.advice} if terminal.sessions.advice else {}),
        }


class CreateSession(TerminalOperation):
    """Start a terminal session on the player's machine."""

    name: Name = None
    command: Text | None = Field(None, description="A shell command; empty for a shell, and the default if left out")

    def run(self, terminal: Terminal, name: str) -> Answer:
        terminal.create(name, self.command)
        return {"message": f"created {name}. {terminal.sessions.advice}".rstrip(". "), "name": name}


class KillSession(TerminalOperation):
    """End a terminal session and what runs in it."""

    name: Text

    def run(self, terminal: Terminal, name: str) -> Answer:
        terminal.sessions.kill(name)
        return {"message": f"killed {name}"}


class Send(TerminalOperation):
    """Type in a terminal session: the text exactly as given, then the keys, then Enter if asked."""

    session: Name = None
    text: Text = ""
    keys: Keys = Field([], description="tmux's names, such as C-c, Escape or Up")
    enter: Flag = False

    def run(self, terminal: Terminal, name: str) -> Answer:
        keys = [*self.keys, "Enter"] if self.enter else self.keys
        if not self.text and not keys:
            raise BadInput("text", "there is nothing to send; give `text`, `keys` or `enter`")
        terminal.sessions.send(name, self.text, keys)
        return {"message": f"sent to {name}"}


class Capture(TerminalOperation):
    """Read a terminal session's screen as text."""

    read_only = True

    session: Name = None
    lines: Annotated[int, Field(ge=0, le=10_000, description="Lines of history to include"), WHOLE] = 0

    def run(self, terminal: Terminal, name: str) -> Answer:
        lines = terminal.sessions.capture(name, self.lines).split("\n")
        omitted = len(lines) - _how_many_fit(lines[::-1])
        return {"session": name, "text": "\n".join(lines[omitted:]), **({"omitted": omitted} if omitted else {})}


def _how_many_fit(entries: Sequence[object]) -> int:
    return bisect(list(accumulate(len(json.dumps(entry)) + 1 for entry in entries)), MOST_CHARACTERS)


TOOLS: dict[str, type[Operation]] = {
    "tmux_sessions": ListSessions,
    "tmux_create": CreateSession,
    "tmux_kill": KillSession,
    "tmux_send": Send,
    "tmux_capture": Capture,
}

ROUTES: dict[tuple[str, str], type[Operation]] = {
    ("GET", "/tmux/sessions"): ListSessions,
    ("POST", "/tmux/sessions"): CreateSession,
    ("DELETE", "/tmux/sessions/{name}"): KillSession,
    ("POST", "/tmux/send"): Send,
    ("GET", "/tmux/capture"): Capture,
}
