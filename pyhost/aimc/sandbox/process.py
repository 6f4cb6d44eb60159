"""A child process that cannot outlive its parent."""

import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import IO, Self

from aimc.support.errors import AimcError

START_SECONDS = 120
STOP_SECONDS = 8
BAD_USAGE = 2


class LaunchError(AimcError):
    """`status` is what the command line should exit with."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class Child:
    """The program must exit when its standard input closes, which happens however this process ends."""

    def __init__(self, label: str, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        self.label = label
        try:
            # In a session of its own, Ctrl+C reaches only the parent, which then ends its children in order.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, start_new_session=True
            )
        except OSError as error:
            raise LaunchError(f"could not start {label}: {error}") from error
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=[self._process.stdout], name=f"{label} output", daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process.stdin:
            self._process.stdin.close()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            print(f"aimc: {self.label} did not stop within {STOP_SECONDS} s, so it was killed", file=sys.stderr)
        finally:
            self._process.kill()
            self._process.wait()

    @property
    def pid(self) -> int:
        return self._process.pid

    def was_killed(self) -> bool:
        """Whether a signal has ended it, at once or cleanly. Raises LaunchError if it has failed by itself."""
        status = self._process.poll()
        if status is not None and status > 0:
            self.check()
        return status is not None

    def await_line(self, prefix: str) -> str:
        """Waits for the line that says the child is up. Other lines, such as a JVM's warnings, go to stderr."""
        deadline = time.monotonic() + START_SECONDS
        try:
            while (line := self._lines.get(timeout=max(0, deadline - time.monotonic()))) is not None:
                if line.startswith(prefix):
                    return line
                print(line, file=sys.stderr)
        except queue.Empty:
            raise LaunchError(f"{self.label} did not start within {START_SECONDS} s") from None
        status = self._process.wait()
        raise LaunchError(f"{self.label} did not start ({_describe(status)})", BAD_USAGE if status == BAD_USAGE else 1)

    def new_lines(self) -> Iterator[str]:
        """What the child has printed since the last call."""
        while not self._lines.empty():
            if (line := self._lines.get()) is not None:
                yield line

    def check(self) -> None:
        if (status := self._process.poll()) is not None:
            raise LaunchError(f"{self.label} ended unexpectedly ({_describe(status)})")

    def _read(self, output: IO[bytes]) -> None:
        with output:
            for line in output:
                self._lines.put(line.decode(errors="replace").rstrip("\r\n"))
        self._lines.put(None)


def _describe(status: int) -> str:
    return f"signal {-status}" if status < 0 else f"exit status {status}"
