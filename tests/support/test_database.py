import sqlite3
from contextlib import closing

import pytest

from aimc.game.world.geometry import NETHER, OVERWORLD, Location, Zone
from aimc.game.world.memory.places import Memo, Places
from aimc.support.database import Database
from aimc.support.errors import Refused
from tests.support.disk import full_disk


def test_places_are_kept_for_their_own_world_owner_and_dimension(tmp_path):
    hut, base = Zone(0, 1, 2, 3, 4, 5), Memo("Base", Location(NETHER, (7, 8, 9)), "mind the lava", use=True, written=5)
    with closing(Database(tmp_path / "memory")) as memory:
        places, memory.scope = Places(memory), ("w", "o")
        places.set_home(Location(OVERWORLD, (1, 2, 3)))
        places.protect("hut", OVERWORLD, hut)
        places.remember(base)
    with closing(Database(tmp_path / "memory")) as memory:
        places, memory.scope = Places(memory), ("w", "o")
        assert (places.home(OVERWORLD), places.zones(OVERWORLD)) == ((1, 2, 3), {"hut": hut})
        assert (places.home(NETHER), places.zones(NETHER)) == (None, {})
        assert places.memos() == {"base": base}
        assert (places.usable(OVERWORLD), places.usable(NETHER)) == ([(1, 2, 3)], [(7, 8, 9)])
        for memory.scope in (("w", "other"), ("other", "o")):
            assert (places.home_location(), places.all_zones(), places.memos()) == (None, {}, {})


def test_a_name_is_only_text():
    with closing(Database()) as memory:
        memory.put("zone", "'; DROP TABLE facts; --", 1)
        assert memory.all("zone") == {"'; DROP TABLE facts; --": 1}


@pytest.mark.parametrize(("version", "cause"), [(None, "not a database"), (99, "later release"), (1, "no release")])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, version, cause):
    file = tmp_path / "memory"
    if version:
        with closing(sqlite3.connect(file)) as database:
            database.execute(f"PRAGMA user_version = {version}")
    else:
        file.write_text("damaged " * 100)
    before = file.read_bytes()
    with pytest.raises(Refused, match=f"memory, in .* {cause}"):
        Database(file).put("zone", "hut", 1)
    assert file.read_bytes() == before


def test_on_a_full_disk_a_put_is_refused_and_a_deferred_one_waits_for_room(tmp_path):
    with closing(Database(tmp_path / "memory")) as memory:
        memory.put("fact", "old", 1)
        with full_disk():
            with pytest.raises(Refused, match="disk is full"):
                memory.put("fact", "refused", 2)
            for name, value in (("new", 3), ("new", 4), ("old", None)):
                memory.put_or_defer("fact", name, value)
            assert (memory.all("fact"), memory.is_behind) == ({"new": 4}, True)
        memory.catch_up()
        with closing(Database(tmp_path / "memory")) as other:
            assert (other.all("fact"), memory.is_behind) == ({"new": 4}, False)


def test_a_file_opens_on_a_full_disk(tmp_path):
    with closing(Database(tmp_path / "memory")) as memory:
        memory.put("fact", "old", 1)
    with full_disk(), closing(Database(tmp_path / "memory")) as memory:
        assert memory.all("fact") == {"old": 1}
