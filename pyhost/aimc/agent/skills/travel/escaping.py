"""The last resorts of a journey that finds no path because the body is shut in: a pit, or a flooded pocket."""

from aimc.agent.body.body import Body
from aimc.agent.skills.travel import pockets
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.agent.skills.travel.wayfinding import is_trapped
from aimc.game.world.terrain.buildings.pits import way_out_of_pit
from aimc.planning.paths.route import Node
from aimc.support.errors import Refused


class Escape:
    """`setbacks` are the failures of a dig that do not end the journey."""

    def __init__(self, body: Body, permissions: TravelPermissions, setbacks: frozenset[str]) -> None:
        self._body, self._permissions, self._setbacks = body, permissions, setbacks
        self._breaches = 0

    async def make_a_way(self, blocks: int) -> bool:
        """Whether it is worth planning again. It has so many blocks to build with."""
        return self._permissions.digs == "terrain" and (await self._open_pit(blocks) or await self._breach(blocks))

    async def _open_pit(self, blocks: int) -> bool:
        """It may always dig out of a pit in wild ground, however near a building that is."""
        body, manners = self._body, self._body.manners.blocks
        start = await body.stance()
        cells = frozenset() if start.cell in manners.way_out else way_out_of_pit(body.world, start.cell)
        if cells <= manners.way_out or not await self._is_trapped(start, blocks):
            return False
        manners.way_out |= cells
        return True

    async def _breach(self, blocks: int) -> bool:
        body = self._body
        if not body.agent.in_water or self._breaches == pockets.MOST_BREACHES:
            return False
        start = await body.stance()
        dig = pockets.breach(body, start.cell, self._permissions)
        if dig is None or not await self._is_trapped(start, blocks):
            return False
        self._breaches += 1
        try:
            await body.do(dig)
            await body.stand(pockets.FLOW_TICKS)
        except Refused as failure:
            if failure.reason not in self._setbacks:
                raise
        return True

    async def _is_trapped(self, start: Node, blocks: int) -> bool:
        return await is_trapped(self._body.world, start, self._permissions.abilities(self._body, start.cell, blocks))
