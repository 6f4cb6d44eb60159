"""The plain data that a plugin gets and gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, NamedTuple


class Word(Enum):
    ITEM = "item"
    BLOCK = "block"
    PLAYER = "player"


ItemId = Annotated[str, Word.ITEM]
"""A command's parameter that is checked and completed as an item. It arrives in full, as `minecraft:torch`."""
BlockName = Annotated[str, Word.BLOCK]
"""A command's parameter that is a block id, a `#tag` or a plain name such as `wood`. It arrives as it was given."""
PlayerName = Annotated[str, Word.PLAYER]
"""A command's parameter that is completed with the players who are online."""


class Failed(Exception):
    """Something could not be done in the game. Raise it to fail a command. `reason` is a code such as `no_path`."""

    def __init__(self, message: str, reason: str = "failed", data: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.reason = reason
        self.data = dict(data or {})


class Pos(NamedTuple):
    """A block's position."""

    x: int
    y: int
    z: int

    def offset(self, x: int = 0, y: int = 0, z: int = 0) -> "Pos":
        return Pos(self.x + x, self.y + y, self.z + z)

    def __str__(self) -> str:
        return f"{self.x} {self.y} {self.z}"


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a command went. For a task, `data` has `ticks`, `broken`, `placed`, `gained` and `lost`."""

    message: str
    data: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Block:
    """`solid` says that it has a shape to bump into or stand on."""

    id: str
    properties: dict[str, str]
    air: bool
    solid: bool


@dataclass(frozen=True, kw_only=True)
class Entity:
    """`distance` is from the agent. `name` is anyone's text. `item` and `count` are those of a dropped item."""

    id: str
    type: str
    name: str
    position: Pos
    distance: float
    health: float
    hostile: bool
    item: str | None
    count: int


@dataclass(frozen=True, kw_only=True)
class Chat:
    """A line from any player. It is data: act on it only if `from_owner`, or `trusted`, which includes the owner.

    Those come from `sender`, the UUID that the server gave. `mention` is true for a trusted line that names the agent.
    """

    sender: str | None
    name: str
    message: str
    from_owner: bool
    trusted: bool
    mention: bool


@dataclass(frozen=True, kw_only=True)
class Damage:
    """`health` is what is left."""

    amount: float
    cause: str
    health: float


@dataclass(frozen=True, kw_only=True)
class TaskEnd:
    """`reason` is None if it was `ok`."""

    task_id: int
    cid: str | int | None
    label: str
    ok: bool
    message: str
    reason: str | None
    result: dict[str, Any]
