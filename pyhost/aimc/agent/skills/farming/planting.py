"""Puts seeds and saplings in the ground."""

from collections import Counter
from math import dist

from aimc.agent.body.body import Body
from aimc.agent.body.entities import entities_near
from aimc.agent.skills.breaking import MISSES, WALK_AND_RETURN
from aimc.agent.skills.travel.journey import NO_WAY, travel
from aimc.game.link.status import Entity
from aimc.game.link.steps import PickUp, Place
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import DOWN, FACES, Pos, centre_of, shifted
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

SAPLING_RANGE = 6
FAILURES = (
    *MISSES,
    *NO_WAY,
    Reason.NO_EFFECT,
    Reason.NO_SUPPORT,
    Reason.NO_ITEM,
    Reason.NO_ROOM,
    Reason.PROTECTED,
    Reason.NOT_ALLOWED,
)


async def plant(body: Body, pos: Pos, seed: str) -> str | None:
    """Says why not, if it could not."""
    for walks in (False, True):
        try:
            if walks:
                await travel(body, [goals.place(pos, body.game.rules.reach)], WALK_AND_RETURN)
            await body.do(Place(pos, seed))
        except Refused as failure:
            if failure.reason not in FAILURES:
                raise
            if walks or failure.reason not in MISSES:
                return failure.message
        else:
            body.scaffold.pop(pos, None)
            break
    return None


def leaves_of(body: Body, logs: set[Pos]) -> str | None:
    """The commonest kind that grows on those logs."""
    origins = origins_of(body.game.catalog)
    around = (body.world.block(shifted(log, face)) for log in sorted(logs) for face in FACES)
    kinds = Counter(block.block for block in around if block and origins.is_foliage(block))
    return max(kinds, key=kinds.__getitem__, default=None)


async def replant(body: Body, logs: set[Pos], leaves: str) -> None:
    """Plants where a tree stood, if it has a sapling of those leaves or one lies close by. It waits for none."""
    game, world = body.game, body.world
    soils = game.catalog.block_tags.get("minecraft:dirt", frozenset())
    foot = min(y for _, y, _ in logs)
    spots = [
        pos
        for pos in sorted(logs)
        if pos[1] == foot and world.has_trait(pos, "air")
        if (soil := world.block(shifted(pos, DOWN))) and soil.block in soils
    ]
    if not spots or not game.rules.allow_placing:
        return
    saplings = game.catalog.item_tags.get("minecraft:saplings", frozenset())
    lying = await _lying_near(body, spots[0], saplings)
    if not lying and not any(stack.item in saplings for stack in game.inventory.slots.values()):
        return
    dropped = (each.item for each in (await game.loot()).blocks.get(leaves, ()) if each.item in saplings)
    if (sapling := next(dropped, None)) is None:
        return
    for item in lying:
        if item.item == sapling and game.inventory.count(sapling) < len(spots):
            await _fetch(body, item)
    # Two or three would grow as small trees, and crowd each other.
    carried = max(0, game.inventory.count(sapling) - body.reserved[sapling])
    for pos in spots if carried >= len(spots) else spots[: min(1, carried)]:
        await plant(body, pos, sapling)


async def _lying_near(body: Body, stump: Pos, items: frozenset[str]) -> list[Entity]:
    """On the ground, rather than up in the leaves."""
    centre = centre_of(stump)
    return [
        each
        for each in await entities_near(body, SAPLING_RANGE + dist(body.position, centre))
        if each.item in items and abs(each.y - stump[1]) <= 2
        if dist(each.position, centre) <= SAPLING_RANGE
    ]


async def _fetch(body: Body, item: Entity) -> None:
    if not body.equipment.has_room(item.item):
        return
    try:
        await travel(body, [goals.touch(item.position)], WALK_AND_RETURN)
        await body.do(PickUp(item.id))
    except Refused as failure:
        if failure.reason not in FAILURES:
            raise
