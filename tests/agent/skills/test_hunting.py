import pytest

from aimc.agent.skills.combat import hunting
from aimc.agent.tasks.journal import Journal
from aimc.agent.tasks.queue import TaskQueue
from aimc.agent.tasks.task import Job
from aimc.game.events import EventLog
from aimc.game.link import requests
from aimc.game.world.geometry import Zone
from aimc.support.sequence import IdSequence
from tests.scenarios.stage import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway

COWS = frozenset({"minecraft:cow"})


@pytest.fixture
async def run(game):
    async def lines(*commands):
        for command in commands:
            answer = await game.link.chat(f"/{command}")
            assert answer["ok"], answer

    if game.agent is None:
        await game.link.request(requests.SpawnAgent(name="Bob"))
    await game.link.chat("/kill @e[type=!player,type=!aimc:agent]")
    await game.link.chat("/kill @e[type=item]")
    await lines(f"tp {AGENT} 0 64 0")
    return lines


@pytest.fixture
def do(game, tmp_path):
    events = EventLog(1000, IdSequence(tmp_path / "events"))
    queue = TaskQueue(game, events, IdSequence(tmp_path / "tasks"), Journal(game.memory))

    async def outcome(work):
        task = queue.submit(Job("hunt", work), None, queue=False)
        await task.wait(120)
        return task.outcome.describe()

    return outcome


@pytest.mark.parametrize(("kind", "item", "weapon"), [("cow", "beef", "air"), ("sheep", "white_wool", "stone_sword"),
                                                      ("pig", "porkchop", "air"), ("chicken", "chicken", "air")])
async def test_it_runs_an_animal_down_and_takes_no_more_than_it_needs(game, run, do, kind, item, weapon):
    await run(f"summon {kind} 12 64 3", f"summon {kind} -45 64 0")
    await run(f"item replace entity {AGENT} container.20 with {weapon}")

    async def work(body):
        await hunting.hunt(body, frozenset({f"minecraft:{kind}"}), lambda: game.inventory.count(f"minecraft:{item}"))
        return "done"

    ending = await do(work)
    assert ending["ok"], ending
    assert ending["result"]["slain"] == {f"minecraft:{kind}": 1}
    assert not (await game.link.chat("/execute if entity @e[type=item]"))["ok"]
    if weapon != "air":
        assert game.inventory.slots[20].damage == 2


async def test_it_leaves_what_is_somebodys_and_says_why(game, run, do):
    await run(
        "fill 6 64 6 12 64 12 oak_fence", "fill 7 64 7 11 64 11 air", "summon cow 9 64 9",
        "summon cow 3 64 0 {Age:-24000}", "summon cow 0 64 3 {CustomName:'\"Daisy\"'}",
        "summon cow -9 64 0 {NoAI:1b}", "summon cow 0 64 -9 {NoAI:1b,Invulnerable:1b}",
    )  # fmt: skip
    game.places.protect("meadow", game.agent.dimension, Zone.between((-10, 64, -1), (-8, 66, 1)))

    async def work(body):
        assert [cow.z for cow in await hunting.prey(body, COWS)] == [-8.5]
        await hunting.hunt(body, COWS, lambda: False)

    ending = await do(work)
    assert ending["reason"] == "not_found", ending
    for why in ("young", "named", "in a pen or a building", "in a protected zone", "could not be caught or harmed"):
        assert f"left 1 ({why})" in ending["message"]
