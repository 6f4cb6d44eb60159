"""The commands by their `type`. The package enters the built-in ones, and plugins add theirs."""

from collections.abc import Mapping

from aimc.agent.commands.core.base import Command
from aimc.agent.commands.core.forms import squash
from aimc.support.errors import BadInput
from aimc.support.text import did_you_mean, quote

COMMANDS: dict[str, type[Command]] = {}
QUERIES: dict[str, type[Command]] = {}
"""They are sent like commands, but their tools have no `agent_` in front, and they cannot be typed in the game."""


def find_command(name: str) -> type[Command] | None:
    """In any letter case, with or without its underscores."""
    return next((each for known, each in (COMMANDS | QUERIES).items() if squash(known) == squash(name)), None)


def parse_command(raw: Mapping[str, object]) -> Command:
    """Raises BadInput."""
    listing = f"; the commands are: {', '.join(COMMANDS | QUERIES)}"
    key = next((key for key in raw if squash(key) == "type"), "type")
    name = raw.get(key)
    if not isinstance(name, str):
        raise BadInput("type", f"must name a command{listing}")
    command = find_command(name)
    if command is None:
        raise BadInput("type", f"no command {quote(name)}{did_you_mean(name.lower(), COMMANDS | QUERIES) or listing}")
    return command.parse({field: value for field, value in raw.items() if field != key})
