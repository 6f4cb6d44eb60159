"""Running commands, and remembering which need not run again."""

import hashlib
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO

from aimc.support.errors import AimcError

ROOT = Path(__file__).resolve().parents[1]


class SetupError(AimcError):
    """A step of the build failed, or a tool could not be had."""


def say(message: str) -> None:
    print(f"-- {message}", file=sys.stderr, flush=True)


def run(
    purpose: str,
    *command: str | Path,
    cwd: Path = ROOT,
    environment: Mapping[str, str] | None = None,
    output: IO[str] | None = None,
) -> None:
    """Runs a preparatory step. Its output goes to stderr, as stdout belongs to the command that the user asked for."""
    say(purpose)
    done = subprocess.run(
        command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, stdout=output or sys.stderr, stderr=output,
        check=False,
    )
    if done.returncode != 0:
        raise SetupError(f"{purpose} failed; the cause is {'at the end' if output else 'above'}")


def output_of(*command: str | Path, environment: Mapping[str, str] | None = None, timeout: float = 60) -> str:
    """What a command prints, or nothing if it fails."""
    try:
        return subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace",
            timeout=timeout, check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return ""


class Stamp:
    """A file that records what a step's inputs were when it last succeeded."""

    def __init__(self, path: Path, inputs: Iterable[Path]) -> None:
        digest = hashlib.sha256()
        for file in sorted(filter(Path.is_file, inputs)):
            digest.update(bytes(file) + hashlib.sha256(file.read_bytes()).digest())
        self._path = path
        self._digest = digest.hexdigest()

    def is_fresh(self) -> bool:
        return self._path.is_file() and self._path.read_text() == self._digest

    def renew(self) -> None:
        self._path.write_text(self._digest)
