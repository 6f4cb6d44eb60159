"""May it work this menu? Benches and traders are for anyone, but what a block keeps is someone's."""

from typing import Any

from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos

BREWING_STAND = "minecraft:brewing_stand"
BREWS = "brews"
"""The kind of the records of brewing stands in the database."""
ENCHANTING_TABLE = "minecraft:enchanting_table"
"""It has data of its own, but keeps no items."""


def is_free_to_work(game: Game, pos: Pos) -> bool:
    """Whether it is a bench, or a stand with its own brew in it. Any other block is judged as a container."""
    block = game.world.block(pos)
    is_bench = block and ("holds_data" not in block.facts.traits or block.block == ENCHANTING_TABLE)
    return bool(is_bench or _brew_at(game, pos).get("holds"))


def is_own_stand(game: Game, pos: Pos) -> bool:
    """Whether it put that brewing stand down, in this task or an earlier one."""
    block = game.world.block(pos)
    return bool(block and block.block == BREWING_STAND and _brew_at(game, pos).get("own"))


def _brew_at(game: Game, pos: Pos) -> dict[str, Any]:
    here = pos, game.require_agent().dimension
    return next((brew for brew in game.memory.all(BREWS).values() if (tuple(brew["at"]), brew["level"]) == here), {})
