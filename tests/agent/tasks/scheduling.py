"""A real queue in the test's own process, and small jobs for it."""

import pytest

from aimc.agent.tasks.journal import Journal
from aimc.agent.tasks.queue import TaskQueue
from aimc.agent.tasks.task import Job
from aimc.game.events import EventLog
from aimc.game.link import requests
from aimc.support.errors import Refused
from aimc.support.sequence import IdSequence
from tests.support import linked

AGENT = "@e[type=aimc:agent]"
STOPPED = Refused("stopped", "stopped")


@pytest.fixture
def events(tmp_path):
    return EventLog(1000, IdSequence(tmp_path / "events"))


@pytest.fixture
async def queue(game, events, tmp_path):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    return TaskQueue(game, events, IdSequence(tmp_path / "tasks"), Journal(game.memory))


@pytest.fixture
def closings(events):
    async def after(last):
        await last.wait(30)
        return [(entry["cid"], entry.get("reason", "done")) for entry in events.read(0, 1000, bool).events]

    return after


@pytest.fixture
def endless(game):
    return Job("endless", lambda _: game.link.until(lambda: False))


def instant(error=None):
    async def work(_):
        if error:
            raise error
        return "finished"

    return Job("instant", work)


async def running(task):
    await linked.eventually(lambda: task.progress == "running")
