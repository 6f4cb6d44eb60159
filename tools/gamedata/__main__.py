"""Writes the sandbox's game data table. Run it from the repository's root: python -m tools.gamedata"""

import argparse
import gzip
import json
import sys
from pathlib import Path

from . import blocks, entities, items, mobs, recipes, sources

FORMAT = 1
ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "neoforge-mod/sandbox/src/main/resources/aimc/sandbox/data/gamedata.json.gz"
CACHE = ROOT / ".tools/gamedata"


def render(packages: sources.Sources) -> bytes:
    table = {
        "format": FORMAT,
        "game": "1.21.1",
        **blocks.build(packages),
        "items": items.build(packages),
        "blockTags": packages.block_tags,
        "itemTags": packages.item_tags,
        "recipes": recipes.build(packages),
        "entities": entities.build(packages),
        "mobs": mobs.build(packages),
    }
    return json.dumps(table, separators=(",", ":")).encode()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.gamedata", description=__doc__)
    parser.add_argument("--cache", type=Path, default=CACHE, help="where the packages are kept")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the table is out of date")
    options = parser.parse_args()
    try:
        table = render(sources.load(options.cache))
    except (sources.SourceError, OSError) as error:
        sys.exit(f"gamedata: {error}")
    # Compared unpacked, because zlib builds differ in how they compress.
    if TABLE.exists() and gzip.decompress(TABLE.read_bytes()) == table:
        print(f"{TABLE.name} is up to date")
    elif options.check:
        sys.exit(f"gamedata: {TABLE.name} is out of date; run python -m tools.gamedata")
    else:
        TABLE.parent.mkdir(parents=True, exist_ok=True)
        TABLE.write_bytes(gzip.compress(table, mtime=0))
        print(f"wrote {TABLE.name}, {TABLE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
