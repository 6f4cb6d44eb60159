import pytest

from aimc.game.world.terrain.pens import is_penned
from tests.support.scene import fill, open_world, put


@pytest.mark.parametrize(("wall", "height", "gap", "penned"), [
    ("oak_fence", 1, "oak_fence", True), ("oak_fence", 1, "oak_fence_gate[open=true]", True),
    ("oak_fence", 1, "air", False), ("cobblestone", 2, "cobblestone", True), ("glass", 2, "oak_door", True),
    ("stone", 3, "stone", False), ("stone", 3, "crafting_table", False),
])  # fmt: skip
def test_a_pen_is_closed_and_built(catalog, wall, height, gap, penned):
    world = open_world(catalog)
    fill(world, (-9, 64, -9), (9, 63 + height, 9), wall)
    fill(world, (-8, 64, -8), (8, 63 + height, 8), "air")
    put(world, (9, 64, 0), gap)
    assert is_penned(world, (0.5, 64, 0.5)) == penned
    assert wall != "oak_fence" or is_penned(world, (9.17, 64, 3.5))
    assert not is_penned(world, (10.5, 64, 3.5))


@pytest.mark.parametrize(("roof", "penned"), [("oak_planks", True), ("oak_leaves", False)])
def test_a_built_roof_is_a_barn(catalog, roof, penned):
    world = open_world(catalog)
    put(world, (0, 67, 0), roof)
    assert is_penned(world, (0.5, 64, 0.5)) == penned
