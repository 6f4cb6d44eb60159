"""Puts a draft's steps in the order of work: like with like, the mine last, and other jobs while a furnace burns."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from aimc.planning.items.steps import Pickup, Stage, Step, TripStep
from aimc.planning.items.ways import Way

DUG_AHEAD = 800
"""Blocks of digging for which it makes pickaxes beforehand. Those for all of a long dig would fill every slot."""


def schedule(steps: Sequence[Step], *, underground: bool) -> list[Step]:
    """A step that has a pickup is split in two. The pickup's ticks are what is left of the wait."""
    return _Scheduler(steps, underground).run()


class _Waiting(NamedTuple):
    due: float
    pickup: Pickup
    finishes: list[int]


class _Scheduler:
    """It knows the steps by their numbers in the draft."""

    def __init__(self, steps: Sequence[Step], underground: bool) -> None:
        self._steps = steps
        self._underground = underground
        self._after = _prerequisites(steps)
        self._before_a_wait: set[int] = set()
        for number in reversed(range(len(steps))):
            if steps[number].wait or number in self._before_a_wait:
                self._before_a_wait |= self._after[number]
        self._left = {number for number, step in enumerate(steps) if not isinstance(step, Pickup)}
        self._ready = {number for number in self._left if not self._after[number]}
        self._followers: dict[int, list[int]] = defaultdict(list)
        for number in self._left:
            for earlier in self._after[number]:
                self._followers[earlier].append(number)
        self._waiting = [_Waiting(step.wait, step, [n]) for n, step in enumerate(steps) if isinstance(step, Pickup)]
        self._clock = 0.0
        self._last_way: Way | None = None

    def run(self) -> list[Step]:
        order: list[Step] = []
        while self._left or self._waiting:
            ready = sorted(self._ready)
            fitting = [number for number in ready if self._fits(self._steps[number])]
            order.append(self._begin(min(fitting, key=self._urgency), ready) if fitting else self._pick_up())
            self._clock += order[-1].ticks
        return order

    def _fits(self, step: Step) -> bool:
        return not self._waiting or step.fits_in(min(each.due for each in self._waiting) - self._clock, self._last_way)

    def _urgency(self, number: int) -> tuple[Stage, bool, float, int]:
        step = self._steps[number]
        if not isinstance(step, TripStep):
            return step.stage, False, 0, number
        # Once it is below ground, all trips rank alike and the nearest goes first.
        stage = Stage.ABROAD if step.trip.level else Stage.SURFACE if self._underground else step.stage
        return stage, number not in self._before_a_wait, step.trip.ticks, number

    def _begin(self, first: int, ready: list[int]) -> Step:
        step, parts = self._steps[first], [first]
        for number in ready:
            if number != first and step.joins(self._steps[number]):
                step = step.joined(self._steps[number])
                parts.append(number)
        self._left.difference_update(parts)
        self._ready.difference_update(parts)
        if isinstance(step, TripStep):
            self._last_way = step.way
            self._underground |= step.trip.is_deep
        if pickup := step.pickup():
            self._waiting.append(_Waiting(self._clock + step.ticks + step.wait, pickup, parts))
            return replace(step, gives=Counter())
        self._finish(parts)
        return step

    def _finish(self, numbers: list[int]) -> None:
        for number in numbers:
            for follower in self._followers[number]:
                self._after[follower].remove(number)
                if not self._after[follower]:
                    self._ready.add(follower)

    def _pick_up(self) -> Step:
        self._waiting.sort(key=lambda each: each.due)
        due, pickup, finishes = self._waiting.pop(0)
        self._finish(finishes)
        return replace(pickup, ticks=max(pickup.ticks, due - self._clock))


def _put_first(step: int, others: list[int], after: list[set[int]]) -> None:
    """Before those of the others that it does not itself wait for."""
    awaited = {step}
    for number in reversed(range(step + 1)):
        awaited |= after[number] if number in awaited else set()
    for other in set(others) - awaited:
        after[other].add(step)


def _put_off_spare_pickaxes(steps: Sequence[Step], after: list[set[int]]) -> None:
    dug, last_dig, pickaxes = 0, 0, set[str]()
    for number, step in enumerate(steps):
        if step.kind == "dig":
            dug, last_dig = dug + step.count, number
            pickaxes.add(step.gear[0])
        elif dug >= DUG_AHEAD and not pickaxes.isdisjoint(step.gives):
            after[number].add(last_dig)


def _prerequisites(steps: Sequence[Step]) -> list[set[int]]:
    """Each waits for all earlier steps that give what it takes or works with. Any order that keeps to this works."""
    givers: dict[object, list[int]] = defaultdict(list)
    after = []
    for number, step in enumerate(steps):
        after.append({giver for need in (*step.takes, *step.gear, step.way) for giver in givers[need]})
        for each in step.provides:
            givers[each].append(number)
    _put_off_spare_pickaxes(steps, after)
    for number, step in enumerate(steps):
        if step.borrows:
            _put_first(number, [n for n in range(number) if step.borrows in steps[n].takes], after)
    return after
