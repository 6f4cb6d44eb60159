"""One stretch of contact with the gateway, from `hello` until anything goes wrong."""

import asyncio
import logging
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Protocol

from aimc.game.link.calls import GatewayCalls
from aimc.game.link.gateway import PROTOCOL, Address, Gateway, Message
from aimc.support.errors import LinkDown, Refused
from aimc.support.reasons import Reason

THINKING = -1
POLL_MS = 20_000

# A frame over the server's limits is refused whole, so a backlog goes in pieces that fit even if they do not deflate.
FRAME_BYTES = 28_000
FRAME_MESSAGES = 32

log = logging.getLogger(__name__)


class Listener(Protocol):
    """Called on the event loop, and never after `Connection.close`."""

    def opened(self, hello: Message, catalog: Message | None) -> None:
        """`catalog` is None outside a world, and if it is the one already known."""

    def received(self, messages: list[Message], cursor: int | None) -> None: ...

    def dropped(self, cause: LinkDown) -> None: ...


class Connection:
    """A thread that polls and a thread that sends, in order and never twice."""

    def __init__(self, address: Address, known_catalog: str, listener: Listener) -> None:
        self.calls = GatewayCalls(address)
        self._loop = asyncio.get_running_loop()
        self._known_catalog = known_catalog
        self._listener = listener
        self._outbox: queue.SimpleQueue[tuple[list[str], int] | None] = queue.SimpleQueue()
        self._closed = False
        self._polling = Gateway(address)
        self._sending = Gateway(address)
        self._start("aimc-poll", self._polling, self._poll)

    def send(self, messages: list[str], settled: int) -> None:
        self._outbox.put((messages, settled))

    def close(self) -> None:
        self._closed = True
        self._outbox.put(None)
        self._polling.interrupt()
        self.calls.close()

    def _start(self, name: str, gateway: Gateway, work: Callable[[Gateway], None]) -> None:
        def run() -> None:
            try:
                with gateway:
                    work(gateway)
            except LinkDown as cause:
                self._tell(self._listener.dropped, cause)
            except Exception as error:
                log.exception("the link failed")
                self._tell(self._listener.dropped, LinkDown(f"the link to the game failed: {error}"))

        threading.Thread(target=run, name=name, daemon=True).start()

    def _tell(self, callback: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, so nobody is listening
            self._loop.call_soon_threadsafe(self._deliver, callback, arguments)

    def _deliver(self, callback: Callable[..., None], arguments: tuple[object, ...]) -> None:
        if not self._closed:
            callback(*arguments)

    def _poll(self, gateway: Gateway) -> None:
        hello = _greet(gateway)
        session = hello.get("session")
        catalog = gateway.call("catalog") if session and session["catalog"] != self._known_catalog else None
        self._start("aimc-send", self._sending, self._send)
        self._tell(self._listener.opened, hello, catalog)
        cursor = hello["cursor"]
        while not self._closed:
            batch = gateway.call("poll", cursor, POLL_MS)
            if batch.get("lost"):
                raise LinkDown("the host fell behind the game and missed messages", Reason.LOST)
            if batch["cursor"] != cursor:
                cursor = batch["cursor"]
                self._tell(self._listener.received, batch["messages"], cursor)

    def _send(self, gateway: Gateway) -> None:
        while (first := self._outbox.get()) is not None:
            messages, settled = first
            while not self._outbox.empty():
                later = self._outbox.get()
                if later is None:
                    self._outbox.put(None)
                    break
                messages += later[0]
                settled = later[1]
            *early, last = _frames(messages)
            for frame in early:
                self._send_frame(gateway, frame, THINKING)
            self._send_frame(gateway, last, settled)

    def _send_frame(self, gateway: Gateway, frame: list[str], settled: int) -> None:
        try:
            gateway.call("send", f"[{','.join(frame)}]", settled)
        except LinkDown:
            raise
        except Refused as refusal:
            if not frame:
                raise
            error = {"type": "error", "reason": refusal.reason, "message": refusal.message}
            self._tell(self._listener.received, [error], None)
            self._send_frame(gateway, [], settled)


def _greet(gateway: Gateway) -> Message:
    try:
        return gateway.call("hello", PROTOCOL)
    except LinkDown:
        raise
    except Refused as refusal:
        message = f"the mod refused this host, which speaks protocol {PROTOCOL}: {refusal.message}"
        raise LinkDown(message, Reason.VERSION_MISMATCH) from refusal


def _frames(messages: list[str]) -> Iterator[list[str]]:
    """At least one frame, which may be empty."""
    frame: list[str] = []
    size = 0
    for message in messages:
        if frame and (size + len(message) > FRAME_BYTES or len(frame) == FRAME_MESSAGES):
            yield frame
            frame, size = [], 0
        frame.append(message)
        size += len(message) + 1
    yield frame
