"""A cube of blocks as a palette and layers of characters, small enough for a model to read."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_letters, digits
from typing import Any

from aimc.game.world.content.catalog import HIDDEN, NOT_LOADED, Catalog

AIR = "minecraft:air"
SYMBOLS = ascii_letters + digits + "!$%&+-/;<=>@^|~"
OTHER = "*"
PALETTE_CHARACTERS = 2500

_UNSEEN = {HIDDEN: "hidden", NOT_LOADED: "not loaded"}
_FIXED = {AIR: ".", _UNSEEN[HIDDEN]: "#", _UNSEEN[NOT_LOADED]: "?"}


def draw(catalog: Catalog, centre: Sequence[int], radius: int, states: Sequence[int], *, air: bool) -> dict[str, Any]:
    """`states` has x fastest, then z, then y. With `air`, each kind of air is named and counted like any block."""
    names = _names(catalog, set(states), air=air, properties=True)
    distinct = set(names.values())
    simplified = len(distinct) > len(SYMBOLS) or sum(map(len, distinct)) > PALETTE_CHARACTERS
    if simplified:
        names = _names(catalog, set(states), air=air, properties=False)
    counts = Counter(names[state] for state in states)
    blocks = [name for name, _ in counts.most_common() if name not in _FIXED]
    symbols = _FIXED | dict(zip(blocks, SYMBOLS, strict=False))
    palette = {symbol: name for name, symbol in symbols.items() if name in counts}
    notes = ["too many block states to list, so properties are left out"] if simplified else []
    if rare := blocks[len(SYMBOLS) :]:
        palette[OTHER] = "other"
        notes.append(f"the {len(rare)} rarest kinds of block share `{OTHER}`; use a smaller r to tell them apart")

    side = 2 * radius + 1
    cells = "".join(symbols.get(names[state], OTHER) for state in states)
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    x, y, z = (axis - radius for axis in centre)
    return {
        "from": [x, y, z],
        "to": [axis + radius for axis in centre],
        "layout": f"each layer is one y; its rows run south from z={z}; a row's characters run east from x={x}",
        "palette": palette,
        "counts": {symbol: cells.count(symbol) for symbol, name in palette.items() if air or name != AIR},
        "layers": [{"y": y + level, "rows": rows[level * side : (level + 1) * side]} for level in range(side)],
        **({"note": "; ".join(notes)} if notes else {}),
    }


def _names(catalog: Catalog, states: set[int], *, air: bool, properties: bool) -> dict[int, str]:
    names = dict(_UNSEEN)
    for state in map(catalog.state, states - _UNSEEN.keys()):
        if "air" in state.facts.traits and not air:
            names[state.id] = AIR
        else:
            names[state.id] = str(state) if properties else state.block
    return names
