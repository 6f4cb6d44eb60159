import asyncio
import random
from contextlib import suppress

import pytest

from aimc.game.link import Link, requests
from aimc.game.link.gateway import PROTOCOL, Address, Gateway
from aimc.game.link.messages import Down, Replied
from aimc.game.mirror import Game
from aimc.support.errors import LinkDown, Refused
from tests.support.linked import eventually


class Relay:
    """Stands between a link and the gateway, to hold up or cut what passes."""

    def __init__(self, port):
        self.port = port
        self.polls_pass = asyncio.Event()
        self.polls_pass.set()
        self.cut_after = None
        self.sent = b""

    async def serve(self, reader, writer):
        answers, calls = await asyncio.open_connection("127.0.0.1", self.port)
        answering = asyncio.create_task(self._answer(answers, writer))
        with suppress(ConnectionError):
            while call := await reader.read(1 << 20):
                if b"\npoll\n" in call:
                    await self.polls_pass.wait()
                self.sent += call
                calls.write(call)
                if self.cut_after and self.cut_after in call:
                    break
        answering.cancel()
        calls.close()
        writer.close()

    async def _answer(self, answers, writer):
        with suppress(ConnectionError):
            while answer := await answers.read(1 << 20):
                writer.write(answer)


@pytest.fixture
async def relayed(gateway):
    relay = Relay(gateway.port)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        game = Game(Link(server.sockets[0].getsockname()[1], gateway.token))
        async with game.link:
            await eventually(lambda: not game.link.down)
            yield relay, game


async def test_the_mirror_is_current_when_a_reply_is_read(game):
    assert (game.player.name, game.rules.max_queued_tasks, game.agent) == ("Steve", 2, None)
    await game.link.request(requests.SpawnAgent(name="Bob"))
    assert (game.agent.name, game.agent.y) == ("Bob", 64)
    await game.link.chat("/item replace entity @e[type=aimc:agent] container.3 with dirt 5")
    await game.link.request(requests.Ping())
    assert (game.inventory.count("minecraft:dirt"), list(game.inventory.slots)) == (5, [3])
    await game.link.request(requests.DespawnAgent(drop=True))
    assert game.agent is None


async def test_a_refusal_carries_the_servers_reason(game):
    with pytest.raises(Refused) as refusal:
        await game.link.request(requests.SayAsAgent(message="hello"))
    assert refusal.value.reason == "no_agent"


async def test_an_oversized_request_fails_and_its_neighbours_do_not(game):
    noise = random.Random(0).randbytes(40_000).hex()
    asked = map(game.link.request, [requests.Ping(), requests.Notify(noise), requests.Ping()])
    before, oversized, after = await asyncio.gather(*asked, return_exceptions=True)
    assert oversized.reason == "too_large"
    assert not isinstance(before, Exception)
    assert not isinstance(after, Exception)


async def test_an_unsubscribed_handler_hears_no_more(game):
    heard = []
    unsubscribe = game.link.on(Replied, heard.append)
    await game.link.request(requests.FindPlayers())
    unsubscribe()
    await game.link.request(requests.FindPlayers())
    assert sum("players" in reply.data for reply in heard) == 1


async def test_a_lockstep_game_stands_still_while_a_task_thinks(game):
    async def work():
        await game.link.request(requests.Ping())
        before = game.tick
        await asyncio.sleep(0.3)
        await game.link.request(requests.Ping())
        return game.tick - before

    assert await game.link.think(work()) <= 1


async def test_a_cut_link_fails_its_waits_sends_nothing_twice_and_comes_back(relayed):
    relay, game = relayed
    relay.cut_after = b"only once"
    catalog, world = game.catalog, game.world
    waits = game.link.until(lambda: False), game.link.request(requests.Notify(message="only once"))
    assert [type(error) for error in await asyncio.gather(*waits, return_exceptions=True)] == [LinkDown, LinkDown]
    await eventually(lambda: not game.link.down)
    await game.link.request(requests.Ping())
    assert relay.sent.count(b"only once") == 1
    assert game.catalog is catalog
    assert game.world is not world


async def test_a_host_that_missed_messages_starts_afresh(relayed, gateway):
    def read_ahead():
        with Gateway(Address(gateway.port, gateway.token)) as other:
            for _ in range(50):
                other.call("chat", "filler")
            other.call("poll", other.call("hello", PROTOCOL)["cursor"], 0)

    relay, game = relayed
    causes = []
    game.link.on(Down, lambda message: causes.append(message.cause.reason))
    relay.polls_pass.clear()
    await game.link.chat("answers the poll that is under way")
    await asyncio.to_thread(read_ahead)
    relay.polls_pass.set()
    await eventually(lambda: causes and not game.link.down)
    assert causes == ["lost"]


async def test_no_request_in_a_flood_is_left_waiting(game):
    flood = [game.link.relay(requests.ListEntities(1, "player")) for _ in range(200)]
    outcomes = await asyncio.gather(*flood, return_exceptions=True)
    assert {getattr(outcome, "reason", "ok") for outcome in outcomes} == {"ok", "too_fast"}


async def test_the_hosts_own_queries_wait_for_their_turn(game):
    answers = [await game.link.request(requests.ListEntities(1, "player")) for _ in range(70)]
    assert all(answer.entities for answer in answers)
