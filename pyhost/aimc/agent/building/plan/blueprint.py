"""A plan in terms of the game's own block states."""

from collections.abc import Mapping
from dataclasses import dataclass

from aimc.agent.building.cells.block_text import BlockText
from aimc.agent.building.cells.drawing import Drawing, positions
from aimc.agent.building.plan.fitting import Lookup, fit
from aimc.agent.building.plan.overlay import overlay
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import Pos


@dataclass(frozen=True)
class Wanted:
    """`given` names the properties that were stated. The others hold defaults, and need not match. Air means clear."""

    state: BlockState
    given: frozenset[str]

    @classmethod
    def of(cls, catalog: Catalog, block: BlockText) -> "Wanted":
        # Water or lava means a source, unless it has a `level`.
        stated = dict(block.stated) or ({"level": "0"} if block.block in ("minecraft:water", "minecraft:lava") else {})
        return cls(catalog.changed(catalog.blocks[block.block].default_state, **stated), frozenset(stated))

    @property
    def is_air(self) -> bool:
        return "air" in self.state.facts.traits

    def matches(self, state: BlockState | None) -> bool:
        """A cell that is not seen matches nothing."""
        if state is None or self.is_air:
            return state is not None and "air" in state.facts.traits
        wanted = self.state
        return state.block == wanted.block and all(
            state.properties[key] == wanted.properties[key] for key in self.given
        )

    def __str__(self) -> str:
        return str(BlockText(self.state.block).stating({name: self.state.properties[name] for name in self.given}))


def parse_block(catalog: Catalog, text: str, field: str = "block") -> Wanted:
    """Raises BadInput."""
    return Wanted.of(catalog, BlockText.parse(catalog, text, field))


class Blueprint:
    """`at` has a row of x, y, z for each cell, and `kinds` has its index in `palette`."""

    def __init__(self, catalog: Catalog, drawing: Drawing) -> None:
        self.at = drawing.at
        self.kinds = drawing.kinds
        self.palette = [Wanted.of(catalog, block) for block in drawing.palette]

    @classmethod
    def of(
        cls, catalog: Catalog, cells: Mapping[Pos, str], field: str = "block", world: Lookup = lambda _: None
    ) -> "Blueprint":
        """A door, bed or tall plant that is given by one half gains the other. Raises BadInput."""
        blocks = {text: BlockText.parse(catalog, text, field) for text in set(cells.values())}
        drawing = overlay([Drawing.of({pos: blocks[text] for pos, text in cells.items()})]).drawing
        return cls(catalog, fit(catalog, drawing, world))

    def cells(self) -> dict[Pos, Wanted]:
        return dict(zip(positions(self.at), (self.palette[kind] for kind in self.kinds.tolist()), strict=True))
