"""Stacks of items, as the game reports them in an inventory or a container."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import ValidateAs

from aimc.game.link.wire import Received, Whole


@dataclass(frozen=True, slots=True)
class Stack:
    item: str
    count: int
    damage: int = 0
    variant: int = 0
    """Not 0 if it has a name, enchantments or other components. Stacks merge only if this is equal."""
    name: str = ""
    enchanted: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.variant or self.damage)


class ItemCount(Received):
    item: str
    count: Whole


class _Slot(ItemCount):
    slot: Whole
    damage: Whole = 0
    variant: Whole = 0
    name: str = ""
    enchanted: bool = False


def _by_slot(slots: list[_Slot]) -> dict[int, Stack]:
    return {s.slot: Stack(s.item, s.count, s.damage, s.variant, s.name, s.enchanted) for s in slots}


Slots = Annotated[dict[int, Stack], ValidateAs(list[_Slot], _by_slot)]
"""The stack in each slot that is not empty. On the wire it is a list."""
