"""Calls to the gateway that wait for the game, and so cannot share the sockets that carry messages."""

import threading
from contextlib import ExitStack

from aimc.game.link.gateway import Address, Gateway, Message


class GatewayCalls:
    """Each call in progress has a socket. One is kept for the next, as a new one costs the game a thread."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._lock = threading.Lock()
        self._spare: tuple[Gateway, ExitStack] | None = None
        self._closed = False

    def call(self, method: str, *arguments: str | int) -> Message:
        """It blocks, and raises as `Gateway.call` does. Any thread may call this."""
        with self._lock:
            spare, self._spare = self._spare, None
        with spare[1] if spare else ExitStack() as stack:
            gateway = spare[0] if spare else stack.enter_context(Gateway(self._address))
            answer = gateway.call(method, *arguments)
            with self._lock:
                if not (self._closed or self._spare):
                    self._spare = gateway, stack.pop_all()
            return answer

    def close(self) -> None:
        with self._lock:
            spare, self._spare, self._closed = self._spare, None, True
        if spare:
            spare[1].close()
