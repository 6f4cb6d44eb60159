"""A task's turn with the body."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.tasks import checkpoint
from aimc.agent.tasks.task import Outcome, Task
from aimc.game.link import requests
from aimc.game.link.steps import AnyStep
from aimc.game.mirror import Game
from aimc.support.errors import AimcError, LinkDown, Refused, bug_message
from aimc.support.reasons import Reason
from aimc.support.text import shorten

log = logging.getLogger(__name__)


class Run:
    """Only the work can be cancelled; the closing always happens. `on_checkpoint` is called with each new one."""

    def __init__(self, game: Game, task: Task, on_checkpoint: Callable[[Task], None]) -> None:
        self._game = game
        self._task = task
        self._on_checkpoint = on_checkpoint
        self._body: Body | None = None
        self._started: int | None = None
        self._earlier_ticks = task.checkpoint["ticks"] if task.checkpoint else 0
        self._cancelled = False
        self._working = asyncio.create_task(self._perform())

    def cancel(self) -> None:
        if not self._cancelled and self._working.cancel():
            self._cancelled = True
            self._post(requests.Halt())

    async def finish(self) -> Outcome:
        await asyncio.wait([self._working])
        # A refusal means that the agent or the link is gone, and then the body has halted anyway.
        with suppress(Refused):
            await self._game.link.request(requests.SetTask(label=None))
        result: dict[str, Any] = {"ticks": self._ticks()}
        try:
            try:
                message = self._conclusion()
            finally:
                result |= self._release()
            outcome = Outcome(message, None, result)
        except Exception as error:
            outcome = failure(self._task, error, result)
        if not self._task.suspended:
            verdict = "Done" if outcome.ok else "Could not finish"
            self._announce(f"{verdict} ({self._task.job.label}): {outcome.message}")
        return outcome

    async def _perform(self) -> str:
        task = self._task
        task.outline.state = "running"
        task.advance("starting")
        await self._game.link.request(requests.SetTask(label=shorten(task.job.label)))
        self._started = self._game.tick
        self._announce(f"{'Resuming' if task.checkpoint else 'Starting'}: {task.job.label}")
        self._body = body = Body(self._game, self._advance)
        body.outline = task.outline
        if task.checkpoint:
            await checkpoint.restore(body, task.checkpoint)
        body.on_keep = lambda: self._keep(body)
        # After a resume the old one stands until the task has taken in what no host heard of.
        if not body.resumed:
            body.keep()
        task.advance("running")
        return await task.job.work(body)

    def _keep(self, body: Body) -> None:
        self._task.checkpoint = checkpoint.capture(body, self._ticks())
        self._on_checkpoint(self._task)

    def _ticks(self) -> int:
        return int(self._earlier_ticks) + (0 if self._started is None else max(0, self._game.tick - self._started))

    def steps_under_way(self) -> list[AnyStep]:
        return self._body.steps_under_way() if self._body else []

    def _advance(self, text: str, done: int | None, total: int | None) -> None:
        before = self._task.progress
        self._task.advance(text, done, total)
        if self._task.progress != before:
            self._post(requests.SetProgress(shorten(self._task.progress)))

    def _conclusion(self) -> str:
        if self._working.cancelled():
            raise self._task.interruption or RuntimeError("the task cancelled itself")
        return self._working.result()

    def _release(self) -> dict[str, Any]:
        if self._body is None:
            return checkpoint.report(self._task.checkpoint)
        with suppress(LinkDown):
            self._body.close()
        return dict(self._body.report())

    def _announce(self, line: str) -> None:
        self._post(requests.Notify(shorten(line)))
        if self._game.settings.narrate:
            self._post(requests.Say(shorten(line)))

    def _post(self, request: requests.AnyRequest) -> None:
        if self._game.agent and not self._game.link.down:
            self._game.link.post(request)


def failure(task: Task, error: Exception, result: dict[str, Any]) -> Outcome:
    if isinstance(error, Refused):
        return Outcome(error.message, error.reason, error.data | result)
    if isinstance(error, AimcError):
        return Outcome(str(error), Reason.BAD_INPUT, result)
    log.error("task %d (%s) crashed", task.id, task.job.label, exc_info=error)
    return Outcome(bug_message(error), Reason.INTERNAL_ERROR, result)
