"""Crafting, by hand or at a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from aimc.game.world.content.catalog import CRAFTING
from aimc.planning.items.keys import id_of
from aimc.planning.items.needs import Needs
from aimc.planning.items.recipes import TABLE, RecipeUse, needs_table
from aimc.planning.items.source import Batch, Source
from aimc.planning.items.steps import Step
from aimc.planning.items.ways import RecipeWay, Way

CRAFT_TICKS = 2


@dataclass(frozen=True, kw_only=True)
class CraftStep(Step):
    kind = "craft"

    crafts: tuple[RecipeUse, ...]

    def fits_in(self, wait: float, last_way: Way | None) -> bool:
        return True

    def joined(self, other: Self) -> Self:
        return replace(super().joined(other), crafts=self.crafts + other.crafts)


class Crafting(Source[RecipeWay]):
    name = "craft"
    recipe_types = (CRAFTING,)

    def ways(self) -> Iterator[RecipeWay]:
        for recipe in self.catalog.recipes:
            if recipe.type == CRAFTING and (takes := tuple(Counter(filter(None, recipe.ingredients)).items())):
                table = TABLE if needs_table(recipe) else None
                yield RecipeWay(
                    self.name, recipe.result, recipe.count, CRAFT_TICKS, takes, station=table, recipe=recipe
                )

    def draft(self, batch: Batch[RecipeWay], needs: Needs) -> None:
        way, takes = batch.way, batch.takes
        piles = {options: items.elements() for options, items in batch.inputs.items()}
        slots = [piles[options] for options in way.recipe.ingredients if options]
        gives = Counter({way.item: way.recipe.count * batch.uses})
        for item, count in takes.items():
            if remainder := self.catalog.items[id_of(item)].remainder:
                gives[remainder] += count
        step = CraftStep(
            item=way.item,
            count=gives[way.item],
            ticks=batch.ticks,
            gives=gives,
            takes=takes,
            gear=batch.gear,
            way=way,
            at=batch.at,
            crafts=tuple(RecipeUse(way.recipe, tuple(map(next, slots))) for _ in range(batch.uses)),
        )
        needs.draft.add(step)
