"""What animals give and live: wool, milk and scutes, and fish in a bucket."""

from collections.abc import Iterator
from dataclasses import dataclass

from aimc.game.world.content.habitats import mob_habitat
from aimc.game.world.content.names import VANILLA
from aimc.game.world.terrain.relief import STAIR_TICKS
from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Batch, Origin, Source
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.visits import step_fields, tagged
from aimc.planning.items.ways import Way

SHEEP, SHEARS, WHITE_WOOL = "minecraft:sheep", "minecraft:shears", "minecraft:white_wool"
MILK = "minecraft:milk_bucket"
IRON = ("minecraft:iron_ingot", "minecraft:raw_iron")
IRON_ORES = ("minecraft:iron_ore", "minecraft:deepslate_iron_ore")
WOOL_PER_SHEEP = 2
NEXT_ANIMAL_TICKS = 60
CLICK_TICKS = 20


@dataclass(frozen=True, kw_only=True)
class TendStep(TripStep):
    kind = "tend"


@dataclass(frozen=True, kw_only=True)
class ShearStep(TendStep):
    kind = "shear"


@dataclass(frozen=True, kw_only=True)
class MilkStep(TendStep):
    kind = "milk"


@dataclass(frozen=True, kw_only=True)
class CatchStep(TendStep):
    kind = "catch"


def site_key(way: Way) -> str:
    """In `Situation.sites`. The animals that will do are not those that may be hunted."""
    return f"{way.targets[0]} for {way.item}"


def trip_to_animals(way: Way, situation: Situation, *, searches: bool = True) -> Trip | None:
    mob = way.targets[0]
    if site := situation.sites.get(site_key(way)):
        return Trip(mob, site.trip, NEXT_ANIMAL_TICKS, site=site)
    habitat = mob_habitat(mob)
    if not searches or habitat.dimension != situation.dimension:
        return None
    return Trip(mob, habitat.search + STAIR_TICKS * situation.depth, NEXT_ANIMAL_TICKS)


def could_shear(item: str, situation: Situation) -> bool:
    """Whether that is wool, and it has shears or knows where to get them."""
    if not item.endswith("_wool") or any(way.item == item and way.tools == (SHEARS,) for way in situation.barred):
        return False
    held = [situation.stock, situation.uses, *(store.items for store in situation.stores)]
    has_iron = sum(items[each] for items in held for each in IRON) >= 2
    return has_iron or any(items[SHEARS] for items in held) or any(ore in situation.sites for ore in IRON_ORES)


class Livestock(Source[Way]):
    name = "livestock"

    def ways(self) -> Iterator[Way]:
        items = self.catalog.items
        for wool in tagged(self.catalog, "minecraft:wool"):
            yield Way(self.name, wool, WOOL_PER_SHEEP, CLICK_TICKS, tools=(SHEARS,), targets=(SHEEP,))
        yield Way(self.name, MILK, 1, CLICK_TICKS, (((VANILLA + "bucket",), 1),), targets=(VANILLA + "cow",))
        if (scute := VANILLA + "armadillo_scute") in items:
            yield Way(self.name, scute, 1, CLICK_TICKS, tools=(VANILLA + "brush",), targets=(VANILLA + "armadillo",))
        for mob in self.loot.mobs.values():
            if mob.livestock and (caught := f"{mob.id}_bucket") in items:
                yield Way(self.name, caught, 1, CLICK_TICKS, (((VANILLA + "water_bucket",), 1),), targets=(mob.id,))

    def trip(self, way: Way, situation: Situation) -> Trip | None:
        """Nearly all wild sheep are white, so it looks for no others."""
        return trip_to_animals(way, situation, searches=SHEEP not in way.targets or way.item == WHITE_WOOL)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        way = batch.way
        kind = ShearStep if SHEEP in way.targets else MilkStep if way.item == MILK else CatchStep if way.takes else None
        needs.draft.add((kind or TendStep)(**step_fields(batch)))

    def describe(self, item: str) -> Origin | None:
        mobs = [way.targets[0] for way in self.ways() if way.item == item]
        return Origin("givenBy", "given by a living", mobs) if mobs else None
