"""What it drops to make room."""

from contextlib import closing

import pytest

from aimc.agent.body.body import Body
from aimc.agent.skills.items import carrying
from aimc.game.link import requests
from aimc.game.world.content.names import short
from tests.scenarios.stage import AGENT
from tests.support import linked

game, gateway = linked.game, linked.gateway

FOUND = {"raw_iron_block": 1, "tuff": 3, "cooked_beef": 1, "stick": 2, "leather": 9}


async def test_it_drops_rock_and_leftovers_before_sticks_and_food_and_nothing_scarce(game):
    await game.link.request(requests.SpawnAgent("Bob"))
    with closing(Body(game, lambda *_: None)) as body:
        for slot, (item, count) in enumerate(FOUND.items()):
            await game.link.chat(f"/item replace entity {AGENT} container.{slot} with {item} {count}")
            body.ledger.gained[f"minecraft:{item}"] = count
        body.ledger.fetched.update(body.ledger.gained)
        await body.look_around(16)
        await body.stand(2)
        assert await carrying.drop_spoil(body, frozenset(), kept_rubble=0)
        while await carrying.drop_leftover(body):
            pass
        assert list(map(short, body.ledger.lost)) == ["tuff", "leather", "stick", "cooked_beef"]


@pytest.mark.parametrize(("best", "dropped"), [("stone_pickaxe", ["wooden_shovel"]), ("stick", [])])
async def test_it_drops_a_wooden_tool_of_its_own_once_it_has_outgrown_those(game, best, dropped):
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    with closing(Body(game, lambda *_: None)) as body:
        for slot, item in enumerate((best, "wooden_shovel", "wooden_axe")):
            await game.link.chat(f"/item replace entity {AGENT} container.{slot} with {item}")
        body.ledger.gained["minecraft:wooden_shovel"] = 1
        body.ledger.fetched.update(body.ledger.gained)
        await body.stand(2)
        while await carrying.drop_leftover(body):
            pass
        assert list(map(short, body.ledger.lost)) == dropped


def test_a_home_whose_chest_has_gone_does_not_stop_a_job_with_a_full_inventory(set_out):
    client = set_out(9600, "iron_pickaxe", *["feather"] * 23)
    client.run("setblock 9602 64 5000 chest", "setblock 9597 64 5000 coal_ore", "tick sprint 5")
    client.must("home", x=9602, y=64, z=5000)
    try:
        client.run("setblock 9602 64 5000 air", "tick sprint 5")
        client.must("obtain", item="coal", wait=True)
    finally:
        client.must("home", clear=True)
