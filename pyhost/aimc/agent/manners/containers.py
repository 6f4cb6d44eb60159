"""May it draw on this container or furnace? Only if that is its own, or its owner has offered it."""

from collections.abc import Collection, Sequence

from aimc.agent.manners import furnace_loads
from aimc.agent.manners.furnace_loads import FurnaceLoad
from aimc.agent.manners.named import Named
from aimc.game.link.steps import SlotMove
from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.structures import other_half
from aimc.support.errors import Refused
from aimc.support.reasons import Reason


def why_not_draw(
    game: Game, pos: Pos, moves: Sequence[SlotMove], named: Named, others: Collection[Pos]
) -> Refused | None:
    """With no `moves`, it asks about all that is in there. `others` has those that other players placed."""
    takes = [move for move in moves if move.from_slot is None]
    if moves and not takes:
        return None
    dimension = game.require_agent().dimension
    halves = {half for half in (pos, other_half(game.world, pos)) if half}
    if halves.intersection([*named.containers, *game.places.usable(dimension)]):
        return None
    if takes and (load := _load_at(game, pos)) and all(load.covers(game, move) for move in takes):
        return None
    if any(furnace_loads.is_protected(game, half) for half in halves):
        return Refused("it is in a protected box", Reason.PROTECTED)
    if any(memo.location and memo.location.pos_in(dimension) in halves for memo in game.places.memos().values()):
        return Refused("it is remembered without `use`", Reason.PROTECTED)
    if not named.containers_in_reach:
        return Refused("it has not been offered what is in there", Reason.PROTECTED)
    return None if halves.isdisjoint(others) else Refused("another player put it there", Reason.PROTECTED)


def is_own_furnace(game: Game, pos: Pos) -> bool:
    """Whether it put that one down, in this task or an earlier one."""
    load = _load_at(game, pos)
    return load is not None and load.own


def _load_at(game: Game, pos: Pos) -> FurnaceLoad | None:
    return next((load for load in furnace_loads.remembered(game) if load.at == pos), None)
