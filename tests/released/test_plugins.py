"""The example plugins, exactly as the release shipped them, through the fixture that plugin authors use."""

import time

import pytest

from aimc.plugin.testing import aimc_sandbox  # noqa: F401
from tests.released.scenes import AGENT, RELEASE


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_commands_of_chores(aimc_sandbox):  # noqa: F811
    sandbox = aimc_sandbox
    sandbox.load(RELEASE / "plugins" / "chores.py")
    sandbox.chat("/setblock 4 64 2 chest")
    sandbox.chat("/item replace block 4 64 2 container.0 with torch 12")
    assert sandbox.run("bring", item="torch", count=2)["message"] == "brought 2 minecraft:torch"
    assert sandbox.run("light")["message"] == "it has no more torches, after placing 0"
    sandbox.run("withdraw", x=4, y=64, z=2)
    sandbox.chat(f"/tp {AGENT} 1.5 64 0.5")
    answer = sandbox.run("light")
    assert (answer["message"], answer["result"]["placed"]) == ("placed 9 torches", {"minecraft:torch": 9})
    assert "/agent light [radius]: Put torches on the ground nearby" in sandbox.chat("/agent help")

    sandbox.chat("/agent bring torch 5")
    until(lambda: any(each.get("message") == "found only 1 of 5 minecraft:torch" for each in sandbox.events()))


@pytest.mark.slow
def test_the_handlers_of_companion(aimc_sandbox):  # noqa: F811
    sandbox = aimc_sandbox
    sandbox.chat("/time set day")
    sandbox.load(RELEASE / "plugins" / "companion.py")
    sandbox.chat("Bob, follow me")
    until(lambda: sandbox.run("status")["data"]["task"])
    sandbox.chat("@bob stay!")
    until(lambda: not sandbox.run("status")["data"]["task"])
    sandbox.ticks(200)
    sandbox.chat("/time set night")
    sandbox.ticks(200)
    assert sandbox.said() == ["It is getting dark."]

    assert sandbox.run("goto", x=0, y=80, z=0)["reason"] == "no_path"
    until(lambda: sandbox.said()[-1].startswith("I cannot get through. I am at "))
    sandbox.chat(f"/tp {AGENT} 0.5 80 0.5")
    sandbox.ticks(60)
    until(lambda: sandbox.said()[-1].startswith("Help! I am at 0 64 0, with "))
    assert [entry for entry in sandbox.events() if entry["type"] == "error"] == []
