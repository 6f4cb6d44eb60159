"""The host's handle on a plugin's process, which it ends if that stops answering."""

import asyncio
import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

import aimc
from aimc.api.plugin_host.faults import Fault
from aimc.game.link import Message
from aimc.plugin._process import BEAT_SECONDS, BLOCK_SECONDS, LOAD_SECONDS, MOST_BYTES
from aimc.support.settings import SECRETS

START_SECONDS = 30
EXIT_SECONDS = 1
MOST_DUMP = 20_000

# It must run this very package, even where only our own sys.path leads to it.
_START = """\
import sys
sys.path.insert(0, sys.argv.pop())
import aimc
del sys.path[0]
from aimc.plugin._process import Process
Process().run()
"""


class Worker:
    """`hear` gets each message of the process, and `died` why it ended, unless it was closed."""

    def __init__(self, order: Message, hear: Callable[[Message], None], died: Callable[[Fault], None]) -> None:
        self._hear = hear
        self._died = died
        self._root = ""
        self._input: asyncio.StreamWriter | None = None
        self._patience: float = START_SECONDS
        self._complaint = f"its process did not start within {START_SECONDS} s"
        self._dump_from = 0
        self._closing = asyncio.Event()
        self.ended = asyncio.create_task(self._live(order))

    def send(self, message: Message) -> None:
        """Only once it has said something."""
        if self._input and not self._input.is_closing():
            self._input.write(json.dumps(message).encode() + b"\n")

    def close(self) -> None:
        self._closing.set()

    async def _live(self, order: Message) -> None:
        try:
            with tempfile.TemporaryFile() as errors:
                fault = await self._run(order, errors)
        except OSError as error:
            fault = Fault(f"its process could not be started: {error}")
        if not self._closing.is_set():
            self._died(fault)

    async def _run(self, order: Message, errors: IO[bytes]) -> Fault:
        process = await _spawn(errors)
        assert process.stdin is not None
        assert process.stdout is not None
        self._input = process.stdin
        self.send(order)
        reading = asyncio.create_task(self._read(process.stdout, errors))
        watching = asyncio.create_task(self._watch())
        closing = asyncio.create_task(self._closing.wait())
        try:
            done, _ = await asyncio.wait([reading, watching, closing], return_when=asyncio.FIRST_COMPLETED)
            process.stdin.close()
            if watching not in done:
                await _await_exit(process)
        finally:
            for task in (reading, watching, closing):
                task.cancel()
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    process.kill()
                await _await_exit(process)
        if reading in done and (fault := reading.result()):
            return fault
        errors.seek(max(self._dump_from, _size(errors) - MOST_DUMP))
        text = self._complaint if watching in done else f"its process ended, with status {process.returncode}"
        return Fault.from_dump(text, errors.read().decode(errors="replace"), self._root)

    async def _read(self, output: asyncio.StreamReader, errors: IO[bytes]) -> Fault | None:
        try:
            # Before it has taken over its streams, something like `sitecustomize` may print.
            while line := await output.readline():
                if not self._root and not line.startswith(b'{"type"'):
                    continue
                message = json.loads(line)
                if message["type"] == "fatal":
                    return Fault(**message["fault"])
                if message["type"] == "started":
                    self._root = message["root"]
                    self._expect(LOAD_SECONDS, f"it was still loading after {LOAD_SECONDS} s")
                elif message["type"] in ("loaded", "beat"):
                    self._expect(BLOCK_SECONDS, f"it blocked for {BLOCK_SECONDS} s without awaiting, and was ended")
                    self._dump_from = _size(errors)
                self._hear(message)
                # Lines that are buffered already would otherwise keep the loop to themselves.
                await asyncio.sleep(0)
        except (ValueError, KeyError, TypeError) as error:
            return Fault(f"its process sent what the host cannot read ({error!r})")
        return None

    def _expect(self, seconds: float, complaint: str) -> None:
        self._patience, self._complaint = seconds, complaint

    async def _watch(self) -> None:
        # Counted in steps, so that a machine that slept, or a host that was busy, is not held against the plugin.
        while self._patience >= 0:
            await asyncio.sleep(BEAT_SECONDS)
            self._patience -= BEAT_SECONDS


async def _spawn(errors: IO[bytes]) -> asyncio.subprocess.Process:
    environment = {name: value for name, value in os.environ.items() if name not in SECRETS}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _START, str(Path(aimc.__file__).parents[1])),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=errors,
        env=environment,
        limit=2 * MOST_BYTES,
        start_new_session=True,
    )


async def _await_exit(process: asyncio.subprocess.Process) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), EXIT_SECONDS)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
