"""What went wrong in a plugin, and telling the player of it."""

import logging
import re
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aimc.agent.commands.core.base import Context
from aimc.game.link import Message, requests
from aimc.game.link.messages import Up
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import shorten

REPORTS_A_MINUTE = 20

_FRAME = re.compile(r'File "(.*)", line (\d+) in (\S+)')

log = logging.getLogger(__name__)


@dataclass
class Fault(Exception):
    """`kind` is an exception's class. `functions` are the plugin's own that were running when its process ended."""

    text: str
    file: str | None = None
    line: int | None = None
    kind: str = ""
    trace: str = ""
    functions: list[str] = field(default_factory=list)
    fatal: bool = False
    """It ended the plugin's process, and has been reported."""

    @classmethod
    def at(cls, hook: Message, text: str) -> "Fault":
        return cls(text, hook["file"], hook["line"])

    @classmethod
    def from_dump(cls, text: str, dump: str, root: str) -> "Fault":
        """From what `faulthandler` wrote: each thread's stack, innermost first, in ASCII, with the main thread last."""
        for stack in reversed(dump.split("most recent call first")):
            own = [frame for frame in _FRAME.findall(stack) if frame[0].startswith(escaped(root))]
            if own:
                file = re.sub(r"\\(x..|u.{4}|U.{8})", lambda code: chr(int(code[1][1:], 16)), _tail(own[0][0], root))
                return cls(text, root + file, int(own[0][1]), trace=dump, functions=[frame[2] for frame in own])
        return cls(text, trace=dump)

    def blames(self, hook: Message) -> bool:
        return not self.functions or escaped(hook["function"]) in self.functions

    def spell(self, plugin: str) -> str:
        place = (Path(self.file).name if self.file else plugin) + (f", line {self.line}" if self.line else "")
        return shorten(": ".join(filter(None, (place, self.kind, self.text))), 600)

    def describe(self, plugin: str) -> dict[str, Any]:
        return {"message": self.spell(plugin), "file": self.file, "line": self.line}

    def refusal(self, plugin: str) -> Refused:
        return Refused(self.spell(plugin), Reason.PLUGIN_ERROR, {"file": self.file, "line": self.line})


def escaped(text: str) -> str:
    return text.encode("ascii", "backslashreplace").decode()


def _tail(path: str, root: str) -> str:
    # On Windows a separator may be followed by what looks like an escape.
    tail = path.removeprefix(escaped(root))
    return tail.replace("\\", "/", 1) if tail.startswith("\\") else tail


class Reports:
    """Puts faults in the event log, the host's log and the owner's chat."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._recent: dict[str, deque[float]] = {}
        self._untold: deque[str] = deque(maxlen=REPORTS_A_MINUTE)
        self.latest: dict[str, Fault] = {}
        context.game.link.on(Up, lambda _: self._flush())

    def fault(self, plugin: str, fault: Fault, *, aloud: bool = True) -> None:
        """Of a running plugin, which may have one each tick."""
        self.latest[plugin] = fault
        times = self._recent.setdefault(plugin, deque())
        while times and times[0] < time.monotonic() - 60:
            times.popleft()
        if len(times) < REPORTS_A_MINUTE:
            times.append(time.monotonic())
            self.tell(plugin, fault, aloud=aloud)
            if len(times) == REPORTS_A_MINUTE:
                self.tell(plugin, Fault("it fails often, so not every failure is reported; GET /plugins has the last"))

    def tell(self, plugin: str, fault: Fault, reason: str = Reason.PLUGIN_ERROR, *, aloud: bool = True) -> None:
        log.warning("%s\n%s", fault.spell(plugin), fault.trace)
        self._context.events.add("error", reason=reason, plugin=plugin, **fault.describe(plugin))
        if aloud:
            self._untold.append(shorten(fault.spell(plugin)))
            self._flush()

    def loaded(self, plugin: str) -> None:
        """Those that load before the host has reached the game are no news."""
        if not (link := self._context.game.link).down:
            link.post(requests.Notify(shorten(f"{plugin} is loaded")))

    def forget(self, plugin: str) -> None:
        self._recent.pop(plugin, None)
        self.latest.pop(plugin, None)

    def _flush(self) -> None:
        link = self._context.game.link
        while self._untold and not link.down:
            link.post(requests.Notify(self._untold.popleft()))
