"""Which task has the body when one cuts in, and what ends which."""

import asyncio

import pytest

from aimc.agent.tasks.task import Job, Priority
from aimc.game.link import requests
from aimc.game.link.steps import Dig
from aimc.game.world.geometry import NETHER
from aimc.support.errors import Refused
from tests.agent.tasks import scheduling
from tests.agent.tasks.scheduling import AGENT, STOPPED, instant, running
from tests.support import linked

game, gateway = linked.game, linked.gateway
closings, endless, events, queue = scheduling.closings, scheduling.endless, scheduling.events, scheduling.queue


def lasting(ticks, error=None):
    async def work(body):
        await body.stand(ticks)
        if error:
            raise error
        return "finished"

    return Job("lasting", work)


async def test_tasks_run_by_priority_and_the_latest_to_cut_in_runs_first(queue, closings):
    last = queue.submit(instant(), "standing", priority=Priority.STANDING_ORDER)
    queue.submit(instant(), "order")
    queue.submit(instant(), "care", priority=Priority.SELF_CARE)
    queue.submit(instant(), "cut", cut_in=True)
    queue.submit(instant(), "later cut", cut_in=True)
    assert await closings(last) == [(cid, "done") for cid in ("care", "later cut", "cut", "order", "standing")]


async def test_an_order_suspends_a_standing_order_and_waits_for_self_care(queue, closings, endless):
    standing = queue.submit(endless, "standing", priority=Priority.STANDING_ORDER)
    await running(standing)
    await running(queue.submit(endless, "old"))
    care = queue.submit(endless, "care", priority=Priority.SELF_CARE)
    await running(care)
    new = queue.submit(instant(), "new")
    assert (queue.tasks, standing.state, new.state) == ([care, new, standing], "suspended", "queued")
    queue.cancel(care)
    await new.wait(30)
    await linked.eventually(lambda: standing.state == "running")
    queue.stop(STOPPED)
    reasons = dict(await closings(standing))
    assert reasons == {
        "old": "replaced",
        "care": "cancelled",
        "new": "done",
        "standing": "stopped",
    }


@pytest.mark.parametrize("how", [{"cut_in": True}, {"priority": Priority.SELF_CARE}])
async def test_a_task_that_cuts_in_and_fails_leaves_the_others(queue, closings, how):
    async def work(body):
        queue.submit(lasting(5, Refused("no path", "no_path")), "b", **how)
        await body.stand(5)
        return "finished"

    queue.submit(Job("first", work), "a")
    last = queue.submit(instant(), "c", queue=True)
    assert await closings(last) == [("b", "no_path"), ("a", "done"), ("c", "done")]


async def test_an_order_that_fails_leaves_a_standing_order(queue, closings):
    last = queue.submit(instant(), "standing", priority=Priority.STANDING_ORDER)
    queue.submit(instant(Refused("no path", "no_path")), "order")
    assert await closings(last) == [("order", "no_path"), ("standing", "done")]


@pytest.mark.parametrize("reason", ["stopped", "replaced", "died"])
@pytest.mark.parametrize("turns", [0, 2, None])
async def test_both_tasks_end_once(game, queue, closings, endless, reason, turns):
    first = queue.submit(endless, "a")
    await running(first)
    second = queue.submit(endless, "b", cut_in=True)
    for _ in range(turns or 0):
        await asyncio.sleep(0)
    if turns is None:
        await running(second)
    if reason == "stopped":
        queue.stop(STOPPED)
    elif reason == "replaced":
        await queue.submit(instant(), "c").wait(30)
    else:
        await game.link.chat(f"/kill {AGENT}")
    assert (await closings(first))[:2] == [("b", reason), ("a", reason)]
    assert queue.unfinished == []


async def test_cancelling_a_suspended_task_leaves_the_steps_of_the_running_one_alone(queue, closings):
    async def untidy(body):
        queue.submit(Job("cancel", cancel_it), "b", cut_in=True)
        try:
            await body.stand(1000)
        finally:
            body.halt()
            await body.stand(1)

    async def cancel_it(body):
        queue.cancel(first)
        return await lasting(30).work(body)

    first = queue.submit(Job("untidy", untidy), "a")
    last = queue.submit(instant(), "c", queue=True)
    assert await closings(last) == [("a", "cancelled"), ("b", "done"), ("c", "done")]


async def test_the_pause_counts_toward_no_time_limit_and_not_toward_the_ticks(game, queue):
    async def work(body):
        start = game.tick
        queue.submit(lasting(300), cut_in=True)
        await body.pause(100)
        return str(game.tick - start)

    task = queue.submit(Job("pause", work))
    await task.wait(30)
    assert int(task.outcome.message) >= 400
    assert 100 <= task.outcome.result["ticks"] < 200


@pytest.mark.parametrize("taken", [False, True])
async def test_a_halted_dig_is_done_again_from_the_same_place_unless_its_tool_is_gone(game, queue, taken):
    pickaxe = f"/item replace entity {AGENT} container.0 with "

    async def mine(body):
        await body.stance()
        queue.submit(Job("elsewhere", elsewhere), cut_in=True)
        await body.do(Dig((0, 64, 1), expect=body.world.block((0, 64, 1)).id, tools=[0]))
        return "mined"

    async def elsewhere(body):
        await game.link.chat(f"/tp {AGENT} 9 64 0")
        if taken:
            await game.link.chat(pickaxe + "stick")
        return await lasting(5).work(body)

    for line in (f"/tp {AGENT} 0 64 0", "/setblock 0 64 1 coal_ore", pickaxe + "iron_pickaxe"):
        await game.link.chat(line)
    await game.link.request(requests.Ping())
    task = queue.submit(Job("mine", mine))
    await task.wait(30)
    assert task.outcome.reason == ("wrong_tool" if taken else None)
    assert task.outcome.result["gained"] == ({} if taken else {"minecraft:coal": 1})
    assert game.world.block((0, 64, 1)).block == ("minecraft:coal_ore" if taken else "minecraft:air")


async def test_what_a_suspended_task_has_reserved_is_kept_by_the_one_that_cuts_in(queue):
    async def first(body):
        with body.reserving({"minecraft:dirt": 3}):
            queue.submit(Job("second", second), cut_in=True)
            return await lasting(5).work(body)

    async def second(body):
        seen.update(body.reserved)
        return "seen"

    seen = {}
    await queue.submit(Job("first", first)).wait(30)
    assert seen == {"minecraft:dirt": 3}


async def test_a_task_ends_when_the_agent_is_not_in_its_dimension(game, queue, closings, endless):
    task = queue.submit(endless, "a")
    await running(task)
    assert task.dimension == game.agent.dimension
    task.dimension = NETHER
    assert await closings(task) == [("a", "other_dimension")]
    assert NETHER in task.outcome.message
