"""Carries out what the player types after /agent. The server has parsed it, and shows the answer."""

import asyncio
import json
import logging
from contextlib import suppress

from aimc.agent.commands.core.base import Answer, Context
from aimc.agent.commands.core.registry import parse_command
from aimc.game.link import requests
from aimc.game.link.messages import CommandTyped
from aimc.support.errors import AimcError, LinkDown, bug_message
from aimc.support.text import shorten

log = logging.getLogger(__name__)


class TypedCommands:
    def __init__(self, context: Context) -> None:
        self._context = context
        # The loop holds tasks only weakly.
        self._running: set[asyncio.Task[None]] = set()
        context.game.link.on(CommandTyped, self._start)

    def _start(self, message: CommandTyped) -> None:
        task = asyncio.create_task(self._run(message))
        self._running.add(task)
        task.add_done_callback(self._running.remove)

    async def _run(self, message: CommandTyped) -> None:
        answer = await self._answer(message.command)
        if message.id is not None:
            reply = requests.AnswerCommand(message.id, answer["ok"], shorten(answer["message"]))
            # The server tells the player if the link has gone.
            with suppress(LinkDown):
                self._context.game.link.post(reply)

    async def _answer(self, command: str) -> Answer:
        try:
            return await parse_command(json.loads(command)).answer(self._context)
        except AimcError as error:
            return {"ok": False, "message": str(error)}
        except Exception as error:
            log.exception("the command %s crashed", command)
            return {"ok": False, "message": bug_message(error)}
