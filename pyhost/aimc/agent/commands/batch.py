"""batch: several commands in one call. It has an id, a closing event and a record like any task."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from aimc.agent.body.progress import ProgressNode
from aimc.agent.commands.core.base import Answer, Command, Context, TaskCommand, refuse_both
from aimc.agent.commands.core.forms import Flag, squash
from aimc.agent.commands.core.registry import Commands, commands_meant_by, parse_command
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.task_control import TaskCancel, TaskWait
from aimc.agent.tasks.task import Job, Outcome, Task
from aimc.game.mirror import Game
from aimc.support.errors import AimcError, BadInput, Forbidden, Refused
from aimc.support.reasons import Reason

MOST_COMMANDS = 64


def _parsed(given: object, among: Commands | None = None) -> list[Command]:
    """Raises BadInput, which pydantic lets through, so that the error names the command."""
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if not isinstance(given, list) or not 1 <= len(given) <= MOST_COMMANDS:
        raise BadInput("commands", f"must be a list of 1 to {MOST_COMMANDS} commands")
    commands = []
    for index, raw in enumerate(given):
        field = f"commands[{index}]"
        if not isinstance(raw, Mapping):
            raise BadInput(field, "must be a JSON object with a `type`")
        # Before it is read, as deep nesting would overflow the stack.
        if any(squash(key) == "type" and squash(str(value)) == BatchCommand.type for key, value in raw.items()):
            raise BadInput(field, "a batch cannot hold another")
        try:
            commands.append(parse_command(raw, among))
        except BadInput as error:
            raise BadInput(f"{field}.{error.field}", error.message) from None
        if isinstance(commands[-1], TaskWait | TaskCancel):
            raise BadInput(field, f"`{commands[-1].type}` cannot be in a batch, which waits for its own tasks")
    return commands


def _readable(given: object) -> object:
    _parsed(given)
    return given


CommandList = Annotated[Any, BeforeValidator(_readable), WithJsonSchema({"type": "array", "items": {"type": "object"}})]


class BatchCommand(TaskCommand):
    """Run commands in order, waiting for each task, and stop at the first failure. All are checked first."""

    type = "batch"
    topic = Topic.TASKS
    bare_tool = True
    resumes = True
    commands: CommandList = Field(description="Each as for agent_command")
    wait: Flag = Field(True, description="Answer when it is done")

    @staticmethod
    def synonym(key: str) -> str:
        return "commands" if key == "steps" else key

    async def _located(self, context: Context) -> "BatchCommand":
        """Each command looks up its own names in its turn, as an earlier one may give them."""
        return self

    def parts(self) -> list[Command]:
        return _parsed(self.commands)

    def plan(self, game: Game) -> Job:
        commands = _parsed(self.commands)
        for index, command in enumerate(commands):
            try:
                # What stands in the way now may be gone when its turn comes.
                with suppress(Refused):
                    command.check(game)
            except BadInput as error:
                raise BadInput(f"commands[{index}].{error.field}", error.message) from None
        return Job(f"batch of {len(commands)}", resumes=True)

    async def perform(self, context: Context) -> Answer:
        context.game.link.require_up()
        commands = _parsed(self.commands)
        for command in commands:
            command.admit(context)
        job = replace(self.plan(context.game), command=self.saved() | {"power": context.power})
        queue = self.queue or commands[0].queue
        cut_in = self.cut_in or (isinstance(commands[0], TaskCommand) and commands[0].cut_in)
        refuse_both(queue=queue, cut_in=cut_in)
        has_task = any(isinstance(command, TaskCommand) for command in commands)
        script = partial(direct, context)
        batch = context.queue.submit_batch(job, script, self.cid, queue=queue, cut_in=cut_in, has_task=has_task)
        return await self.acknowledge(context, batch)


async def direct(context: Context, batch: Task) -> Outcome:
    """Runs a batch, or what an earlier host left of it."""
    saved = batch.job.command
    assert saved is not None
    fields = {BatchCommand.synonym(squash(key)): value for key, value in saved["fields"].items() if value is not None}
    context = replace(context, power=saved["power"], report=None)
    return await _Director(context, batch, _parsed(fields["commands"], commands_meant_by(saved))).run()


class _Director:
    def __init__(self, context: Context, batch: Task, commands: list[Command]) -> None:
        self._context = context
        self._batch = batch
        self._commands = commands
        # `begun` says that the next command has been sent, and `task` which task that started.
        self._state = batch.checkpoint = batch.checkpoint or {"results": [], "begun": False, "task": None}
        self._results: list[Answer] = self._state["results"]

    async def run(self) -> Outcome:
        batch, results, total = self._batch, self._results, len(self._commands)
        batch.outline.state, batch.outline.total = "running", total
        batch.outline.children = [ProgressNode(command.type) for command in self._commands]
        for index, command in enumerate(self._commands):
            if index == len(results):
                # A task that has cut in comes first, even before a command that happens at once.
                await batch.until(lambda: batch.interruption or self._context.queue.has_turn(batch))
                if batch.interruption and not self._state["begun"]:
                    return self._outcome(batch.interruption.message, batch.interruption.reason)
                batch.outline.children[index].state = "running"
                batch.advance(command.type, index, total)
                results.append({"type": command.type, **await self._perform(command, index)})
                self._save(begun=False, task=None)
            batch.outline.children[index].end(ok=results[index]["ok"])
            if not results[index]["ok"]:
                message = f"command {index + 1} of {total} ({command.type}) failed: {results[index]['message']}"
                return self._outcome(message, results[index].get("reason", Reason.FAILED), failedIndex=index)
            batch.outline.done = index + 1
        return self._outcome(f"did all {total}; the last: {results[-1]['message']}", None)

    async def _perform(self, command: Command, index: int) -> Answer:
        queue = self._context.queue
        if not self._state["begun"]:
            self._save(begun=True)
            answer = await self._answer(command)
            if not (isinstance(command, TaskCommand) and "taskId" in answer):
                return answer
            self._save(task=answer["taskId"])
        own = (task for task in queue.unfinished if task.batch is self._batch)
        task = queue.find(self._state["task"]) if self._state["task"] else next(own, None)
        if task is None:
            message = "the host was restarted, and cannot tell whether this was done"
            return {"ok": False, "message": message, "reason": Reason.INTERRUPTED}
        self._batch.outline.children[index] = task.outline
        await task.until(lambda: task.outcome or task.left_to_next_host)
        if task.outcome is None:
            raise Refused("the host is shutting down", Reason.SHUTDOWN)
        return {**task.outcome.describe(), "taskId": task.id, **({} if task.cid is None else {"cid": task.cid})}

    async def _answer(self, command: Command) -> Answer:
        try:
            answer = await command.model_copy(update={"wait": False, "queue": False}).answer(self._context)
        except AimcError as error:
            reason = Reason.FORBIDDEN if isinstance(error, Forbidden) else Reason.BAD_INPUT
            return {"ok": False, "message": str(error), "reason": reason}
        if answer.pop("images", None):
            answer["message"] += " (a batch leaves out the pictures; send this alone to get them)"
        return answer

    def _save(self, **changes: object) -> None:
        self._state |= changes
        self._context.queue.journal.update(self._batch)

    def _outcome(self, message: str, reason: str | None, **more: object) -> Outcome:
        ticks = sum(each.get("result", {}).get("ticks", 0) for each in self._results)
        skipped = len(self._commands) - len(self._results)
        return Outcome(message, reason, {"ticks": ticks, "results": self._results, "skipped": skipped, **more})
