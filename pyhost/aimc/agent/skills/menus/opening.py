"""Walks up to a block or an entity, and works its menu."""

from collections.abc import Sequence

from aimc.agent.body.body import Body
from aimc.agent.skills import using
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items.carrying import free_slots
from aimc.game.link.menu_step import Menu, MenuAction, MenuShown
from aimc.game.link.steps import Use
from aimc.game.world.geometry import Pos
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


async def of_block(body: Body, pos: Pos, actions: Sequence[MenuAction] = ()) -> MenuShown:
    return _noted(body, await using.click_block(body, Use(at=pos), lambda: Menu(at=pos, actions=actions)))


async def of_entity(body: Body, entity: str, actions: Sequence[MenuAction] = ()) -> MenuShown:
    return _noted(body, await using.click_entity(body, entity, lambda: Menu(entity=entity, actions=actions)))


def _noted(body: Body, shown: MenuShown) -> MenuShown:
    """What closing handed back to a full inventory lies at its feet."""
    for stack in shown.fell:
        body.ledger.spilled[stack.item] += stack.count
    return shown


def require_done(shown: MenuShown, actions: Sequence[MenuAction], body: Body, what: str) -> None:
    """Raises Refused, for lack of room if that is why, unless every action did something."""
    if len(shown.done) < len(actions):
        if not free_slots(body):
            raise Refused(f"its inventory has no room for {what}", Reason.INVENTORY_FULL)
        raise Refused(f"the menu would not give {what}", Reason.NO_EFFECT)


async def put_down(body: Body, station: str) -> Pos:
    """However scarce the station is, as it is taken back."""
    with body.manners.budgeting({station}):
        return await stations.put_down(body, station)


async def take_back(body: Body, pos: Pos) -> None:
    """A station that it put down. One that it cannot take is named in the result."""
    if body.manners.why_not_break(pos) or not body.sees(pos) or not await stations.take_back(body, pos):
        body.ledger.details.setdefault("leftStanding", []).append(list(pos))
