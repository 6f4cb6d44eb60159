"""What the host remembers for each world and owner, in SQLite."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aimc.errors import Refused

_MIGRATIONS = (
    """
    CREATE TABLE facts (
        world TEXT, owner TEXT, kind TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (world, owner, kind, name)
    );
    """,
    """
    CREATE TABLE tasks (
        world TEXT, owner TEXT, id INTEGER, task TEXT NOT NULL, outcome TEXT, PRIMARY KEY (world, owner, id)
    );
    CREATE TABLE progress (world TEXT, owner TEXT, id INTEGER, progress TEXT NOT NULL, PRIMARY KEY (world, owner, id));
    CREATE TABLE sightings (
        world TEXT, owner TEXT, level TEXT, x INTEGER, y INTEGER, z INTEGER, seen REAL NOT NULL, blocks TEXT NOT NULL,
        PRIMARY KEY (world, owner, level, x, y, z)
    );
    """,
)
"""Each takes the file from the format of its index to the next. Released ones never change."""
VERSION = len(_MIGRATIONS)


class Memory:
    """The file is opened when it is first needed. One that cannot be read is left as it is, and each use says why."""

    def __init__(self, path: Path | str = ":memory:") -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self.scope = ("", "")
        """The world's id and the owner's."""

    def all(self, kind: str) -> dict[str, Any]:
        with self.database() as database:
            query = "SELECT name, value FROM facts WHERE world = ? AND owner = ? AND kind = ? ORDER BY name"
            return {name: json.loads(value) for name, value in database.execute(query, (*self.scope, kind))}

    def put(self, kind: str, name: str, value: object) -> None:
        with self.database() as database:
            database.execute("REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", (*self.scope, kind, name, json.dumps(value)))

    def forget(self, kind: str, name: str) -> bool:
        with self.database() as database:
            query = "DELETE FROM facts WHERE world = ? AND owner = ? AND kind = ? AND name = ?"
            return database.execute(query, (*self.scope, kind, name)).rowcount > 0

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """One transaction. Raises Refused."""
        try:
            self._connection = self._connection or self._open()
            with self._connection:
                yield self._connection
        except (sqlite3.Error, ValueError) as error:
            self.close()
            damaged = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
            advice = "; to start afresh, move that file away" * (damaged or isinstance(error, json.JSONDecodeError))
            raise Refused(f"its memory, in {self._path}, cannot be used: {error}{advice}", "bad_memory") from error

    def _open(self) -> sqlite3.Connection:
        self._connection = connection = sqlite3.connect(self._path)
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ValueError(f"it has format {version}, from a later release of AIMC")
        for done, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            connection.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {done}; COMMIT;")
        # A commit then outlives a killed process without waiting for the disk, which would stall the event loop.
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        return connection
