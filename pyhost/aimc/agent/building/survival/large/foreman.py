"""Sees a large build through, by handing one stage after another to a builder that knows nothing of the rest."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from math import ceil, inf

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import brief
from aimc.agent.building.cells.drawing import Ints, Mask, box_of, keys_in, positions
from aimc.agent.building.cells.void import Void
from aimc.agent.building.plan.blueprint import Blueprint, parse_block
from aimc.agent.building.survival.builder import Builder
from aimc.agent.building.survival.enclosures import Enclosures
from aimc.agent.building.survival.job_list import SkipCause
from aimc.agent.building.survival.large.access import Access
from aimc.agent.building.survival.large.clearance import IN_SIGHT, Clearance
from aimc.agent.building.survival.large.lifeline import CLEARANCE, WIDE_RADIUS, Lifeline
from aimc.agent.building.survival.large.logbook import Logbook
from aimc.agent.building.survival.large.stages import Stages
from aimc.agent.building.survival.large.upkeep import upkeep
from aimc.agent.building.survival.outcome import Shortfall, barred_rows, conclude, shortfall
from aimc.agent.building.survival.scaffolding import Scaffolding
from aimc.agent.building.survival.site import Need, Site
from aimc.agent.building.survival.soil import as_tilled, for_tilling
from aimc.agent.building.survival.storage import stock_of
from aimc.agent.building.survival.supplies import FREE_SLOTS, Supplies, storage_for
from aimc.agent.building.survival.touches import WATER
from aimc.agent.building.survival.trial_world import TrialWorld
from aimc.agent.building.survival.work_area import grown
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.outwaiting import outwaiting_monsters
from aimc.game.mirror import OFF_HAND
from aimc.game.world.geometry import Pos, cell_of
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

log = logging.getLogger(__name__)

ROUNDS = 2
"""In the second, it goes back to what the first has left."""
TRIES_IN_A_ROUND = 2
MOST_IDLE_STAGES = (12, 3)
"""A round ends after so many stages in a row that gain nothing."""
SCAFFOLDING_RANGE = 40
UNREACHED = SkipCause(Reason.NO_PATH, "it found no way to do that")


class _StageBuilder(Builder):
    passes = 1

    def __init__(self, foreman: "Foreman", body: Body, site: Site) -> None:
        super().__init__(body, site, None, CLEARANCE, foreman.scaffolding)
        whole, scaffolding, wide = foreman.site, foreman.scaffolding, foreman.wide
        built = whole.at[whole.needs == Need.NOTHING]
        self._area = area = Lifeline(body, site, scaffolding, self.job_list.enclosures, foreman.box, wide)
        self.trips = Access(body, site, area, scaffolding, foreman.box, built, wide)
        self._before, self._total = len(built), len(whole.at)

    def _show_progress(self, done: int, total: int | None) -> None:
        self._body.progress("building", self._before + done * bool(self._site.clicks.any()), self._total)


class Foreman:
    """`site` has the plan's blocks. It is gone over once for each stage, and the stage's own for each visit."""

    def __init__(self, body: Body, plan: Blueprint, voids: Sequence[Void], *, obtain: bool) -> None:
        self._body, self._obtain, self._air = body, obtain, parse_block(body.game.catalog, "air")
        is_air = np.array([wanted.is_air for wanted in plan.palette], np.bool_)[plan.kinds]
        tiles = [*Void.tiles_of(plan.at[is_air]), *(tile for void in voids for tile in void.tiles())]
        palette = [as_tilled(body.game.catalog, wanted) for wanted in plan.palette]
        # A site needs a cell, so in a plan of nothing but air it gets one of those.
        at, kinds = (plan.at[~is_air], plan.kinds[~is_air]) if not is_air.all() else (tiles[0].cells()[:1], None)
        rows = (at, kinds, palette) if kinds is not None else (at, np.zeros(1, np.int64), [self._air])
        self.site = site = Site(body.world, rows, carried=stock_of(body))
        self.box = box_of(np.array([site.box, *(tile.box for tile in tiles)]).reshape(-1, 3))
        self._logbook = Logbook(body.game, site, self.box)
        self._clearance = Clearance(body.world, tiles, self._logbook.cleared)
        site.survey(site.pos(0))
        self.scaffolding = Scaffolding(body, grown(self.box, SCAFFOLDING_RANGE))
        self.scaffolding.abandoned = self._logbook.abandoned
        self.wide = TrialWorld(body.world, WIDE_RADIUS)
        self._storage, self._stages = storage_for(body, site, self.box), Stages(site)
        self._barred = barred_rows(body, site)
        self._unobtainable: set[str] = set()
        self._troubles: list[str] = []
        self._left: dict[Pos, SkipCause] = {}
        self._uncleared: Shortfall = {}

    async def build(self) -> str:
        """Raises Refused if any of the plan is left, with the cells and their causes."""
        before = int(self.site.exact.sum())
        try:
            await outwaiting_monsters(self._body, self._make_rounds)
            self.scaffolding.abandoned.clear()
            await outwaiting_monsters(self._body, self._tidy)
        except BaseException:
            self._logbook.save()
            raise
        unseen = sum(len(tile) for n, tile in enumerate(self._clearance.tiles) if n not in self._clearance.done)
        self.scaffolding.abandoned.clear()
        self._logbook.close()
        return self._conclude(max(0, int(self.site.exact.sum()) - before), unseen)

    async def _make_rounds(self) -> None:
        await self._tidy()
        while self._logbook.rounds < ROUNDS:
            # The owner may have brought more meanwhile.
            await self._take_stock(everything=True)
            if not self._logbook.has_begun:
                self._require_materials()
            await self._make_round(MOST_IDLE_STAGES[self._logbook.rounds])
            self._logbook.rounds += 1
            self._logbook.failures.clear()

    async def _make_round(self, most_idle: int) -> None:
        site, failures, idle = self.site, self._logbook.failures, 0
        while idle < most_idle:
            await self._clear()
            await self._take_stock(everything=False)
            site.survey(cell_of(self._body.position))
            tries = np.zeros(len(site.at), np.int64)
            tries[list(failures)] = list(failures.values())
            workable = self._workable()
            if not (fresh := workable & (tries == 0)).any():
                return
            failed = workable & ~fresh & (tries < TRIES_IN_A_ROUND)
            before = site.materials().total() + self._undone().sum()
            load = await self._fetch(fresh, failed)
            # The load may have come out smaller than was planned.
            if rows := self._stages.next(fresh, failed, OFF_HAND, load.__getitem__):
                await self._build_stage(rows)
            rows = rows if fresh[rows].any() else [*rows, self._stages.seed(fresh)]
            undone = self._undone()
            failures.update(row for row in rows if undone[row])
            log.debug("tick %s: %s of a stage of %s are left", self._body.ticks, undone[rows].sum(), len(rows))
            idle = 0 if site.materials().total() + undone.sum() < before else idle + 1
            self._logbook.save()

    async def _take_stock(self, *, everything: bool) -> None:
        self._storage.doubt(everything=everything)
        if self._storage.items is None and self.site.materials(self._undone()):
            await self._errands().trips.go(self._storage.look_into_all)

    def _require_materials(self) -> None:
        """It clears no site for a plan of which it could not place one block."""
        needed = self.site.materials(self._undone())
        if needed and not self._obtain and not needed & self._stock():
            self._body.ledger.details["lacking"] = dict(needed)
            raise Refused(f'it lacks {brief(needed)}. With "obtain": true it fetches them', Reason.NO_ITEM)

    def _stored(self) -> Counter[str]:
        return self._storage.items or Counter()

    def _stock(self) -> Counter[str]:
        return stock_of(self._body) + self._stored()

    def _undone(self) -> Mask:
        rows: Mask = (self.site.needs != Need.NOTHING) & ~self.site.could_be_right()
        rows[list(self._barred)] = False
        return rows

    def _supply(self, stock: Counter[str], item: str) -> float:
        return inf if self._obtain and item not in self._unobtainable else stock[item]

    def _workable(self) -> Mask:
        """Without the cells whose items are not to be had, or those over such a cell that would be buried."""
        site, rows = self.site, self._undone()
        stock = self._stock()
        lacking = rows & site.needing({item for item in site.materials(rows) if not self._supply(stock, item)})
        rows &= ~lacking
        if lacking.any() and len(buried := site.at[lacking][self._enclosures.are_buried(site.at[lacking])]):
            flat = site.box._replace(y0=0)
            ceilings = np.full((site.box.x1 - site.box.x0 + 1) * (site.box.z1 - site.box.z0 + 1), inf)
            np.minimum.at(ceilings, keys_in(flat, buried * (1, 0, 1)), buried[:, 1])
            rows &= site.at[:, 1] <= ceilings[keys_in(flat, site.at * (1, 0, 1))]
        return rows

    @cached_property
    def _enclosures(self) -> Enclosures:
        return Enclosures(self.site, self.site.pos(0))

    def _slots(self, own: Counter[str]) -> int:
        """How many are left for materials."""
        items = self._body.game.catalog.items
        taken = self._storage.slots_kept(own) + sum(ceil(count / items[item].stack_size) for item, count in own.items())
        return max(1, OFF_HAND - taken - FREE_SLOTS * self._obtain)

    async def _fetch(self, fresh: Mask, failed: Mask) -> Counter[str]:
        """Chooses rows for a load, and fetches that. Gives what it then has to build with."""
        body, storage, trips = self._body, self._storage, self._errands().trips
        if storage.clutter():
            await trips.go(storage.unload_clutter)
        height = int(self.site.at[fresh, 1].min() - min(body.position[1], self.box.y0))
        own, stock = upkeep(body, self._stored(), height), self._stock()
        if rows := self._stages.next(fresh, failed, self._slots(own), partial(self._supply, stock)):
            await self._load_for(site := self._site_of(rows), own)
            log.debug("it fetched for %s cells, and lacks %s", len(rows), site.materials() - stock_of(body))
        # The plan's last bucket is poured rather than kept for a fall.
        return stock_of(body) - Counter({WATER: own[WATER] * bool(self._stored()[WATER])})

    async def _load_for(self, site: Site, own: Counter[str]) -> None:
        body, storage = self._body, self._storage
        supplies = Supplies(body, site, storage, obtain=self._obtain, own=own, unobtainable=self._unobtainable)
        every, none = np.ones(len(site.at), np.bool_), np.zeros(len(site.at), np.bool_)
        await self._errands().trips.go(partial(supplies.fetch, every, none, none))
        self._troubles = (self._troubles + supplies.troubles)[-2:]

    def _site_of(self, rows: list[int]) -> Site:
        whole = self.site
        cells = {whole.pos(row): whole.placement(row).wanted for row in rows}
        site = Site(whole.world, for_tilling(whole.world, cells), carried=whole.carried)
        site.last_seen[[site.rows[pos] for pos in cells]] = whole.last_seen[rows]
        site.survey(site.pos(0))
        return site

    async def _build_stage(self, rows: list[int]) -> None:
        whole, site = self.site, self._site_of(rows)
        try:
            self._left |= (await self._run(site)).job_list.left
        finally:
            whole.last_seen[rows] = site.last_seen[[site.rows[whole.pos(row)] for row in rows]]
            whole.survey(site.pos(0))

    async def _clear(self) -> None:
        """All the air that it can see from the ground. Higher parts come into view as the build rises."""
        body, clearance = self._body, self._clearance
        while True:
            is_bare = not self._logbook.has_begun
            if found := clearance.next(body.position, self.scaffolding.cells, digs_hidden=is_bare):
                site = self._site_of_air(found[1])
                builder = await self._run(site)
                for why, cells in shortfall(body, site, builder.job_list.left, barred_rows(body, site), ()).items():
                    self._uncleared.setdefault(why, []).extend(cells)
                clearance.done.add(found[0])
                self._logbook.save()
            elif pos := clearance.to_look_at(body.position):
                await self._errands().trips.go(partial(approach, body, [goals.area(pos, IN_SIGHT)], explore=True))
                await body.look_around(2 * IN_SIGHT)
            else:
                self._logbook.has_begun = True
                return

    async def _tidy(self) -> None:
        """Takes down what a stop has left, or what the stages have not."""
        self.scaffolding.forget()
        if cells := list(self.scaffolding.cells.keys() - self.scaffolding.abandoned):
            site = self._site_of_air(np.array(cells))
            await self._fetch_blocks_to_climb_to(site)
            await self._run(site)

    async def _fetch_blocks_to_climb_to(self, site: Site) -> None:
        """After a death it has lost them, and a tower that ends short is only more to take down."""
        body, top = self._body, site.box.y1
        if sum(body.equipment.rubble().values()) >= top - body.position[1]:
            return
        trips = self._errands().trips
        if self._storage.items is None:
            await trips.go(self._storage.look_into_all)
        own = upkeep(body, self._stored(), int(top - min(body.position[1], self.box.y0)))
        await self._load_for(site, own)

    def _site_of_air(self, at: Ints) -> Site:
        site = Site(self._body.world, dict.fromkeys(positions(at), self._air))
        site.survey(site.pos(0))
        return site

    def _errands(self) -> Builder:
        """A builder with nothing to build, for its ways on and off the site."""
        return _StageBuilder(self, self._body, self._site_of_air(self.site.at[:1]))

    async def _run(self, site: Site) -> Builder:
        body, outline = self._body, len(self._body.outline.children)
        builder = _StageBuilder(self, body, site)
        builder.job_list.barred[list(barred_rows(body, site))] = True
        try:
            await builder.run()
        except Refused as failure:
            if failure.reason != Reason.STUCK:
                raise
            log.debug("a stage is given up: %s", failure.message)
        with body.turn.resuming_anywhere():
            await builder.trips.leave()
        self.scaffolding.abandoned.update(self.scaffolding.cells)
        # These would grow with the plan.
        del body.outline.children[outline:]
        body.ledger.touched.clear()
        await asyncio.sleep(0)
        return builder

    def _conclude(self, own: int, unseen: int) -> str:
        body, site = self._body, self.site
        tried = dict.fromkeys(positions(site.at[self._workable()]), UNREACHED)
        left = {pos: self._left.get(pos, why) for pos, why in tried.items()}
        causes = self._uncleared | shortfall(body, site, left, self._barred, self.scaffolding.cells)
        done = f"{int(site.exact.sum())} of {len(site.at)} blocks are as planned, {own} by this run"
        if site.placement(0).wanted.is_air:
            done = f"it has dug {body.ledger.broken.total()} blocks"
        done += f"; it did not see {unseen} cells that are to be air" if unseen else ""
        lacking = site.materials(self._undone()) - self._stock()
        return conclude(body, done, causes, lacking, self._troubles + self._storage.troubles() * bool(lacking))
