"""Lays a plan's entries over one another, and keeps doors, beds and tall plants whole."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aimc.agent.building.cells.block_text import AIR, BlockText
from aimc.agent.building.cells.drawing import (
    MAX_SPAN,
    Drawing,
    Ints,
    Mask,
    box_of,
    keys_in,
    last_of_each,
    positions,
    require_size,
    size_of,
)
from aimc.game.world.content import names
from aimc.game.world.geometry import UP, Pos, Zone, shifted, spelled
from aimc.support.errors import BadInput

HEADINGS: dict[str, Pos] = {"north": (0, 0, -1), "east": (1, 0, 0), "south": (0, 0, 1), "west": (-1, 0, 0)}

MAX_HALVES = 20_000
MAX_PASSES = 16

_HALVES = {"half": ("lower", "upper"), "part": ("foot", "head")}


@dataclass(frozen=True)
class Overlay:
    drawing: Drawing
    contested: int
    """Cells that more than one entry gave."""
    drawn: list[int]
    """How many cells each entry gave."""
    lost: list[int]
    """How many of them it did not keep."""


@dataclass(frozen=True)
class Half:
    """One cell of a block that takes two. `onward` leads from the first of them to the second."""

    property: str
    is_first: bool
    onward: Pos

    @classmethod
    def of(cls, block: BlockText) -> "Half | None":
        properties = block.properties
        for name, values in _HALVES.items():
            # A crop that has halves grows its second one.
            if properties.get(name) in values and "age" not in properties:
                onward = UP if name == "half" else HEADINGS.get(properties.get("facing", "north"))
                return onward and cls(name, properties[name] == values[0], onward)
        return None

    def partner(self, pos: Pos) -> Pos:
        x, y, z = self.onward
        return shifted(pos, (x, y, z) if self.is_first else (-x, -y, -z))

    def stated(self, block: BlockText, *, first: bool) -> BlockText:
        facing = {"facing": block.properties.get("facing", "north")} if self.property == "part" else {}
        return block.stating({self.property: _HALVES[self.property][not first], **facing})


def overlay(entries: Sequence[Drawing]) -> Overlay:
    """Later entries cover earlier ones. No entry may have a cell twice. Raises BadInput."""
    rows = Drawing.joined(entries)
    owners = np.repeat(np.arange(len(entries)), [len(entry) for entry in entries])
    if not len(rows):
        return Overlay(rows, 0, [0] * len(entries), [0] * len(entries))
    box = box_of(rows.at)
    require_size(size_of(box), "shapes", MAX_SPAN**3)
    box = Zone.between(shifted(box[:3], (-1, -1, -1)), shifted(box[3:], (1, 1, 1)))
    if len(entries) == 1 and not any(map(Half.of, rows.palette)):
        return Overlay(rows, 0, [len(rows)], [0])
    pairing = _Pairing(rows, owners, box)
    rows, owners, alive = pairing.complete()
    keys = keys_in(box, rows.at)
    kept = np.flatnonzero(alive)[last_of_each(keys[alive])]
    contested = int((np.unique(keys, return_counts=True)[1] > 1).sum())
    drawn = np.bincount(owners, minlength=len(entries))
    lost = drawn - np.bincount(owners[kept], minlength=len(entries))
    return Overlay(rows.only(kept), contested, drawn.tolist(), lost.tolist())


class _Pairing:
    """Gives each half its partner. A half whose partner's cell is taken by a later entry is dropped."""

    def __init__(self, rows: Drawing, owners: Ints, box: Zone) -> None:
        self._rows, self._owners, self._box = rows, owners, box
        self._halves = [Half.of(block) for block in rows.palette]
        self._keys = keys_in(box, rows.at)
        self._alive = np.ones(len(rows), bool)
        self._settled: dict[int, BlockText] = {}
        self._gained: dict[Pos, tuple[BlockText, int]] = {}
        self._denied: dict[tuple[Pos, int], BlockText] = {}

    def complete(self) -> tuple[Drawing, Ints, Mask]:
        """The rows with the gained halves after them, whose each one is, and whether it stands."""
        is_half = self._rows.where(lambda block: Half.of(block) is not None)
        if (count := int(is_half.sum())) > MAX_HALVES:
            what = "halves of doors, beds and tall plants"
            raise BadInput("shapes", f"is too large: it has {count:,} {what}, and the limit is {MAX_HALVES:,}")
        if count and not any(self._pair_all(is_half) for _ in range(MAX_PASSES)):
            raise BadInput("shapes", f"has doors or beds on top of one another, past the limit of {MAX_PASSES} deep")
        settled = np.array(list(self._settled), np.int64)
        others = np.ones(len(self._rows), bool)
        others[settled] = False
        added = [
            *zip(positions(self._rows.at[settled]), self._settled.values(), self._owners[settled], strict=True),
            *((pos, block, owner) for pos, (block, owner) in self._gained.items()),
            *((pos, block, owner) for (pos, owner), block in self._denied.items()),
        ]
        at = np.array([pos for pos, _, _ in added], np.int64).reshape(-1, 3)
        halves = Drawing(at, np.arange(len(added)), [block for _, block, _ in added])
        owners = np.concatenate([self._owners[others], np.array([owner for _, _, owner in added], np.int64)])
        alive = np.concatenate([self._alive[others], np.arange(len(added)) < len(added) - len(self._denied)])
        return Drawing.joined([self._rows.only(others), halves]), owners, alive

    def _pair_all(self, is_half: Mask) -> bool:
        """False if it dropped a half, which may uncover another."""
        self._settled.clear()
        self._gained.clear()
        top = np.flatnonzero(self._alive)[last_of_each(self._keys[self._alive])]
        rows, keys, standing = top[is_half[top]], self._keys[top], int(self._alive.sum())
        cells = [
            (row, pos, self._half(row)) for row, pos in zip(rows.tolist(), positions(self._rows.at[rows]), strict=True)
        ]
        partners = np.array([half.partner(pos) for _, pos, half in cells], np.int64).reshape(-1, 3)
        wanted = keys_in(self._box, partners)
        found = np.searchsorted(keys, wanted).clip(max=max(len(keys) - 1, 0))
        others = np.where(keys[found] == wanted, top[found], -1).tolist()
        # First halves come before their second ones, which may not say that they are.
        ahead = [sum(a * b for a, b in zip(pos, half.onward, strict=True)) for _, pos, half in cells]
        for index in sorted(range(len(cells)), key=ahead.__getitem__):
            row, pos, half = cells[index]
            if row not in self._settled and pos not in self._gained and self._alive[row]:
                self._pair(row, half.partner(pos), others[index])
        return int(self._alive.sum()) == standing

    def _pair(self, row: int, cell: Pos, other: int) -> None:
        block, half, owner = self._block(row), self._half(row), int(self._owners[row])
        rival = int(self._owners[other]) if other >= 0 else -1
        if other >= 0 and other not in self._settled and self._fits(row, other):
            # Each takes on what the other states. Where they disagree, a later entry has its way.
            mine, theirs = (
                self._block(other).stating(dict(block.stated)),
                block.stating(dict(self._block(other).stated)),
            )
            self._settled[row] = half.stated(theirs if rival > owner else mine, first=half.is_first)
            self._settled[other] = half.stated(mine if rival < owner else theirs, first=not half.is_first)
        elif rival == owner and len(block.stated) == len(block.properties):
            # An exact copy of a lone half stays as it was.
            self._settled[row] = block
        elif rival > owner or cell in self._gained or other in self._settled:
            self._alive[row] = False
            # The cell that it lacked is contested, whether or not its shape named it.
            if not self._names(owner, cell):
                self._denied[cell, owner] = block
        elif rival == owner and self._block(other).block != AIR:
            raise BadInput(
                f"shapes[{owner}]",
                f"{names.short(block.block)} needs {spelled(cell)} for its other half, "
                f"and the same shape puts {names.short(str(self._block(other)))} there",
            )
        else:
            self._settled[row] = half.stated(block, first=half.is_first)
            if rival == owner:
                self._settled[other] = half.stated(block, first=not half.is_first)
            else:
                self._gained[cell] = half.stated(block, first=not half.is_first), owner

    def _names(self, owner: int, cell: Pos) -> bool:
        start, stop = np.searchsorted(self._owners, (owner, owner + 1))
        return bool((self._keys[start:stop] == keys_in(self._box, np.array([cell]))).any())

    def _fits(self, row: int, other: int) -> bool:
        block, theirs = self._block(other), self._halves[self._rows.kinds[other]]
        if theirs is None or block.block != self._block(row).block:
            return False
        half, stated = self._half(row), dict(block.stated)
        in_line = theirs.onward == half.onward or "facing" not in stated
        return in_line and (theirs.is_first != half.is_first or theirs.property not in stated)

    def _block(self, row: int) -> BlockText:
        return self._rows.palette[int(self._rows.kinds[row])]

    def _half(self, row: int) -> Half:
        half = self._halves[int(self._rows.kinds[row])]
        assert half is not None
        return half
