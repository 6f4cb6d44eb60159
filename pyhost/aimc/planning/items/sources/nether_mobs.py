"""Fighting the Nether's monsters for what they drop, and bartering with its piglins."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from aimc.game.world.content.names import VANILLA, short
from aimc.game.world.geometry import NETHER
from aimc.planning.items.draft import DeadEnd
from aimc.planning.items.keys import any_of
from aimc.planning.items.needs import Needs
from aimc.planning.items.situation import Situation
from aimc.planning.items.source import Batch, Cause, Origin, Source, only_from
from aimc.planning.items.steps import TripStep
from aimc.planning.items.trips import Trip
from aimc.planning.items.visits import step_fields, tagged
from aimc.planning.items.ways import Way

BLAZE, WITHER_SKELETON, GHAST, MAGMA_CUBE, HOGLIN, PIGLIN = (
    VANILLA + mob for mob in ("blaze", "wither_skeleton", "ghast", "magma_cube", "hoglin", "piglin")
)
SEARCH_TICKS = {
    BLAZE: (6000, 200),
    WITHER_SKELETON: (6000, 600),
    GHAST: (4000, 3000),
    MAGMA_CUBE: (6000, 1000),
    HOGLIN: (6000, 600),
    PIGLIN: (2500, 0),
}
"""For the first, and for each further one."""
FIGHT_TICKS = 400
BIG_CUBES_DROPS = {"minecraft:magma_cream": 0.4}
"""With those of its parts. The server's survey sees only a tiny one, which drops nothing."""
BOW, ARROW, ARROWS_PER_GHAST = "minecraft:bow", "minecraft:arrow", 8
FEW_ARROWS = 3
"""With so many left it hunts on, as there are no feathers in the Nether."""
GOLD = "minecraft:gold_ingot"
BARTER_TICKS, GOLD_TICKS = 80, 200
PURSE = 35
"""Ingots that it gets at a time. Their nuggets fill five slots."""
SURE_SHARE, MOST_GOLD = 0.6, 128
"""Before it goes to the piglins it saves this share of what it expects to pay. Little of that is left over."""
AT_HAND_TICKS = 100
"""For a piglin that is further off, it fills its purse first."""
BARTER_WEIGHTS = 459
BARTERS = {
    VANILLA + item: (weight / BARTER_WEIGHTS, count)
    for item, weight, count in (
        ("potion[potion_contents=minecraft:fire_resistance]", 8, 1),
        ("iron_nugget", 10, 23), ("ender_pearl", 10, 3), ("string", 20, 6), ("quartz", 20, 8.5), ("obsidian", 40, 1),
        ("crying_obsidian", 40, 2), ("fire_charge", 40, 1), ("leather", 40, 3), ("soul_sand", 40, 5),
        ("nether_brick", 40, 5), ("spectral_arrow", 40, 9), ("gravel", 40, 12), ("blackstone", 40, 12),
    )
}  # fmt: skip
"""The chance of each for one ingot, and how many then come on average."""


@dataclass(frozen=True, kw_only=True)
class RaidStep(TripStep):
    kind = "fight"


@dataclass(frozen=True, kw_only=True)
class BarterStep(TripStep):
    kind = "barter"

    def __str__(self) -> str:
        goods = f"{self.gives[self.item]} {short(self.item)}"
        gold = f"getting up to {PURSE} at a time there"
        return f"barter about {self.count} gold_ingot for {goods}, {gold} ({self.trip.where})"


class _AmongMobs(Source[Way]):
    def trip(self, way: Way, situation: Situation) -> Trip | None:
        [mob] = way.targets
        first, further = SEARCH_TICKS[mob]
        if site := situation.sites.get(mob):
            return Trip(mob, site.trip, further, site=site)
        return Trip(mob, first, further) if situation.dimension == NETHER and situation.monsters_spawn else None

    def why_not(self, item: str, situation: Situation) -> Cause | None:
        mobs = [way.targets[0] for way in self.ways() if way.item == item]
        nether = situation if situation.dimension == NETHER else situation.abroad
        if not mobs or nether is None or nether.monsters_spawn:
            return only_from([NETHER])._replace(unless_made=True) if mobs and nether is None else None
        lack = "no monsters spawn in this world"
        if "netherSpawns" in situation.rules_off:
            lack = "this server has netherSpawns off, so come along: ask again when you are in the Nether"
        return Cause(f"only from {any_of(mobs)}, and {lack}", unless_made=True)


class NetherMonsters(_AmongMobs):
    name = "nether_monsters"
    rule = "allowAttacking"

    def ways(self) -> Iterator[Way]:
        swords = tuple(sword for sword in tagged(self.catalog, "minecraft:swords") if self._is_keen(sword))
        for mob in (mob for mob in SEARCH_TICKS if swords and mob != PIGLIN and mob in self.loot.mobs):
            tools = (BOW,) if mob == GHAST else swords
            drops = {**(BIG_CUBES_DROPS if mob == MAGMA_CUBE else {}), **self.loot.mobs[mob].drops}
            for item, mean in drops.items():
                yield Way(self.name, item, mean, FIGHT_TICKS, (), tools, targets=(mob,))

    def supplies(self) -> Iterable[str]:
        return (ARROW,)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        fields = step_fields(batch)
        if GHAST in batch.way.targets:
            held, arrows = needs.draft.stock[ARROW], ARROWS_PER_GHAST * batch.uses
            if needs.situation.dimension == NETHER and held >= FEW_ARROWS:
                arrows = min(held, arrows)
            if not (trial := needs.with_items(ARROW, arrows)):
                raise DeadEnd
            needs.draft.adopt(trial)
            fields.update(takes=Counter({ARROW: arrows}))
        needs.draft.add(RaidStep(**fields))

    def _is_keen(self, sword: str) -> bool:
        weapon = self.catalog.items[sword].weapon
        return weapon is not None and weapon.damage >= 5


class Bartering(_AmongMobs):
    """A plan gets only the next purse of gold, as the nuggets for a dozen pearls would fill every slot."""

    name = "barter"

    def ways(self) -> Iterator[Way]:
        for item, (chance, count) in BARTERS.items() if PIGLIN in self.loot.mobs else ():
            yield Way(self.name, item, chance * count, BARTER_TICKS + GOLD_TICKS, targets=(PIGLIN,))

    def supplies(self) -> Iterable[str]:
        return (GOLD,)

    def draft(self, batch: Batch[Way], needs: Needs) -> None:
        assert batch.trip is not None
        held = needs.draft.stock[GOLD]
        # Gold is far quicker to get in the Nether, so it mines none before it goes.
        savings = max(PURSE, min(MOST_GOLD, round(SURE_SHARE * batch.uses)))
        makes_do = batch.trip.level or held >= savings - PURSE / 2 or (held and batch.trip.ticks <= AT_HAND_TICKS)
        # Pearls come three at a time, so the last one takes as much gold as three would.
        price = max(batch.uses, ceil(1 / BARTERS[batch.way.item][0]))
        for most in (held,) if makes_do else (min(savings, (held // PURSE + 1) * PURSE), held or PURSE):
            purse = min(price, most)
            if trial := needs.with_items(GOLD, purse) if purse else needs.draft.copy():
                break
        else:
            raise DeadEnd
        needs.draft.adopt(trial)
        fields = step_fields(batch)
        fields.update(takes=+Counter({GOLD: purse}), ticks=batch.ticks - min(purse, batch.uses) * GOLD_TICKS)
        needs.draft.add(BarterStep(**fields))

    def describe(self, item: str) -> Origin | None:
        return Origin("barteredFrom", "bartered from", [PIGLIN]) if item in BARTERS else None
