import pytest

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.terrain import structures
from tests.support.scene import fill, open_world, put, state


@pytest.mark.parametrize("block", ["stone", "deepslate", "dirt", "gravel", "iron_ore", "oak_leaves", "terracotta"])
def test_nature_may_be_dug(catalog, block):
    assert origins_of(catalog).is_terrain(state(catalog, block))


@pytest.mark.parametrize("block", [
    "cobblestone", "oak_planks", "glass", "farmland", "chest", "oak_log", "oak_leaves[persistent=true]", "stone_bricks",
    "blue_terracotta", "suspicious_sand", "iron_block", "rail",
])
def test_handiwork_may_not(catalog, block):
    assert not origins_of(catalog).is_terrain(state(catalog, block))


def grow(world, x, width=1):
    fill(world, (x - 2, 67, -2), (x + 2, 69, 2), "oak_leaves")
    fill(world, (x, 64, 0), (x + width - 1, 68, width - 1), "oak_log")


def trees_at(world, pos):
    return sorted(map(len, structures.trees(world, structures.cluster(world, pos))))


def test_a_thick_trunk_is_one_tree(catalog):
    world = open_world(catalog)
    grow(world, 0, width=2)
    assert trees_at(world, (0, 64, 0)) == [20]


def test_trees_whose_branches_meet_are_told_apart(catalog):
    world = open_world(catalog)
    grow(world, 0)
    grow(world, 3)
    fill(world, (1, 67, 0), (2, 67, 0), "oak_log")
    assert trees_at(world, (0, 64, 0)) == [6, 6]


@pytest.mark.parametrize("fitting", ["oak_planks", "wall_torch", "ladder", "oak_wall_sign", "red_concrete"])
def test_a_trunk_that_someone_has_built_on_is_left(catalog, fitting):
    world = open_world(catalog)
    grow(world, 0)
    put(world, (1, 65, 0), fitting)
    assert trees_at(world, (0, 64, 0)) == []


def test_a_log_wall_under_a_canopy_is_no_tree(catalog):
    world = open_world(catalog)
    fill(world, (-1, 67, -1), (5, 67, 1), "oak_leaves")
    fill(world, (0, 64, 0), (4, 66, 0), "oak_log")
    assert trees_at(world, (0, 64, 0)) == []
