"""`menu`: does the owner's actions in a menu that it knows nothing about, and says what that shows."""

from collections.abc import Sequence
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import listed
from aimc.agent.skills.items.storing import describe_stack
from aimc.agent.skills.menus import opening
from aimc.game.link.menu_step import Button, MenuAction, MenuShown, Press, Put, Take
from aimc.game.link.stacks import Stack
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

ALL = 1728
"""As a count, as many as there are or fit."""
MOST_SLOTS_NAMED = 6
MOST_SLOTS_LISTED = 108


async def work(body: Body, target: Pos | str, actions: Sequence[MenuAction | int]) -> str:
    """A number among the actions is a wait in ticks, for which the menu is closed. Raises Refused."""
    await body.look_around(16)
    start = 0
    for end, action in enumerate([*actions, 0]):
        if isinstance(action, int):
            visit = [each for each in actions[start:end] if isinstance(each, MenuAction)]
            shown = await _visit(body, target, visit)
            _require_done(body, shown, visit, start)
            await body.pause(action)
            start = end + 1
    slots = [f"{stack.count} {short(stack.key)} in slot {slot}" for slot, stack in sorted(shown.slots.items())]
    held = ", ".join(slots[:MOST_SLOTS_NAMED]) + ", …" * (len(slots) > MOST_SLOTS_NAMED)
    parts = [f"{short(shown.menu) or 'the menu'} has {shown.size} slots, and shows {held or 'no items'}"]
    moved = ("it got", body.ledger.gained), ("it gave", body.ledger.lost), ("at its feet lie", body.ledger.spilled)
    return "; ".join(parts + [f"{verb} {listed(items)}" for verb, items in moved if items])


async def _visit(body: Body, target: Pos | str, actions: Sequence[MenuAction]) -> MenuShown:
    if isinstance(target, str):
        shown = await opening.of_entity(body, target, actions)
    else:
        block = body.world.block(target)
        if block and "replaceable" in block.facts.traits:
            raise Refused(f"there is no menu at {spelled(target)}, only {short(block.block)}", Reason.NO_EFFECT)
        shown = await opening.of_block(body, target, actions)
    body.ledger.details |= {
        "menu": shown.menu,
        "size": shown.size,
        "slots": [describe_stack(*each) for each in sorted(shown.slots.items())[:MOST_SLOTS_LISTED]],
        "omitted": max(0, len(shown.slots) - MOST_SLOTS_LISTED),
        "accepts": {str(slot): items for slot, items in enumerate(shown.accepts) if items},
        "numbers": shown.numbers,
        "buttons": list(map(describe_button, shown.buttons)),
    }
    return shown


def describe_button(button: Button) -> dict[str, Any]:
    extras = {"label": button.label, "costs": list(map(_stack, button.costs)), "levels": button.levels}
    extras["gives"] = _stack(button.gives) if button.gives.count else {}
    left = {} if button.left is None else {"left": button.left}
    return {"id": button.id} | {name: value for name, value in extras.items() if value} | left


def _stack(stack: Stack) -> dict[str, Any]:
    return {name: value for name, value in describe_stack(0, stack).items() if name != "slot"}


def _require_done(body: Body, shown: MenuShown, actions: Sequence[MenuAction], first: int) -> None:
    if len(shown.done) < len(actions):
        why, reason = _why_nothing(body, shown, actions[len(shown.done)])
        raise Refused(f"actions[{first + len(shown.done)}] did nothing, so it stopped there: {why}", reason)
    for index, (action, moved) in enumerate(zip(actions, shown.done, strict=True), first):
        if isinstance(action, Put | Take) and action.count not in (None, ALL) and moved < (action.count or 0):
            raise Refused(f"actions[{index}] moved only {moved} of {action.count}", Reason.UNFINISHED)


def _why_nothing(body: Body, shown: MenuShown, action: MenuAction) -> tuple[str, Reason]:
    match action:
        case Put(slot=int(slot)) | Take(slot=slot) if slot >= shown.size:
            return f"the menu has only {shown.size} slots, counted from 0", Reason.NOT_ACCEPTED
        case Put(item=item) if not body.game.inventory.count(item):
            return f"it has no {short(item)}", Reason.NO_ITEM
        case Put(item=item, slot=slot):
            refusal = "no slot takes" if slot is None else f"slot {slot} takes no"
            return f"{refusal} {short(item)} now", Reason.NOT_ACCEPTED
        case Take(slot=slot) if slot not in shown.slots:
            return f"slot {slot} is empty", Reason.NO_ITEM
        case Take(slot=slot) if not body.equipment.has_room(shown.slots[slot].item):
            return "its inventory is full", Reason.INVENTORY_FULL
        case Take(slot=slot):
            levels = int(body.agent.experience)
            return f"slot {slot} keeps its item, for want of room or of levels (it has {levels})", Reason.NO_EFFECT
        case Press(button=button):
            return f"the menu refuses button {button}", Reason.NO_EFFECT
    return "only an anvil takes a name", Reason.NO_EFFECT
