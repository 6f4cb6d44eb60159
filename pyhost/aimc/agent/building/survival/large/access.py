"""Gets to a stage of a large build: over the ground, up a tower beside it, and across what stands already."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from math import dist

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import one_by_one
from aimc.agent.building.cells.drawing import Ints, Mask, box_of, positions
from aimc.agent.building.survival.large.ground import ground_under
from aimc.agent.building.survival.large.lifeline import Lifeline
from aimc.agent.building.survival.moves import make_visit
from aimc.agent.building.survival.scaffolding import Scaffolding
from aimc.agent.building.survival.site import Need, Site, is_vacant
from aimc.agent.building.survival.stands import Visit, built_by
from aimc.agent.building.survival.storage import stock_of
from aimc.agent.building.survival.trial_world import TrialWorld, in_thread
from aimc.agent.building.survival.trips import NEAR, Trips
from aimc.agent.building.survival.work_area import MARGIN, grown
from aimc.agent.manners.named import Named
from aimc.agent.skills.breaking import approach
from aimc.game.link.steps import Dig
from aimc.game.world.geometry import SIDES, UP, Pos, Zone, cell_of, centre_of, shifted
from aimc.planning.paths import goals
from aimc.planning.paths.route import Gait, Node
from aimc.support.errors import Refused

log = logging.getLogger(__name__)

NEAR_LEVELS = 9
TOWER_RANGE = 36
COLUMNS_TRIED = 768
FLOOR = 2
"""So many of the plan's lowest layers may count as ground for a tower."""
LOW = 4
"""It needs no tower to get near a cell that is up to this far above the ground."""
CLIMB_AT_ONCE = 40
"""Less than it sees."""
CROSSING_RANGE = 60
MOST_BRIDGED = 32
TRIES = 3
SETTLING_TICKS = 5


class Access(Trips):
    """`built` has the cells of the plan that hold their blocks already, and `whole` is the plan's box."""

    def __init__(
        self,
        body: Body,
        site: Site,
        area: Lifeline,
        scaffolding: Scaffolding,
        whole: Zone,
        built: Ints,
        wide: TrialWorld,
    ) -> None:
        super().__init__(body, site, area, scaffolding)
        self._lifeline, self._whole, self._built, self._wide = area, whole, built, wide
        self._bad_crossings = 0
        self._shunned: list[Pos] = []
        """Places for a tower that came to nothing."""

    def is_far(self, pos: Pos) -> bool:
        return super().is_far(pos) or abs(pos[1] - self._body.position[1]) > NEAR_LEVELS

    async def go(self, trip: Callable[[], Awaitable[object]], spare: Sequence[Zone] | None = None) -> bool:
        if spare is not None and len(self._built):
            spare = [*spare, box_of(self._built)]
        arrived = await super().go(trip, [self._whole] if spare is None else spare)
        self._lifeline.forget()
        return arrived

    async def leave(self) -> None:
        """A slip or a blow may have left it on a ledge, from which it has to build its way back."""
        await super().leave()
        for _ in range(2 * TRIES):
            if not self._lifeline.is_cut:
                return
            start, blocks = await self._body.stance(), len(await self._spares(MOST_BRIDGED))
            if route := await self._lifeline.way_to_its_tower(start, blocks):
                await self._follow(route)
            elif not (blocks and await self._lifeline.is_boxed_in(start) and await self._make_elbow_room(start.cell)):
                return
            await super().leave()

    async def _make_elbow_room(self, feet: Pos) -> bool:
        """Takes up the plan's block at its feet, or else one that is over or round it. A later stage puts that back."""
        body, head = self._body, shifted(feet, UP)
        protected = body.game.places.zones(body.agent.dimension).values()
        own = {*positions(self._built), *positions(self._site.at[self._site.exact])}
        for cell in (feet, shifted(head, UP), *(shifted(each, side) for each in (head, feet) for side in SIDES)):
            block = body.world.block(cell)
            is_own = cell in own and not any(zone.holds(cell) for zone in protected)
            if is_own and block and block.facts.boxes and "holds_data" not in block.facts.traits:
                with suppress(Refused), body.manners.ordered(Named(cells={cell})):
                    await body.do(Dig(cell, expect=block.id, tools=body.equipment.digging_slots))
                    await body.stand(SETTLING_TICKS)
                    return True
        return False

    async def uncover(self, rows: Mask) -> bool:
        """Only as a last resort, as what has been built hides many cells until the agent is beside them."""
        return Need.FILLING not in self._site.needs and await super().uncover(rows)

    async def walk_up(self, rows: Mask, *, may_dig: bool = False) -> None:
        if len(blocks := np.flatnonzero(rows & (self._site.clicks > 0))):
            await self.go_near(self._site.pos(int(blocks[0])))

    async def go_near(self, pos: Pos) -> bool:
        for _ in range(TRIES):
            if not self.is_far(pos) or await self._cross(pos):
                return True
            await self._come_from_the_ground(pos)
        return not self.is_far(pos) or await self._cross(pos)

    async def _come_from_the_ground(self, pos: Pos) -> None:
        body, point = self._body, centre_of(pos)
        await self.leave()
        if dist(pos[::2], body.position[::2]) > TOWER_RANGE:
            await self.go(partial(approach, body, [goals.area(point, TOWER_RANGE - MARGIN)], explore=True))
        foot = self._place_for_a_tower(pos)
        log.debug("tick %s: to %s by %s", body.ticks, pos, foot)
        if foot is None or pos[1] - foot[1] <= LOW:
            is_under_ground = foot is None and not body.world.has_trait(shifted(pos, (0, LOW, 0)), "air")
            goal = goals.near(point, NEAR_LEVELS - 1) if is_under_ground else goals.area(point, NEAR - MARGIN)
            await self.go(partial(approach, body, [goal], explore=True))
        if foot and self.is_far(pos) and await self._has_blocks_for(pos[1] - foot[1] - NEAR_LEVELS):
            self._shunned.append(foot)
            if await self.go(partial(approach, body, [goals.cell(foot)], explore=True)):
                await self._climb(pos[1])
        self._shunned = self._shunned if self.is_far(pos) else self._shunned[:-1]
        self._site.survey(cell_of(body.position))

    def _place_for_a_tower(self, pos: Pos) -> Pos | None:
        """The nearest ground from which nothing is in the way up to that level, and which the stage leaves alone."""
        site, size, top = self._site, 2 * TOWER_RANGE + 1, pos[1] + LOW
        low = np.subtract(pos[::2], TOWER_RANGE)
        taken = np.zeros((size, size), np.bool_)
        built = self._built[(self._built[:, 1] <= top) & (self._built[:, 1] >= self._whole.y0 + FLOOR)]
        is_block = ~site.where([placement.wanted.is_air for placement in site.placements])
        standing, shunned = (
            np.reshape([*cells], (-1, 3)).astype(np.int64) for cells in (self._scaffolding.cells, self._shunned)
        )
        for cells, margin in ((built, 0), (site.at[is_block], 1), (standing, 0), (shunned, 4)):
            local = cells[:, ::2] - low
            for step in np.ndindex(2 * margin + 1, 2 * margin + 1):
                moved = local + step - margin
                taken[tuple(moved[((moved >= 0) & (moved < size)).all(axis=1)].T)] = True
        free = np.argwhere(~taken) + low
        free = free[np.argsort(np.abs(free - pos[::2]).sum(axis=1), kind="stable")[:COLUMNS_TRIED]]
        if not len(free):
            return None
        levels, is_firm = ground_under(site.world, free, top, pos)
        # The floor of a ravine is a long way round, and one that it may not find back.
        is_firm &= levels >= min(np.median(levels), pos[1]) - LOW
        zones = self._body.off_limits()
        for (x, z), y in zip(free[is_firm].tolist(), levels[is_firm].tolist(), strict=True):
            is_aloft = y > self._whole.y0 and is_vacant(site.world.block((x, self._whole.y0 - 1, z)))
            if not is_aloft and not any(zone.holds((x, min(max(y, zone.y0), top), z)) for zone in zones):
                return x, y, z
        return None

    async def _climb(self, level: int) -> None:
        body = self._body
        while (start := await body.stance()).cell[1] < level:
            x, y, z = start.cell
            levels = range(y + 1, min(level, y + CLIMB_AT_ONCE) + 1)
            if not await self._follow([start, *(Node((x, up, z), up, True, Gait.PILLAR) for up in levels)]):
                return
            await body.look_around(NEAR)

    async def _cross(self, pos: Pos) -> bool:
        """By a way that it can also take back."""
        start = await self._body.stance()
        if dist(pos[::2], start.cell[::2]) > CROSSING_RANGE or abs(pos[1] - start.cell[1]) > 2 * NEAR_LEVELS:
            return False
        if self._bad_crossings >= TRIES:
            return False
        box = Zone.between(start.cell, pos)
        self._lifeline.copy_into(self._wide, grown(box, NEAR)._replace(y0=box.y0 - MARGIN, y1=box.y1 + MARGIN), start)
        blocks = min(MOST_BRIDGED, len(await self._spares(MOST_BRIDGED)))
        route = await in_thread(partial(self._wide.way_to, start, goals.near(centre_of(pos), NEAR_LEVELS - 2), blocks))
        if route:
            self._bad_crossings += not await self._follow(route)
            self._lifeline.forget()
        return not self.is_far(pos)

    async def _has_blocks_for(self, levels: int) -> bool:
        """A tower that ends short is only more to take down."""
        return len(await self._spares(max(0, levels))) >= levels

    async def _spares(self, most: int) -> list[str]:
        stock, kinds = stock_of(self._body), await self._scaffolding.spares(self._site.materials())
        return list(islice(one_by_one({item: stock[item] for item in kinds}), most))

    async def _follow(self, route: list[Node]) -> bool:
        needed = len(built_by(route))
        if len(spares := await self._spares(needed)) < needed:
            return False
        setback = await make_visit(self._body, self._site, self._scaffolding, Visit(route, [], spares))
        self._scaffolding.forget()
        if setback:
            log.debug("setback at %s: %s", self._body.position, setback.failure.message)
            self._body.game.require_agent()
        return not setback
