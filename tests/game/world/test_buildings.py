"""Recognising buildings in a world that is filled by hand."""

import numpy as np
import pytest

from aimc.game.link.messages import Cells, Section
from aimc.game.world.terrain import structures
from aimc.game.world.terrain.buildings.building_map import buildings_of
from aimc.game.world.terrain.palette import HIDDEN_CODE
from tests.support.scene import fill, open_world, put, state


@pytest.fixture
def world(catalog):
    return open_world(catalog, ground="grass_block")


def built(world, *cells):
    return [structures.is_built(world, cell) for cell in cells]


@pytest.mark.parametrize("x", [2, -4, 27])
@pytest.mark.parametrize("material", ["stone", "dirt", "sandstone", "terracotta", "snow_block", "oak_log", "tuff"])
def test_a_closed_house_is_known_from_outside(world, material, x):
    fill(world, (x, 64, 0), (x + 8, 67, 6), material)
    for dx, y, z in np.ndindex(7, 4, 5):
        world.put((x + 1 + dx, 63 + y, 1 + z), HIDDEN_CODE)
    wall, roof, floor, footing = (x, 65, 3), (x + 4, 67, 3), (x + 4, 63, 3), (x, 61, 0)
    assert all(built(world, wall, roof, floor, footing))
    assert not any(built(world, (x - 3, 63, 3), (x + 4, 57, 3)))


def test_a_round_hut_is_known_by_its_door(world):
    for x, y, z in np.ndindex(9, 4, 9):
        if (radius := np.hypot(x - 4, z - 4)) < 4.4 and (radius > 3.2 or y == 3):
            put(world, (x, 64 + y, z), "stone")
    put(world, (4, 64, 0), "oak_door")
    assert all(built(world, (4, 65, 8), (4, 67, 4), (4, 63, 4)))


def test_a_room_that_is_dug_into_rock_is_known_by_its_furniture(catalog):
    world = open_world(catalog)
    fill(world, (0, 50, 0), (4, 52, 4), "air")
    assert not any(built(world, (-1, 51, 2), (2, 49, 2), (2, 53, 2)))
    put(world, (2, 50, 2), "red_bed")
    assert all(built(world, (-1, 51, 2), (2, 49, 2), (2, 53, 2)))


@pytest.mark.parametrize("work", ["dirt_path", "farmland", "oak_fence", "rail"])
def test_what_holds_up_a_path_a_field_or_a_post_is_left(world, work):
    put(world, (0, 63, 0), work)
    assert built(world, (0, 62, 0), (4, 63, 0)) == [True, False]


def test_a_stepped_hill_and_a_small_heap_are_wild(world):
    for step in range(6):
        fill(world, (step, 64 + step, step), (14 - step, 64 + step, 14 - step), "dirt")
    fill(world, (-8, 64, 0), (-6, 66, 2), "stone")
    assert not any(built(world, (0, 64, 7), (7, 69, 7), (-8, 65, 1)))


def test_ore_beside_a_house_is_wild_and_ore_in_its_wall_is_not(world):
    fill(world, (0, 64, 0), (4, 66, 4), "oak_planks")
    for cell in ((0, 65, 2), (-1, 63, 2)):
        put(world, cell, "iron_ore")
    assert built(world, (0, 65, 2), (-1, 63, 2)) == [True, False]


def test_what_it_leaves_in_its_own_mine_is_no_building(catalog):
    world = open_world(catalog)
    fill(world, (0, 40, 0), (9, 41, 0), "air")
    put(world, (9, 40, 0), "torch")
    put(world, (5, 40, 0), "crafting_table")
    fill(world, (0, 36, 0), (0, 39, 0), "cobblestone")
    assert not any(built(world, (10, 40, 0), (9, 40, 1), (5, 40, 1), (1, 38, 0)))


def test_a_shaft_that_it_digs_near_a_house_is_no_part_of_it(catalog):
    world = open_world(catalog)
    fill(world, (2, 64, 0), (6, 67, 4), "bricks")
    fill(world, (-1, 61, 2), (0, 63, 3), "air")
    assert not any(built(world, (-2, 62, 2), (0, 62, 1), (0, 60, 2)))


def test_a_block_in_the_servers_record_is_built_until_it_goes(world):
    dirt, air = (state(world.catalog, name).id for name in ("dirt", "air"))
    assert built(world, (3, 64, 0), (3, 63, 0)) == [False, False]
    world.apply(Cells(cells=[9, 64, 0, dirt, 3, 64, 0, dirt], placed=[1]))
    assert built(world, (3, 64, 0), (3, 63, 0), (9, 64, 0)) == [True, True, False]
    world.apply(Cells(cells=[3, 64, 0, air]))
    assert built(world, (3, 63, 0)) == [False]
    world.apply(Section(at=(0, 4, 0), palette=[dirt], placed=[2 << 8 | 5 << 4 | 7]))
    assert world.is_placed((7, 66, 5))


def test_a_pit_is_in_the_way_near_a_player_but_a_heap_may_be_taken(world):
    fill(world, (3, 64, 0), (5, 65, 2), "sand")
    cells = (0, 63, 2), (4, 64, 1), (20, 63, 0)
    assert [buildings_of(world).is_lawn(cell, [(0.5, 64, 0.5)]) for cell in cells] == [True, False, False]


def test_a_porch_of_bare_rock_is_not_quarried_but_the_rock_under_it_may_be(world):
    fill(world, (0, 64, 0), (6, 67, 6), "oak_planks")
    fill(world, (7, 67, 2), (12, 67, 4), "stone")
    fill(world, (12, 64, 3), (12, 66, 3), "stone")
    beam, post, floor, deep = (11, 67, 3), (12, 65, 3), (10, 63, 3), (10, 57, 3)
    assert [buildings_of(world).is_lawn(cell, []) for cell in (beam, post, floor, deep)] == [True, True, True, False]
    fill(world, (9, 64, 9), (10, 65, 10), "sand")
    assert not buildings_of(world).is_lawn((9, 65, 9), [])


def test_the_floor_deep_in_a_hall_of_bare_rock_is_not_quarried(world):
    fill(world, (0, 68, 0), (14, 69, 14), "stone")
    fill(world, (7, 64, 7), (7, 67, 7), "oak_fence")
    fill(world, (0, 64, 7), (0, 67, 7), "oak_fence")
    assert buildings_of(world).is_lawn((7, 63, 10), [])


def test_bales_are_a_heap_in_the_wild_and_someones_in_a_village(world):
    fill(world, (0, 64, 0), (1, 65, 1), "hay_block")
    assert built(world, (0, 65, 0)) == [False]
    put(world, (9, 63, 0), "dirt_path")
    assert built(world, (0, 65, 0)) == [True]


def test_a_roof_on_posts_is_built(world):
    fill(world, (0, 67, 0), (5, 67, 5), "stone")
    fill(world, (0, 64, 0), (0, 66, 0), "stone")
    assert all(built(world, (3, 67, 3), (0, 64, 0), (3, 63, 3)))


def test_a_thin_floor_is_built_even_with_no_sky_over_it(catalog):
    world = open_world(catalog)
    fill(world, (0, 40, 0), (8, 47, 8), "air")
    assert built(world, (4, 39, 4)) == [False]
    fill(world, (0, 44, 0), (8, 44, 8), "stone")
    assert built(world, (4, 44, 4)) == [True]
