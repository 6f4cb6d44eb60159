"""What follows a search that grows too large. The searches are cut small, so that they give up quickly."""

from functools import partial

import pytest

from aimc.agent.skills.travel import wayfinding
from aimc.planning.paths import goals
from aimc.planning.paths.detours import search_round_buildings
from aimc.planning.paths.planner import Effort
from aimc.planning.paths.route import Abilities, Ending, Node
from aimc.support.errors import Refused
from tests.support.scene import fill, open_world

MINER = Abilities(dig_ticks=lambda block: 8 if block.block == "minecraft:stone" else None)


@pytest.fixture
def world(catalog, monkeypatch):
    small_search = partial(search_round_buildings, effort=Effort(max_nodes=500))
    monkeypatch.setattr(wayfinding, "search_round_buildings", small_search)
    return open_world(catalog)


async def piece_from(world, x):
    return await wayfinding.next_route(world, Node((x, 64, 0), 64, True), [goals.cell((2, 64, 0))], MINER, explore=True)


async def test_it_approaches_a_sealed_goal_and_then_gives_up(world):
    fill(world, (1, 63, -1), (3, 66, 1), "bedrock")
    fill(world, (2, 64, 0), (2, 65, 0), "air")
    assert (await piece_from(world, -8)).nodes[-1].cell[0] >= 0
    with pytest.raises(Refused, match="no path from 0 64 0 to 2 64 0"):
        await piece_from(world, 0)


async def test_it_goes_on_along_a_long_wall_without_getting_nearer(world):
    fill(world, (1, 50, -25), (1, 68, 25), "bedrock")
    route = await piece_from(world, 0)
    assert route.ending == Ending.GAVE_UP
    assert len(route.nodes) > 1
