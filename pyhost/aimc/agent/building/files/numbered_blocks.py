"""Blocks as the game numbered them before 1.13. `tools.gamedata` writes the table."""

import gzip
import json
from functools import cache
from pathlib import Path

TALL_PLANT, UPPER_HALF = 175, 8


def text_of(block: int, data: int) -> str | None:
    """None for the top of a tall plant, which does not say what it is, and comes with its lower half."""
    if block == TALL_PLANT and data & UPPER_HALF:
        return None
    table = _table()
    return table.get(f"{block}:{data}") or table.get(f"{block}:0", f"number_{block}")


@cache
def _table() -> dict[str, str]:
    table: dict[str, str] = json.loads(gzip.decompress(Path(__file__).with_suffix(".json.gz").read_bytes()))
    return table
