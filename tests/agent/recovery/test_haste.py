import asyncio

import pytest

from aimc.agent.recovery.haste import MOST_FLIGHTS, despite_flights
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


def after(*reasons):
    left = list(reasons)

    async def work():
        if left:
            raise Refused("it was stopped", left.pop(0))
        return "arrived"

    return asyncio.run(despite_flights(work))


def test_it_goes_on_after_flights():
    assert after(*[Reason.FLED] * MOST_FLIGHTS) == "arrived"


@pytest.mark.parametrize("reasons", [[Reason.FLED, Reason.NO_PATH], [Reason.FLED] * (MOST_FLIGHTS + 1)])
def test_another_failure_or_endless_flights_end_it(reasons):
    with pytest.raises(Refused) as failure:
        after(*reasons)

    assert failure.value.reason == reasons[-1]
