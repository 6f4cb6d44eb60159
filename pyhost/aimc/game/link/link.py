"""Messages to and from the game, on the event loop."""

import asyncio
import json
import logging
import random
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

from aimc import __version__
from aimc.game.link.connection import THINKING, Connection
from aimc.game.link.gateway import Address, Message
from aimc.game.link.messages import (
    Connected,
    Down,
    GameError,
    Paused,
    Replied,
    Session,
    SessionChanged,
    Unreadable,
    Up,
    parse,
)
from aimc.game.link.pending import OpenRequest, OpenRequests, Reply
from aimc.game.link.requests import AnyRequest, Data_co, Hello, Request
from aimc.game.link.waits import Predicate, Waits
from aimc.game.link.wire import read
from aimc.support.errors import AimcError, LinkDown, Refused
from aimc.support.reasons import Reason

__all__ = ["Link", "Reply"]

PING_SECONDS = 1.0
RETRY_SECONDS = 0.05

T = TypeVar("T")
Handler = Callable[[Any], object]

log = logging.getLogger(__name__)
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class Link:
    """Keeps in touch with the game while it is entered with `async with`, and reconnects by itself.

    Handlers get the game's messages, and the link's own: `Connected`, then `Up`, and `Down`.
    """

    def __init__(self, port: int, token: str) -> None:
        self.session: Session | None = None
        self.open_commands = False
        self.paused = False
        self.versions = {"host": __version__}
        """The releases of the `host`, the client's `mod` and the `server`, as far as they are known."""
        self.down: LinkDown | None = LinkDown("the host has not reached the game yet", Reason.CONNECTING)
        self.address = Address(port, token)
        self._connection: Connection | None = None
        self._catalog_hash = ""
        self._handlers: dict[type, tuple[Handler, ...]] = {}
        self._waits = Waits(self._flush_soon)
        # A reply to an earlier host may still be on its way, and must not be taken for one of ours.
        self._requests = OpenRequests(random.randrange(1, 2**30))
        self._greeting: OpenRequest | None = None
        self._outgoing: list[str] = []
        self._cursor = THINKING
        self._reported: int | None = None
        self._flush_due = False
        self.on(Replied, self._requests.replied)
        self.on(Unreadable, self._requests.unreadable)
        self.on(GameError, self._frame_refused)
        self.on(Paused, self._pause)
        self.on(SessionChanged, self._session_changed)

    async def __aenter__(self) -> "Link":
        self._loop = asyncio.get_running_loop()
        self._keeper = asyncio.create_task(self._keep_alive())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._keeper.cancel()
        self._flush()
        self.dropped(LinkDown("the host is shutting down", Reason.SHUTDOWN))
        await asyncio.wait([self._keeper])

    def on(self, kind: type[T], handler: Callable[[T], object]) -> Callable[[], None]:
        """Calls the handler with each message of that class, until the returned function is called."""

        def unsubscribe() -> None:
            self._handlers[kind] = tuple(other for other in self._handlers[kind] if other is not handler)

        self._handlers[kind] = (*self._handlers.get(kind, ()), handler)
        return unsubscribe

    def post(self, request: AnyRequest) -> None:
        """Sends a request that needs no reply, in order, once the caller yields to the loop. Raises LinkDown."""
        self.require_up()
        self._enqueue(request.to_wire())

    async def request(self, request: Request[Data_co]) -> Data_co:
        """The reply's data. Raises Refused unless the server answers ok. Cancelling it does not call it back.

        A query that is over the server's rate waits for its turn, so that no task fails for asking too much.
        """
        while True:
            try:
                return request.read_data((await self._exchange(request)).data)
            except Refused as refusal:
                if not (request.is_query and refusal.reason == Reason.TOO_FAST):
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def relay(self, request: AnyRequest) -> Reply:
        """As `request`, but gives the server's own words and data, to pass on to a user."""
        reply = await self._exchange(request)
        request.read_data(reply.data)
        return reply

    async def until(self, predicate: Predicate) -> None:
        """Returns once the predicate holds. It is tested now, and after each whole batch. Raises LinkDown."""
        self.require_up()
        if not predicate():
            await self._waits.park(predicate)

    def think(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task that a lockstep game stands still for, except while it waits in `until` or `request`.

        The waits of any task that it starts count as its own.
        """
        return self._waits.think(work)

    async def chat(self, line: str) -> Message:
        """Sends chat or a slash command as the player, and returns `{ok, output}`."""
        self.require_up()
        assert self._connection is not None
        return await asyncio.to_thread(self._connection.calls.call, "chat", line)

    def require_up(self) -> None:
        if self.down:
            raise LinkDown(self.down.message, self.down.reason)

    def opened(self, hello: Message, catalog: Message | None) -> None:
        self.open_commands = hello["openCommands"]
        self.paused = hello["paused"]
        self.versions = {"host": __version__, "mod": hello.get("version", "unknown")}
        self._cursor = hello["cursor"]
        self._flush_soon()
        if hello.get("session") is None:
            self._go_down(LinkDown("the player is not in a world that has AIMC", Reason.NO_WORLD))
            return
        try:
            self.session = read(Session, hello["session"], "session")
            for handler in self._handlers.get(Connected, ()):
                handler(Connected(self.session, catalog))
        except AimcError as error:
            self.dropped(LinkDown(error.message, Reason.VERSION_MISMATCH))
            return
        self._catalog_hash = self.session.catalog
        self._greeting = self._ask(Hello())

    def received(self, messages: list[Message], cursor: int | None) -> None:
        connection = self._connection
        for message in messages:
            self._receive(message)
            if self._connection is not connection:
                return
        if cursor is not None:
            self._cursor = cursor
        self._wake()

    def dropped(self, cause: LinkDown) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._greeting = self._reported = self.session = None
        self._cursor = THINKING
        self._outgoing = []
        self._requests.clear()
        self._go_down(cause)
        if cause.reason in (Reason.LOST, Reason.SESSION_CHANGED):
            self._connect()

    def _connect(self) -> None:
        self._connection = Connection(self.address, self._catalog_hash, self)

    def _go_down(self, cause: LinkDown) -> None:
        news = self.down is None or self.down.message != cause.message
        self.down = cause
        self._waits.fail(lambda: LinkDown(cause.message, cause.reason))
        if news:
            self._dispatch(Down(cause))

    def _wake(self) -> None:
        if self._greeting and (outcome := self._greeting.outcome):
            self._greeting = None
            try:
                greeting = Hello().read_data(_accepted(outcome).data)
            except Refused as refusal:
                self.dropped(LinkDown(f"the server refused this host: {refusal.message}", refusal.reason))
                return
            self.down = None
            self.versions["server"] = greeting.version
            if len(set(self.versions.values())) > 1:
                log.warning("the releases of AIMC differ, so newer commands may fail: %s", self.versions)
            self._dispatch(Up(greeting.memo))
        self._waits.wake()
        self._flush_soon()

    def _receive(self, message: Message) -> None:
        try:
            parsed = parse(message)
        except Refused as fault:
            self._dispatch(GameError(reason=fault.reason, message=fault.message))
            self._dispatch(Unreadable(message.get("type"), fault))
        else:
            self._dispatch(parsed)

    def _dispatch(self, message: object) -> None:
        for handler in self._handlers.get(type(message), ()):
            try:
                handler(message)
            except Exception:
                log.exception("could not handle a %s message", type(message).__name__)

    async def _exchange(self, request: AnyRequest) -> Reply:
        self.require_up()
        asked = self._ask(request)
        await self.until(lambda: asked.outcome)
        assert asked.outcome is not None
        return _accepted(asked.outcome)

    def _ask(self, request: AnyRequest) -> OpenRequest:
        asked = self._requests.open()
        self._enqueue({**request.to_wire(), "ref": asked.ref})
        return asked

    def _enqueue(self, message: Mapping[str, Any]) -> None:
        self._outgoing.append(_encode(message))
        self._flush_soon()

    def _flush_soon(self) -> None:
        # Tasks that were just woken run first, so their messages and the cursor usually share one call.
        if not self._flush_due:
            self._flush_due = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_due = False
        settled = THINKING if self._waits.thinking else self._cursor
        if self._connection and (self._outgoing or settled != self._reported):
            self._connection.send(self._outgoing, settled)
            self._outgoing = []
            self._reported = settled

    def _frame_refused(self, error: GameError) -> None:
        if self._requests.note_error(error):
            self._enqueue(self._requests.ping())

    def _pause(self, paused: Paused) -> None:
        self.paused = paused.on

    def _session_changed(self, _: SessionChanged) -> None:
        self.dropped(LinkDown("the player changed worlds, or the world's data was reloaded", Reason.SESSION_CHANGED))

    async def _keep_alive(self) -> None:
        while True:
            if self._connection is None:
                self._connect()
            elif self.session:
                self._enqueue(self._requests.ping())
                # No timeout runs while the game is paused, or stands still for this host.
                if not (self.paused or self._waits.thinking):
                    self._requests.age(PING_SECONDS)
                self._wake()
            await asyncio.sleep(PING_SECONDS)


def _accepted(outcome: Reply | Refused) -> Reply:
    if isinstance(outcome, Refused):
        raise outcome
    return outcome
