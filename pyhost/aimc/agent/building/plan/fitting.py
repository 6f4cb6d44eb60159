"""Gives blocks the form that a player's click gives them there: a torch on a wall, or half of a double chest."""

from collections.abc import Callable

import numpy as np

from aimc.agent.building.cells.block_text import BlockText
from aimc.agent.building.cells.drawing import Drawing, box_of, keys_in, positions
from aimc.agent.building.plan.overlay import HEADINGS
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import DOWN, Pos, shifted

MOST_FITTED = 20_000
NEED_SUPPORT = ("torch", "sign", "banner", "fan")
CLOCKWISE = {"north": "east", "east": "south", "south": "west", "west": "north"}
_ALL_FACES = 63

Lookup = Callable[[Pos], BlockState | None]


def fit(catalog: Catalog, drawing: Drawing, world: Lookup) -> Drawing:
    """`world` gives what stands where the plan says nothing."""
    rows = np.flatnonzero(drawing.where(lambda block: _may_pair(block) or bool(_wall_form(catalog, block))))
    if not 0 < len(rows) <= MOST_FITTED:
        return drawing
    scene = _Scene(catalog, drawing, world)
    # From the north-west, so that a row of chests is paired off from one end.
    for pos in sorted(positions(drawing.at[rows])):
        scene.fit(pos)
    palette = {block: kind for kind, block in enumerate(drawing.palette)}
    kinds = drawing.kinds.copy()
    for row, block in scene.fitted.items():
        kinds[row] = palette.setdefault(block, len(palette))
    return Drawing(drawing.at, kinds, list(palette), drawing.frame).only(np.arange(len(kinds)))


def _may_pair(block: BlockText) -> bool:
    stated = dict(block.stated)
    return "single" in block.choices.get("type", ()) and "facing" in stated and "type" not in stated


def _wall_form(catalog: Catalog, block: BlockText) -> str | None:
    kind = next((kind for kind in NEED_SUPPORT if block.block.endswith(kind)), None)
    name = kind and f"{block.block.removesuffix(kind)}wall_{kind}"
    return name if name in catalog.blocks and "rotation" not in dict(block.stated) else None


class _Scene:
    def __init__(self, catalog: Catalog, drawing: Drawing, world: Lookup) -> None:
        self._catalog, self._drawing, self._world = catalog, drawing, world
        self._box = box_of(drawing.at)
        keys = keys_in(self._box, drawing.at)
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        self.fitted: dict[int, BlockText] = {}
        """By row."""

    def fit(self, pos: Pos) -> None:
        row = self._row(pos)
        assert row is not None
        block = self._block(row)
        if _may_pair(block):
            self._pair(row, pos, block)
        elif (name := _wall_form(self._catalog, block)) and self._is_hollow(shifted(pos, DOWN)):
            for facing, (x, _, z) in HEADINGS.items():
                if (wall := self._state(shifted(pos, (-x, 0, -z)))) and self._is_wall(wall):
                    self.fitted[row] = BlockText.parse(self._catalog, name).stating(dict(block.stated, facing=facing))
                    return

    def _pair(self, row: int, pos: Pos, chest: BlockText) -> None:
        facing = chest.properties["facing"]
        x, _, z = HEADINGS[CLOCKWISE[facing]]
        for mine, theirs, cell in (
            ("left", "right", shifted(pos, (x, 0, z))),
            ("right", "left", shifted(pos, (-x, 0, -z))),
        ):
            other, there = self._row(cell), self._state(cell)
            if not there or (there.block, there.properties.get("facing")) != (chest.block, facing):
                continue
            is_free = there.properties["type"] == "single" if other is None else _may_pair(self._block(other))
            if is_free or there.properties["type"] == theirs:
                self.fitted[row] = chest.stating({"type": mine})
                if other is not None:
                    self.fitted[other] = self._block(other).stating({"type": theirs})
                return

    def _row(self, pos: Pos) -> int | None:
        if not self._box.holds(pos):
            return None
        key = keys_in(self._box, np.array([pos]))[0]
        index = min(int(np.searchsorted(self._keys, key)), len(self._keys) - 1)
        return int(self._order[index]) if self._keys[index] == key else None

    def _block(self, row: int) -> BlockText:
        return self.fitted.get(row) or self._drawing.palette[int(self._drawing.kinds[row])]

    def _state(self, pos: Pos) -> BlockState | None:
        if (row := self._row(pos)) is None:
            return self._world(pos)
        block = self._block(row)
        return self._catalog.changed(self._catalog.blocks[block.block].default_state, **dict(block.stated))

    def _is_hollow(self, pos: Pos) -> bool:
        state = self._state(pos)
        return state is not None and not state.facts.boxes and not state.block.endswith(("sign", "banner"))

    @staticmethod
    def _is_wall(state: BlockState) -> bool:
        return state.facts.covers == _ALL_FACES or state.facts.boxes == ((0, 0, 0, 1, 1, 1),)
