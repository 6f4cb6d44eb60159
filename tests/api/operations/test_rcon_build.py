"""Command-mode building over the sandbox's RCON, with no catalog."""

from types import SimpleNamespace

import pytest

from aimc.api.operations.rcon_build import ConsoleBuild
from aimc.api.operations.wiring import with_services
from aimc.remote.rcon.connection import Console
from aimc.support.errors import BadInput

SPHERE = {"shape": "sphere", "center": [5, 72, 5], "radius": 5, "block": "gold_block"}


@pytest.fixture
def build(sandbox):
    console = Console(sandbox.running.game.gateways[0].rcon.environment())
    tool = with_services({"build": ConsoleBuild}, console=console)["build"]

    async def call(patience=60, **fields):
        game = SimpleNamespace(schematics=None)
        context = SimpleNamespace(power=True, game=game, patience=patience, report=None)
        return await tool.parse(fields).answer(context)

    return call


async def test_a_build_that_runs_out_of_time_can_be_carried_on(build, client):
    dry = await build(shapes=[SPHERE], dryRun=True)
    assert dry["data"]["blocks"] == {"minecraft:gold_block": 515}
    client.run("execute if block 5 72 5 air")
    first = await build(patience=-1, shapes=[SPHERE])
    assert (first["reason"], first["data"]) == ("unfinished", {"fills": 1})
    assert (await build(shapes=[SPHERE], startAt=1))["data"]["fills"] == dry["data"]["fills"]
    assert client.chat("/fill 0 67 0 10 77 10 air replace gold_block")["output"] == "Successfully filled 515 block(s)"


@pytest.mark.parametrize(("change", "words"), [
    ({"block": "gold_blocc"}, "Unknown block type"), ({"center": [5000, 72, 5]}, "That position"),
])
async def test_the_servers_refusal_is_passed_on(build, change, words):
    answer = await build(shapes=[SPHERE | change])
    assert (answer["ok"], answer["data"]) == (False, {"fills": 0})
    assert words in answer["message"]


@pytest.mark.parametrize(("fields", "words"), [
    ({"shapes": [SPHERE], "mode": "survival"}, "command"),
    ({"shapes": [SPHERE | {"center": "home"}]}, "no places by name"),
    ({"shapes": [{"shape": "clone", "from": [0, 0, 0], "to": [1, 1, 1], "at": [5, 5, 5]}]}, "needs the mod"),
])
async def test_what_needs_the_mod_is_bad_input(build, fields, words):
    with pytest.raises(BadInput, match=words):
        await build(**fields)
