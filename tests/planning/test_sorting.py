"""Which container each stack belongs in."""

import random
from collections import Counter
from math import ceil

import pytest

from aimc.game.link.stacks import Stack
from aimc.planning.sorting import Sorter


def layout_of(*chests):
    return {
        (index, 0, 0): Counter({Stack(f"minecraft:{item}", 1): count for item, count in chest.items()})
        for index, chest in enumerate(chests)
    }


def tidy(catalog, layout):
    return Sorter(catalog, dict.fromkeys(layout, 27)).tidy(layout)


def test_an_item_joins_the_most_of_itself_or_else_its_family(catalog):
    mixed = layout_of({"cobblestone": 500, "birch_log": 9, "oak_log": 3}, {"oak_log": 200, "cobblestone": 5})
    assert tidy(catalog, mixed) == layout_of({"cobblestone": 505}, {"oak_log": 203, "birch_log": 9})


def test_chests_that_a_player_keeps_apart_stay_apart(catalog):
    layout = layout_of({"oak_log": 500}, {"birch_log": 100}, {})
    assert tidy(catalog, layout) == layout


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_lost_all_fits_and_a_second_sort_changes_nothing(catalog, seed):
    chance = random.Random(seed)
    names = chance.sample(sorted(catalog.items), chance.choice([8, 40, 150]))
    layout = {(index, 0, 0): Counter() for index in range(10)}
    for holding in layout.values():
        for name in chance.choices(names, k=chance.choice([10, 27])):
            holding[Stack(name, 1)] += chance.randint(1, catalog.items[name].stack_size)
    tidied = tidy(catalog, layout)
    assert sum(tidied.values(), Counter()) == sum(layout.values(), Counter())
    for holding in tidied.values():
        assert sum(ceil(count / catalog.items[kind.item].stack_size) for kind, count in holding.items()) <= 27
    assert sum(map(len, tidied.values())) <= len(names) + len(layout)
    assert tidy(catalog, tidied) == tidied
