"""Small JSON files with a version, which are never left half written."""

import json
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
