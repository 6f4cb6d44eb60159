import base64

import numpy as np
import pytest

from aimc.game.link.messages import Cells, Section
from aimc.game.world.content.catalog import COVERED, HIDDEN
from aimc.game.world.terrain import model, storage
from tests.support.scene import open_world, put, state


@pytest.fixture
def world(catalog):
    return open_world(catalog)


def test_hidden_and_unloaded_cells_are_not_air(world, catalog):
    runs = base64.b64encode(np.array([0, 17, 1, 4079], "<u2").tobytes()).decode()
    world.apply(Section(at=[-1, -1, -1], palette=[state(catalog, "air").id, HIDDEN], runs=runs))
    cells = [(-16, -16, -15), (-15, -16, -15), (500, 64, 0)]
    assert [(world.has_trait(pos, "air"), world.is_hidden(pos), world.is_loaded(pos)) for pos in cells] == [
        (True, False, True), (False, True, True), (False, False, False),
    ]


def test_a_section_sent_again_erases_only_what_changed_as_it_was_covered(world, catalog):
    world.apply(Section(at=[0, 0, 0], palette=[state(catalog, "dirt").id]))
    runs = base64.b64encode(np.array([0, 1, 1, 1, 2, 4094], "<u2").tobytes()).decode()
    world.apply(Section(at=[0, 0, 0], palette=[state(catalog, "air").id, COVERED, HIDDEN], runs=runs))
    world.apply(Section(at=[0, 0, 0], palette=[HIDDEN]))
    assert [world.block((x, 0, 0)) for x in range(3)] == [state(catalog, "air"), None, state(catalog, "dirt")]
    assert world.is_hidden((1, 0, 0))


def test_a_change_touches_one_cell_of_one_section(world, catalog):
    heard = []
    world.watchers.append(lambda pos, *_: heard.append(pos))
    dirt = state(catalog, "dirt").id
    world.apply(Cells(cells=[-3, 70, -20, dirt, 900, 70, 0, dirt]))
    assert heard == [(-3, 70, -20)]
    assert world.find(frozenset({"minecraft:dirt"}), (0, 64, 0), 40).tolist() == [[-3, 70, -20]]
    assert world.find(frozenset({"minecraft:dirt"}), (0, 64, 0), 20).tolist() == []


def test_it_forgets_the_farthest_sections_first(world, catalog, monkeypatch):
    monkeypatch.setattr(storage, "MAX_SECTIONS", 200)
    put(world, (0, 64, 0), "dirt")
    for x in range(3, 200):
        world.apply(Section(at=[x, 4, 0], palette=[state(catalog, "air").id]))
    assert not world.is_loaded((0, 64, 0))
    assert world.has_trait((199 * 16, 64, 0), "air")


def test_its_pages_are_bounded_and_those_around_the_agent_stay(world, catalog, monkeypatch):
    monkeypatch.setattr(storage, "MAX_PAGES", 40)
    world.stand_at((0.5, 64, 0.5))
    put(world, (0, 64, 0), "dirt")
    mixed = np.resize([world.code((0, 64, 0)), world.code((1, 64, 0))], storage.CELLS).astype(np.uint16)
    for x in range(10, 400):
        world.put_section((x, 4, 0), mixed)
    kept = [x for x in range(10, 400) if world.is_loaded((x * 16, 64, 0))]
    assert 20 < len(kept) <= 40
    assert (kept[0], kept[-1]) == (10, 399)
    assert not any(50 < x < 350 for x in kept)
    assert world.block((0, 64, 0)).block == "minecraft:dirt"


def test_sections_of_many_single_states_outgrow_its_pages(catalog, monkeypatch):
    monkeypatch.setattr(storage, "MAX_PAGES", 8)
    world = model.World(catalog)
    for state_id in range(60):
        world.apply(Section(at=[state_id, 4, 0], palette=[state_id]))
    assert [world.block((state_id * 16, 64, 0)).id for state_id in range(60)] == list(range(60))


def test_it_finds_cells_in_more_sections_than_it_copies_at_once(world):
    cells = [(x * 16, y * 16 + 64, z * 16 + 3) for x in range(-2, 3) for y in range(-2, 3) for z in range(-2, 3)]
    for cell in cells:
        put(world, cell, "dirt")
    assert len(cells) > model.SHEET
    assert sorted(map(tuple, world.find(frozenset({"minecraft:dirt"}), (0, 64, 0), 64).tolist())) == cells


def test_another_level_starts_afresh(world):
    world.set_bounds("minecraft:the_nether", [-8, 0, -8, 8, 256, 8])
    world.clear()
    assert not world.is_loaded((0, 64, 0))
    assert (world.contains((7, 0, -8)), world.contains((8, 0, 0)), world.contains((0, -1, 0))) == (True, False, False)
