"""Gives the body to the first task in the queue, and suspends the one that had it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from aimc.agent.tasks import checkpoint
from aimc.agent.tasks.run import Run
from aimc.agent.tasks.task import Outcome, Task
from aimc.game.mirror import Game


class Dispatcher:
    """It only reads `line`, the open tasks in order. `on_end` must take its task out of the line."""

    def __init__(
        self, game: Game, line: Sequence[Task], on_checkpoint: Callable[[Task], None],
        on_end: Callable[[Task, Outcome], None],
    ) -> None:  # fmt: skip
        self._game = game
        self._line = line
        self._on_checkpoint = on_checkpoint
        self._on_end = on_end
        self._runs: dict[Task, Run] = {}
        self._is_working = False
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def running(self) -> Run | None:
        """The run that has the body."""
        return next((run for task, run in self._runs.items() if not task.is_suspended), None)

    def update(self) -> None:
        """Call it after each change to the line, or to a task in it."""
        if self._line and not self._is_working:
            self._is_working = True
            self._idle.clear()
            self._game.link.think(self._work())

    def cancel(self, task: Task) -> None:
        """Halts its work at once, if that has begun."""
        if run := self._runs.get(task):
            run.cancel()

    async def wait_until_idle(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._idle.wait()

    async def _work(self) -> None:
        try:
            while self._line and await self._advance():
                pass
        finally:
            self._is_working = False
            if not self._runs:
                self._idle.set()

    async def _advance(self) -> bool:
        """Makes one change. False if there is none to make before the next `update`."""
        if ending := next(filter(self._is_ending, self._line), None):
            return await self._close(ending)
        first, running = self._line[0], self.running
        if running and running.task is not first:
            await running.suspend()
        elif running:
            return False
        elif first.is_batch:
            first.advance("running")  # Wakes the batch, whose turn it is.
            return False
        elif first in self._runs:
            await self._runs[first].resume()
        else:
            # It must not drop, or build with, what the suspended tasks have a use for.
            reserved = sum((run.reserved for run in self._runs.values()), Counter[str]())
            self._runs[first] = Run(self._game, first, reserved, self._on_checkpoint, self.update)
        return True

    def _is_ending(self, task: Task) -> bool:
        return task.interruption is not None or (task in self._runs and self._runs[task].has_ended)

    async def _close(self, task: Task) -> bool:
        """False if it is still winding up. The others wait for that, so that closing events come in order."""
        run = self._runs.get(task)
        if task.is_batch or (run and not run.has_ended):
            return False
        if run:
            outcome = await run.finish()
            del self._runs[task]
        else:
            assert task.interruption is not None
            outcome = Outcome(task.interruption.message, task.interruption.reason, checkpoint.report(task.checkpoint))
        self._on_end(task, outcome)
        return True
