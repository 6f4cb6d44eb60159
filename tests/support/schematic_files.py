"""Writes schematics by the formats' descriptions, with none of the host's code."""

import gzip
import struct
from array import array
from itertools import product

_TYPES = {int: 3, bytes: 7, str: 8, list: 9, dict: 10, array: 12}


def _payload(value):
    if isinstance(value, int):
        return struct.pack(">i", value)
    if isinstance(value, str):
        return struct.pack(">H", len(value)) + value.encode()
    if isinstance(value, dict):
        return (
            b"".join(bytes([_TYPES[type(each)]]) + _payload(key) + _payload(each) for key, each in value.items())
            + b"\0"
        )
    length = struct.pack(">i", len(value))
    if isinstance(value, list):
        return bytes([_TYPES[type(value[0])] if value else 0]) + length + b"".join(map(_payload, value))
    return length + (value if isinstance(value, bytes) else struct.pack(f">{len(value)}Q", *value))


def packed(root):
    return gzip.compress(b"\x0a\0\0" + _payload(root))


def _indexed(cells, size):
    """The palette, and each cell's index with x fastest, then z, then y."""
    blocks = [cells.get((x, y, z), "air") for y, z, x in product(range(size[1]), range(size[2]), range(size[0]))]
    palette = list(dict.fromkeys(["air", *blocks]))
    return palette, list(map(palette.index, blocks))


def _state(text):
    name, _, listed = text.rstrip("]").partition("[")
    return {"Name": f"minecraft:{name}", "Properties": dict(pair.split("=") for pair in listed.split(",") if pair)}


def sponge(cells, size, version):
    palette, indexes = _indexed(cells, size)
    ids = {f"minecraft:{text}": index for index, text in enumerate(palette)}
    data = b"".join(bytes([index] if index < 128 else [index & 127 | 128, index >> 7]) for index in indexes)
    head = {"Version": version, "Width": size[0], "Height": size[1], "Length": size[2]}
    if version == 3:
        return {"Schematic": head | {"Blocks": {"Palette": ids, "Data": data}}}
    return head | {"Palette": ids, "BlockData": data}


def region(cells, position, size):
    """Of a .litematic. `cells` count from its lowest corner."""
    palette, indexes = _indexed(cells, list(map(abs, size)))
    bits = max(2, (len(palette) - 1).bit_length())
    number = sum(index << bits * place for place, index in enumerate(indexes))
    return {
        "Position": dict(zip("xyz", position, strict=True)),
        "Size": dict(zip("xyz", size, strict=True)),
        "BlockStatePalette": list(map(_state, palette)),
        "BlockStates": array("Q", [number >> at & 2**64 - 1 for at in range(0, bits * len(indexes), 64)]),
    }


def structure(cells, size):
    palette = list(dict.fromkeys(cells.values()))
    blocks = [{"pos": list(pos), "state": palette.index(text)} for pos, text in cells.items()]
    return {"size": list(size), "palette": list(map(_state, palette)), "blocks": blocks}
