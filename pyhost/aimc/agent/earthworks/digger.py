"""Sees a stage through: it seals fluids, digs what it can reach, and moves on, until nothing more can be done."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from aimc.agent.body.body import Body
from aimc.agent.earthworks.access import AT_ARMS_LENGTH_TICKS, CLOSE, MAX_GOALS, Access, nearest
from aimc.agent.earthworks.claim import Claim
from aimc.agent.earthworks.dams import Dams
from aimc.agent.earthworks.setbacks import LASTING, Setbacks
from aimc.agent.earthworks.spade import MOST_DIGS, Spade, is_dam, is_gone
from aimc.agent.earthworks.stage import Stage, Survey, is_firm
from aimc.agent.earthworks.supplies import Blocks, Supplies
from aimc.agent.manners.named import Named
from aimc.agent.skills.breaking import come_into_view
from aimc.agent.skills.sheltering import Shelter
from aimc.agent.skills.travel import falling_blocks
from aimc.game.link.steps import Place
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import SIDES, UP, Pos, shifted
from aimc.planning.paths import goals
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

IDLE_ROUNDS = 2
FRUITLESS_TRIES = 50
DRYING_TICKS = {"water": 45, "lava": 150}


class Digger:
    """One job's. `left` has the cells that it has given up, with the reasons."""

    def __init__(self, body: Body, claim: Claim) -> None:
        self._body, self._claim = body, claim
        self.supplies = Supplies(body)
        self._setbacks = Setbacks(body)
        self.left = self._setbacks.left
        self._spade = Spade(body, claim, self._setbacks)
        self._access = Access(body, claim, self.supplies, self._spade, self._setbacks)
        self._dams = Dams(body, claim, self.supplies, self._spade, self._access, self._setbacks)
        self._waits = 0

    @contextmanager
    def on_duty(self) -> Iterator[None]:
        body, world = self._body, self._body.world
        world.watchers.append(self._spade.cell_changed)
        try:
            with body.manners.ordered(Named(cells=self._claim)), body.turn.taking_breaks(Shelter(body)):
                yield
        finally:
            world.watchers.remove(self._spade.cell_changed)

    async def work(self, stage: Stage, report: Callable[[int], None] = lambda _: None) -> dict[Pos, Refused]:
        """Gives the cells that it had to leave. `report` is told how many there are still to do."""
        body, self._access.stage = self._body, stage
        # Stages that are done wait for nothing, and there may be hundreds.
        await asyncio.sleep(0)
        self._setbacks.changes.clear()
        self._claim.refresh()
        for pos in (cells := [*stage.dig, *stage.fill])[:: max(1, len(cells) - 1)]:
            if body.world.contains(pos) and not body.world.is_loaded(pos):
                await come_into_view(body, pos)
        for pos in (*cells, *stage.shell):
            self.left.pop(pos, None)
        if stage.stand and self._survey().cells():
            await self.go_to([goals.cell(stage.stand)])
        fewest, idle_rounds = len(cells) + 1, 0
        while True:
            changes = self._setbacks.changes.total()
            self._setbacks.misses.clear()
            self._access.dead_ends = self._waits = 0
            await self._do_what_it_can(report)
            left = {pos: self.left[pos] for pos in self._whole_survey().cells() if pos in self.left}
            # What it has done since may have opened a way to those.
            again = [pos for pos, why in left.items() if why.reason not in (*LASTING, Reason.WRONG_TOOL)]
            count = len(left.keys() & cells)
            fewest, idle_rounds = min(fewest, count), 0 if count < fewest else idle_rounds + 1
            if not again or self._setbacks.changes.total() == changes or idle_rounds == IDLE_ROUNDS:
                break
            for pos in again:
                del self.left[pos]
        for pos in (*cells, *stage.shell):
            self.left.pop(pos, None)
        self.left |= left
        return left

    async def _do_what_it_can(self, report: Callable[[int], None]) -> None:
        setbacks, before, fruitless = self._setbacks, None, 0
        while cells := (survey := self._survey()).cells():
            now = len(cells), setbacks.changes.total(), setbacks.misses.total()
            before, fruitless = now, fruitless + 1 if now == before else 0
            if fruitless == FRUITLESS_TRIES:
                self.left |= dict.fromkeys(cells, Refused("it makes no headway there", Reason.STUCK))
                return
            report(len(cells))
            await self._advance(survey)

    async def go_to(self, wanted: Sequence[Goal]) -> None:
        await self._access.go_to(wanted)

    def _whole_survey(self) -> Survey:
        world = self._body.world
        survey = Survey.of(world, self._access.stage, self._claim.holds)
        # A creeper may have taken a part of one.
        standing = (pos for pos in self._access.towers if not is_gone(self._body, pos))
        self._access.towers = {pos for pos in standing if pos in self._body.scaffold}
        survey.solid += self._access.towers
        return survey

    def _survey(self) -> Survey:
        survey, manners = self._whole_survey(), self._body.manners
        for pos in survey.solid:
            if pos not in self.left and (why := self._claim.why_not(pos)):
                self.left[pos] = why
        for pos in (*survey.gaps, *survey.inflows, *survey.streams):
            if pos not in self.left and (why := manners.why_not_build(pos)):
                self.left[pos] = why
        return survey.without(self.left.__contains__)

    async def _advance(self, survey: Survey) -> None:
        """Each call gets something done, or brings a cell nearer to being given up."""
        body = self._body
        await self.supplies.make_room()
        await falling_blocks.dig_out(body)
        dams = {pos for pos in survey.solid if is_dam(body, pos)}
        # The block under a dam is what that would be put back on.
        ready = [pos for pos in survey.solid if pos not in dams and shifted(pos, UP) not in dams]
        # With nothing to fill a gap with, what it digs meanwhile will do.
        if survey.gaps and (body.equipment.rubble() or not ready):
            await self._fill(survey.gaps)
        elif ready:
            await self._dig(self._first_of(ready))
        elif (flowing := [*survey.inflows, *survey.streams]) and self._waits % 2 == 0:
            self._waits += 1
            await body.stand(max(DRYING_TICKS.get(body.world.fluid(pos), 0) for pos in flowing))
        elif flowing:
            self._waits += 1
            await self._fill(survey.inflows or survey.streams)
        else:
            await self._dams.breach(sorted(dams))

    def _first_of(self, cells: list[Pos]) -> list[Pos]:
        """Its towers go last. Logs go after the leaves, which it may be standing on, and which would decay."""
        world, origins = self._body.world, origins_of(self._body.game.catalog)
        blocks = {pos: world.block(pos) for pos in cells if pos not in self._access.towers}
        if any(block and origins.is_foliage(block) for block in blocks.values()):
            return [pos for pos, block in blocks.items() if not (block and block.block in origins.logs)]
        return list(blocks) or cells

    async def _dig(self, cells: list[Pos]) -> None:
        world = self._body.world
        next_ones = nearest(self._body, cells, MOST_DIGS)
        await self.supplies.equip(Blocks(filter(None, map(world.block, next_ones))))
        refusals = {block: self.supplies.why_not_dig(block) for block in set(filter(None, map(world.block, cells)))}
        self.left |= {pos: why for pos in cells if (block := world.block(pos)) and (why := refusals[block])}
        cells = [pos for pos in cells if pos not in self.left]
        if not cells or await self._spade.dig_from_here(cells):
            return
        pos = await self._access.go_to_one(self._dig_goals(cells), cells)
        if pos and not await self._spade.dig_from_here(cells) and not is_gone(self._body, pos):
            await self._spade.run([self._spade.dig_step(pos)])

    def _dig_goals(self, cells: list[Pos]) -> dict[Goal, Pos]:
        world, arm = self._body.world, self._body.game.rules.reach
        exposed = [pos for pos in cells if world.block(pos)]
        wanted = {}
        for pos in nearest(self._body, exposed or cells, MAX_GOALS):
            below = not world.has_trait(shifted(pos, UP), "falls")
            wanted[goals.reach(pos, min(CLOSE, arm), below=below)] = pos
            wanted[goals.reach(pos, arm, bias=AT_ARMS_LENGTH_TICKS, below=below)] = pos
        return wanted

    async def _fill(self, cells: list[Pos]) -> None:
        body = self._body
        if not await self.supplies.get_rubble(len(cells) + 8):
            why = (
                "it has no dirt or cobblestone to fill it with" if body.game.rules.allow_placing else "it may not build"
            )
            self.left |= dict.fromkeys(cells, Refused(why, Reason.NO_ITEM))
            return
        if await self._spade.fill_from_here(cells):
            return
        wanted = {}
        for pos in nearest(body, cells, MAX_GOALS):
            wanted[goals.place(pos, body.game.rules.reach)] = pos
            for edge in (shifted(pos, side) for side in SIDES):
                if is_firm(body.world.block(edge)) and not self._setbacks.misses[pos]:
                    wanted[goals.cell(shifted(edge, UP))] = pos
        gap = await self._access.go_to_one(wanted, cells)
        if gap and not await self._spade.fill_from_here(cells) and (item := next(iter(body.equipment.rubble()), None)):
            await self._spade.run([Place(gap, item)])
