import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aimc.game.world.geometry import FACES, shifted
from aimc.support.errors import BadInput
from tests.support.plans import box, cell, cells_of, plan_of

ORIGIN = [0, 0, 0]


def stone(shape, **fields):
    return {"shape": shape, "block": "stone", **fields}


def around(shape, **fields):
    return stone(shape, center=ORIGIN, **fields)


@pytest.mark.parametrize(
    ("shape", "count", "low", "high"),
    [
        (box((4, 2, 0), (0, 0, 3), "stone"), 60, [0, 0, 0], [4, 2, 3]),
        (box((0, 0, 0), (4, 4, 4), "stone", hollow=True), 98, [0, 0, 0], [4, 4, 4]),
        (stone("line", start=ORIGIN, end=[-9, 3, 5]), 10, [-9, 0, 0], [0, 3, 5]),
        (around("sphere", radius=5), 515, [-5, -5, -5], [5, 5, 5]),
        (around("ellipsoid", radii=[2, 1, 1]), 9, [-2, -1, -1], [2, 1, 1]),
        (around("cylinder", radius=2, height=3), 39, [-2, 0, -2], [2, 2, 2]),
        (around("cylinder", radius=2, height=3, axis="x"), 39, [0, -2, -2], [2, 2, 2]),
        (around("cone", radius=2, height=3, axis="z"), 13 + 5 + 1, [-2, -2, 0], [2, 2, 2]),
        (around("pyramid", size=5), 25 + 9 + 1, [-2, 0, -2], [2, 2, 2]),
        (stone("pyramid", start=ORIGIN, end=[3, 1, 3]), 16 + 4, [0, 0, 0], [3, 1, 3]),
        (around("torus", radius=2, tube=0.5), 12, [-2, 0, -2], [2, 0, 2]),
        (around("helix", radius=1, height=1), 8, [-1, 0, -1], [1, 0, 1]),
        (stone("bezier", points=[ORIGIN, [2, 0, 0], [6, 0, 0]]), 7, [0, 0, 0], [6, 0, 0]),
    ],
)
def test_each_shape_has_its_cells(shape, count, low, high):
    report = plan_of(shape).report()
    assert (len(cells_of(shape)), report["from"], report["to"]) == (count, low, high)


radii, heights = st.floats(0.5, 6), st.integers(1, 8)
points = st.lists(st.integers(-12, 12), min_size=3, max_size=3)
solids = st.one_of(
    st.builds(box, points, points, st.just("stone")),
    st.builds(around, st.just("ellipsoid"), radii=st.lists(radii, min_size=3, max_size=3)),
    st.builds(around, st.sampled_from(["cylinder", "cone"]), radius=radii, height=heights, axis=st.sampled_from("xyz")),
    st.builds(around, st.just("pyramid"), size=heights, height=heights),
    st.builds(around, st.just("torus"), radius=st.floats(4, 7), tube=st.floats(0.5, 3.5)),
)
curves = st.one_of(
    st.builds(around, st.just("helix"), radius=radii, height=heights, turns=st.floats(0.25, 4)),
    st.builds(stone, st.just("bezier"), points=st.lists(points, min_size=2, max_size=5, unique_by=tuple)),
)


@settings(max_examples=40, deadline=None, database=None)
@given(solids)
def test_hollow_keeps_the_cells_with_a_face_on_the_outside(shape):
    solid = cells_of(shape).keys()
    thin = [axis for axis in range(3) if len({pos[axis] for pos in solid}) == 1]
    faces = [face for face in FACES if len(thin) != 1 or not face[thin[0]]]
    outer = {pos for pos in solid if any(shifted(pos, face) not in solid for face in faces)}
    assert cells_of(shape | {"hollow": True}).keys() == outer


@settings(max_examples=40, deadline=None, database=None)
@given(curves)
def test_a_curve_has_no_gap(shape):
    left = set(cells_of(shape))
    front = [left.pop()]
    for pos in front:
        touching = left & {shifted(pos, step) for step in product((-1, 0, 1), repeat=3)}
        front += touching
        left -= touching
    assert not left


def test_layers_run_up_south_and_east():
    shape = {"shape": "layers", "from": [10, 5, 20], "palette": {"a": "stone"}, "layers": [["a.", "??"], ["??", "?a"]]}
    assert cells_of(shape) == {(10, 5, 20): "stone", (11, 5, 20): "air", (11, 6, 21): "stone"}
    labelled = [{"y": 70 + y, "rows": rows} for y, rows in enumerate(shape["layers"])]
    assert cells_of(shape | {"layers": labelled[::-1]}) == cells_of(shape)


def layers(*rows, **palette):
    return {"shape": "layers", "from": ORIGIN, "palette": palette, "layers": list(rows)}


@pytest.mark.parametrize(
    ("shape", "field", "says"),
    [
        (7, "", "must be an object"),
        ({"shape": "spere"}, ".shape", "did you mean `sphere`"),
        (around("sphere"), ".radius", "is required"),
        (around("sphere", radius=0), ".radius", "more than 0"),
        (around("sphere", radius="NaN"), ".radius", "finite"),
        (around("sphere", radius=2, rotate=45), ".rotate", "0, 90, 180 or 270"),
        (around("ellipsoid", radii=[1, -1, 1]), ".radii", "more than 0"),
        (around("cone", radius=2, height=0), ".height", "more than 0"),
        (around("torus", radius=2, tube=3), ".tube", "less than the radius"),
        (around("helix", radius=2, height=4, turns=0), ".turns", "more than 0"),
        (around("pyramid"), ".center", "`size`"),
        (stone("line", start=ORIGIN, end=ORIGIN), ".to", "no length"),
        (stone("bezier", points=[ORIGIN, ORIGIN]), ".points", "not all the same"),
        (cell(ORIGIN, "oak_plank"), ".block", "did you mean `oak_planks`"),
        (cell(ORIGIN, "oak_stairs[facing=up]"), ".block", "one of north, south, west, east"),
        (cell(ORIGIN, "stone[axis=x]"), ".block", "no property `axis`"),
        (cell(ORIGIN, "chest{Items:[]}"), ".block", "no {data}"),
        (layers(), ".layers", "at least one"),
        (layers(["..", "."]), ".layers[0][1]", "has 1 characters"),
        (layers(["."], [".", "."]), ".layers[1]", "has 2 rows"),
        (layers(["x"]), ".layers[0][0]", "'x', which is not in the palette"),
        (layers(["x"], x="stoen"), ".palette.x", "did you mean `stone`"),
        (around("sphere", radius=5000), ".radius", "limit of 1,024"),
        (around("sphere", radius=200, hollow=True), "", "limit is a box of 4,000,000"),
        (box(ORIGIN, (100, 100, 100), "stone"), "", "limit is 1,000,000"),
        (box(ORIGIN, (99, 99, 99), "stone"), "", "makes the plan too large"),
        (stone("line", start=ORIGIN, end=[9_000_000, 0, 0]), "", "1,024 along each axis"),
        (around("helix", radius=500, height=4, turns=1000), ".turns", "limit is 100,000"),
    ],
)
def test_a_bad_shape_is_named_with_its_field(catalog, shape, field, says):
    with pytest.raises(BadInput, match=re.escape(says)) as error:
        plan_of(cell(ORIGIN, "stone"), shape, catalog=catalog)
    assert error.value.field == f"shapes[1]{field}"


@pytest.mark.parametrize("text", ["stone destroy; op x", "stone\n/op x[", "a[b=c d]", "@a", "stone[a=b]x"])
def test_without_a_catalog_a_block_is_still_one_word(text):
    with pytest.raises(BadInput):
        plan_of(cell(ORIGIN, text))


@pytest.mark.parametrize(
    ("shape", "count"),
    [
        (box((0, 0, 0), (4, 0, 5), "stone", hollow=True), 18),
        (box((0, 0, 0), (4, 3, 0), "stone", hollow=True), 14),
        ({"shape": "cylinder", "center": [0, 0, 0], "radius": 2, "height": 1, "block": "stone", "hollow": True}, 8),
        (box((0, 0, 0), (4, 2, 5), "stone", shape="walls"), 54),
    ],
)
def test_walls_and_thin_hollow_shapes_are_rings(shape, count):
    assert len(cells_of(shape)) == count
