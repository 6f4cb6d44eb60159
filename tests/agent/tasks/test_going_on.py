"""Real commands, suspended again and again at seeded ticks by a task that walks off and digs."""

import random
from collections import Counter

import pytest

from aimc.agent.commands.core.base import Context
from aimc.agent.commands.core.registry import parse_command
from aimc.agent.skills.breaking import mine
from aimc.agent.tasks.task import Job, Priority
from aimc.game.link import requests
from aimc.game.link.messages import Status
from aimc.game.world.geometry import cell_of
from tests.agent.tasks import scheduling
from tests.agent.tasks.scheduling import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway
events, queue = scheduling.events, scheduling.queue

RESET = ("fill -15 64 -15 15 75 15 air", "fill -15 58 -15 15 63 15 stone", "kill @e[type=item]", "clear @a")
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))]
MOST_SUSPENSIONS = 5
LOOT = "minecraft:clay_ball"
"""What only the task that cuts in gains."""


class Trial:
    def __init__(self, game, queue, events, seed):
        self.game, self._queue, self._events, self._random = game, queue, events, random.Random(seed)
        self._context = Context(game, queue, events)

    async def set_up(self, *lines, carrying=()):
        await self.send("despawn", drop=True)
        for line in RESET:
            await self.game.link.chat(f"/{line}")
        await self.send("spawn")
        items = (f"item replace entity {AGENT} container.{n} with {item}" for n, item in enumerate(carrying))
        for line in (f"tp {AGENT} 0 64 0", *items, *lines):
            assert (await self.game.link.chat(f"/{line}"))["ok"], line
        await self.send("status")

    async def send(self, kind, **fields):
        return await parse_command({"type": kind, **fields}).answer(self._context)

    async def run(self, kind, gap, **fields):
        """Suspends it after up to `gap` ticks of work each time, and gives its result."""
        cursor, errands = self._events.cursor, []
        task = self._queue.find((await self.send(kind, wait=False, **fields))["taskId"])
        due = self.game.tick + self._random.randint(1, gap)

        def on_status(_):
            nonlocal due
            if errands and not errands[-1].outcome:
                due = max(due, self.game.tick + self._random.randint(1, gap))
            elif self.game.tick >= due and not task.outcome and len(errands) < MOST_SUSPENSIONS:
                errands.append(self._queue.submit(Job("errand", self._errand), queue=True, priority=Priority.SELF_CARE))

        self.game.link.post(requests.SetPace([1], None))
        unsubscribe = self.game.link.on(Status, on_status)
        try:
            await task.wait(60)
        finally:
            unsubscribe()
        await linked.eventually(lambda: not self._queue.unfinished)
        assert task.outcome.ok, task.outcome.message
        assert errands, "it was never suspended"
        for errand in errands:
            assert (errand.outcome.result["gained"], errand.outcome.result["lost"]) == ({LOOT: 4}, {}), errand.outcome
        assert LOOT not in task.outcome.result.get("gained", ())
        closed = Counter(event["taskId"] for event in self._events.read(cursor, 99, bool).events if "taskId" in event)
        assert {closed[each.id] for each in (task, *errands)} == {1}
        return task.outcome.result

    async def _errand(self, body):
        x, z = self._random.randint(-13, -7), self._random.randint(4, 13)
        await self.game.link.chat(f"/setblock {x} 64 {z} clay")
        await self.game.link.chat(f"/tp {AGENT} {x} 64 {z - 2}")
        await body.stand(self._random.choice((3, 40, 500)))
        return await mine(body, (x, 64, z))

    def count(self, item):
        return self.game.inventory.count(f"minecraft:{item}")

    def blocks(self, name):
        return {tuple(pos) for pos in self.game.world.find(frozenset({f"minecraft:{name}"}), (0, 64, 0), 24).tolist()}


@pytest.fixture(params=SEEDS)
def trial(game, queue, events, request):
    return Trial(game, queue, events, request.param)


async def test_goto(trial):
    await trial.set_up("fill 5 64 -4 5 66 4 dirt")
    result = await trial.run("goto", 50, x=12, y=64, z=0)
    assert (cell_of((trial.game.agent.x, 64, trial.game.agent.z)), result["broken"]) == ((12, 64, 0), {})


async def test_gather(trial):
    await trial.set_up("fill 6 64 3 11 64 4 dirt")
    result = await trial.run("gather", 40, block="dirt", count=7)
    assert result["broken"] == result["gained"] == {"minecraft:dirt": 7}
    assert (trial.count("dirt"), len(trial.blocks("dirt"))) == (7, 5)


async def test_gather_from_a_tower(trial):
    tree = "setblock 5 63 0 dirt", "fill 3 72 -2 7 74 2 oak_leaves", "fill 5 64 0 5 73 0 oak_log"
    await trial.set_up(*tree, carrying=["dirt 16"])
    result = await trial.run("gather", 260, block="wood", count=10)
    assert (result["broken"]["minecraft:oak_log"], trial.count("oak_log"), trial.blocks("oak_log")) == (10, 10, set())
    assert (trial.count("dirt"), trial.blocks("dirt")) == (16, {(5, 63, 0)})


async def test_obtain(trial):
    await trial.set_up(carrying=["oak_log 4"])
    result = await trial.run("obtain", 70, item="stone_pickaxe")
    assert trial.count("stone_pickaxe") == result["gained"]["minecraft:stone_pickaxe"] == 1
    assert trial.blocks("crafting_table") == set()


async def test_build(trial):
    await trial.set_up(carrying=["oak_planks 64", "dirt 32"])
    wall = {"shape": "box", "from": [4, 64, 2], "to": [7, 71, 2], "block": "oak_planks"}
    result = await trial.run("build", 70, shapes=[wall], mode="survival")
    assert trial.blocks("oak_planks") == {(x, y, 2) for x in range(4, 8) for y in range(64, 72)}
    assert result["placed"]["minecraft:oak_planks"] == trial.count("oak_planks") == 32
    assert trial.blocks("dirt") == set()


async def test_smelt(trial):
    await trial.set_up("setblock 3 64 2 furnace", carrying=["sand 5", "coal 4"])
    result = await trial.run("smelt", 25, x=3, y=64, z=2, item="sand", count=3)
    assert result["smelted"] == result["gained"]["minecraft:glass"] == trial.count("glass") == 3
    assert trial.count("sand") == 2


async def test_deposit(trial):
    await trial.set_up("setblock 6 64 2 chest", carrying=["sand 64", "sand 30"])
    result = await trial.run("deposit", 12, x=6, y=64, z=2, item="sand", count=70)
    assert (result["moved"], result["lost"], trial.count("sand")) == (70, {"minecraft:sand": 70}, 24)


async def test_craft(trial):
    await trial.set_up(carrying=["oak_log 5"])
    await trial.run("craft", 12, item="wooden_pickaxe", count=2)
    assert (trial.count("wooden_pickaxe"), trial.count("crafting_table")) == (2, 1)
    assert trial.blocks("crafting_table") == set()


async def test_batch(trial):
    await trial.set_up("setblock 7 64 0 dirt")
    commands = [{"type": "mine", "x": 7, "y": 64, "z": 0}, {"type": "place", "item": "dirt", "x": 9, "y": 64, "z": 5}]
    result = await trial.run("batch", 20, commands=commands)
    assert [each["result"]["gained"] for each in result["results"]] == [{"minecraft:dirt": 1}, {}]
    assert trial.blocks("dirt") == {(9, 64, 5)}
