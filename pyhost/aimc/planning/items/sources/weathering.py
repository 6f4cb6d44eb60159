"""Copper that is set out to weather, and mined when it has turned."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist

from aimc.game.world.content.names import VANILLA, short
from aimc.planning.items.needs import PLACING_RULE, Needs
from aimc.planning.items.source import Batch, Origin, Source
from aimc.planning.items.steps import Stage, Step
from aimc.planning.items.ways import Way
from aimc.planning.items.wild_blocks import wild_blocks_of

STAGES = ("exposed_", "weathered_", "oxidized_")
STAGE_TICKS = 27_000
"""On average, for a block with no other copper within 4 blocks. The first stage is slower than the others."""
SETTING_TICKS = 120
"""To put one down in a place of its own, and to mine it."""
MOST_SPARES = 7
MOST_SET_OUT = 24


@dataclass(frozen=True, eq=False, kw_only=True)
class WeatherWay(Way):
    stages: int


@dataclass(frozen=True, kw_only=True)
class WeatherStep(Step):
    """It sets out all that it `takes`. That is more than `count`, as the first to turn do so sooner."""

    kind = "weather"

    way: WeatherWay
    stage: Stage = Stage.DEEP

    def __str__(self) -> str:
        [(fresh, count)] = self.takes.items()
        return f"weather {count} {short(fresh)} until {self.count} is {short(self.item)}"


def waiting_ticks(stages: int, wanted: int, set_out: int) -> float:
    """Until that many have turned. Each one's wait has a gamma distribution, whose quantile this approximates."""
    spread, z = 1 / (9 * stages), NormalDist().inv_cdf(wanted / (set_out + 0.6))
    return STAGE_TICKS * stages * max(0.3, 1 - spread + z * sqrt(spread)) ** 3


class Weathering(Source[WeatherWay]):
    name = "weathering"
    rule = PLACING_RULE

    def ways(self) -> Iterator[WeatherWay]:
        items, wild = self.catalog.items, wild_blocks_of(self.catalog, self.loot)
        for exposed in (item for item in items if item.startswith(VANILLA + STAGES[0])):
            name = short(exposed).removeprefix(STAGES[0])
            forms = [VANILLA + ("copper_block" if name == "copper" else name), *(VANILLA + s + name for s in STAGES)]
            for stages, form in enumerate(forms[1:], 1) if all(map(items.__contains__, forms)) else ():
                ticks, takes = waiting_ticks(stages, 1, MOST_SPARES), (((forms[0],), 1),)
                yield WeatherWay(self.name, form, 1, ticks, takes, wild.tools_for(form), stages=stages)

    def draft(self, batch: Batch[WeatherWay], needs: Needs) -> None:
        way, [fresh] = batch.way, batch.takes
        lots = ceil(batch.uses / MOST_SET_OUT)

        def ticks(spares: int) -> float:
            lot = ceil(batch.uses / lots)
            return lots * waiting_ticks(way.stages, lot, lot + spares) + SETTING_TICKS * (batch.uses + spares)

        spares = min(range(MOST_SPARES + 1), key=lambda spares: ticks(spares) + spares * needs.price(fresh).each)
        if spares and (trial := needs.with_items(fresh, spares)):
            needs.draft.adopt(trial)
        else:
            spares = 0
        step = WeatherStep(
            item=way.item,
            count=batch.uses,
            ticks=ticks(spares),
            gives=Counter({way.item: batch.uses}),
            takes=Counter({fresh: batch.uses + spares}),
            gear=batch.gear,
            way=way,
        )
        needs.draft.add(step)

    def describe(self, item: str) -> Origin | None:
        fresh = [way.takes[0][0][0] for way in self.ways() if way.item == item]
        return Origin("weatheredFrom", "weathered from", fresh) if fresh else None
