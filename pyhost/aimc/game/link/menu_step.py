"""The step that opens a menu, acts in it and closes it again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from aimc.game.link.stacks import OneStack, Slots
from aimc.game.link.steps import Cell, Step, Used
from aimc.game.link.wire import Received, Whole, written


@dataclass(frozen=True)
class MenuAction:
    do: ClassVar[str]

    def to_wire(self) -> dict[str, Any]:
        return {"do": self.do, **written(self)}


@dataclass(frozen=True)
class Put(MenuAction):
    """Without `slot`, into any that takes it. Without the agent's `from_slot`, the plainest stacks go first."""

    do = "put"

    item: str
    count: int
    slot: int | None = None
    from_slot: int | None = field(default=None, metadata={"wire": "from"})


@dataclass(frozen=True)
class Take(MenuAction):
    """A result is taken whole, and again until there are `count`. Nothing is taken but the `item`, if that is given."""

    do = "take"

    slot: int
    item: str | None = None
    count: int | None = None


@dataclass(frozen=True)
class Press(MenuAction):
    do = "press"

    button: int


@dataclass(frozen=True)
class Name(MenuAction):
    """Types into an anvil's box."""

    do = "name"

    text: str


class Button(Received):
    """A trade, a stonecutter's recipe or an enchantment. The core's `Menu.Button` describes each field."""

    id: Whole
    label: str
    costs: list[OneStack]
    gives: OneStack
    levels: Whole
    left: Whole | None = None


class MenuShown(Used):
    """The menu as it was after the actions, before closing handed back what lay in it."""

    menu: str
    done: list[Whole]
    """The items that each action moved, or 1. It ends before the first action that did nothing."""
    size: Whole
    slots: Slots
    accepts: list[list[str]]
    """For each slot of a small menu, the carried items that it would take."""
    numbers: list[Whole]
    buttons: list[Button]


@dataclass(frozen=True, kw_only=True)
class Menu(Step[MenuShown]):
    """Of the block `at`, or of an `entity`."""

    op = "menu"

    at: Cell | None = None
    entity: str | None = None
    actions: Sequence[MenuAction] = ()

    @property
    def changes_things(self) -> bool:
        return bool(self.actions)
