"""inspect, deposit and withdraw, and unloading at home."""

from collections import Counter
from collections.abc import Mapping
from math import dist
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import brief
from aimc.agent.manners.spending import LAST_USES
from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.game.link.stacks import Stack
from aimc.game.mirror import OFF_HAND
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos
from aimc.planning.items.fuel import FUEL, INPUT, OUTPUT, cooking_kind, cooking_recipe, fuel_prices
from aimc.planning.items.recipes import TABLE
from aimc.planning.sorting import family_of
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted, shorten

SUPPLIES = {
    "minecraft:stone_tool_materials": 64, "minecraft:coals": 16, "minecraft:logs": 8, "minecraft:planks": 8,
    "minecraft:stick": 16, TABLE: 1,
}  # fmt: skip
"""How many it keeps of each tag or item, to build with and to make torches and a pickaxe."""
NAME_LIMIT = 50
MOST_SLOTS_SHOWN = 108
ROLES = {INPUT: "input", FUEL: "fuel", OUTPUT: "output"}


async def inspect(body: Body, pos: Pos) -> str:
    container = await OpenContainer.visit(body, pos)
    roles = ROLES if _cooks(body, container) else {}
    totals = _tally(container.slots, pick(container.slots, None, None))
    shown = list(container.slots.items())[:MOST_SLOTS_SHOWN]
    slots = [describe_stack(slot, stack) | ({"role": roles[slot]} if roles else {}) for slot, stack in shown]
    body.ledger.details |= {"block": container.block, "size": container.size, "items": dict(totals), "slots": slots}
    if omitted := len(container.slots) - len(shown):
        body.ledger.details["omittedSlots"] = omitted
    if roles and totals:
        return f"{container} holds " + ", ".join(f"{s.count} {short(s.item)} as {roles[slot]}" for slot, s in shown)
    return (
        f"{container} holds {brief(totals)}; {container.size - len(container.slots)} of {container.size} slots are free"
    )


def describe_stack(slot: int, stack: Stack) -> dict[str, Any]:
    """Anyone may have named an item, so its name goes in a field that says so, and never in a message."""
    extras = {"damage": stack.damage, "enchanted": stack.enchanted, "untrustedName": shorten(stack.name, NAME_LIMIT)}
    extras |= {"potion": stack.potion, "enchantments": dict(stack.enchantments)}
    return {"slot": slot, "item": stack.item, "count": stack.count} | {k: v for k, v in extras.items() if v}


async def unload(body: Body, pos: Pos, supplies: Mapping[str, int] = SUPPLIES) -> int:
    """Deposits all but the essentials, and returns how many items moved. Raises Refused if it cannot open it."""
    container = await OpenContainer.visit(body, pos)
    stored = await _store(body, container, pick(spare(body, supplies), None, None), named=False)
    body.ledger.details["stored"] = dict(stored + Counter(body.ledger.details.get("stored", {})))
    return stored.total()


async def deposit(body: Body, pos: Pos, item: str | None, count: int | None, keep_essentials: bool) -> str:
    def on_offer() -> dict[int, Stack]:
        if keep_essentials:
            return spare(body)
        return dict(body.game.inventory.slots) if item else carried(body)

    body.ledger.count_moves()
    if item and not pick(on_offer(), item, None):
        has = body.game.inventory.count(item)
        raise Refused(f"it has no {short(item)}" + (" beyond what it keeps" if has else ""), Reason.NO_ITEM)
    container = await OpenContainer.visit(body, pos)
    stacks = on_offer()
    wanted = pick(stacks, item, count)
    stored = await _store(body, container, wanted, named=item is not None)
    done = f"deposited {brief(stored) if stored or not item else f'0 {short(item)}'} in {container}"
    # A task that cut in may have used some of it meanwhile.
    if left := (_tally(stacks, wanted) - stored) & _tally(now := on_offer(), pick(now, item, None)):
        body.ledger.details["left"] = dict(left)
        if _cooks(body, container):
            raise Refused(f"{done}; no slot of it is both free and right for {brief(left)}", Reason.NOT_ACCEPTED)
        if container.is_full:
            raise Refused(f"{done}; it is full, so there is no room for {brief(left)}", Reason.CONTAINER_FULL)
        raise Refused(f"{done}; it does not accept {brief(left)}", Reason.NOT_ACCEPTED)
    if count and stored.total() < count:
        raise Refused(f"{done}: only {stored.total()} of {count}, as it had no more", Reason.NO_ITEM)
    return done + ("; it keeps its essentials" if keep_essentials and carried(body) else "")


async def put_away(body: Body, item: str | None, count: int | None, keep_essentials: bool) -> str:
    """Deposits each item where it lives, among the containers that it may use."""
    body.ledger.count_moves()
    stacks = spare(body) if keep_essentials else carried(body)
    left, used = _tally(stacks, pick(stacks, item, count)), []
    if item and not left:
        raise Refused(f"it has no {short(item)} to put away", Reason.NO_ITEM)
    asked, choices = left.total(), {name: _homes_of(body, name) for name in left}
    while firsts := {name: choices[name][0] for name in left if choices[name]}:
        pos = min(firsts.values(), key=lambda pos: (dist(pos, body.position), pos))
        container = await OpenContainer.visit(body, pos)
        for name in (name for name in firsts if firsts[name] == pos):
            stacks = spare(body) if keep_essentials else carried(body)
            if not _cooks(body, container) and (stored := await container.put(pick(stacks, name, left[name]))):
                left -= stored
                used.append(pos)
            choices[name].remove(pos)
    done = f"put away {counted(asked - left.total(), 'item')} in {counted(len(set(used)), 'container')}"
    if left:
        body.ledger.details["left"] = dict(left)
        raise Refused(f"{done}; none that it may use has room for {brief(left)}", Reason.CONTAINER_FULL)
    return done


def _homes_of(body: Body, name: str) -> list[Pos]:
    """The best first: those with the most of it, then of its family, then home."""
    game, dimension = body.game, body.world.dimension
    seen = {pos: each.items for each in game.sightings.containers(dimension) for pos in each.cells}
    family = family_of(game.catalog, name)

    def rank(pos: Pos) -> tuple[int, int, bool]:
        items = {each: count for each, count in seen.get(pos, {}).items() if each in game.catalog.items}
        kin = sum(count for each, count in items.items() if family_of(game.catalog, each) == family)
        return -items.get(name, 0), -kin, pos != game.places.home(dimension)

    return sorted([*game.sightings.stores(dimension), *game.sightings.unopened(dimension)], key=rank)


async def withdraw(body: Body, pos: Pos, item: str | None, count: int | None) -> str:
    body.ledger.count_moves()
    container = await OpenContainer.visit(body, pos)
    stacks = container.slots
    if _cooks(body, container):
        stacks = {slot: stacks[slot] for slot in ((OUTPUT, FUEL, INPUT) if item else (OUTPUT,)) if slot in stacks}
    wanted = pick(stacks, item, count)
    if item and not wanted:
        there = brief(_tally(stacks, pick(stacks, None, None)))
        raise Refused(f"withdrew 0 {short(item)}: {container} has none; it holds {there}", Reason.NO_ITEM)
    taken = await container.take(wanted)
    done = f"withdrew {brief(taken) if taken or not item else f'0 {short(item)}'} from {container}"
    if left := _tally(stacks, wanted) - taken:
        body.ledger.details["left"] = dict(left)
        if len(carried(body)) < OFF_HAND:
            raise Refused(f"{done}; it would not give up {brief(left)}", Reason.NOT_ACCEPTED)
        raise Refused(f"{done}; the agent's inventory is full, so {brief(left)} stays there", Reason.INVENTORY_FULL)
    if count and taken.total() < count:
        raise Refused(f"{done}: only {taken.total()} of {count}, as there was no more", Reason.NO_ITEM)
    return done


async def _store(body: Body, container: OpenContainer, wanted: Mapping[int, int], *, named: bool) -> Counter[str]:
    """A furnace gets a tool, or anything else of value, only as input and only if it was `named`."""
    kind = _cooks(body, container)
    if kind is None:
        return await container.put(wanted)
    catalog, stacks = body.game.catalog, body.game.inventory.slots
    cookable, burnable = Counter[int](), Counter[int]()
    for slot, count in wanted.items():
        item, plain = catalog.items[stacks[slot].item], stacks[slot].is_plain
        if cooking_recipe(catalog, kind, item.id) and (named or (plain and not item.durability)):
            cookable[slot] = count
        if item.fuel_ticks and plain and not item.durability and (named or item.id in fuel_prices(catalog)):
            burnable[slot] = count
    stored = await container.put(cookable, [INPUT])
    # Logs both cook and burn. They are fuel only if the input is taken by something else.
    cooking = container.slots[INPUT].item if INPUT in container.slots else None
    return stored + await container.put({s: n for s, n in burnable.items() if stacks[s].item != cooking}, [FUEL])


def _cooks(body: Body, container: OpenContainer) -> str | None:
    return cooking_kind(body.world.block(container.pos), container.size)


def spare(body: Body, supplies: Mapping[str, int] = SUPPLIES) -> dict[int, Stack]:
    """Its stacks, less the essentials."""
    catalog, quota, stacks = body.game.catalog, dict(supplies), {}
    reserved, foods, spent = body.reserved.copy(), set[str](), replaced_tools(body)
    for slot, stack in sorted(carried(body).items(), key=lambda each: -each[1].count):
        kept = stack.count if _is_gear(catalog, stack.item) and slot not in spent else 0
        if _is_food(catalog, stack.item) and stack.item not in foods:
            # One stack of each, or a field of carrots would fill it for good.
            kept = stack.count
            foods.add(stack.item)
        claimed = min(reserved[stack.item], stack.count - kept)
        reserved[stack.item] -= claimed
        kept += claimed
        for group in supplies:
            if stack.is_plain and stack.item in catalog.item_tags.get(group, (group,)):
                share = min(quota[group], stack.count - kept)
                quota[group] -= share
                kept += share
        if kept < stack.count:
            stacks[slot] = Stack(stack.item, stack.count - kept, stack.damage, stack.variant)
    return dict(sorted(stacks.items()))


def is_spent(catalog: Catalog, stack: Stack) -> bool:
    return bool(stack.damage) and catalog.items[stack.item].durability - stack.damage <= LAST_USES


def replaced_tools(body: Body) -> dict[int, Stack]:
    """Those that it has spared from breaking, and now has another of. In a long job they would fill every slot."""
    catalog, stacks = body.game.catalog, carried(body)
    usable = {stack.item for stack in stacks.values() if not is_spent(catalog, stack)}
    return {
        slot: stack
        for slot, stack in stacks.items()
        if is_spent(catalog, stack) and stack.item in usable and not (stack.enchanted or stack.name)
    }


def _is_gear(catalog: Catalog, name: str) -> bool:
    item = catalog.items[name]
    is_torch = name.endswith("torch") and "redstone" not in name
    return bool(item.tool or item.weapon or item.armour or item.durability or is_torch)


def _is_food(catalog: Catalog, name: str) -> bool:
    food = catalog.items[name].food
    return food is not None and not food.harmful


def _tally(stacks: Mapping[int, Stack], counts: Mapping[int, int]) -> Counter[str]:
    tally: Counter[str] = Counter()
    for slot, count in counts.items():
        tally[stacks[slot].item] += count
    return tally
