import asyncio

import pytest

from aimc.game.link.waits import Waits


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.fixture
def waits():
    return Waits(changed=lambda: None)


async def test_work_is_thinking_before_it_has_run_and_until_it_ends(waits):
    release = asyncio.Event()
    waits.think(release.wait())
    assert waits.thinking
    await settle()
    assert waits.thinking
    release.set()
    await settle()
    assert not waits.thinking


async def test_parked_work_thinks_again_the_moment_its_predicate_holds(waits):
    arrived = []
    task = waits.think(waits.park(lambda: arrived))
    await settle()
    waits.wake()
    assert not waits.thinking
    arrived.append(True)
    waits.wake()
    assert waits.thinking
    await task


async def test_work_parked_in_a_child_task_thinks_again_the_moment_it_is_cancelled(waits):
    async def work():
        await asyncio.create_task(waits.park(lambda: False))

    task = waits.think(work())
    await settle()
    assert not waits.thinking
    task.cancel()
    assert waits.thinking
    await asyncio.wait([task])


async def test_another_callers_wait_does_not_park_the_work(waits):
    tasks = [waits.think(asyncio.Event().wait()), asyncio.create_task(waits.park(lambda: False))]
    await settle()
    assert waits.thinking
    for task in tasks:
        task.cancel()


async def test_a_predicate_that_raises_fails_only_its_own_wait(waits):
    broken, sound = (asyncio.create_task(waits.park(predicate)) for predicate in (lambda: 1 / 0, lambda: True))
    await settle()
    waits.wake()
    await sound
    with pytest.raises(ZeroDivisionError):
        await broken


async def test_work_that_awaits_other_work_is_parked_while_that_is(waits):
    arrived = []

    async def outer():
        await waits.think(waits.park(lambda: arrived))
        await asyncio.Event().wait()

    task = waits.think(outer())
    await settle()
    assert not waits.thinking
    arrived.append(True)
    waits.wake()
    for _ in range(5):
        assert waits.thinking
        await asyncio.sleep(0)
    task.cancel()
