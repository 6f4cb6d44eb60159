"""Asks Linux which user holds the other end of a connection. Other systems do not tell an ordinary program."""

import os
import socket
import struct
import sys

# From linux/sock_diag.h and linux/inet_diag.h. One look-up by address is quick, while /proc/net/tcp lists every socket.
_SOCK_DIAG, _BY_FAMILY, _REQUEST = 4, 20, 1
_HEADER = struct.Struct("=IHHII")
_QUESTION = struct.Struct("!BBxxIHH16s16sIq")
_ANSWER = struct.Struct("=xB62xII")
_ANY_STATE, _NO_COOKIE, _LISTENING = 0xFFFFFFFF, -1, 10


def is_another_user(connection: socket.socket) -> bool:
    """False if that is unknown. One who has hung up counts as another, since hanging up hides who it was."""
    if sys.platform != "linux":
        return False
    try:
        holder = _holder(connection.family, connection.getpeername(), connection.getsockname())
        connection.getpeername()  # Raises if the connection was reset meanwhile.
    except OSError:
        return True
    return holder is not None and holder != (os.geteuid(), True)


def _holder(family: int, theirs: tuple[str, int], ours: tuple[str, int]) -> tuple[int, bool] | None:
    """The user of the socket at `theirs`, and whether it is still open."""
    assert sys.platform == "linux"
    addresses = (socket.inet_pton(family, end[0]) for end in (theirs, ours))
    question = _QUESTION.pack(family, socket.IPPROTO_TCP, _ANY_STATE, theirs[1], ours[1], *addresses, 0, _NO_COOKIE)
    try:
        with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _SOCK_DIAG) as kernel:
            kernel.send(_HEADER.pack(_HEADER.size + len(question), _BY_FAMILY, _REQUEST, 0, 0) + question)
            answer = kernel.recv(4096, socket.MSG_DONTWAIT)
    except OSError:
        return None
    if _HEADER.unpack_from(answer)[1] != _BY_FAMILY:
        return None
    state, user, inode = _ANSWER.unpack_from(answer, _HEADER.size)
    return None if state == _LISTENING else (user, inode != 0)
