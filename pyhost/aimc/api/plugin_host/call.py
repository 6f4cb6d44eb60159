"""One run of a plugin's command or handler, as the host follows it."""

import asyncio
import logging
from contextlib import suppress
from itertools import count

from aimc.api.plugin_host.faults import Fault
from aimc.api.plugin_host.services import Services, letting_time_pass, snapshot
from aimc.api.plugin_host.worker import Worker
from aimc.game.link import Message
from aimc.game.link.messages import Status
from aimc.support.errors import AimcError, Refused, bug_message
from aimc.support.reasons import Reason
from aimc.support.text import shorten

THINKING_SECONDS = 5
"""After this a lockstep game no longer stands still for a call that waits for something else, such as a `sleep`."""

_ids = count(1)

log = logging.getLogger(__name__)


class PluginCall:
    def __init__(self, worker: Worker, services: Services) -> None:
        self.id = next(_ids)
        self.inbox: asyncio.Queue[Message | Fault] = asyncio.Queue()
        self._worker = worker
        self._services = services
        self._game = services.context.game
        self._requests: dict[int, asyncio.Task[None]] = {}
        self._progress: str | None = None
        self._progress_tick = -1

    async def run(self, hook: Message, arguments: Message) -> Message:
        """Gives the process's `done` message. Raises Fault if the process ends first."""
        self._send({"type": "call", "call": self.id, "hook": hook["key"], "arguments": arguments})
        unsubscribe = self._game.link.on(Status, lambda _: self._show_progress())
        try:
            while True:
                message = await self._next()
                if isinstance(message, Fault):
                    raise message
                if message["type"] == "done":
                    return message
                self._act_on(message)
        except asyncio.CancelledError:
            self._send({"type": "cancel", "call": self.id})
            raise
        finally:
            unsubscribe()
            # Nothing may use the body once the call has ended.
            for request in self._requests.values():
                request.cancel()
            if self._requests:
                await asyncio.wait(self._requests.values())

    async def _next(self) -> Message | Fault:
        while True:
            was_served = bool(self._requests)
            with suppress(TimeoutError):
                async with asyncio.timeout(THINKING_SECONDS):
                    return await self.inbox.get()
            if not was_served:
                with letting_time_pass(self._game.link):
                    return await self.inbox.get()

    def _act_on(self, message: Message) -> None:
        if message["type"] == "request":
            ref = message["ref"]
            self._requests[ref] = asyncio.create_task(self._serve(message))
            self._requests[ref].add_done_callback(lambda _: self._requests.pop(ref))
        elif message["type"] == "abandon" and message["ref"] in self._requests:
            self._requests[message["ref"]].cancel()
        elif message["type"] == "progress":
            self._progress = shorten(message["text"]) or "running"
            self._show_progress()

    def _show_progress(self) -> None:
        """Once a tick at most, as the server limits a host's messages."""
        if self._services.body and self._progress and self._game.tick != self._progress_tick:
            self._services.body.progress(self._progress)
            self._progress, self._progress_tick = None, self._game.tick

    async def _serve(self, request: Message) -> None:
        reply: Message = {"type": "reply", "ref": request["ref"]}
        try:
            reply["value"] = await self._services.serve(request["op"], request["arguments"])
        except Refused as refusal:
            reply["failed"] = {"message": refusal.message, "reason": refusal.reason, "data": refusal.data}
        except AimcError as error:
            reply["failed"] = {"message": str(error), "reason": Reason.BAD_INPUT}
        except Exception as error:
            log.exception("a plugin's request failed: %s", request)
            message = bug_message(error)
            reply["failed"] = {"message": message, "reason": Reason.INTERNAL_ERROR}
        self._send(reply)

    def _send(self, message: Message) -> None:
        state = snapshot(self._services.context)
        # While the host reconnects it knows no player, and the last state stands.
        self._worker.send({**message, "state": state} if state["owner"] else message)
