import sqlite3
from contextlib import closing

import pytest

from aimc.game.world.geometry import Zone
from aimc.game.world.memory.places import Memo, Places
from aimc.support.database import VERSION, Database
from aimc.support.errors import Refused
from tests.support.disk import full_disk

FORMAT_1 = """
CREATE TABLE facts (
    world TEXT, owner TEXT, kind TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (world, owner, kind, name)
);
INSERT INTO facts VALUES ('w', 'o', 'place', 'home', '{"level": "overworld", "at": [1, 2, 3]}');
INSERT INTO facts VALUES ('w', 'o', 'zone', 'hut', '{"level": "overworld", "box": [0, 1, 2, 3, 4, 5]}');
PRAGMA user_version = 1;
"""


def test_format_one_opens_whole_for_its_own_world_owner_and_dimension(tmp_path):
    with closing(sqlite3.connect(tmp_path / "memory")) as database:
        database.executescript(FORMAT_1)
    with closing(Database(tmp_path / "memory")) as memory:
        places, memory.scope = Places(memory), ("w", "o")
        assert (places.home("overworld"), places.zones("overworld")) == ((1, 2, 3), {"hut": Zone(0, 1, 2, 3, 4, 5)})
        assert (places.home("nether"), places.zones("nether")) == (None, {})
        places.remember(Memo("Base", "overworld", (7, 8, 9)))
        assert (places.memos()["base"].at, places.usable("overworld")) == ((7, 8, 9), [(1, 2, 3)])
        with memory.database() as database:
            assert database.execute("PRAGMA user_version").fetchall() == [(VERSION,)]
            assert database.execute("SELECT * FROM tasks, progress, sightings").fetchall() == []
        for memory.scope in (("w", "other"), ("other", "o")):
            assert (places.home("overworld"), places.zones()) == (None, {})


def test_a_name_is_only_text():
    with closing(Database()) as memory:
        memory.put("zone", "'; DROP TABLE facts; --", 1)
        assert memory.all("zone") == {"'; DROP TABLE facts; --": 1}


@pytest.mark.parametrize("cause", ["not a database", "later release"])
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, cause):
    file = tmp_path / "memory"
    if cause == "later release":
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        file.write_text("damaged " * 100)
    before = file.read_bytes()
    with pytest.raises(Refused, match=f"memory, in .* {cause}"):
        Database(file).put("zone", "hut", 1)
    assert file.read_bytes() == before


def test_on_a_full_disk_a_put_is_refused_and_a_jotting_waits_for_room(tmp_path):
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
