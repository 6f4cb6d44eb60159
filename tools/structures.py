"""Writes the structure that the mod's game tests run in. Run `python3 tools/structures.py` after changing it."""

import gzip
import struct
from itertools import product
from pathlib import Path

ROOM = Path(__file__).resolve().parents[1] / "neoforge-mod/game/src/main/resources/data/aimc/structure/room.nbt"
DATA_VERSION = 3955  # Minecraft 1.21.1
WIDTH, HEIGHT = 9, 6

Tag = int | str | list["Tag"] | dict[str, "Tag"]
END = 0
KINDS = {int: 3, str: 8, list: 9, dict: 10}


def payload(tag: Tag) -> bytes:
    """A tag in the game's NBT format, without its kind or name."""
    if isinstance(tag, int):
        return struct.pack(">i", tag)
    if isinstance(tag, str):
        return struct.pack(">H", len(tag.encode())) + tag.encode()
    if isinstance(tag, list):
        return struct.pack(">bi", KINDS[type(tag[0])] if tag else END, len(tag)) + b"".join(map(payload, tag))
    return b"".join(named(name, value) for name, value in tag.items()) + bytes([END])


def named(name: str, tag: Tag) -> bytes:
    return bytes([KINDS[type(tag)]]) + payload(name) + payload(tag)


def room() -> bytes:
    """A stone floor. The game clears the space above it, and walls it in."""
    structure: Tag = {
        "DataVersion": DATA_VERSION,
        "size": [WIDTH, HEIGHT, WIDTH],
        "palette": [{"Name": "minecraft:stone"}],
        "blocks": [{"pos": [x, 0, z], "state": 0} for x, z in product(range(WIDTH), repeat=2)],
        "entities": [],
    }
    return named("", structure)


if __name__ == "__main__":
    ROOM.write_bytes(gzip.compress(room(), mtime=0))
