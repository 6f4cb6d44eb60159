"""Puts a draft's steps in the order of work: like with like, the mine last, and other jobs while a furnace burns."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from aimc.planning.items.fieldwork import SHORT_DIG
from aimc.planning.items.source_index import Way
from aimc.planning.items.steps import Step
from aimc.planning.items.workshop import LOAD_TICKS


def schedule(steps: Sequence[Step], logs: Container[str], *, underground: bool) -> list[Step]:
    """A `smelt` is split into the loading and a `collect`, whose ticks are what is left of the wait."""
    return _Scheduler(steps, logs, underground).run()


class _Scheduler:
    def __init__(self, steps: Sequence[Step], logs: Container[str], underground: bool) -> None:
        self._logs = logs
        self._steps = steps
        self._underground = underground
        self._after = _prerequisites(steps)
        self._feeds_furnace: set[int] = set()
        for index in reversed(range(len(steps))):
            if steps[index].kind == "smelt" or index in self._feeds_furnace:
                self._feeds_furnace |= self._after[index]
        self._left = [index for index, step in enumerate(steps) if step.kind != "collect"]
        self._done: set[int] = set()
        self._clock = 0.0
        self._last_way: Way | None = None
        self._burning = [(step.burn, step, [index]) for index, step in enumerate(steps) if step.kind == "collect"]
        """When each is done, its `collect`, and the steps that this finishes."""

    def run(self) -> list[Step]:
        order: list[Step] = []
        while self._left or self._burning:
            ready = [index for index in self._left if self._after[index] <= self._done]
            fitting = [index for index in ready if self._fits(self._steps[index])]
            order.append(self._begin(min(fitting, key=self._urgency), ready) if fitting else self._collect())
            self._clock += order[-1].ticks
        return order

    def _fits(self, step: Step) -> bool:
        """Whether it is worth leaving the furnaces for."""
        if not self._burning or step.kind == "craft":
            return True
        wait = min(due for due, _, _ in self._burning) - self._clock
        trip = step.ticks if step.outing is None else 0 if step.way is self._last_way else step.outing.trip
        return step.kind != "smelt" and 2 * trip < wait

    def _urgency(self, index: int) -> tuple[int, bool, float, int]:
        step = self._steps[index]
        if step.outing is None:
            return ("withdraw", "craft", "smelt").index(step.kind), False, 0, index
        is_deep = step.kind == "dig" or step.outing.dug > SHORT_DIG
        # On the surface it fells its wood first, and goes down last. Below, it does what is nearest.
        stage = 0 if self._underground else -1 if step.outing.quarry in self._logs else is_deep
        return 4 + stage, index not in self._feeds_furnace, step.outing.trip, index

    def _begin(self, first: int, ready: list[int]) -> Step:
        step, parts = self._steps[first], [first]
        for index in ready:
            if index != first and step.joins(self._steps[index]):
                step = step.joined(self._steps[index])
                parts.append(index)
        self._left = [index for index in self._left if index not in parts]
        if step.outing:
            self._last_way = step.way
            self._underground = self._underground or step.outing.dug > SHORT_DIG
        if step.kind != "smelt":
            self._done.update(parts)
            return step
        [(item, count)] = step.gives.items()
        collect = Step("collect", item, count, LOAD_TICKS, step.gives, at=step.at)
        self._burning.append((self._clock + step.ticks + step.burn, collect, parts))
        return replace(step, gives=Counter())

    def _collect(self) -> Step:
        self._burning.sort(key=lambda each: each[0])
        due, step, parts = self._burning.pop(0)
        self._done.update(parts)
        return replace(step, ticks=max(step.ticks, due - self._clock))


def _prerequisites(steps: Sequence[Step]) -> list[set[int]]:
    """Each waits for all earlier steps that give what it takes or works with. Any order that keeps to this works."""
    givers: dict[object, list[int]] = defaultdict(list)
    after = []
    for index, step in enumerate(steps):
        after.append({giver for need in (*step.takes, *step.gear, step.way) for giver in givers[need]})
        for item in (*step.gives, *([step.way] if step.kind == "dig" else [])):
            givers[item].append(index)
    return after
