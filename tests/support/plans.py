"""Plans from shapes as a caller sends them."""

import base64
import zlib

import numpy as np

from aimc.agent.building.plan.composition import Sources, compose
from aimc.agent.commands.shapes.shape_list import parse_shapes
from aimc.game.world.content.names import short


def box(one, other, block, **more):
    return {"shape": "box", "from": list(one), "to": list(other), "block": block, **more}


def cell(pos, block, **more):
    return box(pos, pos, block, **more)


def plan_of(*shapes, catalog=None, folder=None):
    return compose(parse_shapes(list(shapes)), Sources(catalog, folder))


def cells_of(*shapes, **sources):
    """Each cell's block, without `minecraft:`."""
    drawing = plan_of(*shapes, **sources).drawing
    cells = {pos: short(str(block)) for pos, block in drawing.cells().items()}
    assert len(cells) == len(drawing), "a cell is there twice"
    return cells


def rgb_of(picture):
    """Rows of 0xRRGGBB, from a PNG in base64 that has a palette and no filters."""
    data, chunks = base64.b64decode(picture), {}
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    at = 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        assert zlib.crc32(data[at + 4 : end]) == int.from_bytes(data[end : end + 4])
        chunks[data[at + 4 : at + 8]], at = data[at + 8 : end], end + 4
    colours = np.frombuffer(chunks[b"PLTE"], np.uint8).reshape(-1, 3) @ (1 << 16, 1 << 8, 1)
    rows = np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(int.from_bytes(chunks[b"IHDR"][4:8]), -1)
    return colours[rows[:, 1:]]
