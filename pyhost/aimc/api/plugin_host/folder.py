"""The plugins folder: which files are plugins, and when one has changed."""

import logging
from contextlib import suppress
from pathlib import Path

from aimc.api.plugin_host.faults import Fault

MOST_BYTES = 1 << 20

Stamp = tuple[object, ...]

log = logging.getLogger(__name__)


def is_plugin(name: str) -> bool:
    return name.endswith(".py") and not name.startswith((".", "_", "test_")) and name != "conftest.py"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        try:
            path.mkdir(exist_ok=True)
        except OSError as error:
            log.warning("there can be no plugin files, as %s cannot be made: %s", path, error)

    def stamps(self) -> dict[str, Stamp]:
        """By file name. A plugin's stamp also changes with the modules that it may import, whose names start with _."""
        found = {}
        with suppress(OSError):
            for file in sorted(self.path.glob("*.py")):
                # An editor may be replacing it.
                with suppress(OSError):
                    facts = file.stat()
                    found[file.name] = facts.st_mtime_ns, facts.st_size, facts.st_ino, facts.st_mode
        shared = [stamp for name, stamp in found.items() if name.startswith("_")]
        return {name: (stamp, *shared) for name, stamp in found.items() if is_plugin(name)}

    def read(self, name: str) -> bytes:
        """Raises Fault."""
        file = self.path / name
        try:
            if not file.is_file() or file.stat().st_size > MOST_BYTES:
                raise Fault(f"it must be a file of at most {MOST_BYTES >> 20} MB", str(file))
            return file.read_bytes()
        except OSError as error:
            raise Fault(f"it cannot be read: {error.strerror}", str(file)) from None

    def check_free(self, name: str, overwrite: bool) -> None:
        if not overwrite and (self.path / name).exists():
            raise FileExistsError(name)

    def write(self, name: str, source: bytes) -> None:
        """Never half of it. Raises Fault."""
        draft = self.path / f".{name}.new"
        try:
            self.path.mkdir(exist_ok=True)
            draft.write_bytes(source)
            draft.replace(self.path / name)
        except OSError as error:
            raise Fault(f"it cannot be written: {error.strerror}", str(self.path / name)) from None
