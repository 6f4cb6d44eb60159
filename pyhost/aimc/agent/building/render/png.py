"""Writes pictures of up to 256 colours."""

import base64
import struct
import zlib

import numpy as np
from numpy.typing import NDArray

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED = 3


def encode(pixels: NDArray[np.uint8], colours: NDArray[np.uint8]) -> str:
    """In base64. `pixels` has rows of indexes in `colours`, which has rows of red, green and blue."""
    high, wide = pixels.shape
    # Each row starts with the number of its filter, and 0 is none.
    rows = np.pad(pixels, ((0, 0), (1, 0)))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", wide, high, 8, _INDEXED, 0, 0, 0),
        b"PLTE": colours.tobytes(),
        b"IDAT": zlib.compress(rows.tobytes()),
        b"IEND": b"",
    }
    body = (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
    return base64.b64encode(_SIGNATURE + b"".join(body)).decode()
