import asyncio
from collections import Counter
from contextlib import closing

import pytest

from aimc.game.link.messages import Cells, Section
from aimc.game.link.stacks import Stack
from aimc.game.world.content.catalog import COVERED, HIDDEN
from aimc.game.world.geometry import OVERWORLD, Location
from aimc.game.world.memory import sightings as module
from aimc.game.world.memory.places import Memo, Places
from aimc.game.world.memory.sightings import Sightings
from aimc.support.database import Database
from tests.support import scene

NOTABLE = frozenset(f"minecraft:{name}" for name in ("crafting_table", "furnace", "iron_ore", "dirt"))


class Seer:
    def __init__(self, catalog, memory):
        self.world, self.places = scene.open_world(catalog), Places(memory)
        self.sightings = Sightings(memory, self.places)

    def hear(self, message):
        self.world.apply(message)
        self.sightings.observe(self.world, message)

    def see(self, pos, block):
        self.hear(Cells(cells=[*pos, scene.state(self.world.catalog, block).id]))


@pytest.fixture
def memory(tmp_path):
    with closing(Database(tmp_path / "memory")) as memory:
        yield memory


async def test_sightings_outlive_a_host_until_it_sees_them_gone(catalog, memory):
    first = Seer(catalog, memory)
    for pos, block in {(1, 64, 1): "crafting_table", (-20, 70, -3): "iron_ore", (2, 64, 1): "dirt"}.items():
        first.see(pos, block)
    first.sightings.leave()
    second = Seer(catalog, memory)
    second.hear(Section(at=[-2, 4, -1], palette=[-1]))
    assert sorted(second.sightings.blocks(OVERWORLD, NOTABLE)) == [(-20, 70, -3), (1, 64, 1)]
    assert second.sightings.blocks("minecraft:the_nether", NOTABLE) == []
    second.hear(Section(at=[0, 4, 0], palette=[scene.state(catalog, "air").id]))
    second.sightings.leave()
    assert Seer(catalog, memory).sightings.blocks(OVERWORLD, NOTABLE) == [(-20, 70, -3)]
    memory.scope = "another", "world"
    assert Seer(catalog, memory).sightings.blocks(OVERWORLD, NOTABLE) == []


async def test_a_new_host_keeps_sightings_that_are_hidden_now(catalog, memory):
    first = Seer(catalog, memory)
    for x in (1, 2):
        first.see((x, 64, 1), "iron_ore")
    first.sightings.leave()
    second = Seer(catalog, memory)
    second.world.clear()
    second.hear(Section(at=[0, 4, 0], palette=[HIDDEN]))
    assert second.sightings.blocks(OVERWORLD, NOTABLE) == [(1, 64, 1), (2, 64, 1)]
    second.hear(Cells(cells=[1, 64, 1, COVERED]))
    assert second.sightings.blocks(OVERWORLD, NOTABLE) == [(2, 64, 1)]
    second.hear(Section(at=[0, 4, 0], palette=[COVERED]))
    assert second.sightings.blocks(OVERWORLD, NOTABLE) == []
    second.sightings.leave()


async def test_the_oldest_sightings_make_way(catalog, memory, monkeypatch):
    monkeypatch.setattr(module, "MOST_SECTIONS", 2)
    seer = Seer(catalog, memory)
    for x in (-16, 0, 16):
        seer.see((x, 64, 0), "furnace")
    seer.sightings.leave()
    assert sorted(seer.sightings.blocks(OVERWORLD, NOTABLE)) == [(0, 64, 0), (16, 64, 0)]


def allow_pages(memory, count):
    """SQLite then fails as on a full disk. A count below the file's own allows it no more."""
    memory.read(f"PRAGMA max_page_count = {count}")


def see_ore_from(seer, first, count):
    ore = scene.state(seer.world.catalog, "iron_ore").id
    for x in range(first, first + count):
        seer.hear(Section(at=[x, 9, 0], palette=[ore]))


def saved_columns(catalog, memory):
    return {x >> 4 for x, _, _ in Seer(catalog, memory).sightings.blocks(OVERWORLD, NOTABLE)}


async def test_the_newest_sightings_wait_for_room_on_the_disk(catalog, memory, monkeypatch):
    for name, value in {"MOST_SECTIONS": 30, "FLUSH_SECONDS": 0, "RETRY_SECONDS": 0}.items():
        monkeypatch.setattr(module, name, value)
    seer = Seer(catalog, memory)
    see_ore_from(seer, 0, 2)
    await asyncio.sleep(0.01)
    allow_pages(memory, 1)
    see_ore_from(seer, 2, 198)
    await asyncio.sleep(0.01)
    assert saved_columns(catalog, memory) == {0, 1}
    assert len(seer.sightings._unsaved) == 32
    allow_pages(memory, 1000)
    await asyncio.sleep(0.01)
    assert saved_columns(catalog, memory) == set(range(170, 200))


async def test_leaving_on_a_full_disk_says_what_is_lost(catalog, memory, caplog):
    seer = Seer(catalog, memory)
    allow_pages(memory, 1)
    see_ore_from(seer, 0, 30)
    seer.sightings.leave()
    assert "what it saw in 30 sections is lost, as the disk is full" in caplog.text
    allow_pages(memory, 1000)
    memory.scope = "another", "world"
    seer.sightings.leave()
    assert saved_columns(catalog, memory) == set()


async def test_sightings_are_given_nearest_first(catalog, memory):
    seer = Seer(catalog, memory)
    for x, block in {-30: "furnace", 33: "iron_ore", 2: "furnace", 18: "crafting_table"}.items():
        seer.see((x, 64, 0), block)
    outwards = seer.sightings.outwards(OVERWORLD, NOTABLE - {"minecraft:crafting_table"}, (30, 64, 0))
    assert [(at[0], list(cells)) for at, _, cells in outwards] == [(2, [1]), (0, [2]), (-2, [2])]
    seer.sightings.leave()


async def test_only_allowed_containers_are_stores_and_a_double_chest_counts_once(catalog, memory):
    seer = Seer(catalog, memory)
    sightings, left, right, barrel = seer.sightings, (15, 64, 0), (16, 64, 0), (3, 64, 3)
    for pos, block in {left: "chest[type=left]", right: "chest[type=right]", barrel: "barrel"}.items():
        seer.see(pos, block)
    slots = [Stack("coal", 3), Stack("coal", 2), Stack("bow", 1, damage=4)]
    sightings.note_contents(seer.world, right, slots)
    assert (sightings.stores(OVERWORLD), sightings.unopened(OVERWORLD)) == ({}, [])
    seer.places.set_home(Location(OVERWORLD, barrel))
    for pos in (left, right):
        seer.places.remember(Memo(str(pos), Location(OVERWORLD, pos), use=True))
    for each in (sightings, Seer(catalog, memory).sightings):
        assert (each.stores(OVERWORLD), each.unopened(OVERWORLD)) == ({left: Counter(coal=5)}, [barrel])
    for pos in (left, right, barrel):
        seer.see(pos, "air")
    assert (sightings.stores(OVERWORLD), sightings.unopened(OVERWORLD)) == ({}, [])
    sightings.leave()
