"""Holds a task still while another has the body, and brings the body back before it goes on."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from aimc.game.link import requests
from aimc.game.mirror import Game
from aimc.game.world.geometry import Point


class Break(Protocol):
    """Something that a task does for its own sake. Its work is held meanwhile, as it is when another task cuts in."""

    def is_due(self) -> bool: ...
    async def take(self) -> None: ...


class Turn:
    """Whether it is a task's turn with the body. Each wait of its `Body` goes through `until`.

    A suspended task may finish a thought, such as a search, but it sends no step and gets past no wait.
    """

    def __init__(self, game: Game) -> None:
        self.go_back: Callable[[Point], Awaitable[None]] | None = None
        """Takes the body to where the task left it."""
        self.suspensions = 0
        """A plan that was made before this last rose may start from the wrong place."""
        self._game = game
        self._suspended_at: int | None = None
        self._ticks_away = 0
        self._left_at: Point | None = None
        self._resumes_anywhere = False
        # A plugin's task may wait in several coroutines. One takes the body back, while the others stay held.
        self._returning: object = None
        self._is_abandoned = False
        self._break: Break | None = None
        self._is_break_due = self._is_on_break = self._is_halting = False

    @property
    def has_lost_its_steps(self) -> bool:
        """Whether steps that are cancelled now were halted for another task, or for a break."""
        return self.is_suspended or self._is_halting

    @property
    def is_suspended(self) -> bool:
        return self._suspended_at is not None

    @property
    def may_act(self) -> bool:
        return self._lets_through(asyncio.current_task()) and self._left_at is None

    @property
    def ticks(self) -> int:
        """A clock that leaves out each suspension, and the way back from it."""
        return (self._game.tick if self._suspended_at is None else self._suspended_at) - self._ticks_away

    def suspend(self) -> None:
        self._suspended_at = self._game.tick
        self.suspensions += 1

    def note_place(self) -> None:
        """Once the body has halted. A task that had yet to set out for an earlier place keeps that one."""
        if self._left_at is None and (agent := self._game.agent):
            self._left_at = agent.x, agent.y, agent.z

    def note_flight(self, place: Point) -> None:
        """The body has fled from that place, and the task goes on as after a suspension."""
        self.suspensions += 1
        self._left_at = self._left_at or place

    def resume(self) -> None:
        assert self._suspended_at is not None
        self._ticks_away += self._game.tick - self._suspended_at
        self._suspended_at = None

    def abandon(self) -> None:
        """The task is cancelled while suspended, so a wait in its cleanup would never end."""
        self._is_abandoned = True

    @contextmanager
    def resuming_anywhere(self, anywhere: bool = True) -> Iterator[None]:
        """For work that finds its own way from wherever the body is, and so need not be brought back."""
        before, self._resumes_anywhere = self._resumes_anywhere, anywhere
        try:
            yield
        finally:
            self._resumes_anywhere = before

    @contextmanager
    def taking_breaks(self, for_what: Break) -> Iterator[None]:
        before, self._break = self._break, self._break or for_what
        try:
            yield
        finally:
            self._break = before

    async def wait(self) -> None:
        """Comes before a request that uses the body without a step, such as `give`."""
        await self.until(lambda: True)

    async def until(self, predicate: Callable[[], object]) -> None:
        """Returns when the task has the body, back in its place, and the predicate holds."""
        waiter = asyncio.current_task()

        def is_due() -> object:
            if self._is_abandoned or not self._lets_through(waiter):
                return self._is_abandoned
            if self._break and not (self._is_break_due or self._is_on_break or (waiter and waiter.cancelling())):
                self._is_break_due = self._break.is_due()
            return self._is_break_due or self._left_at or predicate()

        while True:
            await self._game.link.until(is_due)
            if self._is_abandoned:
                raise asyncio.CancelledError
            if self._is_break_due and self._lets_through(waiter):
                await self._take_break(waiter)
            elif self.may_act:
                return
            elif self._lets_through(waiter):
                await self._return(waiter)

    def _lets_through(self, waiter: object) -> bool:
        return not self.is_suspended and self._returning in (None, waiter)

    async def _take_break(self, waiter: object) -> None:
        assert self._break is not None
        before, self._returning, began = self._returning, waiter, self.ticks
        self._is_break_due, self._is_on_break, self._is_halting = False, True, True
        self.suspensions += 1
        try:
            await self._game.link.request(requests.Halt())
            self.note_place()
            place, self._left_at, self._is_halting = self._left_at, None, False
            with self.resuming_anywhere(False):
                await self._break.take()
            # Even work that finds its own way may not be allowed to climb out of a shelter.
            if place and self.go_back:
                await self.go_back(place)
        finally:
            self._returning, self._is_on_break, self._is_halting = before, False, False
            self._ticks_away += self.ticks - began

    async def _return(self, waiter: object) -> None:
        place, self._left_at = self._left_at, None
        if place is None or self.go_back is None or self._resumes_anywhere:
            return
        before, self._returning, began = self._returning, waiter, self.ticks
        try:
            await self.go_back(place)
        finally:
            self._returning = before
            self._ticks_away += self.ticks - began
