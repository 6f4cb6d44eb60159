"""What a line of chat is taken to mean, and what that depends on."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aimc.agent.commands.core.registry import built_in_commands, parse_command
from aimc.agent.commands.core.whereabouts import look_up
from aimc.game.link.status import Agent
from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos
from aimc.support.errors import AimcError, Refused

RawCommand = dict[str, Any]


@dataclass(frozen=True)
class Reading:
    """The agent says `says`, and then runs the commands in order. One that only answers or asks has none."""

    says: str
    commands: tuple[RawCommand, ...] = ()
    topic: str = ""
    """What it tells about, if it answers a question."""
    if_yes: "Reading | None" = None
    if_named: str = ""
    """The order that the next line completes, which has `{}` in place of that line."""
    queues: bool = False
    """It is to be done after the present tasks."""
    is_partial: bool = False
    """The line has more in it than a stop."""

    @property
    def stops(self) -> bool:
        return any(command["type"] == "stop" for command in self.commands)


def doing(says: str, kind: str, **fields: object) -> Reading:
    return Reading(says, (command(kind, **fields),))


def command(kind: str, **fields: object) -> RawCommand:
    return {"type": kind, **{name: value for name, value in fields.items() if value is not None}}


def at(pos: Pos) -> dict[str, int]:
    return dict(zip("xyz", pos, strict=True))


@dataclass(frozen=True)
class Scene:
    """`guest` is the speaker's name if that is not the owner. `players` has those online, and where each is in view."""

    game: Game
    agent: Agent
    guest: str | None = None
    players: Mapping[str, Pos | None] = field(default_factory=dict)
    task: str | None = None
    """What the agent is doing."""
    pointed: Pos | None = None
    """The block that the owner looked at as they spoke."""

    def place(self, name: str) -> Pos | None:
        """A remembered place, `home` or `here`, if it is known and in the agent's dimension."""
        if self.guest and name == "here":
            return self.players.get(self.guest)
        with suppress(Refused):
            location = look_up(self.game, name)
            return location.pos if location.dimension == self.agent.dimension else None
        return None

    def accepts(self, raw: RawCommand) -> bool:
        """Whether this host has that command, and takes those fields."""
        if raw["type"] not in built_in_commands():
            return False
        try:
            parse_command(raw, built_in_commands()).check(self.game)
        except AimcError as error:
            return isinstance(error, Refused)
        return True
