import numpy as np
import pytest

from aimc.agent.building.cells.block_text import BlockText
from aimc.agent.building.cells.turning import Transform
from aimc.agent.building.plan.blueprint import Wanted
from aimc.game.world.content.names import short
from tests.support.plans import box, cells_of

QUARTER, ACROSS_X, ACROSS_Z = Transform(1), Transform(mirror="x"), Transform(mirror="z")


@pytest.mark.parametrize(
    ("turn", "before", "after"),
    [
        (QUARTER, "oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=east,shape=inner_left]"),
        (ACROSS_X, "oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=north,shape=inner_right]"),
        (QUARTER, "oak_log[axis=x]", "oak_log[axis=z]"),
        (QUARTER, "oak_sign[rotation=14]", "oak_sign[rotation=2]"),
        (ACROSS_X, "oak_sign[rotation=4]", "oak_sign[rotation=12]"),
        (ACROSS_Z, "oak_sign[rotation=1]", "oak_sign[rotation=7]"),
        (ACROSS_Z, "oak_door[facing=north,hinge=left]", "oak_door[facing=south,hinge=right]"),
        (QUARTER, "rail[shape=south_east]", "rail[shape=south_west]"),
        (QUARTER, "rail[shape=east_west]", "rail[shape=north_south]"),
        (ACROSS_X, "rail[shape=ascending_east]", "rail[shape=ascending_west]"),
        (QUARTER, "cobblestone_wall[north=tall,west=low]", "cobblestone_wall[east=tall,north=low]"),
        (ACROSS_X, "chest[facing=north,type=left]", "chest[facing=north,type=right]"),
        (QUARTER, "crafter[orientation=up_west]", "crafter[orientation=up_north]"),
        (Transform(1, "x"), "observer[facing=east]", "observer[facing=north]"),
    ],
)
def test_states_turn_with_or_without_a_catalog(catalog, turn, before, after):
    for known in (catalog, None):
        assert short(str(turn.block(BlockText.parse(known, before)))) == after


def test_a_default_that_turns_becomes_stated(catalog):
    assert str(QUARTER.block(BlockText.parse(catalog, "oak_stairs"))) == "minecraft:oak_stairs[facing=east]"
    assert str(QUARTER.block(BlockText.parse(catalog, "oak_fence"))) == "minecraft:oak_fence"


def filled(state):
    """Its collision boxes in sixteenths, by x, y and z."""
    cells = np.zeros((16, 24, 16), bool)
    for x0, y0, z0, x1, y1, z1 in np.rint(np.multiply(state.facts.boxes, 16)).astype(int).clip(0).reshape(-1, 6):
        cells[x0:x1, y0:y1, z0:z1] = True
    return cells


@pytest.mark.parametrize("name", ["oak_stairs", "oak_door", "oak_trapdoor", "oak_fence", "brick_wall", "chest", "bell"])
def test_a_turned_state_has_the_turned_collision_shape(catalog, name):
    for state in map(catalog.state, catalog.blocks[f"minecraft:{name}"].states):
        shape = filled(state)
        for turn, expected in ((QUARTER, np.rot90(shape, axes=(0, 2))), (ACROSS_X, shape[::-1])):
            turned = Wanted.of(catalog, turn.block(BlockText.of(catalog, state))).state
            assert np.array_equal(filled(turned), expected), f"{turn} of {state}"


def test_a_shape_keeps_its_corner_or_turns_about_its_pivot():
    rows = {"shape": "layers", "from": [10, 0, 10], "palette": {"a": "stone"}, "layers": [["a??", "???"]]}
    assert list(cells_of(rows | {"rotate": 90})) == [(11, 0, 10)]
    assert list(cells_of(rows | {"mirror": "x"})) == [(12, 0, 10)]
    turned = cells_of(box((1, 0, 0), (2, 0, 0), "ladder[facing=east]", rotate=-90, pivot=[0, 0, 0]))
    assert turned == dict.fromkeys([(0, 0, -1), (0, 0, -2)], "ladder[facing=north]")
