"""place: puts one block down."""

from aimc.errors import Refused
from aimc.paths import goals
from aimc.tasks.body import Body
from aimc.tasks.mining import ERRAND, come_into_view
from aimc.tasks.travel import travel
from aimc.world.geometry import FACES, Pos, shifted, spelled
from aimc.world.names import short


async def place(body: Body, pos: Pos, item: str) -> str:
    await body.look_around(16)
    if body.game.catalog.items[item].places is None:
        raise Refused(f"{short(item)} is not a block, so it cannot be placed", "not_a_block")
    if not body.game.inventory.count(item):
        raise Refused(f"it has no {short(item)}", "no_item")
    await come_into_view(body, pos)
    world = body.world
    if not world.has_trait(pos, "replaceable"):
        there = short(block.block) if (block := world.block(pos)) else "a buried block"
        raise Refused(f"{spelled(pos)} is taken by {there}; mine that first", "occupied")
    if all(world.has_trait(shifted(pos, face), "replaceable") for face in FACES):
        raise Refused(f"there is no block next to {spelled(pos)} to place against", "no_support")
    await travel(body, [goals.place(pos, body.game.rules.reach)], ERRAND[0])
    try:
        await body.do({"op": "place", "at": pos, "item": item})
    except Refused as failure:
        if failure.reason != "no_effect":
            raise
        why = "it lacks the support or room that it needs, or someone is there"
        raise Refused(f"{short(item)} cannot go at {spelled(pos)}: {why}", "no_effect") from None
    return f"placed {short(item)} at {spelled(pos)}"
