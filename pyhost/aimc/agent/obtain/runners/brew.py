"""Brews, and keeps a stand that it has put down there until the last brew, as the fuel would be lost with it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import WORTH_REPLANNING, Findings, Runner, find_room
from aimc.agent.skills.menus import brewing, opening
from aimc.game.world.geometry import spelled
from aimc.planning.items.plan import Plan
from aimc.planning.items.sources.brew import BREWING_STAND, FUEL, FUELLED, BrewStep
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused


class BrewRunner(Runner[BrewStep]):
    steps = (BrewStep,)

    def _near(self) -> list[brewing.Stand]:
        return [stand for stand in brewing.remembered(self.body.game) if dist(stand.at, self.body.position) < SIGHT]

    def _is_after_potions(self) -> bool:
        ways = self.errand.index.ways
        return any(way.station == BREWING_STAND for item in self.errand.wanted for way in ways.get(item, ()))

    async def may_learn_more(self) -> bool:
        return self._is_after_potions() and any(stand.holds for stand in self._near())

    async def prepare(self, plan: Plan | None) -> None:
        """Takes out what an earlier task left brewing."""
        for stand in self._near() if self._is_after_potions() else ():
            try:
                emptied = await brewing.empty(self.body, stand) if stand.holds else stand
                if not self.errand.lacking:
                    await brewing.clear_up(self.body, emptied)
            except Refused as failure:
                if failure.reason not in WORTH_REPLANNING:
                    raise
                if brewing.is_gone(self.body, stand):
                    brewing.forget(self.body.game, stand)

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        site = findings.sites.get(BREWING_STAND)
        for stand in brewing.remembered(self.body.game):
            if site and stand.at == site.at:
                findings.sites[FUELLED] = replace(site, count=stand.charges)

    async def run(self, step: BrewStep, later: Sequence[Step]) -> None:
        body = self.body
        if step.at:
            known = (each for each in brewing.remembered(body.game) if each.at == step.at)
            stand = next(known, brewing.Stand(step.at, own=False))
        else:
            await find_room(body)
            stand = brewing.Stand(await opening.put_down(body, BREWING_STAND), own=True)
            brewing.remember(body.game, stand)
        ([bottle], count), ([ingredient], _) = step.way.takes
        for _ in range(step.brews):
            # Any of the plan's brews may be the one that finds the stand out of fuel.
            with body.manners.budgeting({*step.takes, FUEL}):
                stand = await brewing.brew(body, stand, bottle, count, ingredient, step.item)
        if not any(isinstance(each, BrewStep) for each in later):
            await brewing.clear_up(body, stand)

    async def salvage(self) -> None:
        for stand in self._near() if self._is_after_potions() else ():
            await brewing.clear_up(self.body, stand)

    @staticmethod
    def left_behind(body: Body) -> list[str]:
        stands = [stand for stand in brewing.remembered(body.game) if stand.own or stand.holds]
        return [f"a brewing stand that it was using is at {spelled(stand.at)}" for stand in stands]
