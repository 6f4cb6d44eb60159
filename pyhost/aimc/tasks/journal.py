"""The tasks, in the host's memory, so that the next host can carry on with those that this one leaves open."""

import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from aimc import store
from aimc.errors import Refused
from aimc.memory import Memory
from aimc.tasks.queue_entry import Job, Outcome, Task, Work

KEPT_RESULTS = 100
_TASK = "world = ? AND owner = ? AND id = ?"

log = logging.getLogger(__name__)


class Journal:
    """Tasks run without it if the memory cannot be used. `old_file` is where earlier releases listed open tasks."""

    def __init__(self, memory: Memory, old_file: Path | None = None) -> None:
        self._memory = memory
        self._old_file = old_file
        self._warned = False

    def add(self, task: Task) -> None:
        job = {key: getattr(task.job, key) for key in ("label", "command", "resumes", "retries")}
        order = {"job": job, "cid": task.cid, "agent": task.agent, "batch": task.batch and task.batch.id}
        with self._unless_unusable(), self._memory.database() as database:
            database.execute("REPLACE INTO tasks VALUES (?, ?, ?, ?, NULL)", (*_key(task), json.dumps(order)))
            _update(database, task)

    def update(self, task: Task) -> None:
        if not (task.suspended or task.outcome):
            with self._unless_unusable(), self._memory.database() as database:
                _update(database, task)

    def close(self, task: Task, outcome: Outcome) -> None:
        order = {"job": {"label": task.job.label}, "cid": task.cid}
        with self._unless_unusable(), self._memory.database() as database:
            row = (*_key(task), json.dumps(order), json.dumps(asdict(outcome)))
            database.execute("REPLACE INTO tasks VALUES (?, ?, ?, ?, ?)", row)
            database.execute(f"DELETE FROM progress WHERE {_TASK}", _key(task))
            closed = "SELECT rowid FROM tasks WHERE world = ? AND owner = ? AND outcome NOT NULL ORDER BY rowid DESC"
            database.execute(f"DELETE FROM tasks WHERE rowid IN ({closed} LIMIT -1 OFFSET {KEPT_RESULTS})", task.scope)

    def left_open(self, work_of: Callable[[dict[str, Any]], Work]) -> list[Task]:
        """This world's and owner's, in the order of the queue, where a batch comes after its own task."""
        tasks: dict[int, Task] = {}
        query = "SELECT id, task, progress FROM tasks NATURAL JOIN progress WHERE world = ? AND owner = ? ORDER BY id"
        for task_id, *texts in self._rows(query, self._memory.scope):
            try:
                order, state = map(json.loads, texts)
                job = Job(work=work_of(order["job"]["command"]), **order["job"])
                task = Task(task_id, job, order["cid"], self._memory.scope, order["agent"], tasks.get(order["batch"]))
                task.checkpoint, task.crashes, task.saved_at = state["checkpoint"], state["crashes"], state["savedAt"]
                task.interruption = state["ending"] and Refused(*state["ending"])
                tasks[task_id] = task
            except (ValueError, KeyError, TypeError) as error:
                log.warning("task %d is not resumed, as its record cannot be read: %r", task_id, error)
        return sorted(tasks.values(), key=lambda task: ((task.batch or task).id, task.batch is None))

    def closed(self, task_id: int) -> Task | None:
        query = f"SELECT task, outcome FROM tasks WHERE {_TASK} AND outcome NOT NULL"
        for texts in self._rows(query, (*self._memory.scope, task_id)):
            order, outcome = map(json.loads, texts)
            task = Task(task_id, Job(order["job"]["label"]), order["cid"])
            task.finish(Outcome(**outcome))
            return task
        return None

    def take_old_tasks(self) -> list[Task]:
        """Those that an earlier release left open. It stored no commands, so they can only be closed."""
        try:
            if self._old_file is None or (stored := store.load(self._old_file, 1)) is None:
                return []
            tasks = [Task(int(each["taskId"]), Job(str(each["label"])), each["cid"]) for each in stored["tasks"]]
            self._old_file.unlink()
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.warning("the last host's open tasks are not reported, as %s cannot be read: %s", self._old_file, error)
            return []
        return tasks

    def _rows(self, query: str, values: Sequence[object]) -> list[Any]:
        with self._unless_unusable(), self._memory.database() as database:
            return database.execute(query, values).fetchall()
        return []

    @contextmanager
    def _unless_unusable(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if not self._warned:
                log.warning("tasks will not outlive this host, as %s", refusal.message)
            self._warned = True


def _key(task: Task) -> tuple[str, str, int]:
    return *task.scope, task.id


def _update(database: Connection, task: Task) -> None:
    task.saved_at = time.time()
    ending = task.interruption and [task.interruption.message, task.interruption.reason]
    state = {"checkpoint": task.checkpoint, "crashes": task.crashes, "savedAt": task.saved_at, "ending": ending}
    database.execute("REPLACE INTO progress VALUES (?, ?, ?, ?)", (*_key(task), json.dumps(state)))
