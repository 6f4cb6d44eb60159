import numpy as np
import pytest

from aimc.game.world.geometry import END, NETHER, OVERWORLD
from aimc.game.world.terrain import storage
from aimc.game.world.terrain.worlds import Worlds
from tests.support.scene import state

BOUNDS = (-3e7, 0, -3e7, 3e7, 256, 3e7)


@pytest.fixture
def worlds(catalog):
    return Worlds(catalog)


def visit(worlds, dimension, block, columns, stand_in=0):
    """Sees one section in each of those columns. It is half air, so that it takes a page of its own."""
    worlds.watch(dimension, BOUNDS)
    world = worlds.watched
    world.stand_at((stand_in * 16, 64, 0))
    codes = [world.palette.code(state(world.catalog, name).id) for name in (block, "air")]
    for x in columns:
        world.put_section((x, 4, 0), np.resize(codes, storage.CELLS).astype(np.uint16))


def known(worlds, dimension):
    blocks = {x: worlds.of(dimension).block((x * 16, 64, 0)) for x in range(-100, 100)}
    return {x: block.block.removeprefix("minecraft:") for x, block in blocks.items() if block}


def test_a_dimension_is_as_it_was_left(worlds):
    visit(worlds, OVERWORLD, "dirt", [0, 1])
    visit(worlds, NETHER, "netherrack", [1, 2])
    visit(worlds, OVERWORLD, "stone", [3])
    assert known(worlds, OVERWORLD) == {0: "dirt", 1: "dirt", 3: "stone"}
    assert known(worlds, NETHER) == {1: "netherrack", 2: "netherrack"}
    assert known(worlds, END) == {}


def test_naming_the_same_dimension_again_forgets_nothing(worlds):
    visit(worlds, NETHER, "netherrack", [0])
    visit(worlds, OVERWORLD, "dirt", [0, 1])
    visit(worlds, OVERWORLD, "stone", [1])
    assert (known(worlds, OVERWORLD), known(worlds, NETHER)) == ({0: "dirt", 1: "stone"}, {0: "netherrack"})


@pytest.mark.parametrize("limit", ["MAX_PAGES", "MAX_SECTIONS"])
def test_dimensions_share_one_limit_and_keep_what_is_near_the_portal(worlds, monkeypatch, limit):
    monkeypatch.setattr(storage, limit, 40)
    visit(worlds, OVERWORLD, "dirt", range(35), stand_in=30)
    visit(worlds, NETHER, "netherrack", sorted(range(-15, 16), key=abs, reverse=True))
    overworld, nether = known(worlds, OVERWORLD), known(worlds, NETHER)
    assert len(overworld) + len(nether) <= 40
    assert (set(overworld.values()), set(nether.values())) == ({"dirt"}, {"netherrack"})
    assert overworld.keys() >= {29, 30, 31}
    assert 0 not in overworld
    assert nether.keys() >= set(range(-5, 6))


def test_the_view_around_the_agent_comes_before_any_other_dimension(worlds, monkeypatch):
    monkeypatch.setattr(storage, "MAX_PAGES", 16)
    for number in range(30):
        visit(worlds, f"mod:pocket{number}", "dirt", [0])
    visit(worlds, OVERWORLD, "stone", range(-5, 6))
    assert known(worlds, OVERWORLD) == dict.fromkeys(range(-5, 6), "stone")


def test_a_window_never_shows_a_page_that_has_passed_to_another_dimension(worlds, monkeypatch):
    monkeypatch.setattr(storage, "MAX_PAGES", 8)
    visit(worlds, OVERWORLD, "dirt", [0])
    overworld = worlds.watched
    overworld.window((0, 64, 0))
    visit(worlds, NETHER, "netherrack", range(-5, 6))
    window = overworld.window((0, 64, 0))
    shown = {overworld.palette.states[code] for code in window.cells[window.table.ravel()]}
    assert state(overworld.catalog, "netherrack") not in shown
