"""Whether a plugin may have the names of its commands."""

from collections.abc import Mapping

from aimc.agent.commands.core.forms import squash
from aimc.agent.commands.core.reserved_names import RESERVED_NAMES
from aimc.api.plugin_host.commands import FromPlugin
from aimc.api.plugin_host.faults import Fault
from aimc.api.plugin_host.plugin import Plugin
from aimc.game.link import Message

MOST_COMMANDS = 64
RESERVED = {"help", "json", "admin", "command", *map(squash, RESERVED_NAMES)}
"""With the other words of /agent, and the tool agent_command."""


class Clash(Fault):
    """It may load once another plugin has changed."""


def check_names(plugin: Plugin, hooks: list[Message], added: Mapping[str, type[FromPlugin]]) -> None:
    """Raises Clash. `added` are all plugins' commands, among them those of this plugin's last version."""
    owners = {squash(name): command.plugin.name for name, command in added.items()}
    holders = {name: f"a command of {owner}" for name, owner in owners.items() if owner != plugin.name}
    for hook in hooks:
        name = squash(hook["name"])
        holder = "built in" if name in RESERVED else holders.get(name)
        if holder:
            raise Clash.at(hook, f"the name `{hook['name']}` is taken: it is {holder}")
        if len(holders) == MOST_COMMANDS:
            raise Clash.at(hook, f"plugins may add at most {MOST_COMMANDS} commands in all")
        holders[name] = f"declared on line {hook['line']} too"
