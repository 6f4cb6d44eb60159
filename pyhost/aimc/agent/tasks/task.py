"""One accepted task, from its place in the queue to its outcome."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.body.progress import ProgressNode
from aimc.agent.tasks.checkpoint import Checkpoint
from aimc.support.errors import Refused

HEARTBEAT_SECONDS = 5

Work = Callable[[Body], Awaitable[str]]
Reporter = Callable[[str], Awaitable[None]]


async def _no_work(_: Body) -> str:
    raise AssertionError("a batch, or a task that is known only by its record, never has the body")


@dataclass(frozen=True)
class Job:
    """`work` returns the closing message or raises Refused. `TaskCommand.perform` fills in the rest."""

    label: str
    work: Work = _no_work
    command: dict[str, Any] | None = None
    """What the next host needs to plan it again."""
    resumes: bool = False
    retries: bool = False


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
    """`interruption` is why it must end, from the moment that is known until it has closed.

    `scope` is its world and owner, `agent` the id of the agent that was given it, and `batch` the batch that it is
    part of. It has a `checkpoint` once it has begun, and is `suspended` if this host has left it to the next.
    """

    id: int
    job: Job
    cid: str | int | None
    scope: tuple[str, str] = ("", "")
    agent: str | None = None
    batch: "Task | None" = None
    checkpoint: Checkpoint | None = None
    crashes: int = 0
    saved_at: float = 0
    suspended: bool = False
    progress: str = "queued"
    interruption: Refused | None = None
    outcome: Outcome | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.outline = ProgressNode(self.job.label)

    @property
    def can_resume(self) -> bool:
        """Whether another host could carry on with it and do nothing twice."""
        job, done = self.job, self.checkpoint
        return job.command is not None and (done is None or job.resumes or (job.retries and not done["acted"]))

    def describe(self) -> dict[str, Any]:
        batch = {"batchId": self.batch.id} if self.batch else {}
        return {"taskId": self.id, "cid": self.cid, "label": self.job.label, **batch}

    def closing(self, outcome: Outcome) -> dict[str, Any]:
        """The fields of its closing event."""
        return {"event": "task_done" if outcome.ok else "task_failed", **self.describe(), **outcome.describe()}

    def advance(self, text: str, done: int | None = None, total: int | None = None) -> None:
        count = "" if done is None else f" ({done})" if total is None else f" ({done}/{total})"
        self.progress = text + count
        if done is not None and not self.outline.children:
            self.outline.done, self.outline.total = done, total
        self._notify()

    def finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.outline.end(ok=outcome.ok)
        self._notify()

    def interrupt(self, why: Refused) -> None:
        self.interruption = why
        self._notify()

    def suspend(self) -> None:
        self.suspended = True
        self._notify()

    async def until(self, predicate: Callable[[], object]) -> None:
        """The predicate is tested whenever the task changes."""
        while not predicate():
            await self._changed.wait()

    async def wait(self, seconds: float, report: Reporter | None = None) -> None:
        """Returns when the task has closed or the time is up. Cancelling this leaves the task running."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (self.outcome or self.suspended):
                    changed = self._changed
                    if report:
                        await report(f"{self.job.label}: {self.progress}")
                    with suppress(TimeoutError):
                        async with asyncio.timeout(HEARTBEAT_SECONDS):
                            await changed.wait()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
