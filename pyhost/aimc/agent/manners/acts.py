"""What each kind of step does to things that may be someone's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from aimc.game.link import steps
from aimc.game.link.steps import AnyStep, SlotMove
from aimc.game.world.geometry import Pos


@dataclass(frozen=True)
class Break:
    at: Pos


@dataclass(frozen=True)
class Build:
    at: Pos


@dataclass(frozen=True)
class Hurt:
    entity: str


@dataclass(frozen=True)
class Take:
    """A dropped stack."""

    entity: str


@dataclass(frozen=True)
class Draw:
    """Moves items out of a container, or into it."""

    at: Pos
    moves: Sequence[SlotMove]


@dataclass(frozen=True)
class Spend:
    """Uses items up, or parts with them."""

    items: Mapping[str, int]


@dataclass(frozen=True)
class Wear:
    """The server picks the tool from these slots."""

    slots: Sequence[int]


Act = Break | Build | Hurt | Take | Draw | Spend | Wear


def acts_of(step: AnyStep) -> list[Act]:
    """A kind of step that is not listed here cannot be sent."""
    match step:
        case steps.Move() | steps.Wait() | steps.Toggle():
            return []
        case steps.Dig(at=at, tools=tools):
            return [Break(at), Wear(tools)]
        case steps.Place(at=at, item=item):
            return [Build(at), Spend({item: 1})]
        case steps.Hunt(entity=entity) | steps.Fight(entity=entity):
            return [Hurt(entity)]
        case steps.PickUp(entity=entity):
            return [Take(entity)]
        case steps.Drop(item=item):
            return [Spend({item: 1})]
        case steps.Craft(items=items):
            return [Spend(Counter(filter(None, items)))]
        case steps.Transfer(at=at, moves=moves):
            return [Draw(at, moves)] if moves else []
    raise NotImplementedError(f"{type(step).__name__} must say in {__name__} what it does to other people's things")
