"""Draws the agent's skin, a 64x64 picture in the player's layout. Run `python3 tools/skin.py` after a change."""

import struct
import zlib
from pathlib import Path

TARGET = Path(__file__).parents[1] / "neoforge-mod/game/src/main/resources/assets/aimc/textures/entity/agent.png"
SIZE = 64
COLOURS = {
    ".": "00000000",
    "W": "f4f1e8ff",  # shell
    "w": "d6d2c6ff",  # its shade
    "G": "8b94a1ff",  # metal
    "g": "4b5361ff",  # joints
    "K": "1b2533ff",  # screen
    "C": "6ff2f0ff",  # light
    "c": "2fb3c0ff",
    "O": "f59a3cff",  # trim
    "o": "cc7426ff",
    "P": "ff8fa3ff",
}
FACE = "WWWOOWWW wKKKKKKw KKCKKCKK KKCKKCKK KPKKKKPK KKcKKcKK wKKccKKw WWWWWWWW"
TEMPLE = "WWWWWWWW WWWWWWWW WWWooWWW WWoOOoWW WWoOOoWW WWWooWWW WWWWWWWW wwwwwwww"
EAR = "........ ........ ...OO... ..OCCO.. ..OCCO.. ...OO... ........ ........"
NAPE = "WWWOOWWW WWWOOWWW WWWOOWWW WWWWWWWW WWGGGGWW WWWWWWWW WWGGGGWW wwwwwwww"
CHEST = "OOggggOO WOOOOOOW WWWWOoWW WWWWWoWW WWPWPWWW WPPPPPWW WWPPPWWW WWWPWWWW wWWWWWWw gggCCggg GGGGGGGG wWWWWWWw"
BACK = "OOOOOOOO WWWWWWWW WGGGGGGW WGKKKKGW WGCCCCGW WGCCCCGW WGccccGW WGGGGGGW wWWWWWWw gggggggg GGGGGGGG wWWWWWWw"
FLANK = "OOOO WWWW WWWW WWWW WGGW WWWW WGGW WWWW wwww gggg GGGG wwww"
ARM = "OOOO OOOO oooo WWWW wwww gggg WWWW WWWW WCCW wwww GGGG GggG"
LEG = "WWWW WWWW WWWW wwww gGGg gGGg WWWW WWWW wwww OOOO OOOO gggg"

Canvas = list[list[str]]


def paint(canvas: Canvas, x: int, y: int, picture: str) -> None:
    for down, row in enumerate(picture.split()):
        canvas[y + down][x : x + len(row)] = row


def box(canvas: Canvas, x: int, y: int, front: str, side: str, back: str, top: str, bottom: str) -> None:
    """Unfolds a box as the game does. `top` and `bottom` are one row each, which is repeated."""
    width, depth = front.index(" "), side.index(" ")
    paint(canvas, x + depth, y, f"{top}{bottom} " * depth)
    for offset, picture in [(0, side), (depth, front), (depth + width, side), (2 * depth + width, back)]:
        paint(canvas, x + offset, y + depth, picture)


def draw() -> Canvas:
    canvas = [["."] * SIZE for _ in range(SIZE)]
    box(canvas, 0, 0, FACE, TEMPLE, NAPE, "WWWOOWWW", "wwggggww")
    # The hat layer stands a little off the head.
    paint(canvas, 32, 8, EAR)
    paint(canvas, 48, 8, EAR)
    box(canvas, 16, 16, CHEST, FLANK, BACK, "OOggggOO", "gggggggg")
    for x, y in [(40, 16), (32, 48)]:
        box(canvas, x, y, ARM, ARM, ARM, "OOOO", "GGGG")
    for x, y in [(0, 16), (16, 48)]:
        box(canvas, x, y, LEG, LEG, LEG, "gggg", "gggg")
    return canvas


def png(canvas: Canvas) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", len(canvas[0]), len(canvas), 8, 6, 0, 0, 0)  # 8-bit RGBA
    rows = b"".join(b"\0" + bytes.fromhex("".join(COLOURS[pixel] for pixel in row)) for row in canvas)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")


if __name__ == "__main__":
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    TARGET.write_bytes(png(draw()))
