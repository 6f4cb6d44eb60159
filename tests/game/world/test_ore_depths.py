import pytest

from aimc.game.world.content.ore_depths import usual_depth


@pytest.mark.parametrize(
    ("ores", "depth"),
    [
        (["coal_ore", "deepslate_coal_ore"], 96),
        (["deepslate_coal_ore"], 0),
        (["deepslate_iron_ore"], 0),
        (["deepslate_diamond_ore"], -54),
        (["deepslate_iron_ore", "deepslate_gold_ore"], -32),
    ],
)
def test_it_digs_where_that_form_of_the_ore_lies(ores, depth):
    assert usual_depth([f"minecraft:{ore}" for ore in ores]) == depth
