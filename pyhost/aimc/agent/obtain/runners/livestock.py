"""Shears, milks, brushes or scoops up the nearest animals."""

from collections.abc import Sequence

from aimc.agent.obtain.animals import AnimalRunner
from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import WORTH_REPLANNING, Findings
from aimc.agent.skills import using
from aimc.agent.skills.breaking import WALK_OR_DIG
from aimc.game.link.steps import Use
from aimc.planning.items.sources.livestock import (
    IRON,
    WHITE_WOOL,
    CatchStep,
    Livestock,
    MilkStep,
    ShearStep,
    TendStep,
    site_key,
)
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

STRING = "minecraft:string"
RATHER_SHEARS = "it would rather shear"


class LivestockRunner(AnimalRunner[TendStep]):
    steps = (TendStep, ShearStep, MilkStep, CatchStep)
    source = Livestock.name

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        """With a sheep at hand and iron for shears, it goes out for no string, however cheap the planner finds that."""
        await super().observe(lookout, findings)
        count, barred, ways = self.body.game.inventory.count, self.errand.barred, self.errand.index.ways
        wool = ways.get(WHITE_WOOL, ())
        shearing = (way for way in wool if way.source == self.source and way not in barred)
        can_shear = any(site_key(way) in findings.sites for way in shearing)
        for way in (way for way in wool if any(STRING in options for options, _ in way.takes)):
            if can_shear and count(IRON[0]) >= 2 and count(STRING) < way.takes[0][1]:
                barred[way] = RATHER_SHEARS
            elif barred.get(way) == RATHER_SHEARS:
                del barred[way]

    async def run(self, step: TendStep, later: Sequence[Step]) -> None:
        body, animals = self.body, await self.animals_for(step)
        assert step.way is not None
        goal = body.game.inventory.count(step.item) + step.gives[step.item]
        for _ in range(step.count):
            item = using.tool_among(body, (*step.gear, *step.takes))
            if not (animals and item) or body.game.inventory.count(step.item) >= goal:
                return
            try:
                used = await using.use_on_entity(body, Use(entity=animals[0].id), item, WALK_OR_DIG)
            except Refused as failure:
                if failure.reason not in (*WORTH_REPLANNING, Reason.NO_TARGET):
                    raise
                self.given_up.add(animals[0].id)
            else:
                await using.pick_up_after(body, used)
            animals = await self.in_sight(step.way)
