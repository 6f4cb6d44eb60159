"""May it draw on this container or furnace? Only if that is its own, or its owner has offered it."""

from collections.abc import Sequence

from aimc.agent.manners.named import Named
from aimc.game.link.steps import SlotMove
from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.structures import other_half
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

FURNACE_LOADS = "firing"
"""The kind of their records in the database."""


def why_not_draw(game: Game, pos: Pos, moves: Sequence[SlotMove], named: Named) -> Refused | None:
    halves = {pos, other_half(game.world, pos)}
    if named.containers_in_reach or all(move.from_slot is not None for move in moves):
        return None
    offered = game.places.usable(game.require_agent().dimension)
    if halves.intersection([*named.containers, *offered, *_loaded_furnaces(game)]):
        return None
    return Refused("it has not been offered what is in there", Reason.PROTECTED)


def is_own_furnace(game: Game, pos: Pos) -> bool:
    """Whether it put that one down, in this task or an earlier one."""
    return _loaded_furnaces(game).get(pos, False)


def _loaded_furnaces(game: Game) -> dict[Pos, bool]:
    """For each, whether it put that one down."""
    dimension = game.require_agent().dimension
    loads = game.memory.all(FURNACE_LOADS).values()
    return {tuple(load["at"]): load["own"] for load in loads if load["level"] == dimension}
