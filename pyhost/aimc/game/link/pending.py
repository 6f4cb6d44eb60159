"""Matches replies to requests, and fails the requests that will get none. It does no I/O."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from aimc.game.link.gateway import Message
from aimc.game.link.messages import GameError, Replied, Unreadable
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

PATIENCE_SECONDS = 45


@dataclass(frozen=True)
class Reply:
    message: str = ""
    data: dict[str, Any] = field(default_factory=dict)


@dataclass
class OpenRequest:
    """`error` is the first that the server sent while this was open."""

    ref: int
    probe: bool = False
    age: float = 0
    error: GameError | None = None
    outcome: Reply | Refused | None = None


class OpenRequests:
    """The server answers in order, so a request that a later one overtakes was dropped.

    That is the only way to tell: an `error` does not say which frame it is about, and a flood gets few of them.
    """

    def __init__(self, first_ref: int) -> None:
        self._refs = count(first_ref)
        self._open: dict[int, OpenRequest] = {}

    def open(self) -> OpenRequest:
        request = OpenRequest(next(self._refs))
        self._open[request.ref] = request
        return request

    def ping(self) -> Message:
        """While requests are open it asks for a reply, which overtakes any that were dropped."""
        if all(request.probe for request in self._open.values()):
            return {"type": "ping"}
        probe = self.open()
        probe.probe = True
        return {"type": "ping", "ref": probe.ref}

    def clear(self) -> None:
        self._open.clear()

    def replied(self, reply: Replied) -> None:
        request = self._open.pop(reply.ref, None)
        if request is None:
            return
        message, data = reply.message, reply.data
        request.outcome = Reply(message, data) if reply.ok else Refused(message, reply.reason, data)
        for dropped in [other for other in self._open.values() if other.ref < request.ref]:
            self._fail(dropped, "the server dropped this request, as the host sent too much at once", Reason.TOO_FAST)

    def unreadable(self, message: Unreadable) -> None:
        """A reply that cannot be read was for the oldest request."""
        if message.kind == Replied.kind and self._open:
            self._open.pop(min(self._open)).outcome = message.cause

    def note_error(self, error: GameError) -> bool:
        """Returns whether a ping is needed to find out which requests it was about."""
        unexplained = [request for request in self._open.values() if request.error is None]
        for request in unexplained:
            request.error = error
        if error.reason == Reason.VERSION_MISMATCH:  # no ping would get through either
            for request in list(self._open.values()):
                self._fail(request, error.message, error.reason)
        return any(not request.probe and request.outcome is None for request in unexplained)

    def age(self, seconds: float) -> None:
        for request in list(self._open.values()):
            request.age += seconds
            if request.age >= PATIENCE_SECONDS:
                self._fail(request, f"the server gave no answer in {PATIENCE_SECONDS} s", Reason.NO_ANSWER)

    def _fail(self, request: OpenRequest, message: str, reason: str) -> None:
        del self._open[request.ref]
        error = request.error
        request.outcome = Refused(error.message, error.reason) if error else Refused(message, reason)
