"""Numbers that keep rising across restarts, so that an old cursor or task id never means something new."""

import logging
from pathlib import Path

from aimc import store

VERSION = 1
RESERVE = 1000

log = logging.getLogger(__name__)


class Counter:
    """It reserves numbers in blocks, so a restart skips some and few steps write to disk."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.last = self._reserved = self._load()

    def next(self) -> int:
        self.last += 1
        if self.last > self._reserved:
            self._reserved += RESERVE
            self._save()
        return self.last

    def _load(self) -> int:
        try:
            stored = store.load(self._path, VERSION)
            return int(stored["reserved"]) if stored else 0
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.warning("numbering starts again, as %s cannot be read: %s", self._path, error)
            return 0

    def _save(self) -> None:
        try:
            store.save(self._path, VERSION, reserved=self._reserved)
        except OSError as error:
            log.warning("numbers may repeat after a restart, as %s cannot be written: %s", self._path, error)
