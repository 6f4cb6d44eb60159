"""The memo that a host leaves with the server, from which the next host learns whether to believe the journal.

The server forgets it when the game ends or the owner leaves, and it can be written when the disk cannot.
"""

import json
import logging
from dataclasses import dataclass
from math import inf

from aimc.agent.tasks.journal import Journal
from aimc.agent.tasks.task import Job, Task
from aimc.game.events import EventLog
from aimc.game.link import Link, requests
from aimc.game.link.messages import Up
from aimc.support.reasons import Reason
from aimc.support.text import shorten

VERSION = 1
MOST_CHARACTERS = 4096
LABEL_CHARACTERS = 40

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PreviousHost:
    """`doubt` is why no task may be resumed. If the journal `is_behind`, `open` has the open tasks up to `through`."""

    doubt: str | None = None
    is_behind: bool = False
    open: tuple[Task, ...] = ()
    through: float = 0

    @classmethod
    def of(cls, memo: object, scope: tuple[str, str]) -> "PreviousHost":
        if memo is None:  # from a server that keeps none
            return cls()
        if memo == "":
            return cls("the game has been restarted or left since; send it again to carry on")
        doubt = "the last host could not save how far it had got; see what is left to do, and send that"
        try:
            fields = json.loads(str(memo))
            if fields["version"] == VERSION and fields["open"] is None:
                return cls()
            tasks = (Task(int(task_id), Job(str(label)), cid, scope) for task_id, cid, label in fields["open"])
            return cls(doubt, True, tuple(tasks), inf if fields["through"] is None else int(fields["through"]))
        except (ValueError, KeyError, TypeError) as error:
            log.warning("the last host's memo cannot be read: %r", error)
            return cls(doubt, True)

    def has_ended(self, task: Task) -> bool:
        """Whether the last host closed it, and could not write that down."""
        return task.id <= self.through and all(task.id != other.id for other in self.open)


class Handover:
    """Keeps the memo true, and says when the journal falls behind."""

    def __init__(self, link: Link, journal: Journal, events: EventLog) -> None:
        self._link = link
        self._journal = journal
        self._events = events
        self._posted: str | None = None
        self._trouble: str | None = None
        self._server_keeps_one = False

    def begin(self, up: Up) -> None:
        """Once the last host's tasks have been taken on, as that host's memo is then replaced."""
        self._posted, self._server_keeps_one = None, up.memo is not None
        self._journal.on_write = self._refresh
        self._refresh()

    def _refresh(self) -> None:
        trouble = self._journal.trouble
        if self._server_keeps_one and not self._link.down and (memo := self._memo()) != self._posted:
            self._link.post(requests.SetMemo(memo))
            self._posted = memo
        if trouble and not self._trouble:
            message = f"no task will outlive this host, as {trouble}"
            log.warning("%s", message)
            self._events.add("error", reason=Reason.BAD_MEMORY, message=message)
        self._trouble = trouble

    def _memo(self) -> str:
        if not self._journal.trouble:
            return json.dumps({"version": VERSION, "open": None})
        briefs, room, through = [], MOST_CHARACTERS - 100, None
        for task_id, task in sorted(self._journal.open.items()):
            brief = [task_id, task.cid, shorten(task.job.label, LABEL_CHARACTERS)]
            room -= len(json.dumps(brief)) + len(", ")
            if room < 0:
                through = task_id - 1
                break
            briefs.append(brief)
        return json.dumps({"version": VERSION, "open": briefs, "through": through})
