"""What the body and the server hold to, whatever a task asks of them."""

import asyncio

import pytest

from aimc.agent.body.body import Body
from aimc.agent.body.entities import entities_near
from aimc.agent.manners.named import Named
from aimc.agent.skills.travel import moving
from aimc.game.link import requests
from aimc.game.link.steps import Dig, Hunt, Move, Toggle, Wait, Waypoint
from aimc.game.world.geometry import OVERWORLD, Zone
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from tests.scenarios.stage import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway

GATE = (1, 64, 0)


@pytest.fixture
async def body(game):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent(name="Bob"))
    for line in ("fill -2 64 -4 32 66 4 air", "kill @e[type=cow]", f"tp {AGENT} 0 64 0"):
        await game.link.chat(f"/{line}")
    body = Body(game, lambda *_: None)
    await body.look_around(32)
    yield body
    body.close()


async def run(body, *lines):
    for line in lines:
        assert (await body.game.link.chat(f"/{line}"))["ok"]
    await body.stand(2)


async def test_a_forbidden_step_stops_its_whole_batch_unless_the_order_names_it(game, body):
    await run(body, "setblock 0 64 1 dirt")
    game.places.protect("lawn", OVERWORLD, Zone.between((0, 64, 1), (0, 64, 1)))
    dig = Dig((0, 64, 1), expect=game.world.block((0, 64, 1)).id)
    batch = body.send([Wait(1), dig])
    assert (batch.failure.reason, batch.failed_at, body.steps_under_way()) == (Reason.PROTECTED, 1, [])
    with body.manners.ordered(Named(cells=[dig.at])):
        assert (await body.do(dig)).broken == dig.expect


async def test_a_penned_cow_cannot_be_struck(body):
    await run(body, "fill 1 64 -1 3 64 1 oak_fence", "setblock 2 64 0 air", "summon cow 2 64 0")
    [cow] = [entity for entity in await entities_near(body) if entity.type == "minecraft:cow"]
    with pytest.raises(Refused, match="in a pen"):
        await body.do(Hunt(cow.id))


async def stand_in_the_open_gate(body):
    await run(body, "setblock 1 64 0 oak_fence_gate[facing=east]")
    shut = body.world.block(GATE)
    opening = Toggle(GATE, shut.id, body.world.palette.flipped(shut).id, passing=True)
    await body.do_all([opening, Move((Waypoint(1.5, 64, 0.5, "walk", exact=True),))])


async def is_shut(game):
    return (await game.link.chat("/execute if block 1 64 0 oak_fence_gate[open=false]"))["ok"]


async def test_the_server_shuts_a_gate_when_the_host_falls_silent(game, body):
    await stand_in_the_open_gate(body)
    await game.link.chat("/tick sprint 60")
    assert await is_shut(game)
    await game.link.request(requests.Ping())
    assert body.position[0] < 1.2


async def test_the_server_shuts_a_gate_before_the_agent_is_despawned(game, body):
    await stand_in_the_open_gate(body)
    await game.link.chat("/agent despawn")
    assert await is_shut(game)


async def test_it_sneaks_within_earshot_of_a_sculk_sensor(game, body):
    await run(body, "setblock 24 64 3 sculk_sensor")
    walking = game.link.think(moving.goto(body, (30, 64, 0), None, False))
    async with asyncio.timeout(120):
        await game.link.until(body.steps_under_way)
        gaits = {point.x: point.gait for step in body.steps_under_way() for point in step.path}
        await walking
    assert {gait for x, gait in gaits.items() if x < 14} == {"walk"}
    assert {gait for x, gait in gaits.items() if x > 16} == {"sneak"}
