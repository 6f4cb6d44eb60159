"""Keeps days of work from ending because monsters stand in its way for one night."""

from collections.abc import Awaitable, Callable

from aimc.agent.body.body import Body
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

WAIT_TICKS = 1200
MOST_WAITS = 12
"""With no work done in between. Together they outlast a night."""


async def outwaiting_monsters(body: Body, work: Callable[[], Awaitable[None]]) -> None:
    """Whenever `work` fails with `fled`, it waits where it has fled to, and then begins it again."""
    waits = 0
    while True:
        before = body.ledger.broken.total() + body.ledger.placed.total()
        try:
            return await work()
        except Refused as failure:
            has_worked = body.ledger.broken.total() + body.ledger.placed.total() > before
            waits = 1 if has_worked else waits + 1
            if failure.reason != Reason.FLED or waits > MOST_WAITS:
                raise
        body.progress("waiting for the monsters in its way to go")
        await body.pause(WAIT_TICKS)
