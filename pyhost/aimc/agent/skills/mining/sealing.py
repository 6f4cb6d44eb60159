"""Takes an ore that holds back a fluid, and plugs the hole before that flows."""

from contextlib import suppress

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import dig_step
from aimc.agent.skills.travel.journey import travel
from aimc.agent.skills.travel.leaks import fill, fluid_behind, refuges
from aimc.agent.skills.travel.permissions import DIG, TravelPermissions
from aimc.game.link.steps import Place
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import Pos
from aimc.planning.paths import goals
from aimc.planning.paths.stance import can_fill
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

ARM = 3.0
"""How near it stands, so that it can see the inside of the hole."""


def plug_item(body: Body, block: BlockState) -> str | None:
    """For the hole of that block. To put the same kind back would gain it nothing."""
    return min(DIG.materials(body), key=lambda item: item == block.block, default=None)


def goal(body: Body, pos: Pos, bias: float) -> goals.Goal:
    return goals.reach(pos, min(ARM, body.game.rules.reach), bias=bias, below=False)


async def dig_and_plug(body: Body, pos: Pos, block: BlockState) -> None:
    """Raises Refused, with the block whole, if it could not plug the hole from here."""
    item = plug_item(body, block)
    if item is None or not can_fill(body.world, body.position, pos, body.game.rules.reach - goals.REACH_MARGIN):
        raise Refused(f"{fluid_behind(body, pos)} behind it would flow out, and it cannot seal that", Reason.HAZARD)
    # In one batch, so that latency cannot come between them.
    await body.do_all([dig_step(body, pos, block, natural=True), Place(pos, item)])


async def stop_hidden_lava(body: Body, hole: Pos) -> None:
    """After a dig, which may have laid some bare."""
    if fluid_behind(body, hole) == "lava" and not await fill(body, hole):
        await get_clear(body, hole)


async def get_clear(body: Body, lava: Pos) -> None:
    if cells := refuges(body.world, lava):
        with suppress(Refused):
            await travel(body, list(map(goals.cell, cells)), TravelPermissions(builds="freely"))
