"""Starts standing orders while the agent is idle, and notes how each run ended."""

from contextlib import suppress
from functools import partial

from aimc.agent.commands.batch import direct
from aimc.agent.commands.core.base import Context
from aimc.agent.tasks.standing_orders import StandingOrder
from aimc.agent.tasks.task import Job, Priority
from aimc.game.events import Entry
from aimc.game.link import requests
from aimc.game.link.messages import Status
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import shorten

IDLE_TICKS = 100
"""After a direct order, as the next often follows."""
STOPPED_TICKS = 2400
FAILURES_TO_TELL = 3
NO_FAULT_OF_THE_ORDER = (
    Reason.DESPAWNED, Reason.LINK_DOWN, Reason.LOST, Reason.SESSION_CHANGED, Reason.SHUTDOWN, Reason.INTERRUPTED,
    Reason.OTHER_DIMENSION,
)  # fmt: skip


class Scheduler:
    """A run is a batch of the lowest priority, whose `cid` is the order's name."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._orders = context.queue.standing_orders
        self._ordered_at: int | None = None
        context.game.link.on(Status, self._status)
        context.events.watchers.append(self._event)

    def _status(self, _: Status) -> None:
        game, tasks = self._context.game, self._context.queue.unfinished
        if any(task.priority == Priority.DIRECT_ORDER for task in tasks):
            self._ordered_at = game.tick
        is_waiting = self._ordered_at is not None and 0 <= game.tick - self._ordered_at < IDLE_TICKS
        if tasks or is_waiting or game.link.down or game.agent is None:
            return
        # Whatever uses the memory next says what is wrong with it.
        with suppress(Refused):
            if due := [order for order in self._orders.all() if order.is_due(game)]:
                self._start(min(due, key=lambda order: (order.when in (None, "idle"), order.rest_from)))

    def _start(self, order: StandingOrder) -> None:
        job = Job(f"standing order {order.name}", command=order.batch, resumes=True)
        script = partial(direct, self._context)
        self._context.queue.submit_batch(job, script, order.name, priority=Priority.STANDING_ORDER)

    def _event(self, entry: Entry) -> None:
        if entry.get("standing") and "batchId" not in entry:
            with suppress(Refused):
                if order := self._orders.find(entry["cid"]):
                    self._ended(order, entry.get("reason"), entry["message"])

    def _ended(self, order: StandingOrder, reason: str | None, message: str) -> None:
        game = self._context.game
        if reason is None:
            self._orders.put(order.after_success(game, message))
        elif reason in (Reason.STOPPED, Reason.CANCELLED):
            # An owner who says stop does not want the next order to begin either.
            for each in self._orders.all() if reason == Reason.STOPPED else [order]:
                self._orders.put(each.resting(game, max(STOPPED_TICKS, each.ticks_to_rest(game))))
        elif reason not in NO_FAULT_OF_THE_ORDER:
            self._orders.put(order.after_failure(game, message))
            if order.failures + 1 == FAILURES_TO_TELL:
                line = f"The standing order {order.name} keeps failing, so I will try it less often: {message}"
                game.link.post(requests.Notify(shorten(line)))
