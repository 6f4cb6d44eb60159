import asyncio

import pytest

from aimc.agent.tasks.task import Job
from aimc.game.link import requests
from aimc.game.link.messages import Speech
from aimc.support.errors import LinkDown, Refused
from tests.agent.tasks import scheduling
from tests.agent.tasks.scheduling import STOPPED, instant, running
from tests.support import linked

game, gateway = linked.game, linked.gateway
closings, endless, events, queue = scheduling.closings, scheduling.endless, scheduling.events, scheduling.queue


async def test_queued_tasks_run_in_order(queue, closings):
    tasks = [queue.submit(instant(), cid, queue=True) for cid in "abc"]
    assert await closings(tasks[-1]) == [("a", "done"), ("b", "done"), ("c", "done")]
    assert queue.find(tasks[0].id).outcome.message == "finished"
    assert queue.tasks == []


async def test_a_failure_empties_the_queue(queue, closings):
    queue.submit(instant(Refused("no path", "no_path")), "a")
    last = queue.submit(instant(), "b", queue=True)
    assert await closings(last) == [("a", "no_path"), ("b", "dequeued")]


async def test_a_bug_fails_the_task_and_is_logged(queue, closings, caplog):
    await queue.submit(instant(KeyError("oops")), "a").wait(30)
    assert await closings(queue.submit(instant(), "b")) == [("a", "internal_error"), ("b", "done")]
    assert "oops" in caplog.text


async def test_a_new_task_replaces_the_running_one_and_the_queue(queue, closings, endless):
    await running(queue.submit(endless, "a"))
    queue.submit(endless, "b", queue=True)
    queue.submit(instant(), "c")
    last = queue.submit(instant(), "d", queue=True)
    assert await closings(last) == [("a", "replaced"), ("b", "replaced"), ("c", "done"), ("d", "done")]


async def test_a_failure_that_is_still_closing_spares_the_task_that_replaces_it(queue, closings):
    replacement = asyncio.Future()

    async def fail(_):
        asyncio.get_running_loop().call_soon(lambda: replacement.set_result(queue.submit(instant(), "b")))
        raise Refused("no path", "no_path")

    queue.submit(Job("fail", fail), "a")
    assert await closings(await replacement) == [("a", "no_path"), ("b", "done")]


@pytest.mark.parametrize("turns", range(4))
async def test_a_task_stopped_as_it_starts_closes_once(queue, closings, endless, turns):
    task = queue.submit(endless, "a")
    for _ in range(turns):
        await asyncio.sleep(0)
    queue.stop(STOPPED)
    queue.stop(STOPPED)
    assert await closings(task) == [("a", "stopped")]


async def test_a_full_queue_refuses_and_changes_nothing(queue, closings, endless):
    tasks = [queue.submit(endless, cid, queue=True) for cid in "abc"]
    with pytest.raises(Refused, match="maxQueuedTasks"):
        queue.submit(endless, "d", queue=True)
    assert queue.stop(STOPPED) == tasks
    assert await closings(tasks[-1]) == [(cid, "stopped") for cid in "abc"]


async def test_a_stopped_task_closes_within_two_ticks_and_counts_them_from_its_start(game, queue):
    stopped = {}

    async def work(_):
        start = game.tick
        await game.link.until(lambda: game.tick >= start + 20)
        stopped.update(tick=game.tick, after=game.tick - start)
        queue.stop(STOPPED)
        await game.link.until(lambda: False)

    task = queue.submit(Job("idle", work))
    await task.wait(30)
    assert task.outcome.reason == "stopped"
    assert stopped["after"] <= task.outcome.result["ticks"] <= stopped["after"] + 2


@pytest.mark.parametrize("reason", ["died", "despawned", "link_down"])
async def test_losing_the_body_fails_every_task(game, queue, closings, endless, reason):
    await running(queue.submit(endless, "a"))
    last = queue.submit(endless, "b", queue=True)
    if reason == "died":
        await game.link.chat("/kill @e[type=aimc:agent]")
    elif reason == "despawned":
        await game.link.request(requests.DespawnAgent(drop=True))
    else:
        game.link.dropped(LinkDown())
    assert await closings(last) == [("a", reason), ("b", reason)]
    with pytest.raises(Refused):
        queue.submit(endless)


async def test_narration_says_what_starts_and_how_it_went(game, queue):
    lines = []
    game.link.on(Speech, lambda message: lines.append(message.text))
    await queue.submit(instant()).wait(30)
    await game.link.request(requests.SetNarration(on=True))
    await queue.submit(instant(Refused("no path", "no_path"))).wait(30)
    await game.link.request(requests.SetNarration(on=False))
    assert lines == ["Starting: instant", "Could not finish (instant): no path"]
