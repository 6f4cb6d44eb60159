"""Loads a furnace that cooks while the agent is away, and takes back only what came of that load."""

from dataclasses import replace
from math import ceil

from aimc.agent.body.body import Body
from aimc.agent.manners.furnace_loads import FurnaceLoad
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.agent.skills.items.furnace import GLANCE_TICKS, SLACK_TICKS, Furnace
from aimc.game.world.content.catalog import Recipe
from aimc.game.world.geometry import Location, centre_of
from aimc.planning.items.fuel import FUEL, INPUT
from aimc.planning.items.recipes import FURNACE
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LOADING_TICKS = 16
SCATTERING_TICKS = 15
"""Until what a broken furnace spills has come to rest, and can be picked up."""
SPILL_RADIUS = 5


async def start(
    body: Body, furnace: Furnace, recipe: Recipe, inputs: tuple[str, int], fuel: tuple[str, int], *, own: bool
) -> None:
    """`inputs` and `fuel` are each an item and a count. Raises Refused, with `occupied`, unless it has it to itself."""
    (item, count), location = inputs, Location(body.agent.dimension, furnace.pos)
    due = body.game.tick + count * recipe.ticks + LOADING_TICKS
    load = FurnaceLoad(location, own, (item, fuel[0], recipe.result), count * recipe.count, due, recipe.ticks)
    if furnace.slots:
        raise Refused(f"{furnace} is in use", Reason.OCCUPIED)
    load.remember(body.game)
    try:
        loaded = await furnace.load_first(item, count)
    except Refused as failure:
        if failure.reason == Reason.OCCUPIED:
            load.forget(body.game)
        raise
    body.ledger.note_used({item: loaded})
    await furnace.load(FUEL, *fuel)


async def collect(body: Body, load: FurnaceLoad) -> None:
    """Waits for it to finish or go out, and takes what is its own. If the furnace is gone, it picks that up."""
    try:
        furnace = await Furnace.visit(body, load.at)
        if furnace.kind:
            await _wait(body, furnace, load)
            await _empty(body, furnace, load)
    except Refused as failure:
        if failure.reason != Reason.NOT_A_CONTAINER:
            raise
        await _pick_up_spill(body, load)
    load.forget(body.game)


async def _empty(body: Body, furnace: Furnace, load: FurnaceLoad) -> None:
    """It takes the furnace too, if it put that down and nothing of anyone else's is in it."""
    share = load.share_of(body.game, furnace.slots)
    taken = await furnace.take(share)
    if taken.total() < sum(share.values()):
        replace(load, count=load.count - taken[load.result]).remember(body.game)
        raise Refused(f"its inventory has no room for what is in {furnace}", Reason.INVENTORY_FULL)
    if load.own and (furnace.slots or not await stations.take_back(body, load.at)):
        body.ledger.details.setdefault("leftStanding", []).append(load.at)


async def _pick_up_spill(body: Body, load: FurnaceLoad) -> None:
    load.forget(body.game)
    await approach(body, [goals.near(centre_of(load.at), 2)])
    await body.stand(SCATTERING_TICKS)
    await pick_up_all(body, SPILL_RADIUS, frozenset([*load.items, *[FURNACE] * load.own]))


async def _wait(body: Body, furnace: Furnace, load: FurnaceLoad) -> None:
    def uncooked() -> int:
        return load.share_of(body.game, furnace.slots).get(INPUT, 0)

    def report(ticks_left: int) -> None:
        body.progress("waiting for the furnace", max(0, load.count - ceil(ticks_left / load.pace)), load.count)

    left, since = uncooked(), body.ticks
    while uncooked() and body.ticks - since <= load.pace + GLANCE_TICKS:
        await body.stand(4 * SLACK_TICKS if load.ticks_left(body.game) else load.pace // 8)
        await furnace.watch(lambda: load.ticks_left(body.game), report)
        await furnace.transfer()
        if uncooked() < left:
            left, since = uncooked(), body.ticks
