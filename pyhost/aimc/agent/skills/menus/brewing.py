"""Brews in a stand. What it has put in is on record, so that a later task can take it out."""

from dataclasses import dataclass, replace

from aimc.agent.body.body import Body
from aimc.agent.manners.menus import BREWS
from aimc.agent.skills.menus import opening
from aimc.game.link.menu_step import MenuAction, Put, Take
from aimc.game.mirror import Game
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.planning.items.sources.brew import BOTTLES, BREW_TICKS, BREWING_STAND, FUEL
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

INGREDIENT_SLOT, FUEL_SLOT = 3, 4
TICKS_LEFT, CHARGES = 0, 1
"""Among the menu's numbers."""
VERSION = 1


@dataclass(frozen=True)
class Stand:
    at: Pos
    own: bool
    """It put the stand down, and takes it back."""
    holds: tuple[str, ...] = ()
    """The keys of what it has put in, and of what that becomes."""
    charges: int = 0
    """The brews that it had fuel for."""


def remembered(game: Game) -> list[Stand]:
    """In the agent's dimension."""
    records = [each for each in game.memory.all(BREWS).values() if each["level"] == game.require_agent().dimension]
    return [Stand(tuple(each["at"]), each["own"], tuple(each["holds"]), each["charges"]) for each in records]


def _record_name(game: Game, pos: Pos) -> str:
    return f"{game.require_agent().dimension} {spelled(pos)}"


def remember(game: Game, stand: Stand) -> None:
    record = {"version": VERSION, "level": game.require_agent().dimension, **vars(stand)}
    game.memory.put_or_defer(BREWS, _record_name(game, stand.at), record)


def forget(game: Game, stand: Stand) -> None:
    game.memory.put_or_defer(BREWS, _record_name(game, stand.at), None)


async def brew(body: Body, stand: Stand, bottle: str, count: int, ingredient: str, result: str) -> Stand:
    """Up to three bottles, once. Raises Refused."""
    shown = await opening.of_block(body, stand.at)
    if shown.slots.keys() - {FUEL_SLOT}:
        raise Refused(f"the brewing stand at {spelled(stand.at)} is in use", Reason.OCCUPIED)
    actions: list[MenuAction] = [*(Put(bottle, 1, slot) for slot in range(count)), Put(ingredient, 1, INGREDIENT_SLOT)]
    if not shown.numbers[CHARGES] and FUEL_SLOT not in shown.slots:
        if body.game.inventory.count(FUEL) <= (ingredient == FUEL):
            remember(body.game, replace(stand, charges=0))
            raise Refused(f"the brewing stand at {spelled(stand.at)} has no {short(FUEL)}", Reason.NOT_FOUND)
        actions.append(Put(FUEL, 1, FUEL_SLOT))
    stand = replace(stand, holds=(bottle, ingredient, result))
    remember(body.game, stand)
    if len((await opening.of_block(body, stand.at, actions)).done) == len(actions):
        await body.pause(BREW_TICKS)
    return await empty(body, stand)


async def empty(body: Body, stand: Stand) -> Stand:
    """Waits for the brew to end, and takes out what is its own."""
    shown = await opening.of_block(body, stand.at)
    while shown.numbers[TICKS_LEFT]:
        await body.pause(shown.numbers[TICKS_LEFT])
        shown = await opening.of_block(body, stand.at)
    own = [slot for slot, stack in shown.slots.items() if slot <= BOTTLES and stack.key in stand.holds]
    if actions := [Take(slot, shown.slots[slot].key, 1) for slot in own]:
        opening.require_done(await opening.of_block(body, stand.at, actions), actions, body, "the potions")
    stand = replace(stand, holds=(), charges=shown.numbers[CHARGES])
    remember(body.game, stand)
    return stand


def is_gone(body: Body, stand: Stand) -> bool:
    block = body.world.block(stand.at)
    return block is not None and block.block != BREWING_STAND


async def clear_up(body: Body, stand: Stand) -> None:
    """Empties the stand, and takes it back if it is its own."""
    if is_gone(body, stand):
        forget(body.game, stand)
    elif stand.holds or stand.own:
        await empty(body, stand)
        if stand.own:
            await opening.take_back(body, stand.at)
            forget(body.game, stand)
