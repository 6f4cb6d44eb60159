"""collect: picks up dropped items."""

from collections import Counter
from math import dist

from aimc.agent.body.body import REFLEXES, Body
from aimc.agent.body.entities import entities_near
from aimc.agent.body.equipment import Equipment
from aimc.agent.body.ledger import listed
from aimc.agent.skills.breaking import WALK_AND_RETURN
from aimc.agent.skills.travel.journey import NO_WAY, travel
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.game.link.status import Entity
from aimc.game.link.steps import PickUp
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Point, cell_of, spelled
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_GOALS = 32
TRIES = 4
"""An item may still be falling or drifting."""


async def collect(body: Body, radius: float) -> str:
    await body.look_around(radius + 8)
    left = await pick_up_all(body, radius)
    message = f"collected {listed(body.ledger.gained)}"
    if not left:
        return message if body.ledger.gained else f"there is nothing to collect within {radius:g} blocks"
    named = [f"{_named(item)} ({why})" for item, why in left]
    message += f"; left {', '.join(named[:5])}" + (f" and {len(named) - 5} more" if len(named) > 5 else "")
    if not body.ledger.gained:
        raise Refused(message, Reason.NO_PATH if left[0][1] == "unreachable" else Reason.INVENTORY_FULL)
    return message


async def pick_up_all(
    body: Body, radius: float, only: frozenset[str] | None = None, way: TravelPermissions = WALK_AND_RETURN
) -> list[tuple[Entity, str]]:
    """Returns the items that it left, each with the reason."""
    origin = body.position
    given_up: dict[str, str] = {}
    tries: Counter[str] = Counter()
    while True:
        items = [item for item in await _items_near(body, origin, radius) if only is None or item.item in only]
        equipment = Equipment(body.game)
        given_up |= {item.id: no.message for item in items if (no := body.manners.why_not_take(item))}
        given_up |= {item.id: "its inventory is full" for item in items if not equipment.has_room(item.item)}
        wanted = {goals.touch(item.position): item.id for item in items if item.id not in given_up}
        wanted = dict(list(wanted.items())[:MAX_GOALS])
        if not wanted:
            return [(item, given_up[item.id]) for item in items]
        chosen = list(wanted.values())
        try:
            chosen = [wanted[await travel(body, list(wanted), way)]]
            await body.do(PickUp(chosen[0]))
        except Refused as failure:
            if failure.reason not in (*NO_WAY, Reason.OUT_OF_REACH, Reason.NO_SIGHT, Reason.NO_ROOM, *REFLEXES):
                raise
            tries.update(chosen)
            why = "it has no room, or it is another's" if failure.reason == Reason.NO_ROOM else "unreachable"
            given_up |= {item: why for item in chosen if tries[item] >= TRIES or failure.reason == Reason.NO_ROOM}
            await body.stand(5)


async def _items_near(body: Body, origin: Point, radius: float) -> list[Entity]:
    """Nearest to the body first."""
    around = await entities_near(body, radius + dist(origin, body.position))
    return [entity for entity in around if entity.item and dist(entity.position, origin) <= radius]


def _named(item: Entity) -> str:
    return f"{item.count} {short(item.item)} at {spelled(cell_of(item.position))}"
