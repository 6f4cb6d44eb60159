"""Stripping logs and carving pumpkins: it puts the block down, works it with a tool, and takes it back."""

from collections.abc import Iterator
from dataclasses import dataclass

from aimc.game.world.content.names import short
from aimc.planning.items.needs import Needs
from aimc.planning.items.source import Batch, Origin, Source
from aimc.planning.items.steps import Step
from aimc.planning.items.visits import CLICKING_RULES, step_fields, tagged
from aimc.planning.items.ways import Way

PUMPKIN, CARVED = "minecraft:pumpkin", "minecraft:carved_pumpkin"
BLOCK_TICKS = 50


@dataclass(frozen=True, kw_only=True)
class StripStep(Step):
    kind = "strip"

    def __str__(self) -> str:
        return f"{self.kind} {self.count} {short(next(iter(self.takes)))} with {short(self.gear[0])}"


@dataclass(frozen=True, kw_only=True)
class CarveStep(StripStep):
    kind = "carve"


class Workpieces(Source[Way]):
    name = "workpieces"
    other_rules = CLICKING_RULES

    def ways(self) -> Iterator[Way]:
        """The game has no table of what strips into what that takes in mods' logs, but their names tell."""
        items, axes = self.catalog.items, tagged(self.catalog, "minecraft:axes")
        for item in items:
            log = item.replace("stripped_", "").removesuffix("_stripped")
            if log != item and log in items and items[log].places and axes:
                yield Way(self.name, item, 1, BLOCK_TICKS, (((log,), 1),), axes)
        if CARVED in items:
            yield Way(self.name, CARVED, 1, BLOCK_TICKS, (((PUMPKIN,), 1),), ("minecraft:shears",))

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        needs.draft.add((CarveStep if batch.way.item == CARVED else StripStep)(**step_fields(batch)))

    def describe(self, item: str) -> Origin | None:
        blocks = [way.takes[0][0][0] for way in self.ways() if way.item == item]
        return Origin("cutFrom", "cut from", blocks) if blocks else None
