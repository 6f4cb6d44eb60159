"""Puts concrete powder in water that comes back, and mines it, one block at a time."""

from collections.abc import Sequence

from aimc.agent.manners.water import refills
from aimc.agent.obtain import visiting
from aimc.agent.obtain.runner import Runner
from aimc.agent.skills import using
from aimc.agent.skills.breaking import approach, dig
from aimc.game.link.steps import Place
from aimc.game.world.geometry import DOWN, SIDES, Pos, shifted
from aimc.planning.items.sources.concrete import HardenStep
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals


class ConcreteRunner(Runner[HardenStep]):
    steps = (HardenStep,)

    async def run(self, step: HardenStep, later: Sequence[Step]) -> None:
        body, [powder] = self.body, step.takes
        assert step.way is not None
        cells = await visiting.surface_at_site(self.errand, step, self._will_do)
        # From a deep pool it may have to swim, and then digs five times as slowly.
        shallows = [pos for pos in cells if body.world.fluid(shifted(pos, DOWN)) == "none"]
        wanted = [goals.place(pos, body.game.rules.reach - 1) for pos in shallows or cells]
        cell = (await approach(body, wanted)).cell
        for _ in range(step.count):
            if not (body.game.inventory.count(powder) and using.tool_among(body, step.way.tools)):
                return
            placed = await body.do(Place(cell, powder))
            await dig(body, cell, body.game.catalog.state(placed.placed))

    def _will_do(self, pos: Pos) -> bool:
        world = self.body.world
        around = (world.block(shifted(pos, side)) for side in (*SIDES, DOWN))
        return refills(world, pos) and any(block and block.facts.covers for block in around)
