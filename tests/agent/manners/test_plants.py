import pytest

from aimc.agent.manners.plants import why_not_break
from tests.support.scene import open_world, put


@pytest.mark.parametrize(("column", "allowed"), [
    (["sand", "sugar_cane", "sugar_cane"], [False, False, True]),
    (["sand", "cactus", "cactus"], [False, False, True]),
    (["dirt", "bamboo", "bamboo"], [False, False, True]),
    (["dirt", "bamboo_sapling"], [False, False]),
    (["gravel", "kelp_plant", "kelp_plant", "kelp"], [False, False, True, True]),
    (["farmland", "melon_stem[age=7]"], [False, False]),
    (["farmland", "attached_pumpkin_stem"], [False, False]),
    (["farmland", "wheat[age=7]"], [False, False]),
    (["dirt", "melon"], [True, True]),
    (["dirt", "sweet_berry_bush[age=2]"], [False, False]),
    (["dirt", "sweet_berry_bush[age=3]"], [False, True]),
    (["dirt", "short_grass"], [True, True]),
    (["netherrack", "fire"], [True, True]),
    (["crimson_nylium", "crimson_stem"], [True, True]),
])  # fmt: skip
def test_a_plant_is_left_able_to_grow_again(catalog, column, allowed):
    world, cells = open_world(catalog), [(0, 63 + up, 0) for up in range(len(column))]
    for cell, block in zip(cells, column, strict=True):
        put(world, cell, block)
    assert [why_not_break(world, cell) is None for cell in cells] == allowed
