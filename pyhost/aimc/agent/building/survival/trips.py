"""Journeys to a site, away from it, and to the parts of it that cannot be seen yet."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import product
from math import dist

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.building.cells.drawing import Mask, box_of
from aimc.agent.building.survival.moves import make_visit
from aimc.agent.building.survival.scaffolding import Scaffolding
from aimc.agent.building.survival.site import Need, Site
from aimc.agent.building.survival.stands import Visit
from aimc.agent.building.survival.work_area import MARGIN, WorkArea, grown
from aimc.agent.skills.breaking import WALK_AND_RETURN, WALK_OR_DIG, approach
from aimc.agent.skills.travel.journey import NO_WAY, SETBACKS, travel
from aimc.agent.skills.travel.permissions import WALK
from aimc.game.link.steps import Move, Waypoint
from aimc.game.world.geometry import Pos, Zone, cell_of, centre_of
from aimc.planning.paths import goals
from aimc.planning.paths.stance import has_room, is_on_floor
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

NEAR = 20
"""If a job is further off than this, it travels there before it looks for a place to stand."""
TRIES_TO_LEAVE = 3
TRIES_TO_STEP_ASIDE = 6
WEDGED = 0.5
"""A body that got no further than this has caught on a corner."""


class Trips:
    def __init__(self, body: Body, site: Site, area: WorkArea, scaffolding: Scaffolding) -> None:
        self._body, self._site, self._area, self._scaffolding = body, site, area, scaffolding

    def is_far(self, pos: Pos) -> bool:
        return dist(pos[::2], self._body.position[::2]) > NEAR

    async def leave(self) -> None:
        """Walks off the site, and down its scaffolding."""
        for _ in range(TRIES_TO_LEAVE):
            start = await self._body.stance()
            if (route := await self._area.way_out(start)) is None:
                return
            before = self._body.position
            setback = await make_visit(self._body, self._site, self._scaffolding, Visit(route, [], []))
            self._scaffolding.forget()
            if setback and setback.failure.reason == Reason.STUCK and dist(before, self._body.position) < WEDGED:
                await self.step_aside()

    async def leave_for_good(self) -> None:
        """Like `leave`, but it digs its way out if it is under the ground."""
        with self._body.turn.resuming_anywhere():
            await self.leave()
        if self._site.box.holds(cell_of(self._body.position)) and (exits := self._area.known_exits):
            await self.go(partial(approach, self._body, [*map(goals.cell, exits)]))

    async def go(self, trip: Callable[[], Awaitable[object]], spare: Sequence[Zone] | None = None) -> bool:
        """Makes a trip without digging in `spare`, which is by default the site. False if there was no path."""
        body = self._body
        await self.leave()
        # A trip would take down what is listed there, as if it were its own scaffolding.
        body.scaffold.clear()
        try:
            spared = [self._site.box] if spare is None else spare
            with body.manners.blocks.sparing(spared), body.turn.resuming_anywhere(False):
                await trip()
        except Refused as failure:
            if failure.reason not in NO_WAY:
                raise
            return False
        await body.stance()
        self._site.survey(cell_of(body.position))
        return True

    async def work_loose(self) -> None:
        """Gets out of sand that has fallen on it, or from a corner of a cell in which a post or a pane now stands."""
        body = self._body
        try:
            # A journey starts by digging the body out.
            await travel(body, [goals.near(body.position, 2)], WALK)
            return
        except Refused as failure:
            if failure.reason not in NO_WAY:
                raise
        await self.step_aside()

    async def step_aside(self) -> None:
        """To the very middle of the nearest floor that it can get to. Any route from there starts afresh."""
        body = self._body
        x, y, z = cell_of(body.position)
        around = [
            (x + dx + 0.5, y - down / 2, z + dz + 0.5) for dx, dz, down in product((-1, 0, 1), (-1, 0, 1), range(-1, 7))
        ]
        places = [feet for feet in around if is_on_floor(body.world, feet) and has_room(body.world, cell_of(feet))]
        for feet in sorted(places, key=partial(dist, body.position))[:TRIES_TO_STEP_ASIDE]:
            gait = "drop" if feet[1] < body.position[1] - 0.6 else "walk"
            try:
                await body.do(Move((Waypoint(*feet, gait, exact=True),)))
                return
            except Refused as failure:
                if failure.reason not in SETBACKS:
                    raise

    async def go_near(self, pos: Pos) -> bool:
        return await self.go(partial(approach, self._body, [goals.area(centre_of(pos), NEAR / 2)], explore=True))

    async def walk_up(self, rows: Mask, *, may_dig: bool = False) -> None:
        """Walks up to the nearest of those cells, as the search for a place to stand does not look that far."""
        if not rows.any():
            return
        arm, box, cell = self._body.game.rules.reach, self._site.box, self._site.pos(self._nearest(rows))
        if may_dig:
            # Only to the site's edge, from where it knows a better way up than a journey does.
            x, y, z = np.clip(cell_of(self._body.position), box[:3], box[3:]).tolist()
            cell = x, y, z
        if dist(point := centre_of(cell), self._body.position) > 2 * arm:
            ways = WALK_OR_DIG if may_dig else [WALK_AND_RETURN]
            # It must not climb out of a quarry on what it has just fetched.
            with self._body.reserving(self._site.materials(rows)):
                await self.go(partial(approach, self._body, [goals.near(point, arm)], ways))
            self._adopt_pillars()

    def _adopt_pillars(self) -> None:
        """What a journey has put up beside the site is scaffolding too. Its way out of a quarry stays."""
        ground = min((y for _, y, _ in self._area.known_exits), default=self._site.box.y0)
        beside = grown(self._site.box, MARGIN)._replace(y0=ground)
        self._scaffolding.add({pos: item for pos, item in self._body.scaffold.items() if beside.holds(pos)})

    async def uncover(self, rows: Mask) -> bool:
        """Tunnels to a buried cell that must be wrong, or to any if the whole plan is buried."""
        site, body = self._site, self._body
        if (site.needs != Need.UNCOVERING).any():
            rows = rows & ~site.could_be_right()
        if not rows.any():
            return False
        row = int(np.flatnonzero(rows)[-1])
        right = site.at[site.exact & ~site.where([placement.wanted.is_air for placement in site.placements])]
        goal = goals.reach(site.pos(row), body.game.rules.reach, on_top=True)
        await self.go(partial(approach, body, [goal]), [box_of(right)] if len(right) else [])
        return bool(site.needs[row] != Need.UNCOVERING)

    async def load(self, rows: Mask) -> bool:
        """Goes to see the nearest of some cells that are too far off to be known."""
        if not rows.any():
            return False
        row = self._nearest(rows)
        await self.go_near(self._site.pos(row))
        await self._body.look_around(48)
        self._site.survey(cell_of(self._body.position))
        return bool(self._site.needs[row] != Need.LOADING)

    def _nearest(self, rows: Mask) -> int:
        return int(np.where(rows, np.abs(self._site.at - self._body.position).sum(axis=1), np.inf).argmin())
