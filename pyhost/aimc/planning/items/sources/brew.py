"""Brewing, of up to three bottles with one ingredient."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from aimc.game.world.content.potions import BREWING
from aimc.planning.items.draft import DeadEnd
from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import ANYWHERE, Batch, Cause, Source
from aimc.planning.items.steps import Stage, Step
from aimc.planning.items.ways import RecipeWay

BREWING_STAND, FUEL = "minecraft:brewing_stand", "minecraft:blaze_powder"
FUELLED = "fuelled brewing stand"
"""Among a situation's sites, with the brews that it has fuel for as its `count`."""
BOTTLES = 3
BREW_TICKS = 400
BREWS_PER_FUEL = 20


@dataclass(frozen=True, kw_only=True)
class BrewStep(Step):
    kind = "brew"

    way: RecipeWay
    stage: Stage = Stage.SMELT

    @property
    def brews(self) -> int:
        return self.count // int(self.way.count)


class Brewing(Source[RecipeWay]):
    name = "brew"
    recipe_types = (BREWING,)

    def ways(self) -> Iterator[RecipeWay]:
        for recipe in self.catalog.recipes:
            for count in range(BOTTLES, 0, -1) if recipe.type == BREWING else ():
                bottle, ingredient = recipe.ingredients
                takes = (bottle, count), (ingredient, 1)
                yield RecipeWay(
                    self.name, recipe.result, count, BREW_TICKS, takes, station=BREWING_STAND, recipe=recipe
                )

    def supplies(self) -> Iterable[str]:
        return (FUEL,)

    def draft(self, batch: Batch[RecipeWay], needs: Needs) -> None:
        way, takes = batch.way, batch.takes
        if fuel := self._fuel_lacking(batch, needs):
            if (trial := needs.with_items(FUEL, fuel)) is None:
                raise DeadEnd
            needs.draft.adopt(trial)
            takes[FUEL] += fuel
        count = int(way.count) * batch.uses
        step = BrewStep(
            item=way.item,
            count=count,
            ticks=batch.ticks,
            gives=Counter({way.item: count}),
            takes=takes,
            gear=batch.gear,
            way=way,
            at=batch.at,
        )
        needs.draft.add(step)

    def why_not(self, item: str, situation: Situation) -> Cause | None:
        """An ingredient that is lacking is told first."""
        if situation.stock[FUEL] or "[potion_contents=" not in item:
            return None
        if not any(recipe.type == BREWING and recipe.result == item for recipe in self.catalog.recipes):
            return None
        return Cause("it has no blaze_powder to fuel a brewing stand", ANYWHERE + 1)

    @staticmethod
    def _fuel_lacking(batch: Batch[RecipeWay], needs: Needs) -> int:
        fuelled = needs.situation.sites.get(FUELLED)
        charges = fuelled.count if fuelled and fuelled.at == batch.at else 0
        earlier = sum(step.brews for step in needs.draft.steps if isinstance(step, BrewStep) and step.at == batch.at)
        before, after = (ceil(max(0, brews - charges) / BREWS_PER_FUEL) for brews in (earlier, earlier + batch.uses))
        return after - before
