"""Gives the body to one task at a time, and ends each accepted task with exactly one event."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Any

from aimc.counter import Counter
from aimc.errors import AimcError, LinkDown, Refused
from aimc.events import EventLog
from aimc.game import Game
from aimc.link import Message
from aimc.tasks.body import Body
from aimc.tasks.journal import Journal
from aimc.tasks.queue_entry import Job, Outcome, Task
from aimc.text import shorten

KEPT_RESULTS = 1000
INTERRUPTED = "interrupted, as the host was restarted; send it again to carry on"

log = logging.getLogger(__name__)


class TaskQueue:
    def __init__(self, game: Game, events: EventLog, ids: Counter, journal: Journal) -> None:
        self._journal = journal
        self._game = game
        self._events = events
        self._ids = ids
        # Interrupted tasks keep their place until they have closed, so that closing events come in order.
        self._open: deque[Task] = deque()
        self._closed: deque[Task] = deque(maxlen=KEPT_RESULTS)
        self._worker: asyncio.Task[None] | None = None
        self._run: _Run | None = None
        game.link.on("event", self._agent_event)
        game.link.on("down", lambda message: self._interrupt(message["cause"]))
        for task in journal.left_open():
            self._close(task, Outcome(INTERRUPTED, "interrupted", {"ticks": 0}))
        self._untold = list(self._closed)
        game.link.on("up", self._tell_of_interruption)

    @property
    def tasks(self) -> list[Task]:
        """The running task, then those that wait."""
        return [task for task in self._open if task.interruption is None]

    def find(self, task_id: int) -> Task | None:
        return next((task for task in (*self._open, *self._closed) if task.id == task_id), None)

    def submit(self, job: Job, cid: str | int | None = None, *, queue: bool = False) -> Task:
        """Replaces all tasks, or with `queue` goes after them. A refusal leaves them as they were."""
        self._game.require_agent()
        limit = self._game.rules.max_queued_tasks
        if queue and len(self.tasks) > limit:
            raise Refused(f"the queue is full: this server lets {limit} tasks wait (maxQueuedTasks)", "queue_full")
        task = Task(self._ids.next(), job, cid)
        if not queue:
            self._interrupt(Refused(f"replaced by task {task.id} ({job.label})", "replaced"))
        self._open.append(task)
        self._journal.record(self._open)
        if self._worker is None:
            self._worker = self._game.link.think(self._work())
        return task

    def stop(self, why: Refused) -> list[Task]:
        """Halts the body at once, and returns the tasks that will now close."""
        tasks = self.tasks
        self._interrupt(why)
        return tasks

    def _interrupt(self, why: Refused) -> None:
        for task in self.tasks:
            task.interruption = why
        if self._run:
            self._run.cancel()

    def _tell_of_interruption(self, _: Message) -> None:
        if self._untold:
            line = f"Could not finish ({self._untold[0].job.label}): {INTERRUPTED}"
            self._game.link.post({"type": "notify", "message": shorten(line)})
            self._untold = []

    def _agent_event(self, message: Message) -> None:
        if message["event"] == "died":
            self._interrupt(Refused(f"the agent died: {shorten(message['cause'])}", "died"))
        elif message["event"] == "despawned":
            self._interrupt(Refused("the agent was despawned", "despawned"))
        elif message["event"] == "spawned":
            self._interrupt(Refused("a new agent took the place of the one that had this task", "despawned"))

    async def _work(self) -> None:
        while self._open:
            task = self._open[0]
            if task.interruption:
                outcome = Outcome(task.interruption.message, task.interruption.reason, {"ticks": 0})
            else:
                self._run = _Run(self._game, task)
                outcome = await self._run.finish()
                self._run = None
            self._close(self._open.popleft(), outcome)
        self._worker = None

    def _close(self, task: Task, outcome: Outcome) -> None:
        # An interruption has emptied the queue already, and what came after it is meant to run.
        if not outcome.ok and task.interruption is None:
            self._interrupt(Refused(f"not started, as task {task.id} ({task.job.label}) failed", "dequeued"))
        self._journal.record(self._open)
        self._closed.append(task)
        task.finish(outcome)
        event = "task_done" if outcome.ok else "task_failed"
        self._events.add("event", event=event, **task.describe(), **outcome.describe())


class _Run:
    """A task's turn with the body. Only the work can be cancelled; the closing always happens."""

    def __init__(self, game: Game, task: Task) -> None:
        self._game = game
        self._task = task
        self._body: Body | None = None
        self._started: int | None = None
        self._cancelled = False
        self._working = asyncio.create_task(self._perform())

    def cancel(self) -> None:
        if not self._cancelled and self._working.cancel():
            self._cancelled = True
            self._post({"type": "halt"})

    async def finish(self) -> Outcome:
        await asyncio.wait([self._working])
        # A refusal means that the agent or the link is gone, and then the body has halted anyway.
        with suppress(Refused):
            await self._game.link.request("task", label=None)
        ticks = 0 if self._started is None else max(0, self._game.tick - self._started)
        result: dict[str, Any] = {"ticks": ticks}
        try:
            try:
                message = self._conclusion()
            finally:
                result |= self._release()
            outcome = Outcome(message, None, result)
        except Refused as refusal:
            outcome = Outcome(refusal.message, refusal.reason, refusal.data | result)
        except AimcError as error:
            outcome = Outcome(str(error), "bad_input", result)
        except Exception as error:
            log.exception("task %d (%s) crashed", self._task.id, self._task.job.label)
            outcome = Outcome(f"the host hit a bug ({error!r}); its log has the details", "internal_error", result)
        self._announce(f"{'Done' if outcome.ok else 'Could not finish'} ({self._task.job.label}): {outcome.message}")
        return outcome

    async def _perform(self) -> str:
        self._task.advance("starting")
        await self._game.link.request("task", label=shorten(self._task.job.label))
        self._started = self._game.tick
        self._announce(f"Starting: {self._task.job.label}")
        self._body = Body(self._game, self._advance)
        self._task.advance("running")
        return await self._task.job.work(self._body)

    def _advance(self, text: str, done: int | None, total: int | None) -> None:
        before = self._task.progress
        self._task.advance(text, done, total)
        if self._task.progress != before:
            self._post({"type": "progress", "text": shorten(self._task.progress)})

    def _conclusion(self) -> str:
        if self._working.cancelled():
            raise self._task.interruption or RuntimeError("the task cancelled itself")
        return self._working.result()

    def _release(self) -> dict[str, Any]:
        if self._body is None:
            return {}
        with suppress(LinkDown):
            self._body.close()
        return dict(self._body.report())

    def _announce(self, line: str) -> None:
        self._post({"type": "notify", "message": shorten(line)})
        if self._game.settings.narrate:
            self._post({"type": "say", "message": shorten(line)})

    def _post(self, message: Message) -> None:
        if self._game.agent and not self._game.link.down:
            self._game.link.post(message)
