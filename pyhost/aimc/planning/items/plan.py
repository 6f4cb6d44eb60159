"""Plans the whole way from what the agent has and knows to the items that are wanted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from aimc.game.world.terrain.relief import BURIED, STAIR_TICKS
from aimc.planning.items.draft import Draft
from aimc.planning.items.explain import explain
from aimc.planning.items.schedule import schedule
from aimc.planning.items.situation import Situation
from aimc.planning.items.solver import Solver
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.steps import Step, TripStep
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

SPARE_SHARE = 0.15
"""Of the plan's time, the most that it spends on spares."""


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    claimed: Counter[str]
    """What it carries now and has a use for, the wanted items included."""
    dimension: str
    """Where the places of its steps are."""

    @property
    def raw_materials(self) -> Counter[str]:
        return sum((step.gives for step in self.steps if isinstance(step, TripStep) and step.gathers), Counter[str]())

    @property
    def ticks(self) -> int:
        """With the way back."""
        trips = [step.trip for step in self.steps if isinstance(step, TripStep)]
        back = max((min(trip.ticks, trip.dug / 3 * STAIR_TICKS or trip.ticks) for trip in trips), default=0)
        return round(sum(step.ticks for step in self.steps) + back)


def plan_for(index: SourceIndex, situation: Situation, wanted: Mapping[str, int]) -> Plan:
    """The steps after which it holds that many of each. Raises Refused, with the cause for each item that has none."""
    solver = Solver(index, situation, wanted)
    draft = solver.new_draft()
    lacking = {item: count - draft.claim((item,), count).total() for item, count in wanted.items()}
    impossible = {}
    for item, count in (+Counter(lacking)).items():
        solver.reset_tries()
        if made := solver.having(draft, item, count):
            draft = made
        else:
            impossible[item] = explain(solver, item, wanted[item])
    if impossible:
        raise Refused("; ".join(list(impossible.values())[:8]), Reason.UNOBTAINABLE, {"unobtainable": list(impossible)})
    claimed = situation.stock - draft.stock
    if situation.setting_out:
        _pack_spares(solver, draft)
    return Plan(schedule(draft.steps, underground=situation.depth >= 2 * BURIED), claimed, situation.dimension)


def _pack_spares(solver: Solver, draft: Draft) -> None:
    for source in solver.index.sources.values():
        for item, count in (+Counter(source.spares(draft))).items():
            solver.reset_tries()
            trial = solver.having(draft, item, count)
            if trial and trial.ticks <= draft.ticks * (1 + SPARE_SHARE):
                draft.adopt(trial)
