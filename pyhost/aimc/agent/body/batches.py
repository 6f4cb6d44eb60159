"""The batches of steps that the server is running, and how far each has got."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from aimc.game.link.messages import StepEnded
from aimc.game.link.steps import AnyStep, Effects
from aimc.game.link.wire import malformed
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

_batch_ids = count(1)


def suspended() -> Refused:
    """What a batch of steps fails with when its task is suspended. Whoever sent it plans again."""
    return Refused("another task took the body", Reason.SUSPENDED)


@dataclass
class StepBatch:
    steps: Sequence[AnyStep]
    after: "StepBatch | None"
    results: list[Effects] = field(default_factory=list)
    """The result of each step that is done."""
    failure: Refused | None = None
    vetoed: int | None = None
    """The index of the step that good manners forbid. Then none of the batch was sent."""
    id: int = field(default_factory=lambda: next(_batch_ids))

    @property
    def done(self) -> int:
        return len(self.results)

    @property
    def failed_at(self) -> int:
        """The index of the step that `failure` is about."""
        return self.done if self.vetoed is None else self.vetoed

    @property
    def remaining(self) -> Sequence[AnyStep]:
        """The first is the one that is running."""
        return self.steps[self.done :]

    @property
    def finished(self) -> bool:
        return self.failure is not None or self.done == len(self.steps)


class OpenBatches:
    """It does no I/O."""

    def __init__(self) -> None:
        self._batches: dict[int, StepBatch] = {}

    def add(self, batch: StepBatch) -> None:
        self._batches[batch.id] = batch

    def remaining(self) -> list[AnyStep]:
        return [step for batch in self._batches.values() for step in batch.remaining]

    def advance(self, ended: StepEnded, *, is_suspended: bool) -> tuple[AnyStep, Effects | Refused] | None:
        """The step that ended and how, or None if it is another task's. Raises Refused if the report is bad."""
        batch = self._batches.get(ended.batch)
        if batch is None or batch.finished:
            return None
        if ended.index != batch.done:
            raise malformed("step.index", f"step {batch.done} was running")
        step = batch.remaining[0]
        if ended.ok:
            batch.results.append(step.read_result(ended.data))
        elif is_suspended and ended.reason in (Reason.CANCELLED, Reason.FLED):
            batch.failure = suspended()
        else:
            batch.failure = Refused(ended.message, ended.reason)
        self._close_finished()
        return step, batch.failure or batch.results[-1]

    def fail_all(self, cause: Refused) -> None:
        for batch in self._batches.values():
            batch.failure = cause
        self._batches.clear()

    def _close_finished(self) -> None:
        for batch in list(self._batches.values()):
            # The server drops what was to follow a failure without a word.
            if batch.after and batch.after.failure:
                batch.failure = batch.after.failure
            if batch.finished:
                batch.after = None
                del self._batches[batch.id]
