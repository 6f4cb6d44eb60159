"""What it would take to replace the scarce things that a draft uses up, so that a plan pays for them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from aimc.planning.items.draft import Draft
from aimc.planning.items.prices import Prices

LEAST_TICKS = 500
"""For each, even where more lie near, as those are then gone too."""
IRREPLACEABLE_TICKS = 20_000


class Thrift:
    """`scarce` has those of the items at the start that are scarce.

    What the task has `earned` was got to be used. To spare that too would have it fetch more for ever.
    """

    def __init__(self, prices: Prices, start: Draft, scarce: Collection[str], earned: Counter[str]) -> None:
        self._prices = prices
        self._at_start = +Counter({item: _unclaimed(start, item) - earned[item] for item in sorted(scarce)})

    def spent(self, draft: Draft) -> float:
        """In ticks."""
        ticks = 0.0
        for item, had in self._at_start.items():
            if (used := had - _unclaimed(draft, item)) > 0:
                ticks += min(max(self._prices.item(item).of(used), used * LEAST_TICKS), used * IRREPLACEABLE_TICKS)
        return ticks

    def cost(self, draft: Draft) -> float:
        return draft.ticks + self.spent(draft)

    def without_scarce(self, draft: Draft) -> Draft:
        """A copy that cannot touch them. `give_back` undoes that."""
        stored = {pos: self._common(items) for pos, items in draft.stored.items()}
        return replace(draft.copy(), stock=draft.stock - self._withheld(draft), stored=stored)

    def give_back(self, trial: Draft, original: Draft) -> None:
        trial.stock += self._withheld(original)
        for pos, items in original.stored.items():
            trial.stored[pos] = trial.stored[pos] + (items - self._common(items))

    def _withheld(self, draft: Draft) -> Counter[str]:
        stored = sum(draft.stored.values(), Counter[str]())
        return draft.stock & (self._at_start - stored)

    def _common(self, items: Counter[str]) -> Counter[str]:
        return Counter({item: count for item, count in items.items() if item not in self._at_start})


def _unclaimed(draft: Draft, item: str) -> int:
    return draft.stock.get(item, 0) + sum(items.get(item, 0) for items in draft.stored.values())
