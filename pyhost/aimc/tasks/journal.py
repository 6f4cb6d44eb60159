"""The open tasks, on disk, so that the next host can close those that a killed one left."""

import logging
from collections.abc import Iterable
from pathlib import Path

from aimc import store
from aimc.tasks.queue_entry import Job, Task

VERSION = 1

log = logging.getLogger(__name__)


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path

    def record(self, tasks: Iterable[Task]) -> None:
        try:
            store.save(self._path, VERSION, tasks=[task.describe() for task in tasks])
        except OSError as error:
            log.warning("a restart may not report open tasks, as %s cannot be written: %s", self._path, error)

    def left_open(self) -> list[Task]:
        try:
            stored = store.load(self._path, VERSION) or {"tasks": []}
            return [Task(int(each["taskId"]), Job(str(each["label"]), _lost), each["cid"]) for each in stored["tasks"]]
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.warning("the last host's open tasks are not reported, as %s cannot be read: %s", self._path, error)
            return []


async def _lost(_: object) -> str:
    raise AssertionError("a task from the journal is closed without being run")
