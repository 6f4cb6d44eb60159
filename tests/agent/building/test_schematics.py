import gzip
import json
import os
import random
import struct
from itertools import product

import pytest

from aimc.agent.building.cells.pattern import Pattern
from aimc.agent.building.files import nbt, schematics
from aimc.support.errors import BadInput
from tests.support.plans import cells_of, plan_of
from tests.support.schematic_files import packed, region, sponge, structure

SIZE = 5, 6, 7
# Over 128 kinds, so that a number takes two bytes in a .schem.
CELLS = {
    pos: f"note_block[instrument={('harp', 'bass', 'bell', 'flute', 'hat', 'snare')[index % 6]},note={index // 6 % 25}]"
    for index, pos in enumerate(product(*map(range, SIZE)))
}
FEW = {pos: text.replace("note=", "note=1")[: text.index("note=") + 6] + "]" for pos, text in CELLS.items()}
FILES = {
    "two.schem": sponge(CELLS, SIZE, 2),
    "three.schem": sponge(CELLS, SIZE, 3),
    "one.litematic": {"Regions": {"a": region(CELLS, (9, 9, 9), (-5, 6, -7))}},
    "game.nbt": structure(CELLS, SIZE),
}


def schematic(name="it.schem", **more):
    return {"shape": "schematic", "file": name, "at": [0, 0, 0], **more}


@pytest.fixture
def load(catalog, tmp_path):
    def load(content, **more):
        (tmp_path / "it.schem").write_bytes(content if isinstance(content, bytes) else packed(content))
        return cells_of(schematic(**more), catalog=catalog, folder=tmp_path)

    return load


@pytest.mark.parametrize("name", FILES)
def test_each_format_loads(load, name):
    assert load(FILES[name]) == CELLS


def test_a_litematics_numbers_run_on_from_one_long_into_the_next(load):
    assert len(set(FEW.values())) == 6, "with air, that takes three bits"
    assert load({"Regions": {"a": region(FEW, (0, 0, 0), SIZE)}}) == FEW


def test_regions_lie_where_their_positions_and_negative_sizes_say(load):
    regions = {
        "a": region({(0, 0, 0): "stone", (1, 0, 0): "dirt"}, (0, 0, 0), (2, 1, 1)),
        "b": region({(0, 0, 0): "glass"}, (0, 0, 0), (-3, -2, 1)),
    }
    blocks = {pos: text for pos, text in load({"Regions": regions}).items() if text != "air"}
    assert blocks == {(2, 1, 0): "stone", (3, 1, 0): "dirt", (0, 0, 0): "glass"}


def test_a_schematic_turns_within_its_whole_box(load):
    file = sponge({(0, 0, 0): "ladder[facing=south]"}, (3, 1, 2), 2)
    assert load(file, rotate=90, air=False) == {(1, 0, 0): "ladder[facing=west]"}
    assert len(load(file)) == 6


def test_other_releases_blocks_are_renamed_noted_or_swapped(load, catalog, tmp_path):
    old = structure({(0, 0, 0): "grass", (1, 0, 0): "cauldron[level=2]", (2, 0, 0): "structure_void"}, (4, 1, 1))
    assert load(old) == {(0, 0, 0): "short_grass", (1, 0, 0): "cauldron"}
    assert plan_of(schematic("it"), catalog=catalog, folder=tmp_path).notes == ["cauldron has its default level"]
    new = sponge({(0, 0, 0): "pale_oak_log[axis=x]"}, (1, 1, 1), 3)
    assert load(new) == {}
    plan = plan_of(schematic("it"), catalog=catalog, folder=tmp_path)
    assert (plan.report()["leftOut"], "1 pale_oak_log" in plan.remark()) == ({"pale_oak_log": 1}, True)
    assert load(new, replace={"pale_oak_log": "birch_log"}) == {(0, 0, 0): "birch_log[axis=x]"}


@pytest.mark.parametrize(
    ("old", "new"), [("grass_path", "dirt_path"), ("flowing_lava", "lava"), ("iron_chain", "chain")]
)
def test_a_renamed_block_is_translated(load, old, new):
    assert load(sponge({(0, 0, 0): old}, (1, 1, 1), 2)) == {(0, 0, 0): new}


def test_numbered_blocks_are_translated(load):
    blocks, data = bytes([53, 64, 175, 44, 85, 64, 175, 253]), bytes([6, 1, 1, 0, 0, 9, 8, 0])
    cells = load({"Blocks": blocks, "Data": data, "Width": 4, "Height": 2, "Length": 1})
    assert [cells.get((x, y, 0)) for x in range(4) for y in range(2)] == [
        "oak_stairs[facing=south,half=top]", "oak_fence",
        "oak_door[facing=south,half=lower,hinge=right,open=false]",
        "oak_door[facing=south,half=upper,hinge=right,open=false]",
        "lilac[half=lower]", "lilac[half=upper]", "smooth_stone_slab[type=bottom]", None,
    ]  # fmt: skip


def test_what_people_have_saved_loads_whole(shared, catalog):
    files = [file for file in (shared / "schematics").iterdir() if file.suffix in schematics.SUFFIXES]
    plans = [plan_of(schematic(file.name), catalog=catalog, folder=file.parent) for file in files]
    assert [plan.left_out for plan in plans] == [{}] * 6
    assert max(len(plan.drawing) for plan in plans) > 1_000_000, "air does not count towards the limit"


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: b"", "empty"),
        (lambda: b"hello", "not an NBT file"),
        (lambda: packed(FILES["two.schem"])[:-30], "cut off"),
        (lambda: gzip.decompress(packed(FILES["game.nbt"]))[:-30], "cut off"),
        (lambda: FILES["two.schem"] | {"Height": 7}, "210 blocks, and its size calls for 245"),
        (lambda: FILES["two.schem"] | {"Palette": {"minecraft:air": 0}}, "not in its palette"),
        (lambda: FILES["two.schem"] | {"Version": 4}, "version `4`"),
        (lambda: FILES["two.schem"] | {"Width": 30_000}, "too large"),
        (lambda: FILES["game.nbt"] | {"size": [1, 1, 1]}, "outside its size"),
        (lambda: {"Blocks": b"\1", "Width": 1}, "lacks the tag 'Height'"),
        (lambda: bytes(schematics.MAX_FILE + 1), "limit for a file is 16 MB"),
        (lambda: gzip.compress(bytes(nbt.MAX_UNPACKED + 1), 1), "decompression bomb"),
        (lambda: b"\x0a\0\0\x09\0\0\x0a" + struct.pack(">i", 2**31 - 1), "1,000,000 tags"),
        (lambda: b"\x0a\0\0" + b"\x01\0\0\0" * 40_000, "32,768 tags"),
        (lambda: b"\x0a\0\0" * 2000, "nested deeper"),
    ],
)
def test_a_bad_file_is_refused_by_name(load, make, says):
    with pytest.raises(BadInput, match=rf"shapes\[0\].file: `it.schem` .*{says}"):
        load(make())


@pytest.mark.parametrize("name", FILES)
def test_damage_is_never_a_crash(load, name):
    small = {(0, 0, 0): "stone", (1, 0, 0): "ladder[facing=south]"}
    root = {"two.schem": sponge(small, (2, 1, 1), 2), "three.schem": sponge(small, (2, 1, 1), 3)}.get(name)
    root = root or (
        structure(small, (2, 1, 1)) if "nbt" in name else {"Regions": {"a": region(small, (0, 0, 0), (2, 1, 1))}}
    )
    data, chance, refused = gzip.decompress(packed(root)), random.Random(1), 0
    for place in range(len(data)):
        try:
            load(data[:place] + bytes([chance.choice((0, 1, 3, 7, 8, 9, 10, 12, 128, 255))]) + data[place + 1 :])
        except BadInput:
            refused += 1
    assert refused > len(data) / 2


def test_a_pattern_survives_being_saved_for_a_resume():
    [pattern] = schematics.decode(packed(FILES["game.nbt"])).patterns
    restored = Pattern.restored(json.loads(json.dumps(pattern.saved())))
    assert (restored.grid.tolist(), restored.texts) == (pattern.grid.tolist(), pattern.texts)


def test_there_is_no_way_out_of_the_folder(tmp_path):
    folder, secret = tmp_path / "schematics", tmp_path / "secret.nbt"
    (folder / "houses").mkdir(parents=True)
    for path in (secret, folder / "houses" / "hut.nbt"):
        path.write_bytes(packed(FILES["game.nbt"]))
    (folder / "link.nbt").symlink_to(secret)
    (folder / "up").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe.nbt")
    assert cells_of(schematic("houses/hut"), folder=folder) == CELLS
    for name in (str(secret), "../secret.nbt", "..\\secret.nbt", "houses/../../secret", "link", "up/secret", "C:x"):
        with pytest.raises(BadInput, match="outside the schematics folder"):
            plan_of(schematic(name), folder=folder)
    with pytest.raises(BadInput, match="is not in the schematics folder"):
        plan_of(schematic("pipe.nbt"), folder=folder)
