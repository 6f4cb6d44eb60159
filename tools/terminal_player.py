"""A player at the sandbox's terminal screen, and a tmux of their own. For tests, benchmarks and pictures."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from aimc.game.link.gateway import Address, Gateway, Message
from aimc.sandbox.launcher import PlayerGateway
from aimc.support.errors import AimcError

SHIFT, CONTROL, ALT = 1, 2, 4
ESCAPE, ENTER, TAB, BACKSPACE, LEFT, UP, F10 = 256, 257, 258, 259, 263, 265, 299
MARGIN = 4


@contextmanager
def private_tmux() -> Iterator[None]:
    """Meanwhile, `tmux` means a server of its own, here and in each process that is started."""
    before = {name: os.environ.pop(name) for name in ("TMUX", "TMUX_PANE", "TMUX_TMPDIR") if name in os.environ}
    # A socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="aimc-", dir="/tmp" if os.name == "posix" else None) as folder:
        os.environ["TMUX_TMPDIR"] = folder
        try:
            yield
        finally:
            if os.listdir(folder):  # noqa: PTH208
                subprocess.run(["tmux", "kill-server"], capture_output=True, check=False)
            del os.environ["TMUX_TMPDIR"]
            os.environ.update(before)


def tmux(*arguments: str) -> str:
    """A server that this starts has none of the user's settings, and stays while it has no session."""
    start = ["tmux", "-u", "-f", os.devnull, "start-server", ";", "set-option", "-s", "exit-empty", "off", ";"]
    return subprocess.run([*start, *arguments], capture_output=True, encoding="utf-8", check=True).stdout


@contextmanager
def at_screen(player: PlayerGateway) -> Iterator["Player"]:
    with Gateway(Address(*player.screen)) as gateway:
        seated = Player(gateway)
        seated.until(lambda seen: "host is not up" not in (seen["message"] or ""), "a host")
        try:
            yield seated
        finally:
            if seated.look()["open"]:
                seated.press(F10)


class Player:
    def __init__(self, gateway: Gateway) -> None:
        self.gateway = gateway
        self.text_size = 16

    def act(self, kind: str, **fields: object) -> None:
        self.gateway.call("act", json.dumps([{"type": kind, **fields}]))

    def open(
        self, name: str, columns: int = 80, rows: int = 24, *, command: str = "", create: bool = False,
        shell: bool = False,
    ) -> None:
        target = {"name": name, "command": command, "create": create, "shell": shell}
        self.act("open", target=target, wish={"textSize": self.text_size})
        self.resize(columns, rows)
        self.until(lambda seen: any(lines(seen)) or seen["message"], "a first frame")

    def resize(self, columns: int, rows: int) -> None:
        self.act("fit", x=self.text_size // 2 * columns + 2 * MARGIN, y=self.text_size * (rows + 1) + 2 * MARGIN)

    def press(self, key: int, modifiers: int = 0) -> None:
        self.act("press", key=key, modifiers=modifiers)

    def type(self, text: str) -> None:
        """A key and then its character, as GLFW reports them."""
        events: list[Message] = []
        for character in text:
            key = ENTER if character == "\n" else ord(character.upper()) if character.isascii() else -1
            events.append({"type": "press", "key": key})
            events += [] if key == ENTER else [{"type": "char", "text": character}]
        self.gateway.call("act", json.dumps(events))

    def look(self) -> Message:
        return self.gateway.call("look")

    def changes(self, seen: int = -1, timeout_ms: int = 100) -> int:
        """How many messages the host has sent, once that is more than `seen`."""
        return int(self.gateway.call("await", seen, timeout_ms)["changes"])

    def settle(self, quiet_ms: int) -> None:
        seen = -1
        while seen != (seen := self.changes(seen, quiet_ms)):
            pass

    def until(self, holds: Callable[[Message], Any], what: str, seconds: float = 30) -> Message:
        deadline, changes = time.monotonic() + seconds, self.changes()
        while not holds(seen := self.look()):
            if time.monotonic() > deadline:
                raise AimcError("\n".join([f"waited in vain for {what}: {seen['message']}", *lines(seen)]))
            time.sleep(0.02)
            changes = self.changes(changes)
        return seen

    def sees(self, text: str) -> Message:
        return self.until(lambda seen: text in "\n".join(lines(seen)), repr(text))


def lines(seen: Message) -> list[str]:
    return ["".join(cell[0] for cell in row).rstrip(" ") for row in seen["cells"]]
