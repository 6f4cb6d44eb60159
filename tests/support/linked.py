"""Fixtures for tests that run parts of the host in their own process, against a real JVM."""

import asyncio

import pytest

from aimc.game.link import Link
from aimc.game.mirror import Game
from aimc.sandbox import start_game
from tests.support.pool import options_for_tests


async def eventually(condition, seconds=30):
    """For what no message announces."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@pytest.fixture(scope="module")
def gateway():
    """Of a flat lockstep game with no host, in which two tasks may wait."""
    with start_game(options_for_tests(rules={"maxQueuedTasks": 2})) as running:
        yield running.gateways[0]


@pytest.fixture
async def game(gateway):
    game = Game(Link(gateway.port, gateway.token))
    async with game.link:
        await eventually(lambda: not game.link.down)
        yield game
