"""Numbers that keep rising across restarts, so that an old cursor or task id never means something new."""

import logging
from pathlib import Path

from aimc.support import files

VERSION = 1
RESERVE = 1000

log = logging.getLogger(__name__)


class IdSequence:
    """It reserves numbers in blocks, so a restart skips some and few steps write to disk."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._warned = False
        self.last = self._reserved = self._load()
        self._reserve()

    def next(self) -> int:
        self.skip_to(self.last + 1)
        return self.last

    def skip_to(self, number: int) -> None:
        self.last = max(self.last, number)
        # Early, so that the disk can be full for a while.
        if self.last > self._reserved - RESERVE // 2:
            self._reserve()

    def _load(self) -> int:
        try:
            stored = files.load(self._path, VERSION)
            return int(stored["reserved"]) if stored else 0
        except (OSError, ValueError, KeyError, TypeError) as error:
            log.warning("numbering starts again, as %s cannot be read: %s", self._path, error)
            return 0

    def _reserve(self) -> None:
        try:
            files.save(self._path, VERSION, reserved=self.last + RESERVE)
            self._reserved, self._warned = self.last + RESERVE, False
        except OSError as error:
            if not self._warned:
                log.warning("numbers may repeat after a restart, as %s cannot be written: %s", self._path, error)
            self._warned = True
