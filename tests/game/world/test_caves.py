import numpy as np

from aimc.game.world.terrain.caves import Caves
from aimc.game.world.terrain.palette import HIDDEN_CODE
from tests.support.scene import fill, open_world, put


def test_a_cave_goes_on_where_its_air_meets_what_is_hidden(catalog):
    world = open_world(catalog)
    fill(world, (-20, 50, 3), (-10, 51, 3), "cave_air")
    for cell in ((-21, 50, 3), (-21, 51, 3), (-15, 50, 5)):
        world.put(cell, HIDDEN_CODE)

    caves = Caves(world, (0, 64, 0))

    assert caves.openings.tolist() == [[-20, 50, 3], [-20, 51, 3]]
    assert caves.count_near(np.array([(-18, 50, 3), (-10, 50, 3)]), caves.openings).tolist() == [2, 0]


def test_it_keeps_away_from_what_calls_up_monsters(catalog):
    world = open_world(catalog)
    put(world, (20, 64, 0), "spawner")
    cells = np.array([(10, 64, 0), (-10, 64, 0), (-10, 63, 0), (-500, 64, 0)])
    assert Caves(world, (0, 64, 0)).is_open(cells).tolist() == [False, True, False, False]
