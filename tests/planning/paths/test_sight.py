"""The planner's side of the vectors that also hold the core's `Sight`."""

import json
from pathlib import Path

import pytest

from aimc.planning.paths.kernel import sight
from aimc.planning.paths.planner import kinds_of, pack
from tests.support.scene import open_world, put

FACES = ("down", "up", "north", "south", "west", "east")
CASES = json.loads((Path(__file__).parents[2] / "data" / "sight_cases.json").read_text("utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_planner_sees_the_faces_that_the_core_does(case, catalog):
    target = tuple(case["target"])
    world = open_world(catalog, target, ground="air")
    for block in case["blocks"]:
        put(world, block["at"], block["state"])
    window = world.window(target)
    terrain = pack(window, kinds_of(world).rows, kinds_of(world).boxes)
    x, y, z = (part - low for part, low in zip(case["feet"], window.origin, strict=True))
    viewer = sight.Viewer((x, y + sight.EYE_HEIGHT, z), case["reach"], planned=False)
    cell = tuple(part - low for part, low in zip(target, window.origin, strict=True))

    seen = {name for face, name in enumerate(FACES) if sight.sees_face(terrain, viewer, cell, face)}
    assert seen == set(case["faces"])
