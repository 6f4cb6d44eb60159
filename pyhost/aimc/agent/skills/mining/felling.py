"""Fells a whole tree, from a tower where it must, leaves no tower behind, and plants a sapling."""

from collections.abc import Callable
from math import dist

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import MISSES, approach, dig, reach_goal
from aimc.agent.skills.farming.planting import leaves_of, replant
from aimc.agent.skills.travel.journey import NO_WAY, travel
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.game.world.geometry import DOWN, Pos, shifted
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_GOALS = 24
AMONG_LEAVES = TravelPermissions("foliage", comes_back=True)


async def fell(body: Body, logs: set[Pos], check_room: Callable[[], None], on_log: Callable[[], None]) -> set[Pos]:
    """Returns the logs that it could not get at."""
    first = body.world.block(next(iter(logs)))
    assert first is not None
    spare = frozenset(item.id for item in body.game.catalog.items.values() if item.places == first.block)
    climbing = TravelPermissions("foliage", "tower", spare, comes_back=True)
    left, missed = set(logs), set[Pos]()
    leaves = leaves_of(body, logs)
    body.scaffold.clear()
    try:
        while left := {pos for pos in left if (block := body.world.block(pos)) and block.block == first.block}:
            check_room()
            nearest = sorted(left, key=lambda pos: dist(pos, body.position))[:MAX_GOALS]
            try:
                log = (await travel(body, [reach_goal(body, pos) for pos in nearest], climbing)).cell
            except Refused as failure:
                if failure.reason not in NO_WAY:
                    raise
                if not await come_down(body):
                    missed.update(nearest)
                    left -= missed
                continue
            left.remove(log)
            if await _chop(body, log, natural=True):
                on_log()
            elif log not in missed:
                missed.add(log)
                left.add(log)
    except Refused as failure:
        if failure.reason in (Reason.INVENTORY_FULL, Reason.BUILT, Reason.PROTECTED):
            await come_down(body)
        raise
    await come_down(body)
    if leaves:
        await replant(body, logs, leaves)
    return {pos for pos in missed if (block := body.world.block(pos)) and block.block == first.block}


async def _chop(body: Body, pos: Pos, *, natural: bool = False) -> bool:
    block = body.world.block(pos)
    if block is None or not block.facts.boxes:
        return False
    try:
        await dig(body, pos, block, natural=natural)
    except Refused as failure:
        if failure.reason not in MISSES:
            raise
        return False
    return True


async def come_down(body: Body) -> bool:
    """Takes its tower back from the top. False if there was none."""
    tried: set[Pos] = set()
    # Its way back from a suspension may add a second tower.
    while tower := [pos for pos in body.scaffold if pos not in tried]:
        pos = max(tower, key=lambda pos: pos[1])
        tried.add(pos)
        if shifted((await body.stance()).cell, DOWN) != pos:
            await approach(body, [goals.reach(pos, body.game.rules.reach, on_top=True)], [AMONG_LEAVES])
        await _chop(body, pos)
    body.scaffold.clear()
    await body.stance()
    return bool(tried)
