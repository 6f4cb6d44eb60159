"""Small files that are never left half written: JSON with a version, and secrets."""

import json
import os
from pathlib import Path
from typing import Any


def load(path: Path, version: int) -> dict[str, Any] | None:
    """None if there is no file. Raises OSError or ValueError."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
    except FileNotFoundError:
        return None
    found = stored.get("version") if isinstance(stored, dict) else None
    if found != version:
        raise ValueError(f"its version is {found}")
    return dict(stored)


def save(path: Path, version: int, **fields: object) -> None:
    """Raises OSError."""
    draft = path.with_suffix(".new")
    draft.write_text(json.dumps({"version": version, **fields}), encoding="utf-8")
    draft.replace(path)


def write_private(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="ascii") as file:
        file.write(text)
    draft.replace(path)
