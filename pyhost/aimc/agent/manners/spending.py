"""May it use this item up, or wear this tool down? Not if its owner would miss it."""

from collections.abc import Collection, Mapping

from aimc.agent.manners.named import Named
from aimc.game.link.stacks import Stack
from aimc.game.mirror import Game
from aimc.game.world.content.names import short
from aimc.game.world.content.scarcity import scarce_items
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LAST_USES = 4
"""The core leaves a treasured tool this many."""
LONG_LIFE = 1000
"""Uses. Tools of diamond and netherite have more."""


def why_not_spend(game: Game, items: Mapping[str, int], named: Named, budget: Collection[str]) -> Refused | None:
    """A scarce item must be one that the order names, or that a plan has found to be the cheapest way."""
    for item in () if named.all_items else items:
        stacks = [stack for stack in game.inventory.slots.values() if stack.matches(item)]
        if item not in named.items and stacks and all(stack.name or stack.enchanted for stack in stacks):
            return Refused(f"its only {short(item)} is named or enchanted", Reason.NO_ITEM)
        if item in scarce_items(game.catalog) and item not in named.items and item not in budget:
            return Refused(f"{short(item)} is too scarce to spend on that", Reason.NO_ITEM)
    return None


def is_treasured(game: Game, tool: Stack) -> bool:
    """Such a tool is put away while it can still be mended."""
    return tool.enchanted or bool(tool.name) or game.catalog.items[tool.item].durability > LONG_LIFE


def why_not_wear(game: Game, tool: Stack) -> Refused | None:
    durability = game.catalog.items[tool.item].durability
    if durability and is_treasured(game, tool) and durability - tool.damage <= LAST_USES:
        return Refused(f"its {short(tool.item)} is nearly worn out", Reason.WRONG_TOOL)
    return None
