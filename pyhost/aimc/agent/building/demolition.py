"""What a build would remove, for a dry run."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from aimc.agent.body.ledger import brief
from aimc.agent.building.inspect.survey import Survey
from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.survival.placement import Placement
from aimc.agent.building.survival.site import is_vacant, may_hold_things
from aimc.agent.building.survival.storage import tally
from aimc.game.mirror import Game
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.names import short


@dataclass
class Demolition:
    """Each counts blocks that are in the plan's way."""

    demolished: Counter[str] = field(default_factory=Counter)
    holding: Counter[str] = field(default_factory=Counter)
    """Left, as they may hold items or text."""
    irreplaceable: Counter[str] = field(default_factory=Counter)
    """Left, as it lacks what is to go there: the `lacking` items."""
    lacking: set[str] = field(default_factory=set)
    unseen: int = 0

    def lists(self) -> dict[str, dict[str, int]]:
        return {"demolished": dict(self.demolished), "leftStanding": dict(self.holding + self.irreplaceable)}

    def in_words(self) -> str:
        lacking = ", ".join(map(short, sorted(self.lacking)[:6]))
        parts = {
            f"it would demolish {brief(self.demolished)}": self.demolished,
            f"it would leave {brief(self.holding)} until told to `mine` it, as it may hold things": self.holding,
            f"it would leave {brief(self.irreplaceable)} in place while it lacks the {lacking}": self.irreplaceable,
            f"it cannot see what is in {self.unseen} of the cells": self.unseen,
        }
        return "".join(f"; {words}" for words, applies in parts.items() if applies)


def foresee(game: Game, blueprint: Blueprint, found: Survey, fetched: Collection[str] | None) -> Demolition:
    """`fetched` are the items that it would get as it needs them. With None it builds by command, and needs none."""
    result, left = Demolition(), tally(game.catalog, game.inventory.slots)
    placements = [Placement(game.catalog, wanted, carried=left) for wanted in blueprint.palette]
    pairs, counts = np.unique(blueprint.kinds * len(found.states) + found.codes, return_counts=True)
    cells = [
        (placements[pair // len(found.states)], found.states[pair % len(found.states)], count)
        for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True)
    ]
    # Gaps are filled first.
    for placement, there, count in sorted(cells, key=lambda cell: not is_vacant(cell[1])):
        wanted, item = placement.wanted, placement.item or ""
        if there is None:
            result.unseen += count
            continue
        if wanted.matches(there) or there.block == wanted.state.block:
            continue
        finisher = placement.finisher
        if fetched is not None and finisher:
            is_base = placement.clicks_left(there) is not None
            if not (left[finisher] or finisher in fetched or is_vacant(there)):
                result.irreplaceable[there.block] += count
                result.lacking |= {finisher} if is_base or left[item] else {finisher, item}
                continue
            if is_base:
                continue
        is_free = fetched is None or item in fetched or wanted.is_air or placement.is_second_half
        replaced = count if is_free else min(count, left[item] // placement.clicks)
        left[item] -= 0 if is_free else replaced * placement.clicks
        if is_vacant(there):
            continue
        if fetched is not None and may_hold_things(there):
            result.holding[there.block] += count
            continue
        result.demolished += Counter({there.block: replaced})
        if replaced < count:
            result.irreplaceable[there.block] += count - replaced
            result.lacking.add(item or wanted.state.block)
    # What someone made matters most, and long lists are cut.
    is_made = origins_of(game.catalog).is_made
    result.demolished = Counter(dict(sorted(result.demolished.most_common(), key=lambda each: not is_made(each[0]))))
    return result
