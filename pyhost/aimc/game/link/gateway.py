"""Blocking calls to the mod's py4j gateway."""

import json
import logging
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from py4j import protocol
from py4j.java_gateway import GatewayConnection, GatewayParameters

from aimc.support.errors import LinkDown, Refused
from aimc.support.reasons import Reason

PROTOCOL = 2
READ_TIMEOUT_SECONDS = 60

Message = dict[str, Any]

# py4j logs a traceback for every failure that it also raises.
logging.getLogger("py4j").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class Address:
    port: int
    token: str = field(repr=False)


class Gateway:
    """One socket, for one thread.

    It uses py4j's connection rather than its pooled client, which sends a call again when the socket closes before
    the answer, so that the game would act on it twice.
    """

    def __init__(self, address: Address) -> None:
        self._port = address.port
        self._connection = GatewayConnection(
            GatewayParameters(port=address.port, auth_token=address.token, read_timeout=READ_TIMEOUT_SECONDS)
        )
        self._connection.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def __enter__(self) -> "Gateway":
        try:
            self._connection.start()
        except protocol.Py4JAuthenticationError as error:
            raise LinkDown(
                f"the game's gateway on port {self._port} refused the host's token", Reason.BAD_TOKEN
            ) from error
        except protocol.Py4JError as error:
            self._connection.socket.close()
            raise LinkDown(f"no game answers on gateway port {self._port}") from error
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def call(self, method: str, *arguments: str | int) -> Message:
        """Raises LinkDown if the call may not have arrived, and Refused if the gateway turned it down."""
        command = (
            f"{protocol.CALL_COMMAND_NAME}{protocol.ENTRY_POINT_OBJECT_ID}\n{method}\n"
            f"{''.join(map(protocol.get_command_part, arguments))}{protocol.END_COMMAND_PART}"
        )
        try:
            answer: Message = json.loads(protocol.get_return_value(self._connection.send_command(command), None))
        except (protocol.Py4JError, OSError, ValueError) as error:
            raise LinkDown("the link to the game was lost") from error
        if "error" in answer:
            raise Refused(answer["error"], answer.get("reason", Reason.GATEWAY_ERROR))
        return answer

    def interrupt(self) -> None:
        """Fails the call in progress. Any thread may call this."""
        with suppress(OSError):
            self._connection.socket.shutdown(socket.SHUT_RDWR)
