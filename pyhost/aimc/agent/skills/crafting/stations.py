"""Puts down a table or a furnace beside the agent, and takes it back."""

from itertools import product
from math import dist

from aimc.agent.body.body import Body
from aimc.game.link.steps import Dig, Place, Result_co, Step
from aimc.game.world.content.names import short
from aimc.game.world.geometry import DOWN, FACES, Pos, cell_of, shifted
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

UNUSABLE = (
    Reason.NO_SIGHT,
    Reason.OUT_OF_REACH,
    Reason.CHANGED,
    Reason.NO_EFFECT,
    Reason.NO_SUPPORT,
    Reason.PROTECTED,
    Reason.LOCKED,
    Reason.LID_BLOCKED,
)


def spots(body: Body) -> list[Pos]:
    """Free cells around it with something to rest against, those on a floor first, and grass or water last."""
    world, feet = body.world, cell_of(body.position)
    zones = body.off_limits()

    def is_firm(pos: Pos) -> bool:
        return not world.has_trait(pos, "replaceable")

    cells = [
        pos
        for offset in product(range(-2, 3), range(-1, 3), range(-2, 3))
        if world.has_trait(pos := shifted(feet, offset), "replaceable")
        # Afloat, it would drift out of reach of one on the bed.
        and world.fluid(pos) in (("none", "water") if body.agent.on_ground else ("none",))
        and not (offset[0] == offset[2] == 0 and offset[1] < 2)
        and any(is_firm(shifted(pos, face)) for face in FACES)
        and not any(zone.holds(pos) for zone in zones)
        and body.sees(pos)
    ]
    cells.sort(key=lambda pos: (not world.has_trait(pos, "air"), not is_firm(shifted(pos, DOWN)), dist(pos, feet)))
    return cells[:12] if body.game.rules.allow_placing else []


async def put_down(body: Body, item: str) -> Pos:
    await body.stance()
    for pos in spots(body):
        if await attempt(body, Place(pos, item)):
            return pos
    raise Refused(f"it could not put its {short(item).replace('_', ' ')} down here", Reason.NO_ROOM)


async def take_back(body: Body, pos: Pos) -> bool:
    """False if it may not, or would get nothing for it."""
    block = body.world.block(pos)
    if block is None or not (body.game.rules.allow_mining and body.equipment.harvests(block)):
        return False
    await body.do(Dig(pos, expect=block.id, tools=body.equipment.slots_for(block)))
    return True


async def attempt(body: Body, step: Step[Result_co]) -> Result_co | None:
    """The step's result, or None if that place will not do."""
    try:
        return await body.do(step)
    except Refused as failure:
        if failure.reason not in UNUSABLE:
            raise
        return None
