"""The `obtain` command from end to end: it gets the items, and then comes back or delivers them."""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.body.ledger import listed
from aimc.agent.obtain.observe import stock_of
from aimc.agent.obtain.plan_loop import come_back, work_for
from aimc.agent.obtain.replanner import Replanner
from aimc.agent.skills.items import furnace_loads
from aimc.agent.skills.travel import moving
from aimc.game.link import requests
from aimc.game.mirror import Game
from aimc.game.world.geometry import spelled
from aimc.planning.items.obtaining import Plan
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


async def preview(game: Game, wanted: Mapping[str, int]) -> Plan:
    """It sends no step, so a task may be running. Raises Refused."""
    with closing(Body(game, lambda *_: None)) as body:
        if not game.link.paused and body.agent.state == "active":
            await game.link.until(lambda: body.agent.state != "active" or body.agent.seen >= SIGHT or game.link.paused)
        return await (await Replanner.begin(body, wanted)).plan()


async def fetch(body: Body, wanted: Mapping[str, int], *, deliver: bool) -> str:
    x, y, z = body.notes.get("origin") or body.position
    body.keep(origin=(x, y, z))
    try:
        if "owed" not in body.notes:
            await work_for(body, wanted, body.outline)
    except Refused as failure:
        lacking = Counter(wanted) - stock_of(body.game, wanted)
        message = f"it still lacks {listed(lacking)}: {failure.message}{_cooking(body)}"
        message += await come_back(body, (x, y, z))
        raise Refused(message, failure.reason, {"lacking": dict(lacking)}) from None
    body.ledger.details["obtained"] = dict(wanted)
    note = _cooking(body) + "".join(f"; its furnace stays at {spelled(pos)}" for pos in _left_standing(body))
    if deliver:
        await _deliver(body, wanted)
        return f"obtained {listed(wanted)} and handed it over{note}"
    with body.reserving(wanted):
        return f"obtained {listed(wanted)}{note}{await come_back(body, (x, y, z))}"


def _cooking(body: Body) -> str:
    return "".join(
        f"; a furnace that it loaded is at {spelled(each.at)}" for each in furnace_loads.remembered(body.game)[:4]
    )


def _left_standing(body: Body) -> list[tuple[int, int, int]]:
    return list(body.ledger.details.get("leftStanding", ()))[:4]


async def _deliver(body: Body, wanted: Mapping[str, int]) -> None:
    inventory = body.game.inventory
    # What it will have left tells a resumed task how much has been handed over.
    if "owed" not in body.notes:
        body.keep(owed={item: inventory.count(item) - count for item, count in wanted.items()})
    try:
        with body.reserving(wanted):
            await moving.come_by_any_way(body)
        for item, rest in body.notes["owed"].items():
            if (count := body.game.inventory.count(item) - rest) > 0:
                given = (await body.game.link.request(requests.Give(item=item, count=count))).given
                body.ledger.lost.update(given)
                if sum(given.values()) < count:
                    raise Refused("your inventory is full", Reason.NO_ROOM)
    except Refused as failure:
        message = f"obtained {listed(wanted)}, but could not hand it all over: {failure.message}"
        raise Refused(message, failure.reason) from None
