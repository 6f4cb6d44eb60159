"""stop, task_status, task_wait and task_cancel."""

from typing import Annotated, Any

from pydantic import Field

from aimc.agent.body.progress import describe as describe_steps
from aimc.agent.commands.core.base import DEFAULT_WAIT_MS, Action, Answer, Context, Milliseconds
from aimc.agent.commands.core.forms import WHOLE
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.agent.tasks.task import Task
from aimc.game.link import Reply
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason

STOP_WAIT_SECONDS = 5
Timeout = Annotated[Milliseconds, Field(description="Milliseconds; under 300, seconds")]


def seconds_of(timeout: float) -> float:
    return timeout if timeout < 300 else timeout / 1000


def require_task(context: Context, task_id: int) -> Task:
    if task := context.queue.find(task_id):
        return task
    raise BadInput("taskId", f"no task {task_id}; the host keeps only the latest results")


class Stop(Action):
    """Halt the agent, end its task and empty its queue."""

    type = "stop"
    topic = Topic.TASKS
    usage = PARSED_BY_SERVER

    async def run(self, context: Context) -> Reply:
        context.game.link.require_up()
        tasks = context.queue.stop(Refused("stopped", Reason.STOPPED))
        if not tasks:
            return Reply("nothing was running")
        await tasks[-1].wait(STOP_WAIT_SECONDS)
        queued = f" and {len(tasks) - 1} queued" if len(tasks) > 1 else ""
        return Reply(f"stopped {tasks[0].job.label}{queued}", {"stopped": [task.id for task in tasks]})


class _OfATask(Action):
    task_id: Annotated[int, Field(ge=0, le=2**53), WHOLE] | None = None

    @staticmethod
    def synonym(key: str) -> str:
        return {"id": "taskid", "task": "taskid", "timeoutms": "timeout"}.get(key, key)

    def _task(self, context: Context) -> Task | None:
        """Without an id, the running task or its batch, and otherwise the last to end."""
        if self.task_id is not None:
            return require_task(context, self.task_id)
        queue = context.queue
        current = next(iter(queue.tasks or queue.unfinished), None)
        return (current.batch or current) if current else queue.latest


class TaskStatus(_OfATask):
    """A task's progress as a tree of steps, and the queue. Without `taskId`, the running task or else the last."""

    type = "task_status"
    topic = Topic.TASKS
    bare_tool = True
    read_only = True

    async def run(self, context: Context) -> Reply:
        task, tasks = self._task(context), context.queue.tasks
        queue = [each.describe() for each in tasks[1:] if each is not tasks[0].batch]
        if task is None:
            return Reply("it has had no task", {"state": "idle", "queue": queue})
        # A batch is as far as its own task.
        current = next((each for each in tasks if each.batch is task), task)
        state, progress = "suspended" if current.is_suspended else task.state, current.progress
        data: dict[str, Any] = {**task.describe(), "state": state, "queue": queue}
        data["steps"] = describe_steps(task.outline, progress if state in ("running", "suspended") else None)
        if task.outcome:
            return Reply(f"{task.job.label}: {state}: {task.outcome.message}", data | task.outcome.describe())
        doing = [node.label for node in task.outline.running_path()]
        return Reply(f"{' > '.join(doing)}: {progress}", data | {"progress": progress})


class TaskWait(_OfATask):
    """Wait for a task, by default the running one, to end, or fetch its result. The task goes on if time runs out."""

    type = "task_wait"
    topic = Topic.TASKS
    bare_tool = True
    read_only = True
    timeout: Timeout = DEFAULT_WAIT_MS

    async def perform(self, context: Context) -> Answer:
        if (task := self._task(context)) is None:
            return await super().perform(context)
        seconds = seconds_of(self.timeout) if "timeout" in self.model_fields_set else self.wait_timeout_ms / 1000
        return await context.outcome_of(task, seconds)

    async def run(self, context: Context) -> Reply:
        raise Refused("there is no task to wait for", Reason.NO_TASK)


class TaskCancel(_OfATask):
    """End one task, running or queued, by default the running one. The others go on; `stop` ends them all."""

    type = "task_cancel"
    topic = Topic.TASKS
    bare_tool = True

    async def run(self, context: Context) -> Reply:
        task = self._task(context)
        if task is None or (task.outcome and self.task_id is None):
            return Reply("nothing was running")
        if task.outcome:
            raise Refused(f"task {task.id} ({task.job.label}) has ended already: {task.outcome.message}", Reason.ENDED)
        context.queue.cancel(task)
        await task.wait(STOP_WAIT_SECONDS)
        return Reply(f"cancelled {task.job.label}", task.describe() | (task.outcome.describe() if task.outcome else {}))
