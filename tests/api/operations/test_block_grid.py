import json
import random

from aimc.api.operations.block_grid import draw
from aimc.game.world.content.catalog import HIDDEN, NOT_LOADED


def test_the_most_varied_cube_stays_small_and_says_what_it_left_out(catalog):
    states = random.Random(0).choices([*range(catalog.state_count), *[HIDDEN, NOT_LOADED] * 100], k=17**3)
    grid = draw(catalog, (0, 0, 0), 8, states, air=False)
    # A token is never less than one ASCII character, so this bounds the tokens whatever the tokeniser.
    assert len(json.dumps(grid, separators=(",", ":"))) < 10_000
    assert "rarest" in grid["note"]
    assert {symbol for layer in grid["layers"] for symbol in "".join(layer["rows"])} == set(grid["palette"])


def test_kinds_of_air_are_told_apart_only_on_request(catalog):
    states = [catalog.blocks["minecraft:cave_air"].default_state]
    plain, asked = (draw(catalog, (0, 0, 0), 0, states, air=air) for air in (False, True))
    assert (plain["palette"], plain["counts"]) == ({".": "minecraft:air"}, {})
    assert (asked["palette"], asked["counts"]) == ({"a": "minecraft:cave_air"}, {"a": 1})
