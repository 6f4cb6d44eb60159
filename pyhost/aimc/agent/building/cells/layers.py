"""A region as horizontal layers of characters, there and back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, count
from string import ascii_letters, digits
from typing import Any

import numpy as np

from aimc.agent.building.cells.block_text import AIR
from aimc.agent.building.cells.pattern import Pattern
from aimc.game.world.geometry import Pos
from aimc.support.errors import BadInput
from aimc.support.text import quote

CLEAR = "."
UNSEEN = "?"

_FIXED = {CLEAR: AIR, UNSEEN: None}
_NO_BLOCK = ("not seen", "not loaded", "hidden")
"""As the palettes of `read_region` and `get_blocks` have them."""
_SIGNS = "!$%&+-/;<=>@^|~*:_"


def write(pattern: Pattern, corner: Pos) -> dict[str, Any]:
    """The fields of a `layers` shape, and how many cells each character has."""
    counts = np.bincount(pattern.grid.ravel(), minlength=len(pattern.texts))
    symbols: dict[str | None, str] = {text: symbol for symbol, text in _FIXED.items()}
    totals: dict[str, int] = {}
    fresh = _symbols()
    for index in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        text = pattern.texts[index]
        symbols[text] = symbols.get(text) or next(fresh)
        totals[symbols[text]] = totals.get(symbols[text], 0) + int(counts[index])
    cells = np.array([symbols.get(text, UNSEEN) for text in pattern.texts])[pattern.grid].transpose(1, 2, 0).tolist()
    return {
        "shape": "layers",
        "from": list(corner),
        "palette": {symbol: text for text, symbol in symbols.items() if symbol not in _FIXED},
        "layers": [{"y": corner[1] + up, "rows": list(map("".join, rows))} for up, rows in enumerate(cells)],
        "counts": totals,
    }


def _symbols() -> Iterator[str]:
    return chain(ascii_letters, digits, _SIGNS, filter(str.isalpha, map(chr, count(ord("À")))))


def read(layers: Sequence[object], palette: Mapping[str, str], reserve: Callable[[Sequence[int]], None]) -> Pattern:
    """Raises BadInput. `reserve` is told its size before it is made."""
    meanings = _meanings(palette)
    levels = _levels(layers)
    first = next(iter(levels.values()))[1]
    lowest = min(levels)
    size = len(first[0]), max(levels) - lowest + 1, len(first)
    reserve(size)
    indexes = {symbol: index for index, symbol in enumerate(meanings)}
    grid = np.full(size, indexes[UNSEEN], np.int32)
    for y, (field, rows) in levels.items():
        if len(rows) != len(first):
            raise BadInput(field, f"has {len(rows)} rows, and the first layer has {len(first)}")
        for z, row in enumerate(rows):
            if len(row) != size[0]:
                raise BadInput(f"{field}[{z}]", f"has {len(row)} characters, and the first row has {size[0]}")
            if strange := set(row) - indexes.keys():
                advice = f"`{CLEAR}` clears a cell, and `{UNSEEN}` leaves it alone"
                raise BadInput(f"{field}[{z}]", f"has {min(strange)!r}, which is not in the palette; {advice}")
        layer = np.array([indexes[symbol] for row in rows for symbol in row], np.int32)
        grid[:, y - lowest, :] = layer.reshape(size[2], size[0]).T
    return Pattern(grid, list(meanings.values()))


def _meanings(palette: Mapping[str, str]) -> dict[str, str | None]:
    meanings = dict(_FIXED)
    for symbol, text in palette.items():
        meaning = None if text in _NO_BLOCK else AIR if text == "air" else text
        if len(symbol) != 1 or not symbol.isprintable():
            raise BadInput("palette", f"each key must be one character, not {quote(symbol)}")
        if meanings.setdefault(symbol, meaning) != meaning:
            raise BadInput("palette", f"`{CLEAR}` is always air and `{UNSEEN}` leaves alone; use another character")
        if meaning == "":
            raise BadInput(f"palette.{symbol}", "must name a block")
    return meanings


def _levels(layers: Sequence[object]) -> dict[int, tuple[str, list[str]]]:
    """Each layer's field and rows, by its own `y` or else by its place in the list."""
    levels: dict[int, tuple[str, list[str]]] = {}
    for index, layer in enumerate(layers):
        field, rows, y = f"layers[{index}]", layer, next(reversed(levels), -1) + 1
        if isinstance(layer, dict) and layer.keys() <= {"y", "rows"}:
            rows, y = layer.get("rows"), layer.get("y", y)
        if not (isinstance(rows, list) and rows and all(isinstance(row, str) and row for row in rows)):
            raise BadInput(field, f'must be a list of rows such as ["aa.", "a.a"], not {quote(layer)}')
        if not isinstance(y, int) or y in levels or abs(y) > 1 << 20:
            raise BadInput(f"{field}.y", f"must be a height that no other layer has, not {quote(y)}")
        levels[y] = field, rows
    if not levels:
        raise BadInput("layers", "must have at least one layer")
    return levels
