import pytest

from aimc.game.world.content.scarcity import scarce_items

SCARCE = "diamond diamond_block iron_ingot iron_nugget raw_gold netherite_ingot netherite_pickaxe bucket blaze_rod"
COMMON = (
    "cobblestone coal coal_block charcoal oak_planks stick stone_pickaxe furnace glass blue_dye wheat torch "
    "diorite andesite granite"
)


@pytest.mark.parametrize(("names", "is_scarce"), [(SCARCE, True), (COMMON, False)])
def test_what_an_owner_would_miss(catalog, names, is_scarce):
    assert [name for name in names.split() if (f"minecraft:{name}" in scarce_items(catalog)) != is_scarce] == []
