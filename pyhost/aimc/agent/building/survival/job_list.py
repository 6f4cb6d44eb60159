"""Lists the cells that a builder should work on next, what each must wait for, and why it skips any."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from math import dist, inf
from typing import NamedTuple

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.building.cells.drawing import Ints, Mask
from aimc.agent.building.survival import kernel
from aimc.agent.building.survival.enclosures import Enclosures
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.props import MAX_ARM, prop_for
from aimc.agent.building.survival.scaffolding import Scaffolding
from aimc.agent.building.survival.site import Need, Site, is_vacant, may_hold_things
from aimc.agent.building.survival.stands import CellJob
from aimc.agent.building.survival.supports import ABOVE, BELOW, HIGH, LOW, NORMALS, side_of
from aimc.agent.building.survival.touches import BUCKETS, SOAK, TOOL_TAGS, WATER, Touch
from aimc.agent.skills.breaking import would_waste
from aimc.agent.skills.travel.leaks import fluid_behind
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.names import short
from aimc.game.world.geometry import DOWN, FACES, SIDES, UP, Pos, Zone, cell_of, shifted
from aimc.support.reasons import Reason

LAYERS = 6
"""How many layers it works on at a time."""
DEPTH = 3
"""A block waits for the cells of its column down to so far under it."""
MAX_JOBS = 300
ANY_WAY = 0xFFF
PROPS_AT_ONCE = 8
PROPS_FOR_A_CELL = 6
MOST_TOUCHINGS = 4


class SkipCause(NamedTuple):
    """Why a cell is left undone."""

    reason: str
    text: str


NO_CLICK = SkipCause(Reason.WRONG_STATE, "no click there gives that state")


class JobList:
    def __init__(self, body: Body, site: Site, scaffolding: Scaffolding) -> None:
        self._body, self._site, self._scaffolding = body, site, scaffolding
        self.enclosures = Enclosures(site, cell_of(body.position))
        self.left: dict[Pos, SkipCause] = {}
        """Cells that it has put aside."""
        self.barred: Mask = np.zeros(len(site.at), np.bool_)
        """Cells that it leaves alone from the start."""
        self.setbacks: dict[Pos, SkipCause] = {}
        """Why a click on each cell failed, in any pass. That tells the owner more than "no place to stand" would."""
        self.postponed: list[int] = []
        """Rows that stay empty for now, as their blocks serve as scaffolding."""
        self._props: dict[Pos, Pos] = {}
        """Each temporary block to place against, with the cell that it is for."""
        self._propped: Counter[Pos] = Counter()
        self._wrong_sides: defaultdict[Pos, set[int]] = defaultdict(set)
        self.poured_last = site.needing(BUCKETS.values())
        """The cells whose fluid can wait until the end, as they will not be covered over."""
        for row in np.flatnonzero(self.poured_last).tolist():
            self.poured_last[row] = not self.enclosures.is_buried(site.pos(row))
        self.touched: Counter[Pos] = Counter()
        """How often it has gone back to each cell."""
        self._refused: dict[Pos, list[BlockState | None]] = {}
        """What was in and round each cell when the game would not have its block."""

    def start_over(self) -> None:
        hopeless = {pos: why for pos, why in self.left.items() if self._refused.get(pos) == self._around(pos)}
        for record in (self.left, self._props, self._propped, self._wrong_sides, self.touched):
            record.clear()
        self.left |= hopeless

    def note_refusal(self, pos: Pos, reason: str) -> None:
        """Nobody can be in the way of a block with no shape, so only a change round it is worth another try."""
        row = self._site.rows.get(pos)
        if row is None or reason != Reason.NO_EFFECT:
            return
        if self._site.needs[row] == Need.FILLING and not self._site.placement(row).state.facts.boxes:
            self._refused[pos] = self._around(pos)

    def reconsider(self) -> None:
        """Takes up the refused cells that have changed since, as when water has come for seagrass."""
        for pos, around in list(self._refused.items()):
            if around[len(around) // 2] != self._site.world.block(pos):
                del self._refused[pos]
                self.left.pop(pos, None)

    def _around(self, pos: Pos) -> list[BlockState | None]:
        """With the corners, as sugar cane needs water beside its ground."""
        return [self._site.world.block(shifted(pos, (x, y, z))) for x, y, z in product((-1, 0, 1), repeat=3)]

    def open_rows(self, *needs: Need) -> Mask:
        site = self._site
        rows = np.isin(site.needs, needs) & ~self.barred
        rows[[*self.postponed, *(site.rows[pos] for pos in self.left if pos in site.rows)]] = False
        return rows

    def put_aside(self, jobs: Sequence[CellJob], why: SkipCause) -> None:
        for job in jobs:
            self.left.setdefault(job.pos, self.setbacks.get(job.pos, why))

    def rule_out(self, pos: Pos, side: int) -> None:
        """Avoids that side from now on, as a click on it gave the wrong state."""
        if pos in self._site.rows and len(self._ways(pos, self._site.placement(self._site.rows[pos]))) > 1:
            self._wrong_sides[pos].add(side)
            self.setbacks[pos] = NO_CLICK

    def scaffolding_in_air(self) -> list[int]:
        """The rows that are to be empty, and have scaffolding in them for now."""
        rows = (self._site.rows.get(pos) for pos in self._scaffolding.cells)
        return [row for row in rows if row is not None and self._site.placement(row).wanted.is_air]

    def clearing(self, spared: Mask) -> list[CellJob]:
        """The jobs that dig wrong blocks, from the top down, but for `spared`, and props that are no longer needed."""
        self._give_up_on_unstable_cells()
        site, rows = self._site, self.open_rows(Need.CLEARING) & ~spared
        props = [site.rows[pos] for pos in self._props if pos in self._scaffolding.cells and pos in site.rows]
        rows[[*self.scaffolding_in_air(), *props]] = False
        jobs = {}
        for pos in map(site.pos, self._nearest(np.flatnonzero(rows), -2)):
            if why := self._why_not_dig(pos):
                self.left[pos] = why
            else:
                jobs[pos] = CellJob(pos, kernel.DIG)
        for pos, job in jobs.items():
            job.after = [jobs[above]] if (above := shifted(pos, UP)) in jobs else []
        for pos, target in list(self._props.items()):
            if target in self.left or site.needs[site.rows[target]] != Need.FILLING:
                if pos in self._scaffolding.cells and pos not in self.left and self._goes_at_once(pos):
                    jobs[pos] = CellJob(pos, kernel.DIG)
                else:
                    del self._props[pos]
        return list(jobs.values())

    def placing(self, stock: Counter[str], ceiling: float = inf) -> list[CellJob]:
        """Up to the level `ceiling`. A fluid is poured last, or once its layer is done if it is to be covered over."""
        site = self._site
        rows = self.open_rows(Need.FILLING, Need.FINISHING) & ~site.where([f.is_second_half for f in site.placements])
        lacking, low = site.held_up(stock), site.at[:, 1] <= ceiling
        wet = np.zeros(len(rows), np.bool_)
        wet[[row for row in np.flatnonzero(rows & site.needing(BUCKETS.values())).tolist() if self._is_wet(row)]] = True
        dry = rows & ~lacking & ~wet
        due = wet & ~lacking & ~self.poured_last & (site.at[:, 1] < site.at[dry, 1].min(initial=1 << 30))
        if (jobs := self._placing(rows, (dry | due) & low, lacking | wet, stock)) or not low.all():
            return jobs
        return self._placing(rows, wet & ~lacking, lacking, stock)

    def _is_wet(self, row: int) -> bool:
        """Whether the next thing to do there is to pour."""
        site, placement = self._site, self._site.placement(row)
        is_placed = site.needs[row] == Need.FINISHING and not site.clicks[row]
        there = site.world.block(site.pos(row))
        return placement.pours or bool(
            is_placed and there and not placement.needs_flip(there) and placement.touches(there) == [SOAK]
        )

    def _placing(self, rows: Mask, doable: Mask, lacking: Mask, stock: Counter[str]) -> list[CellJob]:
        """A block waits for those under it and under its sides, so that no cell ends up at the bottom of a shaft."""
        site, ready = self._site, np.flatnonzero(doable)
        ready = ready[site.at[ready, 1] < site.at[ready[:1], 1].sum() + LAYERS]
        jobs: dict[Pos, CellJob] = {}
        for row in sorted(self._nearest(ready, 3)):
            pos = site.pos(row)
            firsts = [
                other for other in self._before(pos) if rows[site.rows[other]] and not self._can_wait(other, lacking)
            ]
            if (
                pos not in self._props
                and all(other in jobs for other in firsts)
                and (job := self._job(row, jobs, stock))
            ):
                job.after += [jobs[other] for other in firsts]
                jobs[pos] = job
        for pos, job in jobs.items():
            # The walls beside a door would decide its hinge.
            if job.second and "hinge" in site.placement(site.rows[pos]).wanted.given:
                beside = (jobs.get(shifted(cell, side)) for cell in (pos, job.second) for side in SIDES)
                for other in beside:
                    if other and not other.second and len(other.after) < kernel.JOB_SIZE - kernel.AFTER:
                        other.after.append(job)
        return [*jobs.values(), *self._prop_jobs(jobs)]

    def top_layer_first(self, jobs: list[CellJob]) -> list[CellJob]:
        """With no scaffolding, a new top layer is begun first, while the blocks under it still make steps to it."""
        site, top = self._site, max(jobs, key=lambda job: job.pos[1])
        solid = ~site.where([placement.wanted.is_air for placement in site.placements])
        if (solid & (site.needs == Need.NOTHING) & (site.at[:, 1] == top.pos[1])).any():
            return jobs
        kept = [top]
        for job in kept:
            kept += [other for other in job.after if other not in kept]
        return kept if any(map(self.can_start, kept)) else jobs

    def dismantling(self) -> list[CellJob]:
        """The pieces that stand highest up, in any order. Lower ones may be the way to those."""
        pieces = {
            base: standing
            for base, cells in self._scaffolding.pieces().items()
            if (standing := [pos for pos in cells if pos not in self.left and pos not in self._scaffolding.abandoned])
        }
        jobs, top = list[CellJob](), max((base[1] for base in pieces), default=0)
        for base in sorted(pieces, key=lambda base: -base[1]):
            for index, pos in enumerate(pieces[base][: kernel.MAX_DIGS] if base[1] >= top - DEPTH else ()):
                jobs.append(CellJob(pos, kernel.DIG, after=jobs[-1:] if index else []))
        return jobs[:MAX_JOBS]

    def can_start(self, job: CellJob) -> bool:
        sides = (NORMALS[side] for side in range(6) if job.ways >> 2 * side & 3)
        return not job.after and (job.action != kernel.PLACE or any(self._is_block(shifted(job.pos, n)) for n in sides))

    def prop_up(self, jobs: Sequence[CellJob], zones: Sequence[Zone]) -> bool:
        """Plans props for some of the jobs that wait for nothing else. False if it has none to try."""
        site = self._site

        def price(pos: Pos) -> int | None:
            if any(zone.holds(pos) for zone in zones) or pos in self.left:
                return None
            return 2 + 3 * self.enclosures.is_enclosed(pos)

        offers = []
        self._props = {pos: target for pos, target in self._props.items() if pos in self._scaffolding.cells}
        for job in [job for job in jobs if job.state and job.action == kernel.PLACE and not job.after][:64]:
            placement = site.placement(site.rows[job.pos])
            if not placement.holders and not placement.loose and self._propped[job.pos] < PROPS_FOR_A_CELL:
                sides = list(self._ways(job.pos, placement))
                turn = self._propped[job.pos]
                if sides and (offer := prop_for(site.world, job.pos, sides[turn % len(sides) :], price)):
                    offers.append((offer[0], job.pos, offer[1]))
        waiting, chosen = {target for _, target, _ in offers}, 0
        for _, target, chain in sorted(offers):
            if target in waiting and chosen < PROPS_AT_ONCE and not self._props.keys() & {target, *chain}:
                self._props |= dict.fromkeys(chain, target)
                self._propped[target] += 1
                chosen += 1 if len(chain) <= MAX_ARM else PROPS_AT_ONCE
                joined = [target, *chain]
                # Its neighbours will have it to lean on.
                for pos in joined:
                    joined += (near := waiting & {shifted(pos, face) for face in FACES})
                    waiting -= near
        return chosen > 0

    def _give_up_on_unstable_cells(self) -> None:
        """A block that will not stay as placed, such as concrete powder beside water, would use up its stock."""
        site = self._site
        unstable = (site.times_placed > site.clicks) & self.open_rows(Need.CLEARING, Need.FILLING)
        for row in np.flatnonzero(unstable).tolist():
            self.left[site.pos(row)] = SkipCause(
                Reason.WRONG_STATE, "it placed the block twice, and it did not stay as it was"
            )

    def _nearest(self, rows: Ints, per_level: int) -> list[int]:
        at = self._site.at[rows]
        costs = np.abs(at - self._body.position)[:, ::2].sum(axis=1) + per_level * at[:, 1]
        return list(rows[np.argsort(costs, kind="stable")[:MAX_JOBS]].tolist())

    def _before(self, pos: Pos) -> set[Pos]:
        under = [shifted(pos, (0, -depth, 0)) for depth in range(1, DEPTH + 1)]
        return {cell for cell in (*under, *(shifted(under[0], side) for side in SIDES)) if cell in self._site.rows}

    def _can_wait(self, pos: Pos, lacking: Mask) -> bool:
        """Whether blocks above may go up before this one."""
        row = self._site.rows[pos]
        holders = self._site.placement(row).holders
        hangs = ABOVE in holders and not (BELOW in holders and self._will_hold(shifted(pos, DOWN)))
        return hangs or pos in self._props or (bool(lacking[row]) and not self.enclosures.is_buried(pos))

    def _touches(self, row: int, stock: Counter[str]) -> list[Touch]:
        """Those that it can make at once."""
        site, placement = self._site, self._site.placement(row)
        is_placed = site.needs[row] == Need.FINISHING
        left, touches = stock - Counter({placement.item or "": int(site.clicks[row])}), list[Touch]()
        for touch in placement.touches(site.world.block(site.pos(row)) if is_placed else None):
            # A shelf is filled from its front, which it may not see from where it places it.
            waits = (touch == SOAK and not self._is_wet(row)) or (touch.shelf is not None and not is_placed)
            if waits or (touch.item and not left[touch.item]):
                break
            touches.append(touch)
            left[touch.item or ""] -= touch.item not in TOOL_TAGS
        return touches

    def _job(self, row: int, earlier: dict[Pos, CellJob], stock: Counter[str]) -> CellJob | None:
        site = self._site
        pos, placement, touches = site.pos(row), site.placement(row), self._touches(row, stock)
        items = Counter(touch.item for touch in touches if touch.item and touch.item not in TOOL_TAGS)
        items += Counter({placement.item or "": int(site.clicks[row])})
        if self.touched[pos] >= MOST_TOUCHINGS:
            self.left[pos] = self.setbacks.get(pos, NO_CLICK)
            return None
        if site.needs[row] == Need.FINISHING:
            there = site.world.block(pos)
            is_shelf = there and any(touch.shelf is not None for touch in touches)
            front = (LOW | HIGH) << 2 * side_of(there.properties["facing"]) if there and is_shelf else 0
            return CellJob(pos, kernel.TOUCH, placement.state, front, items=items, touches=touches)
        if placement.pours and placement.item != WATER and self._would_run_out(pos):
            self.left[pos] = SkipCause(
                Reason.HAZARD, "lava would run out, as it has no block under it and on each side"
            )
            return None
        if placement.holders and not any(self._will_hold(shifted(pos, NORMALS[side])) for side in placement.holders):
            self.left[pos] = SkipCause(
                Reason.NO_SUPPORT, f"{short(placement.state.block)} has no block to rest on or be fixed to"
            )
            return None
        ways, after = self._ways(pos, placement), []
        if placement.partner is not None:
            partner = shifted(pos, NORMALS[placement.partner])
            if partner in earlier or self.joins(pos):
                ways, after = {placement.partner: LOW | HIGH}, [earlier[partner]] if partner in earlier else []
        bits = sum(halves << 2 * side for side, halves in ways.items())
        bits |= kernel.FLUSH * ("double" in site.world.catalog.blocks[placement.state.block].properties.get("type", ()))
        second = placement.second_half and shifted(pos, placement.second_half)
        return CellJob(pos, kernel.PLACE, placement.state, bits, second, items, after, touches)

    def _would_run_out(self, pos: Pos) -> bool:
        def holds(cell: Pos) -> bool:
            block, row = self._site.world.block(cell), self._site.rows.get(cell)
            is_pool = row is not None and self._site.placement(row).state.facts.fluid == "lava"
            return is_pool or block is None or bool(block.facts.boxes) or block.facts.fluid == "lava"

        return not all(holds(shifted(pos, side)) for side in (*SIDES, DOWN))

    def joins(self, pos: Pos) -> bool:
        """Whether the other half of its double chest is there."""
        placement = self._site.placement(self._site.rows[pos])
        other = placement.partner is not None and self._site.world.block(shifted(pos, NORMALS[placement.partner]))
        return bool(other and other.block == placement.state.block)

    def _ways(self, pos: Pos, placement: Placement) -> dict[int, int]:
        wrong = set(self._wrong_sides.get(pos, ()))
        for side, normal in enumerate(NORMALS) if placement.pours else ():
            # Water that is poured on a slab or the like goes into that.
            if (block := self._site.world.block(shifted(pos, normal))) and "waterlogged" in block.properties:
                wrong.add(side)
        fixed = placement.ways.keys() == set(placement.holders)
        return {
            side: halves
            for side, halves in placement.ways.items()
            if side not in wrong and (not fixed or self._will_hold(shifted(pos, NORMALS[side])))
        }

    def _is_block(self, pos: Pos) -> bool:
        return not is_vacant(self._site.world.block(pos))

    def _will_hold(self, pos: Pos) -> bool:
        if (row := self._site.rows.get(pos)) is not None:
            placement = self._site.placement(row)
            if not self.barred[row] and pos not in self.left:
                return not placement.wanted.is_air
        return self._is_block(pos) and pos not in self._scaffolding.cells

    def _goes_at_once(self, prop: Pos) -> bool:
        """The foot of a long column stays as scaffolding, rather than be climbed down to, and so does a beam."""
        return dist(self._props[prop], prop) <= MAX_ARM or self.enclosures.is_enclosed(prop)

    def _prop_jobs(self, jobs: dict[Pos, CellJob]) -> list[CellJob]:
        extra = []
        for pos, target in self._props.items():
            # One that has been put aside would be put aside again and again, while its cell waited for it.
            if target in jobs and pos not in self.left:
                put_up = [] if self._is_block(pos) else [CellJob(pos, kernel.PLACE, ways=ANY_WAY)]
                taken_down = (
                    [CellJob(pos, kernel.DIG, after=[jobs[target], *put_up])] if self._goes_at_once(pos) else []
                )
                extra += put_up + taken_down
        return extra

    def _why_not_dig(self, pos: Pos) -> SkipCause | None:
        body = self._body
        block = body.world.block(pos)
        if block is None:
            return SkipCause(Reason.NO_SIGHT, "a wrong block is buried")
        name, fluid = short(block.block), fluid_behind(body, pos)
        if not body.game.rules.allow_mining:
            return SkipCause(Reason.NOT_ALLOWED, "a block is in the way, and this server has allowMining off")
        if block.facts.hardness < 0:
            return SkipCause(Reason.UNBREAKABLE, f"{name} is in the way, and cannot be broken")
        if may_hold_things(block):
            return SkipCause(Reason.OCCUPIED, f"{name} is in the way, and may hold items or text; `mine` it first")
        if would_waste(body, block) and block.facts.boxes:
            return SkipCause(Reason.WRONG_TOOL, f"a block in the way would be wasted: {body.equipment.needs(block)}")
        if fluid == "lava" or (fluid and self._site.placement(self._site.rows[pos]).wanted.is_air):
            return SkipCause(Reason.HAZARD, f"{name} holds back {fluid}")
        return None
