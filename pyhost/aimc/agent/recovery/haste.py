"""Drops do not wait, so it takes no break on its way to them, and a flight does not end the trip."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from aimc.support.errors import Refused
from aimc.support.reasons import Reason

Result = TypeVar("Result")

MOST_FLIGHTS = 20


class NoBreaks:
    """A `Turn` asks only the outermost of its breaks, so this keeps `obtain` from sheltering."""

    def is_due(self) -> bool:
        return False

    async def take(self) -> None:
        """It is never due."""


async def despite_flights(work: Callable[[], Awaitable[Result]]) -> Result:
    """Begins the work again from where it has fled to."""
    for _ in range(MOST_FLIGHTS):
        try:
            return await work()
        except Refused as failure:
            if failure.reason != Reason.FLED:
                raise
    return await work()
