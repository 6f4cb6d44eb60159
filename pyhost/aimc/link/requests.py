"""Matches replies to requests, and fails the requests that will get none. It does no I/O."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from aimc.errors import Refused
from aimc.link.gateway import Message

PATIENCE_SECONDS = 45


@dataclass(frozen=True)
class Reply:
    message: str = ""
    data: dict[str, Any] = field(default_factory=dict)


@dataclass
class Request:
    ref: int
    age: float = 0
    outcome: Reply | Refused | None = None


class Requests:
    def __init__(self, first_ref: int) -> None:
        self._refs = count(first_ref)
        self._open: dict[int, Request] = {}
        self._probe: tuple[int, Message] | None = None

    def open(self) -> Request:
        request = Request(next(self._refs))
        self._open[request.ref] = request
        return request

    def clear(self) -> None:
        self._open.clear()
        self._probe = None

    def replied(self, reply: Message) -> None:
        if self._probe and self._probe[0] == reply.get("ref"):
            self._fail_before(*self._probe)
        elif request := self._open.pop(reply.get("ref", -1), None):
            message, data = reply.get("message") or "", reply.get("data") or {}
            reason = reply.get("reason") or "refused"
            request.outcome = Reply(message, data) if reply["ok"] else Refused(message, reason, data)

    def frame_refused(self, error: Message) -> Message | None:
        """Returns a message to send, if one is needed to find out which requests the frame held.

        The error does not say. Replies come in order, so they are those that a later ping overtakes.
        """
        ref = next(self._refs)
        if self._probe:
            self._fail_before(ref, error)
        elif self._open:
            self._probe = ref, error
            return {"type": "ping", "ref": ref}
        return None

    def age(self, seconds: float) -> None:
        for request in list(self._open.values()):
            request.age += seconds
            if request.age >= PATIENCE_SECONDS:
                del self._open[request.ref]
                request.outcome = Refused(f"the server gave no answer in {PATIENCE_SECONDS} s", "no_answer")

    def _fail_before(self, ref: int, error: Message) -> None:
        self._probe = None
        for earlier in [earlier for earlier in self._open if earlier < ref]:
            self._open.pop(earlier).outcome = Refused(error["message"], error["reason"])
