"""Long work that monsters keep driving off."""

from contextlib import closing

import pytest

from aimc.agent.body.body import Body
from aimc.agent.skills import outwaiting
from aimc.game.link import requests
from aimc.support.errors import Refused
from tests.support import linked

game, gateway = linked.game, linked.gateway


@pytest.mark.parametrize(
    ("reason", "places_a_block", "tries"), [("fled", True, 20), ("fled", False, 13), ("no_item", True, 1)]
)
async def test_it_waits_and_goes_on_for_as_long_as_it_gets_work_done(game, monkeypatch, reason, places_a_block, tries):
    monkeypatch.setattr(outwaiting, "WAIT_TICKS", 2)
    if game.agent is None:
        await game.link.request(requests.SpawnAgent("Bob"))
    with closing(Body(game, lambda *_: None)) as body:
        began = []

        async def work():
            began.append(body.ticks)
            body.ledger.placed["minecraft:stone"] += places_a_block
            raise Refused("it gave up", reason if len(began) < 20 else "stuck")

        with pytest.raises(Refused):
            await outwaiting.outwaiting_monsters(body, work)
        assert len(began) == tries
        assert began[-1] - began[0] >= 2 * (tries - 1)
