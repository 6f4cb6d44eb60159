"""Builds a scenario's scene and puts the agent and its owner in it."""

import re

from tests.scenarios.model import PLAYER, full_id
from tests.support.flat import PLAYER_START, SURFACE_Y, Box, fill

AGENT = "@e[type=aimc:agent]"
SETTLE_TICKS = 5
SETS_BLOCKS = re.compile(r"(?:fill|setblock) ((?:-?\d+ )+)([\w:]+)(?:\S*) ?(hollow|outline)?")


def build(client, scenario):
    _require_inside(scenario)
    if scenario.room:
        _wall_in(client, scenario)
    client.run(*scenario.setup)
    if scenario.owner:
        client.run(f"tp {PLAYER} {_words(scenario.owner)}")
    client.must("spawn", name="Bob")
    client.run(f"tp {AGENT} {_words(scenario.agent)}")
    for slot, stack in enumerate(scenario.items):
        client.run(f"item replace entity {AGENT} container.{slot} with {stack}")
    client.run(f"tick sprint {SETTLE_TICKS}")


def expected_blocks(scenario):
    """What the set-up should have left in each cell of the scene, without properties."""
    blocks = {cell: "minecraft:air" if cell[1] > SURFACE_Y else "minecraft:stone" for cell in scenario.scene.cells()}
    for match in filter(None, map(SETS_BLOCKS.match, scenario.setup)):
        box = _box_of(match)
        for cell in blocks.keys() & box.cells():
            if not (match[3] and box.grown(-1).holds(*cell)):
                blocks[cell] = full_id(match[2])
            elif match[3] == "hollow":
                blocks[cell] = "minecraft:air"
    return blocks


def lookout(scenario):
    """Where the owner stands aside: on the roof of a room, unless that is underground."""
    box = scenario.scene
    if scenario.room is None or box.y1 < SURFACE_Y:
        return PLAYER_START
    return _words([(box.x0 + box.x1) // 2 + 0.5, box.y1 + 1, (box.z0 + box.z1) // 2 + 0.5])


def _box_of(match):
    numbers = [int(word) for word in match[1].split()]
    return Box(*map(min, numbers[:3], numbers[-3:]), *map(max, numbers[:3], numbers[-3:]))


def _require_inside(scenario):
    """Only the scene is reset, so anything beyond it would be left for the next test."""
    for match in filter(None, map(SETS_BLOCKS.match, scenario.setup)):
        box = _box_of(match)
        is_inside = scenario.scene.holds(*box[:3]) and scenario.scene.holds(*box[3:])
        assert is_inside, f"`{match[0]}` is outside the scene"


def _wall_in(client, scenario):
    box = scenario.scene
    # The roof comes first, so that the owner is on it before a wall can bury them.
    fill(client, box._replace(y0=box.y1), "bedrock")
    client.run(f"tp {PLAYER} {lookout(scenario)}")
    for side in ({"y1": box.y0}, {"x1": box.x0}, {"x0": box.x1}, {"z1": box.z0}, {"z0": box.z1}):
        fill(client, box._replace(**side), "bedrock")


def _words(numbers):
    return " ".join(map(str, numbers))
