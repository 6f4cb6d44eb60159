"""Reads the game's binary format from files that cannot be trusted."""

import struct
import zlib
from typing import Any

import numpy as np

MAX_UNPACKED = 32 << 20
MAX_TAGS = 1_000_000
MAX_ENTRIES = 32_768
MAX_DEPTH = 64

_END, _STRING, _LIST, _COMPOUND = 0, 8, 9, 10
_NUMBERS = {kind: struct.Struct(f">{code}") for kind, code in enumerate("bhiqfd", start=1)}
_ARRAYS: dict[int, np.dtype[Any]] = {7: np.dtype("u1"), 11: np.dtype(">i4"), 12: np.dtype(">u8")}
_LENGTH, _SHORT_LENGTH = struct.Struct(">I"), struct.Struct(">H")
_GZIP = b"\x1f\x8b"


class BadFile(Exception):
    """Its text follows the file's name in a sentence."""


def read(packed: bytes) -> dict[str, Any]:
    """The root compound, with arrays as numpy's. Raises BadFile."""
    data = _unpack(packed) if packed.startswith(_GZIP) else packed
    if not data.startswith(bytes([_COMPOUND])):
        raise BadFile("is not an NBT file of the Java edition" if len(data) > 1 else "is empty or cut off")
    reader = _Reader(data)
    try:
        reader.take(1)
        reader.text()
        return reader.compound(0)
    except (struct.error, IndexError):
        raise BadFile("is cut off: its data ends too soon") from None


def _unpack(packed: bytes) -> bytes:
    stream = zlib.decompressobj(16 + zlib.MAX_WBITS)
    try:
        data = stream.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise BadFile("is damaged: it cannot be decompressed") from None
    if len(data) > MAX_UNPACKED:
        raise BadFile(f"is too large, or a decompression bomb: it unpacks past the limit of {MAX_UNPACKED >> 20} MB")
    if not stream.eof:
        raise BadFile("is cut off: its compressed data ends too soon")
    return data


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0
        self._tags = 0

    def take(self, size: int) -> bytes:
        self._at += size
        if self._at > len(self._data):
            raise IndexError
        return self._data[self._at - size : self._at]

    def text(self) -> str:
        return self.take(self._number(_SHORT_LENGTH)).decode(errors="replace")

    def compound(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for _ in range(MAX_ENTRIES + 1):
            if (kind := self.take(1)[0]) == _END:
                return entries
            self._count(1)
            name = self.text()
            entries[name] = self._value(kind, depth + 1)
        raise BadFile(f"is too large: a compound has more than the limit of {MAX_ENTRIES:,} tags")

    def _value(self, kind: int, depth: int) -> Any:
        if kind in _NUMBERS:
            return self._number(_NUMBERS[kind])
        if depth > MAX_DEPTH:
            raise BadFile(f"is nested deeper than the limit of {MAX_DEPTH}")
        if kind == _COMPOUND:
            return self.compound(depth)
        if kind == _LIST:
            return self._list(depth)
        if kind == _STRING:
            return self.text()
        if kind in _ARRAYS:
            return np.frombuffer(self.take(self._number(_LENGTH) * _ARRAYS[kind].itemsize), _ARRAYS[kind])
        raise BadFile(f"is damaged: it has a tag of the unknown type {kind}")

    def _list(self, depth: int) -> list[Any]:
        kind, length = self.take(1)[0], self._number(_LENGTH)
        if kind in _NUMBERS:
            # A position costs no more than any other tag.
            self._count(max(length - 3, 0))
            return [number for (number,) in _NUMBERS[kind].iter_unpack(self.take(length * _NUMBERS[kind].size))]
        self._count(length)
        return [self._value(kind, depth + 1) for _ in range(length)]

    def _number(self, layout: struct.Struct) -> Any:
        (number,) = layout.unpack_from(self._data, self._at)
        self._at += layout.size
        return number

    def _count(self, tags: int) -> None:
        self._tags += tags
        if self._tags > MAX_TAGS:
            raise BadFile(f"is too large: it has more than the limit of {MAX_TAGS:,} tags")
