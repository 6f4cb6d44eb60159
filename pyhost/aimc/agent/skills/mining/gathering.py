"""gather: takes the nearest known blocks of a kind and whole trees, and goes looking when it sees none."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aimc.agent.body import condition
from aimc.agent.body.body import SIGHT, Body
from aimc.agent.body.ledger import listed
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.crafting.tools import replace_tool
from aimc.agent.skills.exploring import Explorer
from aimc.agent.skills.items import carrying
from aimc.agent.skills.mining.extraction import Extraction, Finds
from aimc.agent.skills.mining.finding import Finder
from aimc.agent.skills.mining.prospecting import BARREN_TUNNEL, Prospector
from aimc.agent.skills.returning import leave_mine
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.ore_depths import usual_depth
from aimc.game.world.geometry import cell_of, spelled
from aimc.game.world.terrain.relief import SAFE, Cells
from aimc.planning.paths import goals
from aimc.planning.paths.stance import is_on_floor
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

STAIR_RADIUS = 12
"""How far from its staircase it goes for an ore. From its tunnels it goes to any that it knows of."""
SHALLOWEST = 12
"""How far under the surface it tunnels, for an ore whose usual depth is above the surface."""
SEA_BED = 48


@dataclass(frozen=True)
class Order:
    """`label` is what the owner called the blocks, and `depth` where they asked it to prospect."""

    blocks: frozenset[str]
    label: str
    count: int
    radius: float
    depth: int | None = None
    explore: bool = False


async def gather(body: Body, order: Order) -> str:
    await body.look_around(order.radius + 8)
    return await _Gathering(body, order).run()


class _Gathering(Extraction):
    def __init__(self, body: Body, order: Order) -> None:
        super().__init__(body, Finder(body, order.blocks))
        self._order = order
        x, y, z = body.notes.get("origin") or body.position
        self._origin = x, y, z
        unheard = sum(body.record.broken_unheard[block] for block in order.blocks)
        self._mined = body.notes.get("mined", 0) + unheard
        body.keep(origin=self._origin, mined=self._mined)
        self._explorer: Explorer | None = None
        self._is_ore = order.blocks <= origins_of(body.game.catalog).ores
        self._around, self._radius = self._origin, order.radius

    async def run(self) -> str:
        order, ledger = self._order, self._body.ledger
        try:
            await self._take_all()
        except Refused as failure:
            message = f"got {self._mined} of {order.count} {order.label}: {failure.message}{await self._come_back()}"
            raise Refused(message, failure.reason, {"mined": self._mined}) from None
        note = await self._come_back()
        message = f"mined {self._mined} {order.label} and got {listed(ledger.gained - ledger.lost)}{note}"
        if self._mined > order.count and self._finder.trees:
            message += "; it finished the last tree"
        if stranded := [pos for pos in self._finder.left_for("no_path") if pos in self._finder.trees]:
            message += f"; {len(stranded)} logs were out of reach, as at {spelled(stranded[0])}"
        return message

    async def _come_back(self) -> str:
        """Climbs out of its mine. If it cannot, it gives a remark for the outcome."""
        if self._prospector is None:
            return ""
        self._body.target_block = None
        self._body.progress("on its way back")
        slack = 0.8 if is_on_floor(self._body.world, self._origin) else 3
        try:
            await leave_mine(self._body)
            await approach(self._body, [goals.near(self._origin, slack)], explore=True)
        except Refused as failure:
            return f"; it could not get back: {failure.message}"
        return ""

    def _is_done(self) -> bool:
        return self._mined >= self._order.count

    async def _choose(self) -> Finds:
        here = self._body.position
        peril = await condition.peril(self._body) if self._prospector else SAFE

        def unguarded(cells: Cells) -> NDArray[np.float64]:
            """From a mine it does not go among monsters, as it can dig for more."""
            return np.where(peril.ticks(here, cells) > 0, np.inf, np.linalg.norm(cells + 0.5 - here, axis=1))

        while True:
            finds = self._finder.nearest(self._around, self._radius, self._order.count - self._mined, unguarded)
            if finds or not await self._retool():
                return finds

    def _report(self) -> None:
        if self._body.notes["mined"] != self._mined:
            self._body.keep(mined=self._mined)
        self._body.progress(f"gathering {self._order.label}", self._mined, self._order.count)

    async def _retool(self) -> bool:
        """Makes a tool for blocks that it had to leave."""
        for block in {self._body.world.block(pos) for pos in self._finder.left_for("wrong_tool")}:
            if block and not self._body.equipment.harvests(block) and await replace_tool(self._body, block):
                self._finder.reconsider("wrong_tool")
                return True
        return False

    async def _look_further(self) -> None:
        """Raises Refused when there is nowhere more to look."""
        order, account = self._order, self._finder.account()
        none = f"it can see {'no more' if self._mined else 'none'} within {self._radius:g} blocks"
        so_far = account or Refused(none, Reason.NOT_FOUND)
        prospects = self._is_ore or order.depth is not None
        if not (prospects or order.explore):
            raise so_far
        try:
            await (self._prospect() if prospects else self._explore())
        except Refused as failure:
            more = "" if failure.message in so_far.message else f"; {failure.message}"
            raise Refused(so_far.message + more, (account or failure).reason) from None

    async def _explore(self) -> None:
        if self._radius >= SIGHT:
            self._explorer = self._explorer or Explorer(self._body)
            await self._explorer.advance()
        await self._body.look_around(SIGHT)
        self._around, self._radius = self._body.position, SIGHT

    async def _prospect(self) -> None:
        body, catalog = self._body, self._body.game.catalog
        kinds = [catalog.state(catalog.blocks[name].default_state) for name in sorted(self._order.blocks)]
        if not any(map(body.equipment.harvests, kinds)) and not await replace_tool(body, kinds[0]):
            raise Refused(body.equipment.needs(kinds[0]), Reason.WRONG_TOOL)
        body.target_block = next(filter(body.equipment.harvests, kinds))
        await carrying.keep_working_room(body, self._wanted_items())
        prospector = self._prospector or Prospector(body, self._level())
        if prospector.tunnelled >= BARREN_TUNNEL:
            raise Refused(f"it found none in {prospector.tunnelled} blocks of tunnel", Reason.NOT_FOUND)
        await prospector.advance()
        self._prospector = prospector
        self._around, self._radius = body.position, SIGHT if prospector.is_near_depth else STAIR_RADIUS

    def _level(self) -> int:
        bottom, top = (int(self._body.world.bounds[index]) for index in (1, 4))
        y, usual = cell_of(self._origin)[1], usual_depth(self._order.blocks)
        level = min(usual, max(y - SHALLOWEST, SEA_BED)) if self._order.depth is None else self._order.depth
        # The lowest five levels are part bedrock.
        return max(bottom + 6, min(top - 3, level))
