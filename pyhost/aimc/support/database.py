"""What the host remembers for each world and owner, in SQLite."""

import json
import sqlite3
from collections.abc import Hashable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from aimc.support.errors import Refused
from aimc.support.reasons import Reason

VERSION = 2
"""The format, which SQLite keeps as `user_version`. It is released, so changing it takes a migration in `_open`."""
_TABLES = """
    CREATE TABLE facts (
        world TEXT, owner TEXT, kind TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (world, owner, kind, name)
    );
    CREATE TABLE tasks (
        world TEXT, owner TEXT, id INTEGER, task TEXT NOT NULL, outcome TEXT, PRIMARY KEY (world, owner, id)
    );
    CREATE TABLE progress (world TEXT, owner TEXT, id INTEGER, progress TEXT NOT NULL, PRIMARY KEY (world, owner, id));
    CREATE TABLE sightings (
        world TEXT, owner TEXT, level TEXT, x INTEGER, y INTEGER, z INTEGER, seen REAL NOT NULL, blocks TEXT NOT NULL,
        PRIMARY KEY (world, owner, level, x, y, z)
    );
"""
_START_AFRESH = "to start afresh, move that file away"
_FACT = "world = ? AND owner = ? AND kind = ? AND name = ?"

Statement = tuple[str, Sequence[object]]


class DiskFull(Refused):
    """The disk is full or failing. Unlike damage to the file, this may pass."""


class Database:
    """The file is opened when it is first needed. One that cannot be read is left as it is, and each use says why."""

    def __init__(self, path: Path | str = ":memory:") -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self.scope = ("", "")
        """The world's id and the owner's."""
        self._waiting: dict[Hashable, Sequence[Statement]] = {}

    @property
    def is_behind(self) -> bool:
        """Whether writes are waiting for room on the disk."""
        return bool(self._waiting)

    def all(self, kind: str) -> dict[str, Any]:
        query = "SELECT name, value FROM facts WHERE world = ? AND owner = ? AND kind = ? ORDER BY name"
        rows = self.read(query, (*self.scope, kind))
        with self._explained():
            return {name: json.loads(value) for name, value in rows}

    def put(self, kind: str, name: str, value: object) -> None:
        with self.database() as database:
            database.execute(*self._setting(kind, name, value))

    def forget(self, kind: str, name: str) -> bool:
        with self.database() as database:
            return database.execute(*self._setting(kind, name, None)).rowcount > 0

    def put_or_defer(self, kind: str, name: str, value: object) -> None:
        """Like `put`, but on a full disk the write waits for room instead of failing. None deletes the fact."""
        self.write((*self.scope, kind, name), self._setting(kind, name, value))

    def write(self, key: Hashable, *statements: Statement) -> None:
        """Runs the statements. On a full disk they wait for room, and replace any that wait under the same key."""
        self._waiting.pop(key, None)
        self._waiting[key] = statements
        try:
            self.catch_up()
        except Refused:
            del self._waiting[key]
            raise

    def catch_up(self) -> None:
        if self._waiting:
            with suppress(DiskFull), self.database():
                pass

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows include the writes that are waiting for room. Raises Refused."""
        with self._explained():
            connection = self._connected()
            try:
                self._replay(connection)
                return connection.execute(query, values).fetchall()
            finally:
                connection.rollback()

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk afterwards. Raises Refused."""
        with self._explained(), self._connected() as connection:
            self._replay(connection)
            yield connection
        self._waiting.clear()

    def close(self) -> None:
        with suppress(Refused):
            self.catch_up()
        self._disconnect()

    def _setting(self, kind: str, name: str, value: object) -> Statement:
        if value is None:
            return f"DELETE FROM facts WHERE {_FACT}", (*self.scope, kind, name)
        return "REPLACE INTO facts VALUES (?, ?, ?, ?, ?)", (*self.scope, kind, name, json.dumps(value))

    def _replay(self, connection: sqlite3.Connection) -> None:
        for statements in self._waiting.values():
            for statement in statements:
                connection.execute(*statement)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError) as error:
            if _is_disk_fault(error):
                message = f"its memory, in {self._path}, cannot be written, as the disk is full or failing ({error})"
                raise DiskFull(message, Reason.BAD_MEMORY) from error
            self._disconnect()
            damaged = _name_of(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
            advice = f"; {_START_AFRESH}" * (damaged or isinstance(error, json.JSONDecodeError))
            raise Refused(f"its memory, in {self._path}, cannot be used: {error}{advice}", Reason.BAD_MEMORY) from error

    def _connected(self) -> sqlite3.Connection:
        try:
            self._connection = self._connection or _open(self._path, "NORMAL")
        except sqlite3.Error as error:
            if not _is_disk_fault(error):
                raise
            # Sharing the file takes an index on the disk, for which there is no room.
            self._connection = _open(self._path, "EXCLUSIVE")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _open(path: Path | str, locking: str) -> sqlite3.Connection:
    with ExitStack() as unless_opened:
        connection = unless_opened.enter_context(closing(sqlite3.connect(path)))
        connection.execute(f"PRAGMA locking_mode = {locking}")
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ValueError(f"it has format {version}, from a later release of AIMC")
        if version == 0:
            connection.executescript(f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {VERSION}; COMMIT;")
        elif version != VERSION:
            raise ValueError(f"it has format {version}, which no release of AIMC uses; {_START_AFRESH}")
        # A commit then outlives a killed process without waiting for the disk, which would stall the event loop.
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        unless_opened.pop_all()
        return connection


def _is_disk_fault(error: Exception) -> bool:
    return _name_of(error).startswith(("SQLITE_FULL", "SQLITE_IOERR"))


def _name_of(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", ""))
