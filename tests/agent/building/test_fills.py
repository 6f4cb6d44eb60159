from collections import Counter
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aimc.agent.building.cells.drawing import cells_of as every_cell
from aimc.agent.building.cells.drawing import positions, size_of
from aimc.agent.building.fill.fills import fills_for, run_fills
from aimc.agent.building.fill.packing import MAX_VOLUME, pack
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Zone
from aimc.support.errors import Refused
from tests.support.plans import box, cell, plan_of

points = st.lists(st.integers(-5, 5), min_size=3, max_size=3)
blocks = st.sampled_from(["stone", "air", "oak_stairs[facing=east]", "oak_stairs[facing=west]"])
shapes = st.one_of(
    st.builds(box, points, points, blocks, hollow=st.booleans()),
    st.builds(dict, shape=st.just("sphere"), center=points, radius=st.floats(1, 4), block=blocks),
    st.builds(box, st.just((-250, 0, 0)), points.map(lambda pos: (pos[0], 0, 1)), blocks),
)


def covered(fills):
    return Counter((pos, fill.block) for fill in fills for pos in positions(every_cell(fill.box)))


@settings(max_examples=50, deadline=None, database=None)
@given(st.lists(shapes, min_size=1, max_size=4))
def test_fills_cover_exactly_the_planned_cells_once(entries):
    drawing = plan_of(*entries).drawing
    assert covered(fills_for(drawing)) == Counter(drawing.cells().items())


@settings(max_examples=50, deadline=None, database=None)
@given(st.integers(0, 2**32), st.floats(0, 1))
def test_spare_cells_may_be_covered_and_the_rest_must(seed, share):
    random = np.random.default_rng(seed)
    at = every_cell(Zone(0, 0, 0, 4, 3, 4))[random.random(100) < 0.9]
    kinds, spare = random.integers(2, size=len(at)), random.random(len(at)) < share
    filled = Counter((pos, kind) for zone, kind in pack(at, kinds, spare) for pos in positions(every_cell(zone)))
    planned = Counter(zip(positions(at), kinds.tolist(), strict=True))
    assert Counter(zip(positions(at[~spare]), kinds[~spare].tolist(), strict=True)) <= filled <= planned


def test_a_sphere_of_radius_5_takes_at_most_43_fills():
    drawing = plan_of({"shape": "sphere", "center": [3, 70, -9], "radius": 5, "block": "stone"}).drawing
    assert len(drawing) == 515
    assert len(fills_for(drawing)) <= 43


@pytest.mark.parametrize(("corner", "count"), [((63, 63, 63), 8), ((31, 31, 32), 2), ((149, 0, 149), 1)])
def test_no_fill_is_over_the_games_volume(corner, count):
    volumes = [prod(size_of(fill.box)) for fill in fills_for(plan_of(box((0, 0, 0), corner, "stone")).drawing)]
    assert (len(volumes), sum(volumes)) == (count, prod(side + 1 for side in corner))
    assert max(volumes) <= MAX_VOLUME


def test_no_state_of_the_game_makes_a_line_too_long_for_chat(catalog):
    longest = max((str(catalog.state(block.states[-1])) for block in catalog.blocks.values()), key=len)
    [fill] = fills_for(plan_of(cell((-29_999_999, -64, -29_999_999), longest), catalog=catalog).drawing)
    assert len(str(fill)) <= 256


@pytest.mark.parametrize("known", [True, False])
def test_supports_come_before_what_they_hold(catalog, known):
    column = ["stone", "oak_slab[type=top]", "sand", "torch", "air", "lantern[hanging=true]", "oak_fence"]
    shapes = [cell((0, y, 0), block) for y, block in enumerate(column)] + [cell((-1, 2, 0), "wall_torch[facing=west]")]
    known = catalog if known else None
    order = [short(fill.block.block) for fill in fills_for(plan_of(*shapes, catalog=known).drawing, known)]
    assert [name for name in order if name != "air"] == [
        *("stone", "oak_slab", "sand", "wall_torch", "torch", "oak_fence", "lantern")
    ]


async def test_plain_text_and_a_way_to_send_are_enough(client):
    async def send(line):
        return client.chat(line)["output"]

    door = "oak_door[facing=east,half=lower]"
    fills = fills_for(plan_of(box((2, 63, 2), (4, 64, 2), "stone"), cell((3, 65, 2), door)).drawing)
    for _ in range(2):
        await run_fills(fills, send)
    client.run(f"execute if block 3 65 2 {door}", "execute if block 3 66 2 oak_door[facing=east,half=upper]")
    with pytest.raises(Refused, match=r"fill 1 of 1 failed.*stoen"):
        await run_fills(fills_for(plan_of(cell((0, 70, 0), "stoen")).drawing), send)
