"""What a cell holds: how wide its text is, and the style that SGR parameters give it."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pyte.screens import Char

# A colour is a number in a string, as pyte's cells hold strings: the default, a palette index, or RGB + 0xRRGGBB.
DEFAULT = "-1"
RGB = 1 << 24
BLANK = Char(" ", DEFAULT, DEFAULT)

JOINER = "\u200d"
EMOJI_STYLE = "\ufe0f"

# pyte has no field for dim, and nothing here blinks, so `blink` holds it.
_SWITCHES = {1: "bold", 2: "blink", 3: "italics", 4: "underscore", 7: "reverse", 9: "strikethrough"}


def flags(cell: Char) -> int:
    """From the lowest bit: bold, dim, italic, underline, reverse, strikethrough."""
    return sum(getattr(cell, name) << bit for bit, name in enumerate(_SWITCHES.values()))


@lru_cache(maxsize=4096)
def width(character: str) -> int:
    """As the C library counts it, and so tmux. pyte's own count differs for skin tones, flags and vowel signs."""
    silent = unicodedata.category(character) in ("Mn", "Me", "Cf") and character != "\xad"
    if silent or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def completes_emoji(text: str, character: str) -> bool:
    """Whether a terminal that knows emoji puts both in one wide cell."""
    if "\U0001f1e6" <= character <= "\U0001f1ff":
        return len(text) == 1 and "\U0001f1e6" <= text <= "\U0001f1ff"
    return character == EMOJI_STYLE or ("\U0001f3fb" <= character <= "\U0001f3ff" and text >= "\u261d")


class _Styled(dict[str, Char]):
    def __init__(self, style: Char) -> None:
        self._style = style

    def __missing__(self, text: str) -> Char:
        cell = self._style._replace(data=text)
        return self.setdefault(text, cell) if text.isascii() else cell


styled = lru_cache(maxsize=256)(_Styled)
"""For a style, the cell of each text. Shared cells are quick to make and to compare."""


@lru_cache(maxsize=1024)
def restyled(style: Char, parameters: Sequence[int]) -> Char:
    changes = style._asdict()
    codes = iter(parameters)
    for code in codes:
        layer = "fg" if code // 10 in (3, 9) else "bg"
        if code == 0:
            changes = BLANK._asdict()
        elif code in _SWITCHES:
            changes[_SWITCHES[code]] = True
        elif code == 22:
            changes.update(bold=False, blink=False)
        elif code > 22 and code - 20 in _SWITCHES:
            changes[_SWITCHES[code - 20]] = False
        elif code in (38, 48):
            changes[layer] = _colour(codes)
        elif code == 58:
            _colour(codes)  # of underlines, which are drawn in the text's
        elif code in (39, 49):
            changes[layer] = DEFAULT
        elif code // 10 in (3, 4, 9, 10) and code % 10 < 8:
            changes[layer] = str(code % 10 + (8 if code >= 90 else 0))
    return Char(**changes)


def _colour(codes: Iterator[int]) -> str:
    if next(codes, 0) == 2:
        return str(RGB + sum(min(next(codes, 0), 255) << shift for shift in (16, 8, 0)))
    return str(min(next(codes, 0), 255))
