import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.render import pictures
from aimc.agent.building.render.rulers import lettering
from aimc.agent.building.render.sprites import CUBE, Appearance
from tests.support.plans import box, cell, plan_of, rgb_of

GOLD, LAPIS, INK = 0xFAEE4D, 0x4A80FF, 0x666562


def drawn(catalog, *shapes, corner="southeast"):
    blueprint = Blueprint(catalog, plan_of(*shapes, catalog=catalog).drawing)
    looks = [Appearance.of(catalog, wanted.state) for wanted in blueprint.palette]
    return list(map(rgb_of, pictures.draw(blueprint.at, blueprint.kinds, looks, corner)))


def middle(picture, colour):
    """Down and across, of the pixels that have the colour at its brightest."""
    return np.argwhere(picture == colour).mean(axis=0)


def test_the_compass_is_as_the_answer_says(catalog):
    shapes = cell((0, 0, 0), "gold_block"), cell((6, 0, 2), "lapis_block")
    for picture in drawn(catalog, *shapes):
        assert (middle(picture, GOLD) < middle(picture, LAPIS)).all()
    for corner, signs in {"northwest": [-1, -1], "northeast": [1, -1], "southwest": [-1, 1]}.items():
        slanted, _ = drawn(catalog, *shapes, corner=corner)
        assert np.sign(middle(slanted, LAPIS) - middle(slanted, GOLD)).tolist() == signs


def labelled(picture, text):
    """Down and across, of the middle of that label."""
    letters = np.pad(lettering(text), ((1, 1), (0, 0)))
    [corner] = np.argwhere((sliding_window_view(picture == INK, letters.shape) == letters).all(axis=(2, 3)))
    return corner + np.divide(letters.shape, 2)


@pytest.mark.parametrize("corner", ["southeast", "northeast"])
def test_the_axes_give_each_blocks_coordinates(catalog, corner):
    shapes = box((98, 70, -32), (101, 70, -29), "stone"), cell((100, 70, -30), "gold_block")
    slanted, overhead = drawn(catalog, *shapes, corner=corner)
    gold = middle(overhead, GOLD)
    assert (labelled(overhead, "z=-30")[0], labelled(overhead, "x=100")[1]) == pytest.approx(gold, abs=3)
    on_the_left = [labelled(slanted, text)[1] < slanted.shape[1] / 2 for text in ("x=100", "z=-30", "y=70")]
    assert on_the_left == [corner == "southeast", corner == "northeast", True]


def test_what_is_covered_does_not_show(catalog):
    for picture in drawn(catalog, box((0, 0, 0), (2, 2, 2), "gold_block"), cell((1, 1, 1), "lapis_block")):
        assert GOLD in picture
        assert LAPIS not in picture


def test_stairs_show_which_way_they_face(catalog):
    views = [
        drawn(catalog, cell((0, 0, 0), f"oak_stairs[facing={way}]"))[0] for way in ("north", "east", "south", "west")
    ]
    assert len({view.tobytes() for view in views}) == 4


def test_wide_noise_still_fits_a_reply():
    random = np.random.default_rng(0)
    at = random.integers(1000, size=(20_000, 3))
    files = pictures.draw(
        at, random.integers(60, size=len(at)), [Appearance(colour * 99_991, CUBE) for colour in range(60)]
    )
    assert sum(map(len, files)) <= 30_000
