"""What the game sends of its own accord, and what the link says about itself. Listen with `Link.on`."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import ConfigDict, Field, Strict, model_validator

from aimc.game.link.gateway import Message
from aimc.game.link.gaze import Gaze
from aimc.game.link.stacks import Slots
from aimc.game.link.status import Agent, Named, Player, Rules
from aimc.game.link.steps import Effects
from aimc.game.link.wire import Number, Received, Whole, malformed, read
from aimc.support.errors import LinkDown, Refused

_MODELS: dict[str, type["Incoming"]] = {}


class Incoming(Received):
    """A subclass is all that a new message needs. `kind` is its `type` on the wire."""

    kind: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            _MODELS[cls.kind] = cls


def parse(message: Message) -> Incoming | None:
    """None for a type that this host does not know, which a newer server may send. Raises Refused for a bad one."""
    kind = message.get("type")
    if not isinstance(kind, str):
        raise malformed("type", "it should be a string")
    return read(_MODELS[kind], message, kind) if kind in _MODELS else None


class Status(Incoming):
    kind = "status"

    tick: Whole
    day_time: Whole
    monsters: bool = False
    """Whether they spawn in this world."""
    player: Player
    agent: Agent | None = None


class InventoryChanged(Incoming):
    kind = "inventory"

    held: Whole
    slots: Slots


class RulesChanged(Incoming):
    kind = "rules"

    rules: Rules


class SettingsChanged(Incoming):
    kind = "settings"

    narrate: bool
    trusted: list[Named]


class DimensionEntered(Incoming):
    """The sections that follow are of this dimension."""

    kind = "level"

    id: str
    bounds: Annotated[tuple[Number, Number, Number, Number, Number, Number], Strict(False)]


class Section(Incoming):
    kind = "section"

    at: Annotated[tuple[Whole, Whole, Whole], Strict(False)]
    palette: list[Whole]
    runs: str | None = None
    placed: list[Whole] = Field(default_factory=list)
    """The indexes of the cells that a player or an agent has filled."""


class Cells(Incoming):
    kind = "cells"

    cells: list[Whole]
    """The x, y, z and state of each, in one flat list."""
    placed: list[Whole] = Field(default_factory=list)
    """Which of them, counted from 0, a player or an agent has filled."""


class _Outcome(Incoming):
    ok: bool
    reason: str = ""
    message: str = ""
    data: dict[str, Any] = Field(default_factory=dict)
    """The request or the step reads it, as only that knows what to expect."""

    @model_validator(mode="after")
    def _explains_failure(self) -> Self:
        if not (self.ok or self.reason):
            raise ValueError("a failure needs a reason")
        return self


class Replied(_Outcome):
    kind = "reply"

    ref: Whole


class StepEnded(_Outcome):
    kind = "step"

    batch: Whole
    index: Whole


class ReflexActed(Incoming):
    kind = "reflex"

    data: Effects


class AgentEvent(Incoming):
    """The agent spawned, despawned, was damaged or died, or its owner died."""

    model_config = ConfigDict(extra="allow")
    kind = "event"

    event: str

    @property
    def details(self) -> dict[str, Any]:
        """Its other fields, which go to the event log as they came."""
        return {key: value for key, value in (self.model_extra or {}).items() if key != "type"}


class Speech(Incoming):
    """An agent's line in chat."""

    kind = "speech"

    owner: str
    name: str
    text: str


class Chat(Incoming):
    kind = "chat"

    sender: str | None = None
    name: str = ""
    text: str


class OwnerSpoke(Incoming):
    """It comes just ahead of their line of chat."""

    kind = "spoke"

    gaze: Gaze


class CommandTyped(Incoming):
    """What the owner typed after /agent, as JSON text. With an `id` it needs an answer."""

    kind = "command"

    id: Whole | None = None
    command: str


class Paused(Incoming):
    kind = "paused"

    on: bool


class SessionChanged(Incoming):
    kind = "session"


class GameError(Incoming):
    kind = "error"

    reason: str
    message: str


class Session(Received):
    player: Named
    world: str
    catalog: str
    """A hash."""


@dataclass(frozen=True)
class Connected:
    """The server is about to send everything afresh. `catalog` is None if it has not changed."""

    session: Session
    catalog: Message | None


@dataclass(frozen=True)
class Up:
    """`memo` is what the last host left with the server, or None if the server keeps none."""

    memo: str | None


@dataclass(frozen=True)
class Down:
    cause: LinkDown


@dataclass(frozen=True)
class Unreadable:
    """A message with this `type` was ignored, so whoever waits for one would wait for ever."""

    kind: object
    cause: Refused
