"""One accepted task, from its place in the queue to its outcome."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aimc.errors import Refused
from aimc.tasks.body import Body

HEARTBEAT_SECONDS = 5

Work = Callable[[Body], Awaitable[str]]
Reporter = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class Job:
    """`work` returns the closing message or raises Refused."""

    label: str
    work: Work


@dataclass(frozen=True)
class Outcome:
    """`reason` is None for a success."""

    message: str
    reason: str | None
    result: dict[str, Any]

    @property
    def ok(self) -> bool:
        return self.reason is None

    def describe(self) -> dict[str, Any]:
        failure = {} if self.ok else {"reason": self.reason}
        return {"ok": self.ok, "message": self.message, **failure, "result": self.result}


@dataclass(eq=False)
class Task:
    """`interruption` is why it must end, from the moment that is known until it has closed."""

    id: int
    job: Job
    cid: str | int | None
    progress: str = "queued"
    interruption: Refused | None = None
    outcome: Outcome | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    def describe(self) -> dict[str, Any]:
        return {"taskId": self.id, "cid": self.cid, "label": self.job.label}

    def advance(self, text: str, done: int | None = None, total: int | None = None) -> None:
        count = "" if done is None else f" ({done})" if total is None else f" ({done}/{total})"
        self.progress = text + count
        self._notify()

    def finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self._notify()

    async def wait(self, seconds: float, report: Reporter | None = None) -> None:
        """Returns when the task has closed or the time is up. Cancelling this leaves the task running."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.outcome is None:
                    changed = self._changed
                    if report:
                        await report(f"{self.job.label}: {self.progress}")
                    with suppress(TimeoutError):
                        async with asyncio.timeout(HEARTBEAT_SECONDS):
                            await changed.wait()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
