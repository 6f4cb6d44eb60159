"""Fishing from a bank."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, product

from aimc.agent.body.body import REFLEXES, Body
from aimc.agent.body.ledger import listed
from aimc.agent.manners.water import WATER, is_source
from aimc.agent.skills import using
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.fluids import nearest_blocks
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.game.link.steps import Fish, Use
from aimc.game.world.geometry import DOWN, SIDES, UP, Point, Pos, shifted
from aimc.game.world.terrain.model import World
from aimc.planning.paths import goals
from aimc.planning.paths.stance import has_room
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

ROD = "minecraft:fishing_rod"
RADIUS = 48
LONGEST_CAST = 6
"""Blocks from the bank."""
MOST_SPOTS = 32
MOST_MISSES = 4
CLOSED_WATER_TICKS = 200
"""How far it walks for open water, which alone holds treasure."""
LANDING_TICKS = 25
MISSES = (*REFLEXES, Reason.NO_EFFECT, Reason.OUT_OF_REACH, Reason.CHANGED)


async def fish(body: Body, count: int) -> str:
    await body.look_around(RADIUS)
    catches: int = body.notes.get("catches", 0)

    def is_enough(catch: Counter[str]) -> bool:
        nonlocal catches
        catches += bool(catch)
        body.keep(catches=catches)
        body.progress("fishing", catches, count)
        return catches >= count

    try:
        await angle(body, body.position, is_enough)
    except Refused as failure:
        so_far = f"after {catches} of {count} catches, " if catches else ""
        raise Refused(so_far + failure.message, failure.reason) from None
    return f"caught {listed(body.ledger.gained)}"


async def angle(
    body: Body,
    around: Point,
    is_enough: Callable[[Counter[str]], bool],
    *,
    keeps: Callable[[str], bool] = lambda _: True,
    needs_open_water: bool = False,
) -> None:
    """`is_enough` is given each catch, and an empty one at the start. Raises Refused."""
    missed: set[Pos] = set()
    catch: Counter[str] = Counter()
    spot: tuple[Pos, Pos] | None = None
    while not is_enough(catch):
        catch = Counter()
        if not using.tool_among(body, [ROD]):
            raise Refused("it has no fishing_rod with uses left", Reason.NO_ITEM)
        spot = spot or await _choose_spot(body, around, missed, needs_open_water=needs_open_water)
        await approach(body, [goals.cell(spot[0])], using.ON_FOOT)
        try:
            landed = await body.do(Fish(spot[1], using.with_item(body, ROD, Use()).slot or 0, ROD))
        except Refused as failure:
            missed.add(spot[1])
            if failure.reason not in MISSES or len(missed) == MOST_MISSES:
                raise
            spot = None
            continue
        catch.update({stack.item: stack.count for stack in landed.fell})
        await body.stand(LANDING_TICKS)
        kept = frozenset(filter(keeps, catch))
        if not all(map(body.equipment.has_room, kept)):
            raise Refused(f"its inventory has no room for {listed(catch)}, which lies there", Reason.INVENTORY_FULL)
        await pick_up_all(body, using.SCATTER, kept)


async def _choose_spot(body: Body, around: Point, missed: set[Pos], *, needs_open_water: bool) -> tuple[Pos, Pos]:
    """Walks to a bank. Returns where it stands and where it casts."""
    spots: dict[Pos, tuple[Pos, bool]] = {}
    for bank, water, is_open in islice(_spots(body, around, missed, needs_open_water), 8 * MOST_SPOTS):
        if bank not in spots or is_open > spots[bank][1]:
            spots[bank] = water, is_open
    if not spots:
        kind = "open water" if needs_open_water else "water"
        raise Refused(f"it sees no {kind} with a bank to fish from within {RADIUS} blocks", Reason.NOT_FOUND)
    best = sorted(spots, key=lambda bank: not spots[bank][1])[: MOST_SPOTS // 2] + list(spots)[: MOST_SPOTS // 2]
    wanted = [goals.cell(bank, bias=0 if spots[bank][1] else CLOSED_WATER_TICKS) for bank in dict.fromkeys(best)]
    bank = (await approach(body, wanted, using.ON_FOOT)).cell
    return bank, spots[bank][0]


def _spots(body: Body, around: Point, missed: set[Pos], needs_open_water: bool) -> Iterator[tuple[Pos, Pos, bool]]:
    world = body.world
    for water in nearest_blocks(body, frozenset({WATER}), around, RADIUS):
        if water in missed or not is_source(world.block(water)) or not world.has_trait(shifted(water, UP), "air"):
            continue
        banks = [bank for side in SIDES if (bank := _bank(world, water, side))]
        is_open = bool(banks) and _is_open(world, water)
        if is_open or not needs_open_water:
            yield from ((bank, water, is_open) for bank in banks)


def _bank(world: World, water: Pos, side: Pos) -> Pos | None:
    """The first dry place to stand in that direction, with nothing in the way of the cast."""
    feet = shifted(water, UP)
    for _ in range(LONGEST_CAST):
        feet = shifted(feet, side)
        if world.fluid(shifted(feet, DOWN)) == "none":
            stands = (cell for cell in (feet, shifted(feet, UP)) if has_room(world, cell))
            return next(stands, None)
        if not (world.has_trait(feet, "air") and world.has_trait(shifted(feet, UP), "air")):
            break
    return None


def _is_open(world: World, water: Pos) -> bool:
    """The game asks for 5 x 5 cells of water, two deep, under two of air."""
    return all(
        world.has_trait(cell, "air") if dy > 0 else world.fluid(cell) == "water"
        for dy, dx, dz in product((-1, 0, 1, 2), range(-2, 3), range(-2, 3))
        for cell in [shifted(water, (dx, dy, dz))]
    )
