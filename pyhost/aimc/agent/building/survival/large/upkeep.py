"""What a builder needs for itself during a long build: blocks to climb on, water for a fall, food and fresh tools."""

from collections import Counter
from collections.abc import Mapping

from aimc.agent.body.body import Body
from aimc.agent.building.survival.storage import stock_of
from aimc.agent.building.survival.supplies import SCAFFOLD
from aimc.agent.building.survival.touches import WATER
from aimc.agent.skills.items.containers import carried

SPARE_BLOCKS = 48
"""For steps, bridges and props, on top of the tower."""
FEW_USES = 200
MEALS = 16
HARMLESS_FALL = 6


def upkeep(body: Body, stored: Mapping[str, int], height: int) -> Counter[str]:
    """For a stage that is so far above the ground. Apart from dirt, it asks for nothing that is not in storage."""
    stock, equipment, items = stock_of(body), body.equipment, body.game.catalog.items
    wanted, blocks = Counter[str](), max(0, height) + SPARE_BLOCKS
    at_hand = Counter(equipment.rubble())
    rubble = {item: stock[item] + stored.get(item, 0) for item in (*at_hand, *filter(equipment.is_rubble, stored))}
    if rubble:
        # The kind that it carries, unless there is too little of that.
        item = max(rubble, key=lambda each: (min(blocks, rubble[each]), at_hand[each], rubble[each]))
        # Whole stacks, as the rest of one takes no more room.
        wanted[item] = min(-(-blocks // 64) * 64, rubble[item])
    if wanted.total() < blocks - SPARE_BLOCKS // 2:
        wanted[SCAFFOLD] += blocks - wanted.total()
    if height > HARMLESS_FALL and stored.get(WATER):
        wanted[WATER] = 1
    uses = Counter[str]()
    for slot, stack in carried(body).items():
        if items[stack.item].durability:
            uses[stack.item] += int(equipment.uses_left(slot))
        elif items[stack.item].food and stock[stack.item] < MEALS // 2 and stored.get(stack.item):
            wanted[stack.item] = MEALS
    for item, left in uses.items():
        if left < min(FEW_USES, items[item].durability // 2) and stored.get(item):
            wanted[item] = stock[item] + 1
    return wanted
