"""What one agent has built is left by every agent, whatever its shape, and also after a restart."""

import pytest

from aimc.sandbox import start_sandbox
from tests.support.plans import box
from tests.support.pool import Sandbox, options_for_tests

GROUND = "fill -2 63 -4 30 63 4 bedrock"
COLUMN = [(2, y, 0) for y in range(64, 70)]


def spawn(operator, client, name, *stacks):
    client.must("spawn", name=name)
    agent = f"@e[type=aimc:agent,name={name}]"
    operator.run(f"tp {agent} 0 64 0")
    operator.run(*(f"item replace entity {agent} container.{slot} with {each}" for slot, each in enumerate(stacks)))


@pytest.mark.slow
def test_another_agent_leaves_it_after_a_restart(tmp_path):
    options = options_for_tests(save=str(tmp_path / "world.json"), players=("Steve", "Alex"))
    with start_sandbox(options) as running:
        steve = Sandbox(running).client
        steve.run(GROUND)
        spawn(steve, steve, "Bob", "terracotta 6", "dirt 8")
        built = steve.must("build", shapes=[box(COLUMN[0], COLUMN[-1], "terracotta")], wait=True)
        assert built["result"]["placed"]["minecraft:dirt"] == built["result"]["broken"]["minecraft:dirt"] > 0
    with start_sandbox(options) as running:
        steve, alex = Sandbox(running).clients.values()
        steve.run("fill 24 64 0 24 65 0 terracotta")
        spawn(steve, alex, "Eve", "iron_pickaxe")
        alex.must("obtain", item="terracotta", count=2, wait=True)
        steve.run(*(f"execute if block {x} {y} {z} terracotta" for x, y, z in COLUMN))
