"""Floods a pool of lava, and takes the water back. The next plan mines what that has made."""

from collections.abc import Iterator, Sequence

from aimc.agent.obtain import visiting
from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.runner import Runner
from aimc.agent.skills import using
from aimc.agent.skills.breaking import MISSES, WALK_OR_DIG, approach
from aimc.agent.skills.mining.prospecting import Prospector
from aimc.game.link.steps import Use
from aimc.game.world.geometry import SIDES, UP, Pos, shifted
from aimc.planning.items.sources.obsidian import WATER_BUCKET, QuenchStep
from aimc.planning.items.sources.vessels import BUCKET
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

FLOOD_TICKS = 30
"""Water spreads a block in 5."""
DRAIN_TICKS = 50


class ObsidianRunner(Runner[QuenchStep]):
    steps = (QuenchStep,)

    def __init__(self, errand: Errand) -> None:
        super().__init__(errand)
        self._mines: dict[int, Prospector] = {}

    async def run(self, step: QuenchStep, later: Sequence[Step]) -> None:
        body = self.body
        if step.trip.depth is not None:
            await visiting.dig_for_lava(self.errand, self._mines, step.trip.depth)
        pool = await visiting.surface_at_site(self.errand, step, lambda lava: any(self._spouts(lava)))
        spouts = {spout: lava for lava in pool for spout in self._spouts(lava)}
        arm = body.game.rules.reach - 0.5
        spout = (await approach(body, [goals.place(cell, arm) for cell in spouts])).cell
        self.errand.shunned.add(spouts[spout])
        await self._pour(spout)
        # The water is its own to take back, even if the new crust looks like someone's work.
        body.scaffold[spout] = WATER_BUCKET
        try:
            await body.pause(FLOOD_TICKS)
            await using.use_on_block(body, Use(at=spout), BUCKET, WALK_OR_DIG)
        finally:
            body.scaffold.pop(spout, None)
        await body.stand(DRAIN_TICKS)

    def _spouts(self, lava: Pos) -> Iterator[Pos]:
        """The cells from which water would run over that lava: above it, or on the bank beside it."""
        body, above = self.body, shifted(lava, UP)
        for cell in (*(shifted(above, side) for side in SIDES), above):
            if body.world.has_trait(cell, "air") and not body.manners.why_not_build(cell) and self._supports(cell):
                yield cell

    def _supports(self, cell: Pos) -> list[tuple[Pos, str]]:
        manners = self.body.manners
        return [
            (at, face)
            for at, face in using.supports_of(self.body, cell)
            if not (manners.why_not_alter(at) or manners.blocks.why_not_quarry(at))
        ]

    async def _pour(self, cell: Pos) -> None:
        for at, face in self._supports(cell):
            try:
                await self.body.do(using.with_item(self.body, WATER_BUCKET, Use(at=at, face=face, sneak=True)))
            except Refused as failure:
                if failure.reason not in MISSES:
                    raise
            else:
                return
        raise Refused("it cannot see where to pour the water", Reason.NO_SIGHT)
