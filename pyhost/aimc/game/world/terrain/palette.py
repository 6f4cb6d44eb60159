"""Small numbers for the block states that a host has met, so that a cell takes two bytes whatever the modpack."""

from aimc.game.world.content.catalog import COVERED, HIDDEN, NOT_LOADED, BlockState, Catalog

NOT_LOADED_CODE = 0
HIDDEN_CODE = 1
OUTSIDE_CODE = 2
"""Beyond the world border or the build limits."""


class Palette:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.states: list[BlockState | None] = [None, None, None]
        self._codes = {NOT_LOADED: NOT_LOADED_CODE, HIDDEN: HIDDEN_CODE, COVERED: HIDDEN_CODE}

    def code(self, state_id: int) -> int:
        code = self._codes.get(state_id)
        if code is None:
            self.states.append(self.catalog.state(state_id))
            code = self._codes[state_id] = len(self.states) - 1
        return code

    def flipped(self, state: BlockState) -> BlockState | None:
        """What a door, gate or trapdoor becomes when it is used; None for any other block."""
        if "opens" not in state.facts.traits or "open" not in state.properties:
            return None
        return self.catalog.changed(state, open=state.properties["open"] == "false")
