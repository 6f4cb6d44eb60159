import pytest

from aimc.game.world.terrain.pens import pen_around
from tests.support.scene import fill, open_world, put


def walled(catalog, wall, height, gap):
    world = open_world(catalog)
    fill(world, (-9, 64, -9), (9, 63 + height, 9), wall)
    fill(world, (-8, 64, -8), (8, 63 + height, 8), "air")
    put(world, (9, 64, 0), gap)
    return world


@pytest.mark.parametrize(("wall", "height", "gap", "penned"), [
    ("oak_fence", 1, "oak_fence", True), ("oak_fence", 1, "oak_fence_gate[open=true]", True),
    ("oak_fence", 1, "air", False), ("cobblestone", 2, "cobblestone", True), ("glass", 2, "oak_door", True),
    ("stone", 3, "stone", True), ("stone", 1, "stone", False), ("sweet_berry_bush", 1, "cactus", True),
])  # fmt: skip
def test_a_pen_is_closed(catalog, wall, height, gap, penned):
    world = walled(catalog, wall, height, gap)
    assert bool(pen_around(world, (0.5, 64, 0.5))) == penned
    assert wall != "oak_fence" or pen_around(world, (9.17, 64, 3.5))
    assert not pen_around(world, (10.5, 64, 3.5))


@pytest.mark.parametrize(("gap", "penned"), [("stone", False), ("crafting_table", False), ("oak_fence_gate", True)])
def test_a_cave_is_a_pen_only_if_something_built_shuts_it(catalog, gap, penned):
    world = walled(catalog, "stone", 3, gap)
    fill(world, (-9, 67, -9), (9, 67, 9), "stone")
    assert bool(pen_around(world, (0.5, 64, 0.5))) == penned


@pytest.mark.parametrize(("roof", "penned"), [("oak_planks", True), ("oak_leaves", False)])
def test_a_built_roof_is_a_barn(catalog, roof, penned):
    world = open_world(catalog)
    put(world, (0, 67, 0), roof)
    assert bool(pen_around(world, (0.5, 64, 0.5))) == penned
