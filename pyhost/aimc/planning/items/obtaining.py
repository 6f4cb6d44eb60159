"""Plans the whole way from what the agent has and knows to the items that are wanted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.terrain.relief import BURIED, STAIR_TICKS
from aimc.planning.items.crafting import TABLE
from aimc.planning.items.draft import Draft
from aimc.planning.items.explain import explain
from aimc.planning.items.schedule import schedule
from aimc.planning.items.situation import Situation
from aimc.planning.items.solver import Supply
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

STICK = "minecraft:stick"
DUG_PER_SPARE_STICK = 40
"""A pickaxe takes two sticks and lasts 131 blocks, so this allows for a dig two and a half times as long."""
SPARE_SHARE = 0.15
"""Of the plan's time, the most that it spends on spares."""


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    claimed: Counter[str]
    """What it carries now and has a use for, the wanted items included."""

    @property
    def raw_materials(self) -> Counter[str]:
        return sum((step.gives for step in self.steps if step.kind in ("mine", "hunt")), Counter[str]())

    @property
    def ticks(self) -> int:
        """With the way back."""
        outings = [step.outing for step in self.steps if step.outing]
        back = max((min(each.trip, each.dug / 3 * STAIR_TICKS or each.trip) for each in outings), default=0)
        return round(sum(step.ticks for step in self.steps) + back)


def plan_for(almanac: SourceIndex, survey: Situation, wanted: Mapping[str, int]) -> Plan:
    """The steps after which it holds that many of each. Raises Refused, with the cause for each item that has none."""
    supply = Supply(almanac, survey, wanted)
    draft = supply.draft()
    lacking = {item: count - draft.claim((item,), count).total() for item, count in wanted.items()}
    impossible = {}
    for item, count in (+Counter(lacking)).items():
        supply.begin_item()
        if made := supply.having(draft, item, count):
            draft = made
        else:
            impossible[item] = explain(supply, item, wanted[item])
    if impossible:
        raise Refused("; ".join(list(impossible.values())[:8]), Reason.UNOBTAINABLE, {"unobtainable": list(impossible)})
    claimed = survey.stock - draft.stock
    if survey.setting_out:
        _pack_spares(supply, draft)
    logs = origins_of(almanac.catalog).logs
    return Plan(schedule(draft.steps, logs, underground=survey.depth >= 2 * BURIED), claimed)


def _pack_spares(supply: Supply, draft: Draft) -> None:
    """For more pickaxes. Nobody can tell how long a dig will be, and the way back up for one more log is long."""
    dug = sum(step.count for step in draft.steps if step.kind == "dig")
    spares = {STICK: 2 + ceil(dug / DUG_PER_SPARE_STICK), TABLE: 1 - draft.stations[TABLE]}
    for item, count in spares.items():
        supply.begin_item()
        trial = supply.having(draft, item, count) if dug and count > 0 else None
        if trial and trial.ticks <= draft.ticks * (1 + SPARE_SHARE):
            draft.adopt(trial)
