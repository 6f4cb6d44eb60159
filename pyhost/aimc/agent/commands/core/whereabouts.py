"""Where a name is."""

from aimc.game.mirror import Agent, Game, Player
from aimc.game.world.geometry import Pos, cell_of
from aimc.game.world.memory.places import memo_key
from aimc.support.errors import Refused
from aimc.support.text import did_you_mean, quote

OWNER = ("owner", "me", "here", "player")
AGENT = ("agent", "you")
MOST_NAMED = 12


def feet_of(who: Agent | Player) -> Pos:
    # On a path or on farmland they are a little below the cell that they stand in.
    return cell_of((who.x, who.y + 0.2, who.z))


def position_of(game: Game, name: str) -> Pos:
    """Raises Refused unless it is in the agent's dimension, or without an agent in the owner's."""
    level, pos = whereabouts(game, name)
    if (who := game.agent or game.player) and who.dimension != level:
        raise Refused(f"{quote(name)} is in {level}, and {who.name} is in {who.dimension}", "other_dimension")
    return pos


def whereabouts(game: Game, name: str) -> tuple[str, Pos]:
    """The level and the cell. What was remembered comes before the names that are always known. Raises Refused."""
    key, memos = memo_key(name), game.places.memos()
    if (memo := memos.get(key)) and memo.level and memo.at:
        return memo.level, memo.at
    if who := game.player if key in OWNER else game.require_agent() if key in AGENT else None:
        return who.dimension, feet_of(who)
    if key == "home" and (home := game.places.home_and_level()):
        return home
    if memo:
        raise Refused(f"{quote(memo.name)} is a note, and has no position", "not_found")
    known = [each.name for each in memos.values() if each.at]
    listing = f"; it knows {', '.join(known[:MOST_NAMED])}{', …' * (len(known) > MOST_NAMED)}"
    hint = did_you_mean(key, known) or (listing if known else "; name one with `remember`")
    raise Refused(f"no place is named {quote(name)}{hint}", "not_found")
