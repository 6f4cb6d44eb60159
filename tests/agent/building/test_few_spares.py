"""Seeded plans with floating parts, and too little to climb on. However much gets built, the task must end."""

import random

import pytest

from tests.agent.building.structures import at, box
from tests.agent.building.test_survival import AGENT, SCENE, give, materials
from tests.scenarios import observe

BLOCKS = (
    "glass",
    "oak_planks",
    "sand",
    "oak_stairs[facing=west,half=top]",
    "oak_slab[type=top]",
    "oak_log[axis=x]",
    "lantern[hanging=true]",
    "ladder[facing=east]",
    "torch",
    "oak_fence",
    "oak_trapdoor[half=top,facing=north]",
    "hopper[facing=south]",
)


def draw_plan(chance):
    shapes = []
    for _ in range(chance.randint(1, 5)):
        low = [chance.randint(2, 8), chance.randint(63, 72), chance.randint(-1, 6)]
        high = [part + chance.choice((0, 0, 1, 3)) for part in low]
        shapes.append(box(low, high, chance.choice(BLOCKS[:2])))
        shapes.append(at([high[0] + 1, high[1] - chance.randint(-1, 1), high[2]], chance.choice(BLOCKS)))
    return shapes


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20, 28))
def test_a_build_with_little_to_climb_on_ends_and_owns_up_to_its_scaffolding(borrow_sandbox, seed):
    client = borrow_sandbox(latency_ms=150).client
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} 0.5 64 0.5", "tick sprint 10")
    chance = random.Random(seed)
    shapes = draw_plan(chance)
    dirt = chance.choice((1, 2, 3, 5, 8, 13, 30))
    give(client, materials(client, shapes) | {"dirt": dirt, "iron_pickaxe": 1})
    ending = client.command("build", shapes=shapes, wait=True, waitTimeoutMs=40_000)
    assert ending["completed"], ending
    assert client.status()["health"] == 20
    seen = observe.blocks(client, SCENE)
    standing = [pos for pos, block in seen.items() if pos[1] > 63 and block == "minecraft:dirt"]
    assert not standing or "its scaffolding is still there" in ending["message"], (standing, ending)
