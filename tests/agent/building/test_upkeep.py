from contextlib import closing

import pytest

from aimc.agent.body.body import Body
from aimc.agent.building.survival.large.upkeep import upkeep
from aimc.game.link import requests
from tests.scenarios.stage import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway


@pytest.mark.parametrize(("andesite", "kind"), [(0, "netherrack"), (200, "andesite")])
async def test_it_climbs_on_the_kind_that_it_carries_only_if_there_is_enough(game, andesite, kind):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    with closing(Body(game, lambda *_: None)) as body:
        await game.link.chat(f"/item replace entity {AGENT} container.0 with andesite 3")
        await body.stand(2)
        stored = {"minecraft:netherrack": 400, "minecraft:andesite": andesite}
        assert upkeep(body, stored, 70) == {f"minecraft:{kind}": 128}
