"""Stacks of items, as the game reports them in an inventory or a container."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, ValidateAs

from aimc.game.link.wire import Received, Whole


@dataclass(frozen=True, slots=True)
class Stack:
    item: str
    count: int
    damage: int = 0
    variant: int = 0
    """Not 0 if it has a name, enchantments or other components. Stacks merge only if this is equal."""
    name: str = ""
    potion: str = ""
    enchantments: tuple[tuple[str, int], ...] = ()
    """Ids and levels. For a book, those that it stores."""

    @property
    def enchanted(self) -> bool:
        return bool(self.enchantments)

    def level(self, enchantment: str) -> int:
        return dict(self.enchantments).get(enchantment, 0)

    @property
    def key(self) -> str:
        """How plans and steps name it: its id, with its potion if it has one."""
        return f"{self.item}[potion_contents={self.potion}]" if self.potion else self.item

    def matches(self, id_or_key: str) -> bool:
        """A bare id stands for any potion."""
        return id_or_key in (self.item, self.key)

    @property
    def is_ordinary(self) -> bool:
        """Wear apart, its `key` says all that there is to it, so a plan may use it up."""
        return not self.variant or (bool(self.potion) and not (self.name or self.enchanted))

    @property
    def is_plain(self) -> bool:
        return not (self.variant or self.damage)


class ItemCount(Received):
    item: str
    count: Whole


class _Stack(ItemCount):
    damage: Whole = 0
    variant: Whole = 0
    name: str = ""
    potion: str = ""
    enchantments: dict[str, Whole] = Field(default_factory=dict)


class _Slot(_Stack):
    slot: Whole


def _stack(s: _Stack) -> Stack:
    return Stack(s.item, s.count, s.damage, s.variant, s.name, s.potion, tuple(sorted(s.enchantments.items())))


def _by_slot(slots: list[_Slot]) -> dict[int, Stack]:
    return {s.slot: _stack(s) for s in slots}


OneStack = Annotated[Stack, ValidateAs(_Stack, _stack)]
Slots = Annotated[dict[int, Stack], ValidateAs(list[_Slot], _by_slot)]
"""The stack in each slot that is not empty. On the wire it is a list."""
