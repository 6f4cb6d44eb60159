"""What a task has done so far, in the form that outlives its host."""

import json
from collections import Counter
from typing import Any

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import TALLIES
from aimc.game.link.steps import Dig, Place

Checkpoint = dict[str, Any]


def capture(body: Body, ticks: int) -> Checkpoint:
    """The server may go on with the steps in `unheard` after the host has died."""
    steps = [step for step in body.steps_under_way() if isinstance(step, Dig | Place)]
    cells = [(step, body.world.block(step.at)) for step in steps]
    state = {
        "ticks": ticks,
        "waited": body.report()["waitedTicks"],
        "acted": body.record.has_acted,
        "suspended": body.turn.is_suspended,
        "notes": body.notes,
        "ledger": {name: getattr(body.ledger, name) for name in TALLIES},
        "details": body.ledger.details,
        "scaffold": list(body.scaffold.items()),
        "carried": _carried(body),
        "unheard": [
            [step.at, block.block, step.item if isinstance(step, Place) else None] for step, block in cells if block
        ],
    }
    # A copy, since it is written again later, when the ledger has moved on.
    return dict(json.loads(json.dumps(state)))


def report(checkpoint: Checkpoint | None) -> dict[str, Any]:
    """The result of a task that will not be resumed."""
    if checkpoint is None:
        return {"ticks": 0}
    tallies = {name: tally for name, tally in checkpoint["ledger"].items() if tally or name in TALLIES[:4]}
    return {"ticks": checkpoint["ticks"], **tallies, **checkpoint["details"], "waitedTicks": checkpoint["waited"]}


async def restore(body: Body, checkpoint: Checkpoint) -> None:
    """Also works out, from the blocks and the inventory, what the body did that no host heard of."""
    ledger = body.ledger
    body.record.resumed, body.record.has_acted = True, checkpoint["acted"]
    body.record.notes |= checkpoint["notes"]
    body.record.waited_earlier = checkpoint["waited"]
    body.record.scaffold |= {(x, y, z): item for (x, y, z), item in checkpoint["scaffold"]}
    ledger.details |= checkpoint["details"]
    for name in TALLIES:
        getattr(ledger, name).update(checkpoint["ledger"][name])
    # The inventory of an agent that is not loaded is unknown too.
    await body.look_around(16)
    if checkpoint.get("suspended") or body.turn.suspensions:
        # Another task has had the body since, so what has changed is not this one's doing.
        return
    before, now = Counter[str](checkpoint["carried"]), _carried(body)
    ledger.gained += now - before
    ledger.lost += before - now
    for (x, y, z), was, item in checkpoint["unheard"]:
        block = body.world.block((x, y, z))
        if block is None or block.block == was:
            continue
        if item is None:
            body.record.broken_unheard[was] += 1
            body.scaffold.pop((x, y, z), None)
        elif (before - now)[item]:
            ledger.placed[block.block] += 1
            body.scaffold[x, y, z] = item
    ledger.broken += body.record.broken_unheard


def _carried(body: Body) -> Counter[str]:
    carried: Counter[str] = Counter()
    for stack in body.game.inventory.slots.values():
        carried[stack.item] += stack.count
    return carried
