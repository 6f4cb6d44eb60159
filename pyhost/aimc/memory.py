"""What the host remembers for each world and owner, in SQLite."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aimc.errors import Refused

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (
    world TEXT, owner TEXT, kind TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (world, owner, kind, name)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Memory:
    """The file is opened when it is first needed. One that cannot be read is left as it is, and each use says why."""

    def __init__(self, path: Path | str = ":memory:") -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self.scope = ("", "")
        """The world's id and the owner's."""

    def all(self, kind: str) -> dict[str, Any]:
        with self._database() as database:
            query = "SELECT name, value FROM facts WHERE world = ? AND owner = ? AND kind = ? ORDER BY name"
            return {name: json.loads(value) for name, value in database.execute(query, (*self.scope, kind))}

    def put(self, kind: str, name: str, value: object) -> None:
        with self._database() as database:
            database.execute("REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", (*self.scope, kind, name, json.dumps(value)))

    def forget(self, kind: str, name: str) -> bool:
        with self._database() as database:
            query = "DELETE FROM facts WHERE world = ? AND owner = ? AND kind = ? AND name = ?"
            return database.execute(query, (*self.scope, kind, name)).rowcount > 0

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            self._connection = self._connection or self._open()
            with self._connection:
                yield self._connection
        except (sqlite3.Error, ValueError) as error:
            self.close()
            raise Refused(f"its memory, in {self._path}, cannot be used: {error}", "bad_memory") from error

    def _open(self) -> sqlite3.Connection:
        self._connection = connection = sqlite3.connect(self._path)
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ValueError(f"it has format {version}, from a later release of AIMC")
        if version == 0:
            connection.executescript(_SCHEMA)
        return connection
