"""A line in each table is all that the host needs to know of a new source."""

from contextlib import closing

import pytest

from aimc.agent.body.body import Body
from aimc.agent.obtain import runners, task
from aimc.game.link import requests
from aimc.planning.items import sources
from aimc.planning.items.describe import describe
from aimc.support.errors import Refused
from tests.support import linked

game, gateway = linked.game, linked.gateway

WANTED = {"minecraft:sponge": 3}


async def test_a_new_source_is_described_explained_planned_and_run(game, monkeypatch):
    monkeypatch.setattr(sources, "SOURCES", [*sources.SOURCES, "tests.agent.obtain.sponges:Sponges"])
    monkeypatch.setattr(runners, "RUNNERS", [*runners.RUNNERS, "tests.agent.obtain.sponges:SpongeRunner"])
    await game.link.request(requests.SpawnAgent("Bob"))
    message, data = describe(sources.source_index_of(game.catalog, await game.loot()), "minecraft:wet_sponge")
    assert "pried from wet_sponge" in message
    assert data["priedFrom"] == ["minecraft:wet_sponge"]
    with pytest.raises(Refused, match="sponge: needs wet_sponge: it knows of no wet_sponge"):
        await game.link.think(task.preview(game, WANTED))

    await game.link.chat("/fill 9 64 1 9 64 4 wet_sponge")
    for slot, item in enumerate(("furnace", "coal 3", "stone_pickaxe")):
        await game.link.chat(f"/item replace entity @e[type=aimc:agent] container.{slot} with {item}")
    await game.link.request(requests.Ping())

    plan = await game.link.think(task.preview(game, WANTED))
    assert [step.kind for step in plan.steps] == ["pry", "smelt", "collect"]
    with closing(Body(game, lambda *_: None)) as body:
        assert await game.link.think(task.fetch(body, WANTED, deliver=False)) == "obtained 3 sponge"
    assert game.inventory.count("minecraft:sponge") == 3
