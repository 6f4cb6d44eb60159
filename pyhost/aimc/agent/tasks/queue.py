"""Gives the body to one task at a time, and ends each accepted task with exactly one event."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable

from aimc.agent.tasks import checkpoint
from aimc.agent.tasks.journal import Journal
from aimc.agent.tasks.run import Run, failure
from aimc.agent.tasks.task import Job, Outcome, Task
from aimc.game.events import EventLog
from aimc.game.link.messages import AgentEvent, Down
from aimc.game.link.steps import AnyStep
from aimc.game.mirror import Game
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.sequence import IdSequence
from aimc.support.text import shorten

KEPT_RESULTS = 1000
CANCELLED = "cancelled"

Script = Callable[[Task], Awaitable[Outcome]]
"""What a batch does. A task that it submits is the batch's own."""


class TaskQueue:
    """A batch joins the queue with its first task, and then keeps the place behind its own tasks until it ends."""

    def __init__(self, game: Game, events: EventLog, ids: IdSequence, journal: Journal) -> None:
        self.journal = journal
        self._game = game
        self._events = events
        self._ids = ids
        # Interrupted tasks keep their place until they have closed, so that closing events come in order.
        self._open: deque[Task] = deque()
        self._closed: deque[Task] = deque(maxlen=KEPT_RESULTS)
        self._batches: dict[object, Task] = {}
        self._worker: asyncio.Task[None] | None = None
        self._run: Run | None = None
        events.inherited = journal.closing_events()
        game.link.on(AgentEvent, self._agent_event)
        game.link.on(Down, self._link_down)

    @property
    def tasks(self) -> list[Task]:
        """The running task, then those that wait."""
        return [task for task in self._open if task.interruption is None]

    @property
    def unfinished(self) -> list[Task]:
        """Also those that are closing, and the batches that have not joined the queue."""
        return [*self._open, *(batch for batch in self._batches.values() if batch not in self._open)]

    @property
    def latest(self) -> Task | None:
        return self._closed[-1] if self._closed else None

    def steps_under_way(self) -> list[AnyStep]:
        return self._run.steps_under_way() if self._run else []

    def find(self, task_id: int) -> Task | None:
        known = (task for task in (*self.unfinished, *self._closed) if task.id == task_id)
        return next(known, None) or self.journal.closed(task_id)

    def submit(self, job: Job, cid: str | int | None = None, *, queue: bool = False) -> Task:
        """Replaces all tasks, or with `queue` goes after them. A refusal leaves them as they were."""
        self._game.require_agent()
        batch = self._batches.get(asyncio.current_task())
        if batch not in self._open:
            self._require_room(queue)
        task = self._new(job, cid, batch)
        if batch not in self._open:
            self._join(batch or task, queue)
        if batch:
            self._open.insert(self._open.index(batch), task)
            task.interruption = batch.interruption
        self.journal.add(task)
        self._kick()
        return task

    def submit_batch(self, job: Job, script: Script, cid: str | int | None, *, queue: bool) -> Task:
        self._require_room(queue)
        batch = self._new(job, cid, None)
        self.journal.add(batch)
        self.adopt(batch, script, queue=queue)
        return batch

    def adopt(self, task: Task, script: Script | None = None, *, queue: bool = True) -> None:
        """Takes on a task that has its id already."""
        self._ids.skip_to(task.id)
        if queue:
            self._open.append(task)
        if script:
            self._batches[asyncio.create_task(self._direct(task, script))] = task
        self._kick()

    def stop(self, why: Refused) -> list[Task]:
        """Halts the body at once, and returns the tasks that will now close. A batch does not stop itself."""
        asking = self._batches.get(asyncio.current_task())
        return self._interrupt(why, (task for task in self.unfinished if task is not asking))

    def cancel(self, task: Task) -> None:
        """Ends one task, or a batch and its own task. Those behind it go on."""
        self._interrupt(Refused(CANCELLED, CANCELLED), (each for each in self.unfinished if task in (each, each.batch)))
        if not self._has_turn(task):
            for waiting in list(self._open):
                if task in (waiting, waiting.batch) and waiting not in self._batches.values():
                    self._close(waiting, _unstarted(waiting))

    async def suspend(self, seconds: float) -> None:
        """Halts the body and leaves the tasks to the next host, unless that could not resume the one that runs."""
        if all(task.can_resume for task in self.tasks):
            for task in self.tasks:
                task.crashes = -1
                self.journal.update(task)
                task.suspend()
        self.stop(Refused("interrupted, as the host is shutting down", Reason.SHUTDOWN))
        if self._worker:
            await asyncio.wait([self._worker], timeout=seconds)

    def _has_turn(self, task: Task) -> bool:
        return task not in self._open or task in (self._open[0], self._open[0].batch)

    def _new(self, job: Job, cid: str | int | None, batch: Task | None) -> Task:
        agent = self._game.agent
        return Task(self._ids.next(), job, cid, self._game.memory.scope, agent.id if agent else None, batch)

    def _require_room(self, queue: bool) -> None:
        limit = self._game.rules.max_queued_tasks
        if queue and len(self.tasks) > limit:
            raise Refused(f"the queue is full: this server lets {limit} tasks wait (maxQueuedTasks)", Reason.QUEUE_FULL)

    def _join(self, task: Task, queue: bool) -> None:
        if not queue:
            self._interrupt(Refused(f"replaced by task {task.id} ({task.job.label})", Reason.REPLACED), self._open)
        self._open.append(task)

    def _interrupt(self, why: Refused, candidates: Iterable[Task]) -> list[Task]:
        tasks = [task for task in candidates if task.interruption is None]
        for task in tasks:
            task.interrupt(why)
            self.journal.update(task)
        if self._run and self._open[0] in tasks:
            self._run.cancel()
        return tasks

    def _link_down(self, message: Down) -> None:
        self.stop(message.cause)

    def _agent_event(self, message: AgentEvent) -> None:
        # A batch that is between tasks may have spawned or despawned the agent itself.
        tasks = list(self._open)[1:] if self._open and self._open[0] in self._batches.values() else self._open
        if message.event == "died":
            cause = shorten(str(message.details.get("cause", "unknown")))
            self._interrupt(Refused(f"the agent died: {cause}", Reason.DIED), self._open)
        elif message.event == "despawned":
            self._interrupt(Refused("the agent was despawned", Reason.DESPAWNED), tasks)
        elif message.event == "spawned":
            self._interrupt(
                Refused("a new agent took the place of the one that had this task", Reason.DESPAWNED), tasks
            )

    def _kick(self) -> None:
        if self._worker is None and self._open:
            self._worker = self._game.link.think(self._work())

    async def _work(self) -> None:
        while self._open and (task := self._open[0]) not in self._batches.values():
            if task.interruption:
                outcome = _unstarted(task)
            else:
                self._run = Run(self._game, task, self.journal.update)
                outcome = await self._run.finish()
                self._run = None
            self._close(task, outcome)
        if self._open:
            self._open[0].advance("running")  # wakes the batch whose turn it is
        self._worker = None

    async def _direct(self, batch: Task, script: Script) -> None:
        await batch.until(lambda: batch.interruption or self._has_turn(batch))
        try:
            outcome = await script(batch)
        except Exception as error:
            outcome = failure(batch, error, {"ticks": 0})
        del self._batches[asyncio.current_task()]
        self._close(batch, outcome)
        self._kick()

    def _close(self, task: Task, outcome: Outcome) -> None:
        if task in self._open:
            self._open.remove(task)
            # An interruption has emptied the queue already, or is meant to spare what comes after it.
            if not outcome.ok and task.interruption is None and outcome.reason != CANCELLED:
                why = Refused(f"not started, as task {task.id} ({task.job.label}) failed", Reason.DEQUEUED)
                self._interrupt(why, self._open)
        if task.suspended:
            return
        self.journal.close(task, outcome, self._events.cursor + 1)
        self._closed.append(task)
        task.finish(outcome)
        self._events.add("event", **task.closing(outcome))


def _unstarted(task: Task) -> Outcome:
    assert task.interruption is not None
    return Outcome(task.interruption.message, task.interruption.reason, checkpoint.report(task.checkpoint))
