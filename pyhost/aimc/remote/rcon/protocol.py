"""The client's side of RCON, as bytes in and bytes out."""

import struct
from itertools import count

from aimc.support.errors import Refused
from aimc.support.reasons import Reason

# The server reads a request with a single read of 1,460 bytes, and hangs up unless that gives one whole packet.
MAX_REQUEST_BYTES = 1446
MAX_REPLY_BYTES = 4 << 20
FULL_PACKET = 4096
REPLY, COMMAND, LOGIN_REPLY, LOGIN = 0, 2, 2, 3
REFUSED_ID = -1

_HEADER = struct.Struct("<iii")
_FRAMING = 10


class Protocol:
    """One connection, with one request at a time. `reply` is None until the last request is answered in full.

    Nothing marks a reply's last packet. So its first is followed by a marker, which the server answers afterwards.
    """

    def __init__(self) -> None:
        self.reply: str | None = None
        self._ids = count(1)
        self._unread = bytearray()
        self._body = bytearray()
        self._request = self._kind = self._last_size = 0
        self._marker: int | None = None

    def request(self, kind: int, text: str) -> bytes:
        """The bytes to send, for a LOGIN or a COMMAND."""
        body = text.encode(errors="surrogateescape")
        if len(body) > MAX_REQUEST_BYTES:
            what = "password" if kind == LOGIN else "command"
            raise Refused(f"RCON carries a {what} of at most {MAX_REQUEST_BYTES} bytes", Reason.TOO_LARGE)
        self.reply, self._marker, self._body = None, None, bytearray()
        self._request, self._kind = next(self._ids), kind
        return _packet(self._request, kind, body)

    def receive(self, data: bytes) -> bytes:
        """Takes what arrived, or nothing if the server hung up, and gives any bytes to send. Raises Refused."""
        if not data:
            self._closed()
        self._unread += data
        outgoing = b""
        while self.reply is None and len(self._unread) >= _HEADER.size:
            size, number, kind = _HEADER.unpack_from(self._unread)
            if not _FRAMING <= size <= MAX_REPLY_BYTES:
                raise Refused(
                    "what answers there does not speak RCON; is that the port in `rcon.port`?", Reason.NOT_RCON
                )
            if len(self._unread) < size + 4:
                break
            outgoing += self._take(number, kind, self._unread[_HEADER.size : size + 2])
            del self._unread[: size + 4]
        return outgoing

    def _take(self, number: int, kind: int, body: bytearray) -> bytes:
        if number == REFUSED_ID:
            raise Refused(
                "wrong password; MC_RCON_PASSWORD must be the server's `rcon.password`", Reason.WRONG_PASSWORD
            )
        if number == self._marker or (number == self._request and (self._kind, kind) == (LOGIN, LOGIN_REPLY)):
            self._finish()
        elif number == self._request and self._kind == COMMAND:
            self._body += body
            self._last_size = len(body)
            if len(self._body) > MAX_REPLY_BYTES:
                raise Refused(f"the command ran, but its reply is over {MAX_REPLY_BYTES >> 20} MB", Reason.TOO_LARGE)
            if self._marker is None:
                self._marker = next(self._ids)
                return _packet(self._marker, REPLY, b"")
        return b""

    def _closed(self) -> None:
        # After `stop`, a server may hang up on the marker.
        if self._marker is None or self._unread or self._last_size >= FULL_PACKET:
            doubt = "; the command may have run" if self._kind == COMMAND else ""
            raise Refused(f"the server hung up before it had answered in full{doubt}", Reason.CONNECTION_CLOSED)
        self._finish()

    def _finish(self) -> None:
        # Only now, as a character may straddle two packets.
        self.reply = self._body.decode(errors="replace")


def _packet(number: int, kind: int, body: bytes) -> bytes:
    return _HEADER.pack(len(body) + _FRAMING, number, kind) + body + b"\0\0"
