"""RCON over a socket."""

import asyncio
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Self

from aimc.remote.rcon.protocol import COMMAND, LOGIN, Protocol
from aimc.remote.rcon.target import Target
from aimc.support.errors import AimcError, Refused
from aimc.support.reasons import Reason

DEFAULT_SECONDS = 10


class Console:
    """The console that the environment names. It connects only when it is used."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        self._environment = environment
        # A server gathers the output of all its connections in one buffer, so commands must not overlap.
        self._turn = asyncio.Lock()

    def connection(self) -> "RconConnection":
        """Raises Refused."""
        try:
            target = Target.read(self._environment)
        except AimcError as error:
            raise Refused(error.message, Reason.NOT_CONFIGURED) from None
        if not target.password:
            advice = "set it to the server's `rcon.password`, in the environment that the host starts in"
            raise Refused(f"MC_RCON_PASSWORD is not set; {advice}", Reason.NOT_CONFIGURED)
        return RconConnection(target, self._turn)


class RconConnection:
    """A context manager that logs in with its first command. It never sends a command twice."""

    def __init__(self, target: Target, turn: asyncio.Lock) -> None:
        self._target = target
        self._turn = turn
        self._protocol = Protocol()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    async def run(self, command: str, seconds: float = DEFAULT_SECONDS) -> str:
        """The whole output. Raises Refused."""
        outcome = "the command was not sent"
        output = None
        try:
            async with asyncio.timeout(seconds):
                if self._streams is None:
                    await self._log_in()
                async with self._turn:
                    outcome = "the command may still run"
                    output = await self._ask(COMMAND, command)
        except TimeoutError:
            problem = f"timed out with no whole answer in {seconds * 1000:.0f} ms; {outcome}"
            raise Refused(f"RCON at {self._target}: {problem}", Reason.TIMEOUT) from None
        except Refused as refusal:
            raise Refused(f"RCON at {self._target}: {refusal.message}", refusal.reason) from None
        finally:
            if output is None:
                self._close()
        return output

    async def _log_in(self) -> None:
        try:
            self._streams = await asyncio.open_connection(self._target.host, self._target.port)
        except (OSError, ValueError) as error:
            # With several addresses, asyncio merges their errors into one of text alone.
            if isinstance(error, ConnectionRefusedError) or "Connect call failed" in str(error):
                advice = "is the server running, with `enable-rcon=true`, and is MC_RCON_PORT its `rcon.port`?"
                raise Refused(f"connection refused; {advice}", Reason.CONNECTION_REFUSED) from None
            raise Refused(f"cannot be reached ({error}); check MC_RCON_HOST", Reason.UNREACHABLE) from None
        self._protocol = Protocol()
        await self._ask(LOGIN, self._target.password)

    async def _ask(self, kind: int, text: str) -> str:
        assert self._streams is not None
        reader, writer = self._streams
        writer.write(self._protocol.request(kind, text))
        while self._protocol.reply is None:
            data = b""
            with suppress(OSError):
                data = await reader.read(1 << 16)
            writer.write(self._protocol.receive(data))
        return self._protocol.reply

    def _close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
