"""Takes up the tasks that the last host left open in this world, or says why it cannot."""

import asyncio
import time
from functools import partial
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.commands.batch import BatchCommand, direct
from aimc.agent.commands.core.base import Context, TaskCommand
from aimc.agent.commands.core.place_names import looking_up
from aimc.agent.commands.core.registry import commands_meant_by, parse_command
from aimc.agent.tasks.handover import Handover, PreviousHost
from aimc.agent.tasks.task import Outcome, Task, Work
from aimc.game.link import requests
from aimc.game.link.messages import Up
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import shorten

MOST_CRASHES = 5
ABSENCE_MINUTES = 10
HEARTBEAT_SECONDS = 30
STEADY_BEATS = 4
"""A host that has lasted this many has not been crashed by what it resumed."""


class Resumer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._handover = Handover(context.game.link, context.queue.journal, context.events)
        self._beating = asyncio.create_task(self._beat())
        context.game.link.on(Up, self._resume)

    def close(self) -> None:
        self._beating.cancel()

    async def _beat(self) -> None:
        """Dates the open tasks, so that the next host can tell a quiet task from a long absence."""
        queue, beats = self._context.queue, 0
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            beats += 1
            for task in queue.unfinished:
                task.crashes = 0 if beats >= STEADY_BEATS else task.crashes
                queue.journal.update(task)
            queue.journal.catch_up()

    def _resume(self, up: Up) -> None:
        queue, previous = self._context.queue, PreviousHost.of(up.memo, self._context.game.memory.scope)
        stop: Refused | None = None
        broken_chain: Refused | None = None
        for task in self._left_open(previous):
            if task.interruption is None:
                was_running = task.checkpoint is not None and not task.checkpoint.get("suspended")
                task.crashes = max(0, task.crashes + was_running)
                why = stop or (broken_chain if task.is_chained else None)
                if why is None and (why := self._objection(task, previous)):
                    self._tell_owner(task, why)
                    stop = why if why.reason == Reason.STOPPED else None
                    broken_chain = why if task.is_chained else broken_chain
                task.interruption = why
            # A batch would go by a stale record, and say that it had skipped commands which it did.
            directs = _is_batch(task) and not previous.is_behind
            if _is_batch(task) and not directs:
                task.checkpoint = None
            queue.journal.update(task)
            queue.adopt(task, partial(direct, self._context) if directs else None)
        self._handover.begin(up)

    def _tell_owner(self, task: Task, why: Refused) -> None:
        line = f"Could not finish ({task.job.label}): {why.message}"
        self._context.game.link.post(requests.Notify(shorten(line)))

    def _left_open(self, previous: PreviousHost) -> list[Task]:
        queue, tasks = self._context.queue, dict[int, Task]()
        for task in (*queue.journal.left_open(self._work_of), *previous.open):
            if queue.find(task.id) is None and previous.has_ended(task):
                queue.journal.close(task, Outcome("it has ended, but its result could not be saved", "unknown", {}))
            elif queue.find(task.id) is None:
                tasks.setdefault(task.id, task)
        return list(tasks.values())

    def _objection(self, task: Task, previous: PreviousHost) -> Refused | None:
        agent = self._context.game.agent
        if previous.doubt:
            why = previous.doubt
        elif not task.can_resume:
            why = "it could not go on without doing something twice; see what is left to do, and send that"
        elif agent is None or (task.agent != agent.id and not _is_batch(task)):
            why = "the agent that had this task is gone"
        elif agent.stopped and task.checkpoint:
            return Refused("stopped", Reason.STOPPED)
        elif time.time() - task.saved_at > ABSENCE_MINUTES * 60:
            why = f"over {ABSENCE_MINUTES} minutes have passed; send it again to carry on"
        elif task.crashes >= MOST_CRASHES:
            why = f"that has happened {task.crashes} times during this task, so it is given up"
        else:
            return None
        return Refused(f"interrupted, as the host was restarted, and {why}", Reason.INTERRUPTED)

    def _work_of(self, saved: dict[str, Any]) -> Work:
        async def work(body: Body) -> str:
            await body.look_around(16)
            with looking_up(saved["places"].__getitem__):
                command = parse_command(saved["fields"], commands_meant_by(saved))
            assert isinstance(command, TaskCommand)
            return await command.plan(body.game).work(body)

        return work


def _is_batch(task: Task) -> bool:
    return task.job.command is not None and task.job.command["fields"]["type"] == BatchCommand.type
