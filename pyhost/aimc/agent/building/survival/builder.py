"""Sees a build through: clears, places, takes the scaffolding down, and goes over what is left once more."""

import asyncio
import logging
from collections import Counter
from functools import partial
from math import dist, inf

from aimc.agent.body.body import Body
from aimc.agent.body.progress import ProgressNode
from aimc.agent.building.cells.drawing import Mask
from aimc.agent.building.survival import kernel
from aimc.agent.building.survival.borrowing import to_fill_last
from aimc.agent.building.survival.job_list import NO_CLICK, JobList, SkipCause
from aimc.agent.building.survival.moves import Setback, make_visit
from aimc.agent.building.survival.scaffolding import Scaffolding
from aimc.agent.building.survival.site import Need, Site
from aimc.agent.building.survival.stands import CellJob, StandChooser, Visit
from aimc.agent.building.survival.storage import stock_of
from aimc.agent.building.survival.supplies import Supplies
from aimc.agent.building.survival.touches import BUCKETS
from aimc.agent.building.survival.trial_world import RADIUS, in_thread
from aimc.agent.building.survival.trips import Trips
from aimc.agent.building.survival.work_area import WorkArea, grown
from aimc.agent.skills.items.carrying import drop_spoil, free_slots
from aimc.agent.skills.travel.journey import SETBACKS
from aimc.game.link.steps import Place
from aimc.game.world.geometry import Pos, Zone, cell_of, spelled
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

log = logging.getLogger(__name__)

TRIES_AT_A_CELL = 7
STRAGGLERS, STRAGGLER_PACE = 16, 20
"""So many blocks, if each would add so many ticks, wait until after a trip, to be placed with the next layers."""
MAX_IDLE_VISITS = 60
"""It gives up after this many visits in a row that gain nothing."""
FINAL_FAILURES: dict[str, str] = {
    Reason.PROTECTED: "its owner may not build there",
    Reason.BUILT: "a player has put a block of their own there",
    Reason.UNBREAKABLE: "a block in the way cannot be broken",
    Reason.NO_EFFECT: "it lacks the support or room that it needs, or someone is there",
}


class Builder:
    """It never shuts itself in: it must always be able to get `clearance` blocks away from the site."""

    passes = 3

    def __init__(
        self, body: Body, site: Site, supplies: Supplies | None, clearance: int, scaffolding: Scaffolding | None = None
    ) -> None:
        self._body, self._site, self._supplies = body, site, supplies
        self.scaffolding = scaffolding or Scaffolding(body, grown(site.box, clearance + 6))
        self.job_list = JobList(body, site, self.scaffolding)
        self._area = WorkArea(body, site, self.scaffolding, self.job_list.enclosures, clearance)
        self.trips = Trips(body, site, self._area, self.scaffolding)
        self._failures: Counter[Pos] = Counter()
        self._shunned: set[Pos] = set()
        self._dismantled: Counter[tuple[Pos, Pos]] = Counter()
        """How often it has gone to each stand for each block of scaffolding."""
        self._least = (float("inf"),) * 2
        self._idle = 0
        self.poured_at: float = -inf
        """The task's tick at which it last emptied a bucket."""
        self._left_at_restock = -1
        self._left_early_at: float | None = None
        self._work, self._tidying = ProgressNode("clear and place"), ProgressNode("take down the scaffolding")

    async def run(self) -> None:
        # It plans each visit from where the body is, and knows better than a journey how to get about its site.
        with self._body.turn.resuming_anywhere():
            await self._build()

    async def _build(self) -> None:
        self._survey()
        self._work.total = int(self._unfinished().sum())
        if not await self._restock(self._site.materials(self._unfinished()) - stock_of(self._body)):
            await self.trips.walk_up(self._unfinished())
        self._body.outline.children += [self._work, self._tidying]
        if postponed := await self._to_fill_last():
            await self._make_pass(postponed)
        for _ in range(self.passes):
            before = self._unfinished().sum(), len(self.scaffolding.cells)
            await self._make_pass([])
            if (after := (self._unfinished().sum(), len(self.scaffolding.cells))) in (before, (0, 0)):
                break
            log.debug("another pass, with %s cells and scaffolding left", after)

    async def _to_fill_last(self) -> list[int]:
        site, rows = self._site, self._unfinished()
        if not site.height_to_scaffold(rows):
            return []
        spares = await self.scaffolding.spares(site.materials())
        return to_fill_last(site, rows, self.job_list.enclosures, spares, stock_of(self._body))

    async def _make_pass(self, postponed: list[int]) -> None:
        self._start_over()
        self.job_list.postponed = postponed
        self._work.state, self._tidying.state = "running", "waiting"
        before = self._unfinished().sum()
        await self._clear_and_place()
        if self.job_list.left and self.scaffolding.cells and self._unfinished().sum() < before:
            # What it put aside may be possible by now, and its scaffolding still leads there.
            self._start_over()
            await self._clear_and_place()
        self._work.state, self._tidying.state = "done", "running"
        while jobs := self.job_list.dismantling():
            await self._attempt(jobs)
            self._survey()

    def _start_over(self) -> None:
        self.job_list.start_over()
        self._failures.clear()
        self._dismantled.clear()

    async def _clear_and_place(self) -> None:
        while await self._advance():
            # Putting cells aside waits for nothing, and may go on for long.
            await asyncio.sleep(0)
            self._survey()

    def _unfinished(self) -> Mask:
        site = self._site
        rows: Mask = (site.needs != Need.NOTHING) & ~self.job_list.barred & ~site.could_be_right()
        return rows

    def _survey(self) -> None:
        site = self._site
        site.survey(cell_of(self._body.position))
        in_plan = ((pos, site.rows[pos]) for pos in self.scaffolding.cells if pos in site.rows)
        self.scaffolding.forget(
            [pos for pos, row in in_plan if site.exact[row] and not site.placement(row).wanted.is_air]
        )

    def _irreplaceable(self) -> Mask:
        site, supplies = self._site, self._supplies
        rows = site.irreplaceable(stock_of(self._body), lambda item: bool(supplies and supplies.fetchable([item])))
        rows[[site.rows[pos] for pos in self.scaffolding.cells if pos in site.rows]] = False
        return rows

    async def _advance(self) -> bool:
        """False when there is nothing more that it can do."""
        body, site, job_list = self._body, self._site, self.job_list
        job_list.reconsider()
        left, put_aside = self._unfinished(), len(job_list.left)
        self._work.done = max(0, (self._work.total or 0) - int(left.sum()))
        self._show_progress(self._work.done, self._work.total)
        spared = self._irreplaceable()
        if jobs := job_list.clearing(spared):
            if not free_slots(body):
                await drop_spoil(body, frozenset(site.materials()))
            await self._attempt(jobs)
        elif len(job_list.left) > put_aside or await self.trips.uncover(job_list.open_rows(Need.UNCOVERING) & ~spared):
            pass
        else:
            return await self._place_some()
        return True

    def _show_progress(self, done: int, total: int | None) -> None:
        self._body.progress("building", done, total)

    async def _place_some(self) -> bool:
        """It builds up to the first layer for which it has to fetch more, and does all that it can there."""
        site, job_list, put_aside = self._site, self.job_list, len(self.job_list.left)
        rows, stock = job_list.open_rows(Need.FILLING, Need.FINISHING), stock_of(self._body)
        run_out = Counter(item for item in site.materials(rows) if not stock[item])
        to_fetch = self._supplies.fetchable(run_out) if self._supplies else set()
        waiting = site.needing(to_fetch - {*BUCKETS.values()}) | (site.needing(to_fetch) & ~job_list.poured_last)
        waiting &= rows & site.held_up(stock)
        ceiling = float(site.at[waiting, 1].min()) if waiting.any() else inf
        jobs = job_list.placing(stock, ceiling)
        if jobs and self._may_leave_early(rows, ceiling):
            if not await self._attempt(jobs, STRAGGLER_PACE):
                self._left_early_at = ceiling
                await self._restock(run_out)
            return True
        if not jobs and (len(job_list.left) > put_aside or (waiting.any() and await self._restock(run_out))):
            return True
        if jobs := jobs or job_list.placing(stock):
            await self._attempt(jobs)
            return True
        return (
            len(job_list.left) > put_aside
            or await self._restock(site.materials(rows) - stock)
            or await self.trips.load(job_list.open_rows(Need.LOADING))
        )

    def _may_leave_early(self, rows: Mask, ceiling: float) -> bool:
        """Whether little is left to do before a trip. Once for each layer, as the trip may not get it any further."""
        if self._supplies and self._supplies.lacks_room_to_work:
            return False
        at_hand = self._site.materials(rows & (self._site.at[:, 1] <= ceiling)) & stock_of(self._body)
        return ceiling not in (inf, self._left_early_at) and at_hand.total() <= STRAGGLERS

    async def _attempt(self, jobs: list[CellJob], pace: float = inf) -> bool:
        """Does some of the jobs, or plans props for them, or puts aside those that it cannot do.

        With a `pace` in ticks a block, it only does what is quicker than that, and gives False if nothing is.
        """
        body, job_list = self._body, self.job_list
        first = list(filter(job_list.can_start, jobs)) or [job for job in jobs if not job.after]
        if all(self.trips.is_far(job.pos) for job in first):
            nearest = min(first, key=lambda job: dist(job.pos[::2], body.position[::2]))
            if not await self.trips.go_near(nearest.pos):
                # The next block down a tower is no easier to get to, and each try is a long trip.
                hopeless = jobs if self._tidying.state == "running" else first
                job_list.put_aside(hopeless, SkipCause(Reason.NO_PATH, "there is no path to it"))
            return True
        start = await body.stance()
        spares = await self.scaffolding.spares(self._site.materials())
        jobs = _within(jobs, start.cell)
        await self._area.prepare(start, [job.pos for job in jobs])
        if not spares and jobs[0].action != kernel.DIG:
            jobs = job_list.top_layer_first(jobs)
        if any(map(job_list.can_start, jobs)):
            # It may be putting up one pillar to take down another, and the first again to take that down.
            shunned = self._shunned | {stand for (stand, _), count in self._dismantled.items() if count > 1}
            reach = body.game.rules.reach
            chooser = StandChooser(self._area.trial, start, jobs, reach, stock_of(body), spares, shunned)
            if visit := await in_thread(lambda: chooser.choose(self._area.exits(start), pace)):
                await self._take(visit)
                return True
        if pace < inf:
            return False
        self._shunned.clear()
        if not (spares and job_list.prop_up(jobs, self._area.trial.zones)):
            self._put_aside(jobs, has_spares=bool(spares))
        return True

    def _put_aside(self, jobs: list[CellJob], *, has_spares: bool) -> None:
        """Always one more cell, or it would weigh the same jobs for ever while no tick passed."""
        job_list, before = self.job_list, len(self.job_list.left)
        hint = "" if has_spares else ", and it has no blocks for scaffolding that it could take back, such as dirt"
        first = [job for job in jobs if not job.after]
        startable = [job for job in first if job_list.can_start(job)]
        no_stand = SkipCause(Reason.NO_PATH, f"it finds no place to do that from and get away again{hint}")
        job_list.put_aside(startable, no_stand)
        if not startable:
            job_list.put_aside(first, SkipCause(Reason.NO_SUPPORT, f"there is no block to place it against{hint}"))
        if len(job_list.left) == before:
            job_list.put_aside(jobs, no_stand)

    async def _take(self, visit: Visit) -> None:
        body, first = self._body, visit.deeds[0].job
        log.debug("tick %s, from %s: %s", body.ticks, visit.route[-1].cell, [deed.job.pos for deed in visit.deeds])
        # Digging may uncover more to do than it gets done, and sand slides into a site.
        clears = first.action == kernel.DIG and first.pos not in self.scaffolding.cells
        if self._tidying.state == "running":
            self._dismantled[visit.route[-1].cell, first.pos] += 1
        setback = await make_visit(body, self._site, self.scaffolding, visit)
        done = visit.deeds[: visit.deeds.index(setback.deed) + 1 if setback.deed else 0] if setback else visit.deeds
        self.job_list.touched.update(
            job.pos for job, _, _ in done if job.action == kernel.TOUCH or (job.state and job.state.block in BUCKETS)
        )
        if any(not job.items.keys().isdisjoint(BUCKETS.values()) for job, _, _ in done):
            self.poured_at = body.ticks
        self._survey()
        if setback and setback.failure.reason == Reason.SUSPENDED:
            return
        state = (float(self._unfinished().sum() + self._site.clicks.sum()), float(len(self.scaffolding.cells)))
        gained = state < self._least or (clears and not setback)
        self._least, self._idle = (state, 0) if gained else (self._least, self._idle + 1)
        if setback:
            await self._recover(setback, visit)
        else:
            self._shunned.clear()
        if self._idle > MAX_IDLE_VISITS:
            last = f": {setback.failure.message}" if setback else ""
            raise Refused(f"it is getting nowhere at {spelled(cell_of(body.position))}{last}", Reason.STUCK)

    async def _recover(self, setback: Setback, visit: Visit) -> None:
        (failure, step, deed), body = setback, self._body
        log.debug("setback at %s: %s", body.position, failure.message)
        if failure.reason not in (*SETBACKS, Reason.WRONG_STATE, Reason.NO_ITEM):
            raise failure
        if isinstance(step, Place) and not deed and failure.reason == Reason.NO_EFFECT:
            self._area.occupied.append(Zone.between(step.at, step.at))
        pos = (deed or visit.deeds[0]).job.pos
        self._failures[pos] += 1
        self._shunned.add(visit.route[-1].cell)
        if deed and failure.reason == Reason.WRONG_STATE:
            self.job_list.rule_out(pos, deed.note)
        if deed and failure.reason == Reason.NO_EFFECT and self._failures[pos] == 1:
            self.job_list.setbacks[pos] = SkipCause(failure.reason, FINAL_FAILURES[failure.reason])
        elif deed and failure.reason in FINAL_FAILURES:
            self.job_list.left[pos] = SkipCause(failure.reason, FINAL_FAILURES[failure.reason])
            self.job_list.note_refusal(pos, failure.reason)
            self.scaffolding.forget([pos] if failure.reason == Reason.BUILT else [])
        elif self._failures[pos] >= TRIES_AT_A_CELL:
            self.job_list.left[pos] = (
                NO_CLICK if failure.reason == Reason.WRONG_STATE else SkipCause(failure.reason, failure.message)
            )
        if failure.reason in (Reason.FALLING_BLOCK, Reason.BLOCKED):
            await body.stand(12)
            await self.trips.work_loose()
        elif failure.reason == Reason.STUCK and dist(visit.route[0].feet, body.position) < 1:
            await self.trips.step_aside()

    async def _restock(self, lacking: Counter[str]) -> bool:
        """Fetches materials, but not twice without any work in between. False if it did not go."""
        left = self._site.materials().total()
        if not (self._supplies and self._supplies.fetchable(lacking)) or left == self._left_at_restock:
            return False
        self._left_at_restock = left
        rows = self._unfinished() & self.job_list.open_rows(*Need)
        put_aside = self._unfinished() & ~rows
        # Its scaffolding goes back on the stack that it came from, so that needs no room.
        rows[self.job_list.scaffolding_in_air()] = False
        log.debug("fetching at tick %s, for want of %s", self._body.ticks, list(lacking))
        await self.trips.go(partial(self._supplies.fetch, rows, self.job_list.poured_last, put_aside))
        # It may be at the bottom of its own quarry.
        await self.trips.walk_up(self._unfinished(), may_dig=True)
        return True


def _within(jobs: list[CellJob], around: Pos) -> list[CellJob]:
    """The jobs that are well inside the trial world, and wait for no job outside it."""
    kept = {job for job in jobs if max(abs(job.pos[0] - around[0]), abs(job.pos[2] - around[2])) < RADIUS - 8}
    while dropped := {job for job in kept if not kept.issuperset(job.after)}:
        kept -= dropped
    return [job for job in jobs if job in kept]
