"""Fills buckets and bottles."""

from collections.abc import Sequence

from aimc.agent.manners.water import refills
from aimc.agent.obtain import visiting
from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.runner import Runner
from aimc.agent.skills import using
from aimc.agent.skills.breaking import WALK_OR_DIG, approach
from aimc.agent.skills.mining.prospecting import Prospector
from aimc.game.link.steps import Use
from aimc.game.world.geometry import Pos
from aimc.planning.items.sources.vessels import POWDER_SNOW, WATER, FillStep
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals

LAST_DROP_TICKS = 100
"""How far it walks for water that comes back, rather than empty a puddle."""


class VesselRunner(Runner[FillStep]):
    steps = (FillStep,)

    def __init__(self, errand: Errand) -> None:
        super().__init__(errand)
        self._mines: dict[int, Prospector] = {}

    async def run(self, step: FillStep, later: Sequence[Step]) -> None:
        if step.trip.depth is not None:
            await visiting.dig_for_lava(self.errand, self._mines, step.trip.depth)
        [vessel] = step.takes
        for _ in range(step.count if step.trip.target == WATER else 1):
            if self.body.game.inventory.count(vessel):
                await using.use_on_block(self.body, Use(at=await self._go_to_one(step)), vessel, WALK_OR_DIG)

    async def _go_to_one(self, step: FillStep) -> Pos:
        body = self.body
        if step.trip.target == POWDER_SNOW and step.place:
            return step.place
        wanted = [
            goals.reach(pos, body.game.rules.reach - 1, bias=0 if refills(body.world, pos) else LAST_DROP_TICKS)
            for pos in await visiting.surface_at_site(self.errand, step)
        ]
        return (await approach(body, wanted)).cell
