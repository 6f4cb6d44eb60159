"""The commands by their `type`: the built-in ones, which are found in this package's files, and those of plugins."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from aimc.agent import commands
from aimc.agent.commands.core.base import Command
from aimc.agent.commands.core.forms import squash
from aimc.agent.commands.core.reserved_names import RESERVED_NAMES
from aimc.agent.commands.core.topics import Topic
from aimc.support.errors import BadInput
from aimc.support.text import did_you_mean, quote

Commands = Mapping[str, type[Command]]

PLUGIN_COMMANDS: dict[str, type[Command]] = {}


@cache
def built_in_commands() -> Commands:
    """By topic, then by the name of their file, then as they stand in it."""
    found: dict[str, type[Command]] = {}
    for command in sorted(_declared(), key=lambda command: list(Topic).index(command.topic)):
        if other := found.get(command.type):
            raise TypeError(f"`{command.type}` is declared twice, in {other.__module__} and {command.__module__}")
        found[command.type] = command
    return found


def _declared() -> Iterator[type[Command]]:
    for file in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        for value in vars(importlib.import_module(file.name)).values():
            is_own_command = isinstance(value, type) and issubclass(value, Command) and value.__module__ == file.name
            if is_own_command and "type" in vars(value):
                yield value


def all_commands() -> Commands:
    """What users can send. A plugin's command hides a built-in one of its name, as the plugin may be the older."""
    hidden = set(map(squash, PLUGIN_COMMANDS))
    return {name: each for name, each in built_in_commands().items() if squash(name) not in hidden} | PLUGIN_COMMANDS


def commands_meant_by(saved: Mapping[str, Any]) -> Commands:
    """What the names in a saved task stood for when it was sent, whichever plugins have come or gone since."""
    meant = RESERVED_NAMES.union(saved.get("builtIn", ()))
    built_in = {name: each for name, each in built_in_commands().items() if name in meant}
    hidden = set(map(squash, built_in))
    return built_in | {name: each for name, each in PLUGIN_COMMANDS.items() if squash(name) not in hidden}


def parse_command(raw: Mapping[str, object], among: Commands | None = None) -> Command:
    """Raises BadInput. For a command of AIMC's own making, give `built_in_commands()`, or use its class."""
    among = all_commands() if among is None else among
    listing = f"; the commands are: {', '.join(among)}"
    key = next((key for key in raw if squash(key) == "type"), "type")
    name = raw.get(key)
    if not isinstance(name, str):
        raise BadInput("type", f"must name a command{listing}")
    command = among.get(name) or next((each for known, each in among.items() if squash(known) == squash(name)), None)
    if command is None:
        raise BadInput("type", f"no command {quote(name)}{did_you_mean(name.lower(), among) or listing}")
    return command.parse({field: value for field, value in raw.items() if field != key})
