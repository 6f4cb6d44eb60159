"""Each parser gives a value or its own error, whatever it is fed."""

import gzip
import struct
from contextlib import suppress

import pytest

from aimc.agent.building.cells.block_text import BlockText
from aimc.remote.rcon.protocol import COMMAND, LOGIN, Protocol
from aimc.support.errors import BadInput, Refused
from tests.support.mutator import NUMBERS, Mutator
from tests.support.plans import plan_of
from tests.support.rcon import packet
from tests.support.schematic_files import packed, region, sponge, structure

CELLS = {(0, 0, 0): "stone", (1, 0, 1): "oak_stairs[facing=east,half=top]", (1, 1, 0): "oak_door[half=lower]"}
SHAPE = {"shape": "schematic", "file": "it", "at": [0, 0, 0], "rotate": 90}
SCHEMATICS = [
    sponge(CELLS, (2, 2, 2), 2), sponge(CELLS, (2, 2, 2), 3), structure(CELLS, (2, 2, 2)),
    {"Regions": {"a": region(CELLS, (0, 0, 0), (2, 2, 2)), "b": region(CELLS, (3, 0, 0), (-2, 2, -2))}},
]


@pytest.mark.parametrize("known", [True, False])
def test_block_states(catalog, known):
    mutator, catalog, read = Mutator(), catalog if known else None, 0
    for text in mutator.rounds(100, [*CELLS.values(), 'minecraft:oak_log[ axis = "x" ]']):
        with suppress(BadInput):
            block = BlockText.parse(catalog, mutator.sequence(text))
            assert BlockText.parse(catalog, str(block)) == block
            assert set(str(block)) <= set("abcdefghijklmnopqrstuvwxyz0123456789_.-/:[]=,")
            read += 1
    assert read


@pytest.mark.parametrize("level", ["tags", "bytes", "packed"])
def test_schematics(catalog, tmp_path, level):
    mutator, refused = Mutator([*NUMBERS, "", "a", "a[", b"", b"\xff", [], {}, [[]], [{}], {"a": 1}, ["a"] * 3]), 0
    spoil = {
        "tags": lambda root: packed(mutator.tree(root)),
        "bytes": lambda root: mutator.sequence(gzip.decompress(packed(root))),
        "packed": lambda root: mutator.sequence(packed(root)),
    }[level]
    for root in mutator.rounds(150, SCHEMATICS):
        try:
            (tmp_path / "it.schem").write_bytes(spoil(root))
        except (UnicodeError, struct.error):
            continue  # NBT cannot hold that
        try:
            plan_of(SHAPE, catalog=catalog, folder=tmp_path)
        except BadInput:
            refused += 1
    assert refused


def test_rcon_replies():
    mutator, outcomes = Mutator(), set()
    streams = [(LOGIN, packet(1, 2)), (COMMAND, packet(1, 0, "é".encode() * 9) * 2 + packet(2, 0, b"Unknown"))]
    for kind, stream in mutator.rounds(1000, streams):
        protocol, spoiled, size = Protocol(), mutator.sequence(stream), mutator.randint(1, 40)
        protocol.request(kind, "list")
        try:
            for start in range(0, len(spoiled) + size, size):
                if protocol.reply is None:
                    protocol.receive(spoiled[start : start + size])
            outcomes.add(type(protocol.reply))
        except Refused as refusal:
            outcomes.add(refusal.reason)
    assert outcomes == {str, "not_rcon", "connection_closed", "wrong_password"}
