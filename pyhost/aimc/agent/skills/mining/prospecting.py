"""Exposes new rock: a staircase down to a depth, and then tunnels, lit as it goes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import ceil, dist, inf

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import CHEAP_TOOL_USES
from aimc.agent.skills.crafting import crafting
from aimc.agent.skills.crafting.tools import common_rock, replace_tool
from aimc.agent.skills.travel.journey import NO_WAY, travel
from aimc.agent.skills.travel.permissions import DIG, WALK
from aimc.game.link.steps import Place
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import SIDES, Pos, cell_of, centre_of, shifted
from aimc.planning.items.recipes import TABLE
from aimc.planning.paths import goals
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

STRIDE = 8
"""Blocks between looks at the walls, and between torches."""
LEG = 48
BETWEEN_LEGS = 8
TUNNELLING = replace(DIG, comes_back=True, by_stairs=True)
TORCH = "minecraft:torch"
BUILDING_BLOCKS = 12
"""So many crafted blocks within `CLEARANCE` are taken for a building."""
CLEARANCE = 6
TUNNEL_USES = 120
BARREN_TUNNEL = 600
"""Blocks of tunnel with no find, after which a task gives up."""


class Prospector:
    """`level` is the y of the feet in its tunnels."""

    def __init__(self, body: Body, level: int) -> None:
        self._body = body
        self._level = level
        self._face: Pos | None = None
        """Where its tunnel ends. It carries on from here after following a vein near by."""
        self._heading = 0
        self._leg_left = LEG
        self._turns = 0
        self.tunnelled = 0

    @property
    def is_near_depth(self) -> bool:
        return abs(self._body.position[1] - self._level) <= 2 * STRIDE

    async def dig_to(self, wanted: Sequence[Goal]) -> Pos:
        """Leaves its tunnel for one of the goals."""
        await self._prepare_tools(dist(wanted[0].point, self._body.position))
        return (await travel(self._body, wanted, TUNNELLING)).cell

    async def advance(self, stride: int = STRIDE) -> None:
        """Digs one more stride. Raises Refused if it can in no direction."""
        body = self._body
        if self._face is None:
            await self.leave_buildings()
            self._face = (await body.stance()).cell
            self._heading = min(range(len(SIDES)), key=self._obstacles)
        elif dist(self._face, body.position) > 2 * STRIDE:
            self._face = (await body.stance()).cell
        await self._prepare_tools(inf)
        for turn in (0, 1, -1, 2):
            heading = (self._heading + turn) % len(SIDES)
            if await self._dig_toward(heading, stride):
                await self._light()
                return
        raise Refused("it cannot dig on in any direction", Reason.NO_PATH)

    async def _dig_toward(self, heading: int, stride: int) -> bool:
        body = self._body
        assert self._face is not None
        x, y, z = self._face
        rise = max(-stride, min(stride, self._level - y))
        dx, _, dz = SIDES[heading]
        target = (x + dx * stride, y + rise, z + dz * stride)
        if not body.world.contains(target) or any(zone.holds(target) for zone in body.off_limits()):
            return False
        body.progress(f"digging stairs to y={self._level}, at y={y}" if rise else f"tunnelling at y={y}")
        goal = goals.near((target[0] + 0.5, target[1], target[2] + 0.5), self._slack(target))
        try:
            await travel(body, [goal], TUNNELLING)
        except Refused as failure:
            if failure.reason not in NO_WAY:
                raise
            return False
        self._face = (await body.stance()).cell
        self._heading = heading
        if abs(rise) < stride:
            self._count_stride()
        return True

    def _slack(self, target: Pos) -> float:
        """Unless it is deep in rock, the target may be in the air of a cave, or in lava."""
        world = self._body.world
        return 0.1 if all(world.is_hidden(shifted(target, (0, dy, 0))) for dy in (-1, 0, 1)) else 3.5

    def _count_stride(self) -> None:
        """Counts a stride, and turns at the end of a tunnel. The tunnels go to and fro, side by side."""
        self.tunnelled += STRIDE
        self._leg_left -= STRIDE
        if self._leg_left <= 0:
            self._heading += 1 if self._turns % 4 < 2 else -1
            self._leg_left = LEG if self._turns % 2 else BETWEEN_LEGS
            self._turns += 1

    def _obstacles(self, heading: int) -> int:
        """Fluid, handiwork, open air and the unknown along the staircase that way."""
        body = self._body
        assert self._face is not None
        (x, y, z), (dx, _, dz) = self._face, SIDES[heading]
        origins, count = origins_of(body.game.catalog), 0
        for step in range(1, max(LEG, y - self._level)):
            cell = (x + dx * step, max(self._level, y - step), z + dz * step)
            block = body.world.block(cell)
            count += 4 * (not body.world.contains(cell))
            if block and step > 3:
                count += 1 + 8 * (block.facts.fluid != "none") + 32 * origins.is_crafted(block)
        return count

    async def leave_buildings(self) -> None:
        body, is_clear = self._body, _clear_of_buildings(self._body)
        x, y, z = here = cell_of(body.position)
        if is_clear(here):
            return
        ring = [(x + dx * far, y, z + dz * far) for far in (12, 24, 36) for dx in (-1, 0, 1) for dz in (-1, 0, 1)]
        outside = [goals.area(centre_of(pos), 2) for pos in ring if is_clear(pos)]
        origins = origins_of(body.game.catalog)
        around = (body.world.block(shifted(here, step)) for step in product(range(-4, 5), (-1, 0, 1), range(-4, 5)))
        # From a pit or a cave that is only near a building, it may dig its way off.
        is_indoors = any(block and origins.is_handiwork(block) for block in around)
        for permissions in ([WALK] if is_indoors else [WALK, DIG]) if outside else ():
            with suppress(Refused):
                await travel(body, outside, permissions)
                return
        raise Refused("it does not start a mine in a building, and cannot walk out of this one", Reason.NO_PATH)

    async def _prepare_tools(self, distance: float) -> None:
        """For a long dig it makes a stone tool, rather than wear out a better one."""
        body, rock = self._body, common_rock(self._body.game.catalog)
        if not body.equipment.tunnels(rock) or body.equipment.lasting_uses(rock) < min(
            3 * distance, self._uses_needed()
        ):
            await replace_tool(body, rock)
        if not body.equipment.tunnels(rock) and distance > STRIDE:
            why = "its pickaxe is nearly worn out" if body.equipment.harvests(rock) else "it has no pickaxe"
            raise Refused(f"{why}, and it lacks the wood to make one", Reason.WRONG_TOOL)

    def _uses_needed(self) -> int:
        return 3 * abs(cell_of(self._body.position)[1] - self._level) + TUNNEL_USES

    async def _light(self) -> None:
        body = self._body
        feet = cell_of(body.position)
        roofed = any(not body.world.has_trait(shifted(feet, (0, up, 0)), "air") for up in range(2, 12))
        if not (roofed and body.game.rules.allow_placing and body.world.has_trait(feet, "air")):
            return
        # A torch is a courtesy, so what stops one does not stop the dig.
        with suppress(Refused):
            if not body.game.inventory.count(TORCH) and self._can_spare_a_torch():
                await crafting.make(body, TORCH, 4)
            if body.game.inventory.count(TORCH) > body.reserved[TORCH]:
                await body.do(Place(feet, TORCH))

    def _can_spare_a_torch(self) -> bool:
        body = self._body
        tags, stock = body.game.catalog.item_tags, crafting.plain_stock(body) - body.reserved
        if not any(stock[coal] for coal in tags.get("minecraft:coals", ())):
            return False
        worth = {"minecraft:logs": 8, "minecraft:planks": 2}
        sticks = sum(each * stock[item] for tag, each in worth.items() for item in tags.get(tag, ()))
        sticks += stock["minecraft:stick"] - (0 if stock[TABLE] else 8)
        uses = body.equipment.uses_on(common_rock(body.game.catalog))
        lacking = max(0.0, self._uses_needed() + 3 * TUNNEL_USES - uses)
        # With too little wood for any pickaxe, there is nothing to save it for.
        return (sticks < 2 and not body.reserved) or sticks > 2 * ceil(lacking / CHEAP_TOOL_USES)


def is_among_buildings(body: Body) -> bool:
    return not _clear_of_buildings(body)(cell_of(body.position))


def _clear_of_buildings(body: Body) -> Callable[[Pos], bool]:
    origins = origins_of(body.game.catalog)
    solid = frozenset(s.block for s in body.world.palette.states if s and s.facts.boxes and origins.is_crafted(s))
    built, zones = body.world.find(solid, body.position, 48), body.off_limits()

    def is_clear(pos: Pos) -> bool:
        crowded = (np.abs(built - pos).max(axis=1) <= CLEARANCE).sum() >= BUILDING_BLOCKS
        return not crowded and not any(zone.holds(pos) or zone.holds(shifted(pos, (0, -1, 0))) for zone in zones)

    return is_clear
