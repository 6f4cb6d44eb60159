"""Who is waiting for the game, and whether anyone is still thinking about what it last said."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")
Predicate = Callable[[], object]


class _Thinker:
    def __init__(self) -> None:
        self.waits: set[asyncio.Future[Any]] = set()

    @property
    def parked(self) -> bool:
        # A future is done from the moment it is resolved or cancelled, before its task has run again.
        return bool(self.waits) and not any(wait.done() for wait in self.waits)


_THINKER: ContextVar[_Thinker | None] = ContextVar("thinker", default=None)


class _Thought(asyncio.Task[T]):
    def __await__(self) -> Generator[Any, None, T]:
        """A thinker that awaits another is parked, or it would hold the game still while the other waits for that."""
        waits = (_THINKER.get() or _Thinker()).waits
        waits.add(self)
        try:
            return (yield from super().__await__())
        finally:
            waits.discard(self)


class Waits:
    """`changed` is called whenever `thinking` may have changed."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._waits: dict[asyncio.Future[None], Predicate] = {}
        self._thinkers: set[_Thinker] = set()

    @property
    def thinking(self) -> bool:
        return not all(thinker.parked for thinker in self._thinkers)

    def think(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        thinker = _Thinker()
        context = copy_context()
        context.run(_THINKER.set, thinker)
        task = _Thought(work, context=context)

        def finished(_: object) -> None:
            self._thinkers.remove(thinker)
            self._changed()

        task.add_done_callback(finished)
        self._thinkers.add(thinker)
        self._changed()
        return task

    async def park(self, predicate: Predicate) -> None:
        wait = asyncio.get_running_loop().create_future()
        thinker = _THINKER.get() or _Thinker()
        self._waits[wait] = predicate
        thinker.waits.add(wait)
        self._changed()
        try:
            await wait
        finally:
            del self._waits[wait]
            thinker.waits.remove(wait)
            self._changed()

    def wake(self) -> None:
        for wait, predicate in self._waits.items():
            if not wait.done():
                try:
                    if predicate():
                        wait.set_result(None)
                except Exception as error:
                    wait.set_exception(error)

    def fail(self, error: Callable[[], Exception]) -> None:
        for wait in self._waits:
            if not wait.done():
                wait.set_exception(error())
