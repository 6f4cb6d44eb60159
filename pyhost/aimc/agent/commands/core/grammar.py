"""Keeps the server's `/agent` grammar the same as this host's commands, built in or from plugins."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from aimc.agent.commands.core.base import Command
from aimc.agent.commands.core.registry import all_commands
from aimc.game.link import Link, requests
from aimc.game.link.messages import Up
from aimc.support.errors import LinkDown, Refused


class Grammar:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._sent: dict[str, Sequence[requests.AddCommand]] = {}
        self._turn = asyncio.Lock()
        # The loop holds tasks only weakly.
        self._updates: set[asyncio.Task[None]] = set()
        link.on(Up, self._send_afresh)

    def update(self) -> asyncio.Task[None]:
        """Sends what has changed. The task ends when the server has it, or when the link is down."""
        task = asyncio.create_task(self._send_changes())
        self._updates.add(task)
        task.add_done_callback(self._updates.remove)
        return task

    def _send_afresh(self, _: Up) -> None:
        self._sent.clear()
        self.update()

    async def _send_changes(self) -> None:
        async with self._turn:
            commands = all_commands()
            wanted = {name: usages for name, command in commands.items() if (usages := command.usages())}
            with suppress(LinkDown):
                for name in [name for name, usages in self._sent.items() if usages != wanted.get(name)]:
                    self._link.post(requests.RemoveCommand(name))
                    del self._sent[name]
            new = {name: usages for name, usages in wanted.items() if name not in self._sent}
            self._sent |= new
            await asyncio.gather(*(self._add(commands[name], usage) for name in new for usage in new[name]))

    async def _add(self, command: type[Command], usage: requests.AddCommand) -> None:
        try:
            await self._link.request(usage)
        except LinkDown:
            pass
        except Refused as refusal:
            # So that the next update tries again.
            self._sent[command.type] = ()
            command.report_fault(f"the server refused /agent {command.type}: {refusal.message}")
