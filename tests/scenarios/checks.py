"""Compares what a scenario expects with what happened."""

import math
import re
from collections import Counter

from tests.scenarios import observe

TALLIES = ("broken", "placed", "gained", "lost")
CANE_AGE = re.compile(r"(?<=sugar_cane)\[age=\d+\]")  # It ticks up by itself.
OPEN = ("minecraft:air", "minecraft:water", "minecraft:lava")


def assert_outcome(outcome, ending):
    assert outcome.ok in (None, ending.ok), f"expected ok={outcome.ok}: {ending}"
    assert outcome.reason in (None, ending.reason), f"expected the reason {outcome.reason}: {ending}"
    assert re.search(outcome.says or "", ending.message, re.IGNORECASE), f"expected /{outcome.says}/: {ending}"
    for name in TALLIES:
        expected = getattr(outcome, name)
        assert expected in (None, ending.result.get(name, {})), f"expected {name} {expected}: {ending}"
    assert {key: ending.result.get(key) for key in outcome.result} == outcome.result, f"expected {outcome}: {ending}"


def faults(client, check):
    """Each way in which the check does not hold now."""
    status = client.status()
    return [*_place_faults(client, check, status), *_item_faults(client, check, status)] + [
        f"the block is not {block}" for block in check.blocks if not client.chat(f"/execute if block {block}")["ok"]
    ]


def assert_conserved(scenario, before, after):
    made = Counter(after)
    made.subtract(before)
    for item in {*made, *scenario.yields}:
        expected = scenario.yields.get(item, 0)
        least, most = expected if isinstance(expected, tuple) else (expected, expected)
        assert least <= made[item] <= most, f"{made[item]} {item} came into being, not {expected}"


def assert_undisturbed(scenario, before, after):
    changed = {
        cell: (state, after[cell])
        for cell, state in before.items()
        if _differ(state, after[cell]) and not scenario.may_change(cell)
    }
    assert not changed, f"unrelated blocks changed: {changed}"


def is_open(state):
    return state.partition("[")[0] in OPEN


def _differ(first, second):
    # Digging shows a block that was hidden, and building hides one. Neither changes that block.
    if observe.HIDDEN in (first, second):
        return is_open(first) or is_open(second)
    # A block that was hidden may be known only by its name.
    return CANE_AGE.sub("", first) != CANE_AGE.sub("", second) and first != second.partition("[")[0]


def _place_faults(client, check, status):
    place = tuple(status[axis] for axis in "xyz")
    if check.at and tuple(map(math.floor, place)) != check.at:
        yield f"it is at {place}, not in the cell {check.at}"
    for axis in "xyz":
        if (span := getattr(check, axis)) and not span[0] <= status[axis] <= span[1]:
            yield f"it is at {place}, so {axis} is not within {span}"
    if check.near_owner and (distance := math.dist(place, observe.owner_place(client))) > check.near_owner:
        yield f"it is at {place}, {distance:.1f} blocks from its owner"
    if check.health and not check.health[0] <= status["health"] <= check.health[1]:
        yield f"its health is {status['health']}, not within {check.health}"
    for kind, expected in check.mobs.items():
        if (found := observe.healths(client, kind)) != expected:
            yield f"the health of each {kind} is {found}, not {expected}"
    if check.running not in (None, bool(status["task"])):
        yield f"its task is {status['task']}"


def _item_faults(client, check, status):
    held = observe.tally(status["inventory"])
    if any(held[item] != count for item, count in check.holds.items()):
        yield f"it holds {dict(held)}, not {check.holds}"
    for item, expected in check.wear.items():
        if (wear := [stack.get("damage", 0) for stack in status["inventory"] if stack["item"] == item]) != [expected]:
            yield f"the wear of its {item} is {wear}, not {expected}"
    for where, expected in check.stored.items():
        if (stored := observe.contents(client, where)) != expected:
            yield f"the container at {where} holds {dict(stored)}, not {expected}"
    if check.ground is not None and (ground := observe.loose_items(client)) != check.ground:
        yield f"on the ground lie {dict(ground)}, not {check.ground}"
