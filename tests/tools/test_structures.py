import gzip

from tools import structures


def test_the_committed_room_is_what_the_script_writes() -> None:
    assert gzip.decompress(structures.ROOM.read_bytes()) == structures.room()


def test_tags_are_encoded_as_the_game_reads_them() -> None:
    encoded = structures.named("", {"a": [1], "b": "é", "c": []})
    assert encoded.hex(" ") == (
        "0a 00 00 09 00 01 61 03 00 00 00 01 00 00 00 01 08 00 01 62 00 02 c3 a9 09 00 01 63 00 00 00 00 00 00"
    )
