"""menu, trade and enchant."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.commands.core.base import MaybeLocated, TaskCommand
from aimc.agent.commands.core.forms import WHOLE, CarriedItem, EntityId, Form, ItemName, Word
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.obtain.plan_loop import obtain
from aimc.agent.skills.menus import by_hand, enchanting, trading
from aimc.agent.tasks.task import Job
from aimc.game.link.menu_step import MenuAction, Name, Press, Put, Take
from aimc.game.mirror import Game
from aimc.game.world.content.names import item_id, short
from aimc.game.world.content.potions import potion_key
from aimc.game.world.geometry import spelled
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason

MOST_ACTIONS = 64
MOST_ITEMS = 1728
VERBS = ("put", "take", "press", "name", "wait")

Index = Annotated[int, Field(ge=0, le=2**31 - 1), WHOLE]
Count = Annotated[int, Field(ge=1, le=MOST_ITEMS), WHOLE]


class _Action(Form):
    put: Word | None = None
    take: Index | None = None
    press: Index | None = None
    name: Annotated[str, Field(max_length=50)] | None = None
    wait: Annotated[int, Field(ge=1, le=24_000), WHOLE] | None = None
    slot: Index | None = None
    count: Count | None = None


def _actions(given: object) -> list[_Action]:
    given = [given] if isinstance(given, Mapping) else given
    if not isinstance(given, list) or len(given) > MOST_ACTIONS:
        raise ValueError(f"must be a list of up to {MOST_ACTIONS} actions")
    return [_action(each, f"actions[{index}]") for index, each in enumerate(given)]


def _action(given: object, field: str) -> _Action:
    try:
        action = _Action.parse(given) if isinstance(given, Mapping) else _Action()
    except BadInput as error:
        raise BadInput(field, str(error)) from None
    if sum(getattr(action, verb) is not None for verb in VERBS) != 1:
        raise BadInput(field, f"must have exactly one of {', '.join(VERBS)}")
    if (action.slot is not None and not action.put) or (action.count and not action.put and action.take is None):
        raise BadInput(field, "`slot` goes with `put`, and `count` with `put` or `take`")
    return action


Actions = Annotated[
    list[_Action], BeforeValidator(_actions), WithJsonSchema({"type": "array", "items": {"type": "object"}})
]


class MenuCommand(TaskCommand, MaybeLocated):
    """Work any block's or entity's menu (anvil, modded machine), and report its slots, numbers and buttons."""

    type = "menu"
    topic = Topic.CONTAINERS
    usage = "menu <x y z>: report what a block's menu shows"
    retries = True
    waits_as_tool = True
    entity: EntityId | None = None
    actions: Actions = Field(
        [], description="In order: {put:item,slot?,count?}, {take:slot,count?}, {press:n}, {name:text}, {wait:ticks}"
    )

    def plan(self, game: Game) -> Job:
        cell, entity = self.given_cell(), self.entity
        target = cell or entity
        if target is None or (cell and entity):
            raise BadInput("entity", "give either a position or an entity")
        actions = [self._step_of(game, action, index) for index, action in enumerate(self.actions)]
        named = Named(containers=[cell] if cell else [], creatures=[entity] if entity else [], all_items=True)
        label = f"menu at {spelled(cell)}" if cell else "menu"
        return Job(label, naming(named, lambda body: by_hand.work(body, target, actions)))

    @staticmethod
    def _step_of(game: Game, action: _Action, index: int) -> MenuAction | int:
        if action.put:
            key = potion_key(game.catalog, action.put) or item_id(game.catalog, action.put, f"actions[{index}]")
            return Put(key, action.count or by_hand.ALL, action.slot)
        if action.take is not None:
            return Take(action.take, count=action.count)
        if action.press is not None:
            return Press(action.press)
        return action.wait or Name(action.name or "")


class Trade(TaskCommand):
    """Buy an item from villagers, or sell it to those who buy it. With no item, report one's offers."""

    type = "trade"
    topic = Topic.ITEMS
    usage = "trade [item] [count]: buy from or sell to villagers, or list the offers"
    retries = True
    waits_as_tool = True
    entity: EntityId | None = Field(None, description="Any near if left out")
    item: ItemName | None = None
    count: Count | None = Field(None, description="Items; one trade if left out")
    offer: Index | None = Field(None, description="Only the offer with this id")

    def plan(self, game: Game) -> Job:
        entity = self.entity
        named = Named(creatures=[entity] if entity else [])
        if self.offer is not None and not (entity and self.item):
            raise BadInput("offer", "needs `entity` and `item`")
        if self.item is None:
            if self.count:
                raise BadInput("count", "needs `item`")
            return Job("trade", naming(named, lambda body: _report_offers(body, entity)))
        item = potion_key(game.catalog, self.item) or item_id(game.catalog, self.item)
        return Job(
            f"trade {short(item)}",
            naming(named, lambda body: trading.Order(body, item, self.count, self.offer).fill(entity)),
        )


async def _report_offers(body: Body, trader: str | None) -> str:
    """Without a trader, of the nearest who has any."""
    offers = await trading.ask(body, trader) if trader else []
    for each in () if trader else await trading.traders_near(body):
        if offers := await trading.ask_if_willing(body, each.id):
            trader = each.id
            break
    if not offers:
        lack = "that one has no offers" if trader else f"it found no villager with offers within {SIGHT} blocks"
        raise Refused(lack, Reason.NO_TARGET)
    body.ledger.details |= {"entity": trader, "offers": list(map(by_hand.describe_button, offers))}
    return "it offers " + "; ".join(map(trading.spelled_offer, offers))


class Enchant(TaskCommand):
    """Enchant a carried item at a table. It fetches lapis, and fights for the levels that it lacks."""

    type = "enchant"
    topic = Topic.ITEMS
    usage = "enchant <item> [option]: enchant an item at a table"
    retries = True
    item: CarriedItem
    option: Annotated[int, Field(ge=1, le=3), WHOLE] | None = Field(None, description="Else the best it can pay for")

    def plan(self, game: Game) -> Job:
        item = item_id(game.catalog, self.item)
        return Job(
            f"enchant {short(item)}",
            naming(Named(items=[item]), lambda body: enchanting.enchant(body, item, self.option, obtain)),
        )
