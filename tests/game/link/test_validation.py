"""A real server's messages are altered on their way in, as a newer or a faulty server might send them."""

import asyncio

import pytest

from aimc.agent.body.body import Body
from aimc.game.link import Link, requests
from aimc.game.link.messages import Down, GameError
from aimc.game.link.steps import Dig, Wait
from aimc.game.mirror import Game
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from tests.support.linked import eventually


def alter(game, kind, **fields):
    received = game.link.received

    def altered(messages, cursor):
        received([each | fields if each["type"] == kind else each for each in messages], cursor)

    game.link.received = altered


async def refusal_of(game, work):
    async with asyncio.timeout(20):
        with pytest.raises(Refused) as refusal:
            await game.link.think(work)
    return refusal.value


@pytest.fixture
async def body(game):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    body = Body(game, lambda *_: None)
    await body.look_around(8)
    yield body
    body.close()


async def test_a_step_gives_its_typed_result(game, body):
    await game.link.chat("/tp @e[type=aimc:agent] 0 64 0")
    await game.link.chat("/setblock 0 64 1 dirt")
    await game.link.request(requests.Ping())
    dirt = game.world.block((0, 64, 1))
    dug = await body.do(Dig((0, 64, 1), expect=dirt.id))
    assert (dug.broken, [(stack.item, stack.count) for stack in dug.gained]) == (dirt.id, [("minecraft:dirt", 1)])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"data": {"gained": [{"item": "minecraft:dirt"}]}}, "wait.data.gained.count"),
        ({"batch": "one"}, "step.batch"),
        ({"index": 7}, "step.index"),
        ({"ok": False}, "needs a reason"),
    ],
)
async def test_a_bad_report_of_a_step_fails_it_at_once(game, body, fields, named):
    alter(game, "step", **fields)
    refusal = await refusal_of(game, body.do_all([Wait(2), Wait(24_000)]))
    assert refusal.reason == Reason.MALFORMED
    assert named in refusal.message
    assert body.steps_under_way() == []


async def test_a_newer_servers_reason_is_passed_on(game, body):
    alter(game, "step", ok=False, reason="too_sleepy", message="it dozed off")
    refusal = await refusal_of(game, body.do(Wait(2)))
    assert (refusal.reason, refusal.message) == ("too_sleepy", "it dozed off")


async def test_a_newer_servers_fields_and_messages_are_ignored(game, body):
    errors = []
    game.link.on(GameError, errors.append)
    game.link.received([{"type": "weather", "rain": True}], None)
    alter(game, "step", mood="calm", data={"slain": "minecraft:cow", "experience": 3})
    assert (await body.do(Wait(2))).slain == "minecraft:cow"
    assert errors == []


@pytest.mark.parametrize(
    ("fields", "named"),
    [({"data": {"players": [{"id": "1"}]}}, "players.data.players.name"), ({"ok": "yes"}, "reply.ok")],
)
async def test_a_bad_reply_fails_its_request_at_once(game, fields, named):
    alter(game, "reply", **fields)
    refusal = await refusal_of(game, game.link.request(requests.FindPlayers()))
    assert refusal.reason == Reason.MALFORMED
    assert named in refusal.message


async def test_a_catalog_that_cannot_be_read_is_why_the_link_is_down(gateway):
    link, causes = Link(gateway.port, gateway.token), []
    Game(link)
    link.on(Down, lambda down: causes.append(down.cause.message))
    opened = link.opened
    link.opened = lambda hello, catalog: opened(hello, catalog | {"blocks": [{}]})
    async with link:
        await eventually(lambda: causes)
    assert "bad `catalog`" in causes[0]
