"""May it use this item up, or wear this tool down? Not if its owner would miss it."""

from collections.abc import Mapping

from aimc.agent.manners.named import Named
from aimc.game.link.stacks import Stack
from aimc.game.mirror import Game
from aimc.game.world.content.names import short
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LAST_USES = 4
"""The core leaves an enchanted tool this many."""


def why_not_spend(game: Game, items: Mapping[str, int], named: Named) -> Refused | None:
    for item in () if named.all_items else items:
        stacks = [stack for stack in game.inventory.slots.values() if stack.matches(item)]
        if item not in named.items and stacks and all(stack.name or stack.enchanted for stack in stacks):
            return Refused(f"its only {short(item)} is named or enchanted", Reason.NO_ITEM)
    return None


def why_not_wear(game: Game, tool: Stack) -> Refused | None:
    durability = game.catalog.items[tool.item].durability
    if durability and tool.enchanted and durability - tool.damage <= LAST_USES:
        return Refused(f"its enchanted {short(tool.item)} is nearly worn out", Reason.WRONG_TOOL)
    return None
