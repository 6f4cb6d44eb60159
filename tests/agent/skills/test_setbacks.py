"""What it does differently after a journey has gone wrong."""

from contextlib import closing

import pytest

from aimc.agent.body.body import Body
from aimc.agent.obtain import levels
from aimc.agent.obtain.plan_loop import obtain
from aimc.agent.obtain.runners.mine import MineRunner
from aimc.agent.skills.travel.avoiding import Avoidance
from aimc.agent.skills.travel.permissions import WALK
from aimc.game.link import requests
from aimc.game.link.steps import Dig, Move
from aimc.planning.paths.kernel.search import BANNED
from aimc.planning.paths.route import Gait, Node
from aimc.support.errors import Refused
from tests.scenarios.stage import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway

WORN_PICKAXE = "iron_pickaxe[damage=230]"


@pytest.fixture
async def body(game):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    with closing(Body(game, lambda *_: None)) as body:
        await body.look_around(16)
        yield body


@pytest.mark.parametrize(("step", "shunned"), [(Move(()), {(1, 64, 0), (2, 64, 0)}), (Dig((1, 64, 0)), set())])
async def test_a_move_that_stopped_at_a_hazard_makes_it_shun_the_two_cells_ahead(body, step, shunned):
    avoid = Avoidance(body, WALK)
    avoid.learn_from_setback("hazard", step, (0, 64, 0), [Node((x, 64, 0), 64, True) for x in range(1, 6)])
    assert set(avoid.shunned) == shunned


@pytest.mark.parametrize(("gait", "bans"), [(Gait.DROP, BANNED), (Gait.WALK, 0)])
async def test_a_drop_that_the_server_refused_is_not_planned_again(body, gait, bans):
    avoid = Avoidance(body, WALK)
    avoid.learn_from_setback("blocked", Move(()), (0, 90, 0), [Node((1, 64, 0), 64, True, gait)])
    assert avoid.shunned == ((1, 64, 0),) * bans


@pytest.mark.parametrize(("reason", "gets_back"), [("fled", True), ("no_path", False)])
async def test_it_sets_out_for_home_again_only_after_a_flight(body, monkeypatch, reason, gets_back):
    setbacks = [Refused("it was driven off", reason)]

    async def reach_level(*_):
        if setbacks:
            raise setbacks.pop()

    monkeypatch.setattr(levels, "reach_level", reach_level)
    said = await levels.come_back_to(body, body.agent.dimension, body.position)
    assert said == ("" if gets_back else "; it could not get back: it was driven off")


async def test_after_a_dig_stops_for_a_worn_pickaxe_the_next_plan_makes_another(body, monkeypatch):
    for command in ("setblock 3 64 3 diamond_ore", f"item replace entity {AGENT} container.0 with {WORN_PICKAXE}"):
        await body.game.link.chat(f"/{command}")
    await body.stand(5)
    taken = []

    async def run(_, step, later):
        taken.append([each.item for each in (step, *later)])
        raise Refused("it stops", "wrong_tool" if len(taken) == 1 else "not_allowed")

    monkeypatch.setattr(MineRunner, "run", run)
    monkeypatch.setattr(MineRunner, "search", lambda runner, step: run(runner, step, []))
    with pytest.raises(Refused, match="it stops"):
        await obtain(body, {"minecraft:diamond": 1})
    assert taken[0] == ["minecraft:diamond"]
    assert taken[1][0].endswith("_log")
