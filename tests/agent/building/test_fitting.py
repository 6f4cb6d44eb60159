"""Blocks in a plan take the form that a player's click would give them."""

import pytest

from aimc.agent.building.plan.blueprint import Blueprint
from aimc.game.world.content.names import short
from tests.support.plans import box, cell, cells_of
from tests.support.scene import open_world, put


@pytest.mark.parametrize(
    ("end", "chest", "types"),
    [
        ((1, 0, 0), "chest[facing=south]", ["right", "left"]),
        ((4, 0, 0), "trapped_chest[facing=north]", ["left", "right", "left", "right", None]),
        ((0, 0, 1), "chest[facing=east]", ["left", "right"]),
        ((0, 0, 1), "chest[facing=south]", [None, None]),
        ((1, 0, 0), "chest[facing=south,type=single]", ["single", "single"]),
    ],
)
def test_chests_side_by_side_pair_off(catalog, end, chest, types):
    texts = [text for _, text in sorted(cells_of(box((0, 0, 0), end, chest), catalog=catalog).items())]
    assert [text.partition("type=")[2].rstrip("]") or None for text in texts] == types


@pytest.mark.parametrize(
    ("block", "below", "fitted"),
    [
        ("torch", "air", "wall_torch[facing=east]"),
        ("soul_torch", "air", "soul_wall_torch[facing=east]"),
        ("oak_sign", "air", "oak_wall_sign[facing=east]"),
        ("red_banner", "air", "red_wall_banner[facing=east]"),
        ("torch", "oak_fence", "torch"),
        ("oak_sign[rotation=4]", "air", "oak_sign[rotation=4]"),
    ],
)
def test_what_stands_over_air_goes_on_the_wall(catalog, block, below, fitted):
    shapes = cell((0, 1, 0), "stone"), cell((1, 0, 0), below), cell((1, 1, 0), block)
    assert cells_of(*shapes, catalog=catalog)[1, 1, 0] == fitted


def test_the_wall_or_the_chest_may_be_there_already(catalog):
    world = open_world(catalog)
    put(world, (0, 66, 1), "stone")
    put(world, (5, 64, 0), "chest")
    cells = Blueprint.of(catalog, {(0, 66, 0): "torch", (6, 64, 0): "chest[facing=north]"}, world=world.block).cells()
    assert [short(str(each)) for each in cells.values()] == [
        "wall_torch[facing=north]",
        "chest[facing=north,type=right]",
    ]
