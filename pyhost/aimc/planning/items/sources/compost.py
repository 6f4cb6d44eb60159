"""Bone meal, from plants that are put in a composter of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import ceil

from aimc.game.world.content.habitats import RARE, habitats_of
from aimc.game.world.content.names import short
from aimc.planning.items.needs import Needs
from aimc.planning.items.source import Batch, Source
from aimc.planning.items.steps import Step
from aimc.planning.items.visits import CLICKING_RULES, step_fields, tagged
from aimc.planning.items.ways import Way

BONE_MEAL, COMPOSTER = "minecraft:bone_meal", "minecraft:composter"
TAG = "aimc:compostable/"
"""With the percentage chance after it."""
LAYERS = 7
BAD_LUCK = 1.25
"""The layers in a composter are lost when it is picked up, so it brings more than it needs on average."""
CLICK_TICKS, ROTTING_TICKS = 4, 70
SEEDS = frozenset({"minecraft:wheat_seeds"})
"""They are not mixed with weeds, or the one that it has for sowing would go in."""
WEEDS = frozenset(f"minecraft:{name}" for name in ("short_grass", "fern", "vine", "seagrass", "kelp"))


@dataclass(frozen=True, kw_only=True)
class CompostStep(Step):
    kind = "compost"

    def __str__(self) -> str:
        return f"compost {', '.join(f'{n} {short(item)}' for item, n in self.takes.items())} for {self.count} bone_meal"


class Composting(Source[Way]):
    name = "compost"
    other_rules = CLICKING_RULES

    def ways(self) -> Iterator[Way]:
        """Only of what nobody would miss, which rules out food, saplings, flowers and rare leaves."""
        catalog, habitats = self.catalog, habitats_of(self.catalog)
        weeds = WEEDS.union(item for item in tagged(catalog, "minecraft:leaves") if habitats.get(item, RARE) != RARE)
        tags = sorted(tag for tag in catalog.item_tags if tag.startswith(TAG))
        for tag, plants in product(tags, (weeds, SEEDS)):
            if options := tuple(item for item in tagged(catalog, tag) if item in plants):
                count = ceil(BAD_LUCK * (1 + (LAYERS - 1) * 100 / int(tag.removeprefix(TAG))))
                ticks = count * CLICK_TICKS + ROTTING_TICKS
                yield Way(self.name, BONE_MEAL, 1, ticks, ((options, count),), (COMPOSTER,))

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        needs.draft.add(CompostStep(**step_fields(batch)))
