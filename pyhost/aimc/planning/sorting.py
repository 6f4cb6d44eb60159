"""Which container each stack belongs in: like with like, following what each already holds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import astuple
from math import ceil

from aimc.game.link.stacks import Stack
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Pos

Holding = Counter[Stack]
"""How many there are of each kind. A kind is a stack of one, and only stacks of the same kind merge."""
Layout = dict[Pos, Holding]

FAMILY_TAGS = {
    "wood": ("minecraft:logs", "minecraft:planks"),
    "minerals": ("minecraft:coals", "minecraft:trim_materials", "c:ingots", "c:raw_materials", "c:gems", "c:ores"),
    "ground": ("minecraft:dirt", "minecraft:sand", "minecraft:stone_crafting_materials", "c:stones", "c:gravels"),
    "flowers": ("minecraft:flowers",),
}


def family_of(catalog: Catalog, name: str) -> str:
    """What a player would keep it with. Failing all else it is the last word of its id, as in `wool` or `dye`."""
    item = catalog.items[name]
    if item.tool or item.weapon or item.armour or item.durability:
        return "gear"
    if item.food:
        return "food"
    tagged = (key for key, tags in FAMILY_TAGS.items() if any(name in catalog.item_tags.get(tag, ()) for tag in tags))
    return next(tagged, name.partition(":")[2].rpartition("_")[2])


class Sorter:
    """`sizes` has the number of slots in each container."""

    def __init__(self, catalog: Catalog, sizes: Mapping[Pos, int]) -> None:
        self._catalog = catalog
        self._sizes = sizes

    def tidy(self, layout: Layout, carried: Holding | None = None) -> Layout:
        """`carried` is in no container yet. A layout that this gives is given back unchanged."""
        if carried:
            layout = self._deal(layout, carried)
        # A deal changes what each container is for. Taking only those that lessen the disorder makes this end.
        while self._disorder(dealt := self._deal(layout, Counter())) < self._disorder(layout):
            layout = dealt
        return layout

    def _deal(self, layout: Layout, carried: Holding) -> Layout:
        """Deals all the stacks out afresh. The items that are best gathered already go first, and keep their place."""
        items = {pos: self._weights(holding) for pos, holding in sorted(layout.items())}
        families = {pos: self._by_family(weights) for pos, weights in items.items()}
        themes = {pos: max(sorted(each), key=each.__getitem__, default=None) for pos, each in families.items()}
        totals = sum(layout.values(), carried)
        free, dealt = dict(self._sizes), {pos: Holding() for pos in layout}
        names = sorted({kind.item for kind in totals})
        for name in sorted(names, key=lambda name: -max(weights[name] for weights in items.values())):
            family = family_of(self._catalog, name)
            stacks = list(self._stacks(totals, name))
            ranks = {
                pos: (free[pos] >= len(stacks), themes[pos] == family, items[pos][name], families[pos][family])
                for pos in items
            }
            choices = sorted(items, key=lambda pos: (*ranks[pos], free[pos]), reverse=True)
            for kind, count in stacks:
                if pos := next((pos for pos in choices if free[pos]), None):
                    dealt[pos][kind] += count
                    free[pos] -= 1
        return dealt

    def _stacks(self, totals: Holding, name: str) -> Iterator[tuple[Stack, int]]:
        size = self._catalog.items[name].stack_size
        for kind in sorted((kind for kind in totals if kind.item == name), key=astuple):
            for index in range(ceil(totals[kind] / size)):
                yield kind, min(size, totals[kind] - index * size)

    def _weights(self, holding: Holding) -> Counter[str]:
        """In 64ths of a slot, so that three swords outweigh a few seeds."""
        weights = Counter[str]()
        for kind, count in holding.items():
            weights[kind.item] += count * 64 // self._catalog.items[kind.item].stack_size
        return weights

    def _by_family(self, weights: Counter[str]) -> Counter[str]:
        families = Counter[str]()
        for name, weight in weights.items():
            families[family_of(self._catalog, name)] += weight
        return families

    def _disorder(self, layout: Layout) -> tuple[int, int]:
        """How many pairs there are of a container and an item in it, and then of a container and a family."""
        items = {(pos, kind.item) for pos, holding in layout.items() for kind in holding}
        return len(items), len({(pos, family_of(self._catalog, name)) for pos, name in items})
