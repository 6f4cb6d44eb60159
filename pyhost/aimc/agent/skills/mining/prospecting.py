"""Looks for ore as a player does: it digs down, walks the caves that it meets, and otherwise branch-mines."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist, inf

import numpy as np

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.skills.crafting.tools import common_rock, replace_tool
from aimc.agent.skills.mining import boring, lighting, walls
from aimc.agent.skills.mining.caving import Caving
from aimc.agent.skills.travel.journey import NO_WAY, SETBACKS, travel
from aimc.agent.skills.travel.leaks import lava_near
from aimc.agent.skills.travel.permissions import DIG, WALK, TravelPermissions
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import DOWN, NETHER, SIDES, UP, Point, Pos, cell_of, centre_of, shifted
from aimc.planning.paths import goals
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

log = logging.getLogger(__name__)

STRIDE = 4
"""Blocks between pokeholes. A vein is two or three wide, so nearer ones would mostly show the same veins."""
LEG = 48
"""Blocks of tunnel after which it turns, so as to stay near its way up."""
LOOKAHEAD = 24
TORCH_SPACING = 8
NEAR_LEVEL = 16
TOP_STAIRS = 4
"""Levels of stairs before any shaft, so that it leaves no pit in the open."""
TUNNELLING = replace(DIG, comes_back=True, by_stairs=True, shuns_caves=True)
DRY_TUNNELLING = replace(TUNNELLING, dives=False)
"""Swimming is quicker than digging, but a mine that goes on from under water has no air."""
UNDER_COVER = replace(DRY_TUNNELLING, most_in_caves=0)
TO_ORE = replace(TUNNELLING, most_in_caves=4)
BUILDING_BLOCKS = 12
"""So many crafted blocks within `CLEARANCE` are taken for a building."""
CLEARANCE = 6
TUNNEL_USES = 120
FOLLOWING = 16
"""Blocks, within which a monster may come after it."""
LAVA_BERTH = 16
MOST_GUARDS = 2
"""Monsters near an ore that it still goes for."""
BELOW = 6
MOST_DEAD_ENDS = 3
WARY_STRIDE = 60
PASSAGE_GAPS = 3
"""Open cells round it. With more it is not in a passage of its own."""
BARREN_TUNNEL = 600
"""Blocks of tunnel with no find, after which a task gives up."""


class Prospector:
    """`level` is the y of the feet in its tunnels. It may go down `by_shaft`, which it needs blocks to climb again."""

    def __init__(self, body: Body, level: int, *, by_shaft: bool = False) -> None:
        self._body = body
        self._level = level
        self._by_shaft = by_shaft and body.game.rules.allow_placing
        self._caving = Caving(body, level, TUNNELLING)
        self._face: Pos | None = None
        """Where its mine ends. It carries on from here after following a vein or a cave."""
        self._top = cell_of(body.position)
        self._least_levels = inf
        self._heading = self._shaft_side = 0
        self._leg_left = 0
        self._keeps_level = False
        self._last_torch = self._top
        self._dead_ends: list[Point] = []
        self._lava: list[Pos] = []
        """Where its tunnel has met some in the Nether."""
        self.tunnelled = 0

    @property
    def is_near_depth(self) -> bool:
        return abs(self._body.position[1] - self._level) <= NEAR_LEVEL

    async def dig_to(self, wanted: Sequence[Goal]) -> Pos:
        """Leaves its tunnel for one of the goals. It may see only on the way how many monsters are there."""
        body, distance = self._body, dist(wanted[0].point, self._body.position)
        await self._prepare_tools(distance)
        if distance <= 2 * STRIDE or not condition.fears_monsters(body):
            return (await travel(body, wanted, TO_ORE)).cell

        async def unless_guarded() -> Sequence[Goal]:
            if condition.monsters_around(body, wanted[0].point, FOLLOWING) > MOST_GUARDS:
                raise Refused("monsters have come into view round it", Reason.NO_PATH)
            if len(condition.pursuers(body)) >= MOST_GUARDS and len(walls.gaps(body.world, cell_of(body.position))) > 2:
                raise Refused("the way there opens on a cave with monsters", Reason.NO_PATH)
            return wanted

        return (await travel(body, unless_guarded, TO_ORE, stride=WARY_STRIDE)).cell

    async def advance(self, *, in_veins: bool = True) -> None:
        """Brings more rock into view. Raises Refused if it can in no direction.

        Caves and pokeholes pay only for what comes `in_veins`.
        """
        body = self._body
        if self._face is None:
            await self.leave_buildings()
            self._face = self._top = (await body.stance()).cell
        await self._prepare_tools(inf)
        # A dark cave holds more monsters than it could fight, even with a sword and a shield.
        goes_caving = in_veins and not condition.fears_monsters(body)
        stop = await self._caving.next_stop(self._face) if goes_caving else None
        log.debug("tick %d at %s: %s", body.game.tick, cell_of(body.position), f"to {stop}" if stop else "digs on")
        if stop:
            await self._go_caving(stop)
        else:
            await self._dig_on(in_veins=in_veins)
        here = (await body.stance()).cell
        # Whatever takes it no nearer to its level counts as tunnel, so that no search goes on for ever.
        self.tunnelled += STRIDE * (abs(here[1] - self._level) >= self._least_levels)
        self._least_levels = min(self._least_levels, abs(here[1] - self._level))
        await lighting.take_coal(body)
        if dist(here, self._last_torch) >= TORCH_SPACING:
            self._last_torch = here
            await lighting.light(body, self._uses_needed() + 3 * TUNNEL_USES)

    async def _go_caving(self, stop: Pos) -> None:
        assert self._face is not None
        self._body.progress(f"following a cave, at y={cell_of(self._body.position)[1]}")
        self._caving.note_visit(stop)
        if not _clear_of_buildings(self._body)(stop) or not await self._reaches(lambda: goals.cell(stop)):
            self._caving.note_dead_end(stop)
        elif abs(stop[1] - self._level) < abs(self._face[1] - self._level):
            self._face, self._leg_left = stop, 0

    async def _dig_on(self, *, in_veins: bool) -> None:
        body, here = self._body, (await self._body.stance()).cell
        if here != self._face and dist(here, self._face or here) > 2 * STRIDE:
            self._leg_left = 0
        y = here[1]
        body.progress(f"tunnelling at y={y}" if y == self._level else f"digging to y={self._level}, at y={y}")
        self._keeps_level = self._is_on_a_roof()
        if self._keeps_level or not await self._sink(here):
            await self._stride(here)
        self._face = (await body.stance()).cell
        await self._shut_out_monsters(self._face)
        is_by_lava = any(dist(self._face, each) <= 2 * STRIDE for each in self._lava)
        if in_veins and self._face[1] == self._level and not is_by_lava:
            for turn in (1, -1):
                await boring.poke(body, self._face, SIDES[(self._heading + turn) % len(SIDES)])

    def _is_on_a_roof(self) -> bool:
        """Of something buried, such as a trial chamber. It tunnels on to the edge, rather than try each block."""
        body, origins = self._body, origins_of(self._body.game.catalog)
        feet = cell_of(body.position)
        below = (body.world.block(shifted(feet, step)) for step in product(range(-2, 3), (-1, -2), range(-2, 3)))
        return self._level < feet[1] < self._top[1] and any(block and origins.is_handiwork(block) for block in below)

    async def _shut_out_monsters(self, here: Pos) -> None:
        """Blocks its tunnel or shaft behind it, once it has got past a cave that has some."""
        body = self._body
        if condition.monsters_around(body, here, FOLLOWING) and 0 < len(walls.gaps(body.world, here)) <= PASSAGE_GAPS:
            try:
                await walls.close_gaps(body, here, [])
            except Refused as failure:
                if failure.reason not in SETBACKS:
                    raise

    async def _sink(self, here: Pos) -> bool:
        levels = here[1] - self._level
        is_roofed = any(self._body.world.is_hidden(shifted(here, (0, up, 0))) for up in range(2, LOOKAHEAD))
        if not self._by_shaft or levels < 2 or not (is_roofed or self._top[1] - here[1] >= TOP_STAIRS):
            return False
        if is_roofed and condition.monsters_around(self._body, shifted(here, (0, -BELOW, 0)), 2 * BELOW) > MOST_GUARDS:
            # Stairs lead away from their cave, where a shaft would go down its wall.
            return False
        for turn in (2, 1, -1, 0):
            side = (self._shaft_side + turn) % len(SIDES)
            if await boring.sink(self._body, here, SIDES[side], levels, thrifty=self._level < 0 < here[1]):
                self._shaft_side = side
                return True
            if (await self._body.stance()).cell != here:
                return True
        return False

    async def _stride(self, here: Pos) -> None:
        """A stretch of stairs or of tunnel. It keeps over the roof of a cave, and goes in only if it must."""
        keeps_level = self._keeps_level
        if await self._dig_any_way(here, UNDER_COVER):
            return
        if UNDER_COVER.is_wary(self._body):
            self._keeps_level = True
            if not keeps_level and here[1] != self._level and await self._dig_any_way(here, UNDER_COVER):
                return
            self._keeps_level = keeps_level
            if await self._dig_any_way(here, DRY_TUNNELLING):
                return
        if not await self._back_out():
            raise Refused("it cannot dig on in any direction", Reason.NO_PATH)

    async def _back_out(self) -> bool:
        """From a dead end, as by a river, to a dry place on its trail that is clear of all the dead ends so far."""
        body = self._body
        self._dead_ends.append(body.position)
        for spot in reversed(body.trail if len(self._dead_ends) <= MOST_DEAD_ENDS else []):
            is_clear = all(dist(spot, end) >= 3 * STRIDE for end in self._dead_ends)
            if is_clear and body.world.fluid(cell_of(spot)) == "none" and _clear_of_buildings(body)(cell_of(spot)):
                self._leg_left = 0
                return await self._reaches(partial(goals.near, spot, 1), TUNNELLING)
        return False

    async def _dig_any_way(self, here: Pos, permissions: TravelPermissions) -> bool:
        goes_on = self._leg_left > 0 and self._body.world.is_hidden(self._ahead(here, self._heading, STRIDE))
        headings = sorted(range(len(SIDES)), key=lambda heading: self._drawbacks(here, heading))
        pools = len(self._lava)
        for heading in dict.fromkeys([self._heading] * goes_on + headings):
            if await self._dig_toward(here, heading, permissions):
                self._leg_left = (self._leg_left if goes_on and heading == self._heading else LEG) - STRIDE
                self._leg_left *= len(self._lava) == pools
                # A shaft turns about at each step, and its first must not cut back into the stairs.
                self._heading, self._shaft_side = heading, heading + 2
                return True
            if self._is_on_a_roof() and not self._keeps_level:
                return True
        return False

    def _ahead(self, here: Pos, heading: int, far: int) -> Pos:
        (x, y, z), (dx, _, dz) = here, SIDES[heading]
        rise = 0 if self._keeps_level else max(-far, min(far, self._level - y))
        return x + dx * far, y + rise, z + dz * far

    async def _dig_toward(self, here: Pos, heading: int, permissions: TravelPermissions) -> bool:
        """To the nearest rock that way which it has not seen."""
        body, world = self._body, self._body.world
        first = self._ahead(here, heading, STRIDE)

        def is_buried(cell: Pos) -> bool:
            return all(world.is_hidden(shifted(cell, (0, dy, 0))) for dy in (-1, 0, 1))

        line = (self._ahead(here, heading, far) for far in range(STRIDE, LEG))
        target = next(filter(is_buried, line), first)
        if not world.contains(target) or any(zone.holds(target) for zone in body.off_limits()):
            return False

        pools = len(self._lava)

        def goal() -> Goal:
            self._note_lava()
            if len(self._lava) > pools:
                raise Refused("lava is in the way", Reason.NO_PATH)
            if self._is_on_a_roof() and not self._keeps_level:
                raise Refused("a building is in the way", Reason.NO_PATH)
            # On the way, the target may turn out to be in the air of a cave, in lava, or in a block that it cannot
            # dig. A search for a way into such a cell would try the whole mine before it gave up.
            cells = (shifted(target, (0, dy, 0)) for dy in (-1, 0, 1))
            is_wet = any(world.fluid(shifted(cell, side)) != "none" for cell in cells for side in (*SIDES, DOWN))
            blocks, digger = (world.block(cell) for cell in (target, shifted(target, UP))), TUNNELLING.digger(body)
            is_barred = any(block and block.facts.boxes and (not digger or digger(block) is None) for block in blocks)
            is_sound = not (is_wet or is_barred or world.has_trait(shifted(target, DOWN), "replaceable"))
            return goals.near((target[0] + 0.5, target[1], target[2] + 0.5), 0.1 if is_sound else STRIDE - 0.5)

        has_advanced = await self._reaches(goal, permissions) and (await body.stance()).cell != here
        return has_advanced or len(self._lava) > pools

    def _note_lava(self) -> None:
        """The Nether's deep caves are full of it, so it turns away rather than feel its way round."""
        world, feet = self._body.world, cell_of(self._body.position)
        if world.dimension != NETHER or not (zone := lava_near(world, feet)):
            return
        middle = cell_of(((zone.x0 + zone.x1) / 2, feet[1], (zone.z0 + zone.z1) / 2))
        if all(dist(middle, each) > STRIDE / 2 for each in self._lava):
            self._lava.append(middle)

    async def _reaches(self, goal: Callable[[], Goal], permissions: TravelPermissions = DRY_TUNNELLING) -> bool:
        async def wanted() -> list[Goal]:
            return [goal()]

        try:
            await travel(self._body, wanted, permissions)
        except Refused as failure:
            if failure.reason not in NO_WAY:
                raise
            return False
        return True

    def _drawbacks(self, here: Pos, heading: int) -> float:
        """Rock that it has seen already, fluid, handiwork, monsters, their caves and the edge. A tie goes home."""
        world, origins, count = self._body.world, origins_of(self._body.game.catalog), 0.0
        dx, _, dz = SIDES[heading]
        cave = 3 * condition.fears_monsters(self._body)
        for far, aside in product(range(STRIDE, LOOKAHEAD), (-STRIDE, 0, STRIDE)):
            cell = shifted(self._ahead(here, heading, far), (dz * aside, 0, dx * aside))
            count += 4 * (not world.contains(cell))
            if block := world.block(cell):
                count += 1 + 8 * (block.facts.fluid != "none") + 32 * origins.is_crafted(block)
                count += cave * (not block.facts.boxes and self._top[1] - cell[1] > TOP_STAIRS)
        ahead = self._ahead(here, heading, 2 * STRIDE)
        count += sum(4 * max(0, LAVA_BERTH - dist(each, ahead)) for each in self._lava)
        count += sum(4 * max(0, FOLLOWING - dist(each.position, ahead)) for each in condition.monsters_near(self._body))
        return count + dist(shifted(here, SIDES[heading])[::2], self._top[::2])

    async def leave_buildings(self) -> None:
        body, is_clear = self._body, _clear_of_buildings(self._body)
        x, y, z = here = cell_of(body.position)
        if is_clear(here):
            return
        ring = [(x + dx * far, y, z + dz * far) for far in (12, 24, 36) for dx in (-1, 0, 1) for dz in (-1, 0, 1)]
        outside = [goals.area(centre_of(pos), 2) for pos in ring if is_clear(pos)]
        origins = origins_of(body.game.catalog)
        around = (body.world.block(shifted(here, step)) for step in product(range(-4, 5), (-1, 0, 1), range(-4, 5)))
        # From its own tunnel, or a pit or a cave that is only near a building, it may dig its way off.
        is_in_its_mine = not body.ledger.touched.isdisjoint((here, shifted(here, UP)))
        is_indoors = not is_in_its_mine and any(block and origins.is_handiwork(block) for block in around)
        for permissions in ([WALK] if is_indoors else [WALK, DIG]) if outside else ():
            with suppress(Refused):
                await travel(body, outside, permissions)
                return
        raise Refused("it does not start a mine in a building, and cannot walk out of this one", Reason.NO_PATH)

    async def _prepare_tools(self, distance: float) -> None:
        """For a long dig it makes a stone tool, rather than wear out a better one."""
        body, rock = self._body, common_rock(self._body.game.catalog)
        if not body.equipment.tunnels(rock):
            await replace_tool(body, rock)
        elif body.equipment.lasting_uses(rock) < min(3 * distance, self._uses_needed()):
            await replace_tool(body, rock, lasting=True)
        if not body.equipment.tunnels(rock) and distance > 2 * STRIDE:
            why = "its pickaxe is nearly worn out" if body.equipment.harvests(rock) else "it has no pickaxe"
            raise Refused(f"{why}, and it lacks the wood to make one", Reason.WRONG_TOOL)

    def _uses_needed(self) -> int:
        return 3 * abs(cell_of(self._body.position)[1] - self._level) + TUNNEL_USES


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
