"""Tells numba where to keep the kernel's machine code."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

from aimc.support.cache import cache_folder


class Locator:
    """Goes by all the kernel's sources and nothing else, so that a new install of the same kernel compiles nothing.

    numba's own locators go by the folder of the source, and notice a change only in the entry's own file.
    """

    def __init__(self) -> None:
        sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
        self._digest = hashlib.sha256(sources).hexdigest()[:16]
        self._folder = cache_folder("kernel", self._digest)

    @classmethod
    def from_function(cls, _function: Callable[..., object], _file: str) -> Self | None:
        """None if the folder cannot be written to."""
        try:
            locator = cls()
            locator.ensure_cache_path()
        except OSError:
            return None
        return locator

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=self._folder).close()

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._digest

    def get_disambiguator(self) -> str:
        return "0"
