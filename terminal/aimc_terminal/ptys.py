"""A program in a pseudo-terminal: a pty, or ConPTY on Windows. Every call may block."""

import codecs
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aimc_terminal import programs
from aimc_terminal.errors import TerminalError

# Small, so that emulating one read holds up no other thread for long.
READ_BYTES = 1024
EXIT_SECONDS = 1

if sys.platform == "win32":
    import winpty

    class Pty:
        def __init__(self, command: Sequence[str], folder: Path, columns: int, rows: int) -> None:
            """The words of `command` are joined as they are, since cmd.exe has quoting rules of its own."""
            environment = "".join(f"{name}={value}\0" for name, value in programs.environment().items())
            try:
                self._pty = winpty.PTY(columns, rows, backend=winpty.Backend.ConPTY)
                self._pty.spawn(command[0], " " + " ".join(command[1:]), str(folder), environment)
            except winpty.WinptyError as error:
                raise TerminalError(f"could not start {command[0]}: {error}", "not_started") from error

        def read(self) -> str | None:
            with suppress(winpty.WinptyError):
                text: str = self._pty.read(blocking=True)
                return text if text or self._pty.isalive() else None
            return None

        def write(self, text: str) -> None:
            with suppress(winpty.WinptyError):
                self._pty.write(text)

        def fitted(self, text: str) -> str:
            return text

        def resize(self, columns: int, rows: int) -> None:
            with suppress(winpty.WinptyError):
                self._pty.set_size(columns, rows)

        def end(self) -> None:
            if self._pty.isalive():
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._pty.pid)], capture_output=True, check=False)

        def close(self) -> None:
            with suppress(winpty.WinptyError):
                self._pty.cancel_io()

else:
    import fcntl
    import select
    import termios

    LINE_BYTES = 4095 if sys.platform == "linux" else 1023
    CHECK_SECONDS = 0.2

    def _take_terminal() -> None:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        # A background job ignores these, and its children would too, so that Ctrl+C did nothing.
        for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    class Pty:
        def __init__(
            self, command: Sequence[str], folder: Path, columns: int, rows: int, inherited: Sequence[int] = ()
        ) -> None:
            self._master, slave = os.openpty()
            self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
            self.device = os.ttyname(slave)
            try:
                self.resize(columns, rows)
                self._process = subprocess.Popen(
                    command, stdin=slave, stdout=slave, stderr=slave, cwd=folder, env=programs.environment(),
                    pass_fds=inherited, start_new_session=True,
                    # It takes no lock, so it is safe among threads.
                    preexec_fn=_take_terminal,  # noqa: PLW1509
                )
            except (OSError, subprocess.SubprocessError) as error:
                os.close(self._master)
                raise TerminalError(f"could not start {command[0]}: {error}", "not_started") from error
            finally:
                os.close(slave)
            os.set_blocking(self._master, False)

        def read(self) -> str | None:
            """None once the program has ended."""
            with suppress(OSError):
                if self._await([self._master], []) and (data := os.read(self._master, READ_BYTES)):
                    return self._decode(data)
            return None

        def write(self, text: str) -> None:
            data = memoryview(text.encode(errors="replace"))
            with suppress(OSError):
                while data and self._process.poll() is None and self._await([], [self._master]):
                    with suppress(BlockingIOError):
                        data = data[os.write(self._master, data) :]

        def fitted(self, text: str) -> str:
            return fitted(text, self.device)

        def resize(self, columns: int, rows: int) -> None:
            termios.tcsetwinsize(self._master, (rows, columns))

        def end(self) -> None:
            """Hangs up, and kills a program that stays."""
            for number in (signal.SIGHUP, signal.SIGKILL):
                with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                    if self._process.poll() is None:
                        os.killpg(self._process.pid, number)
                        self._process.wait(EXIT_SECONDS)

        def close(self) -> None:
            """After `end`, when nothing reads or writes any more."""
            os.close(self._master)

        def _await(self, readable: list[int], writable: list[int]) -> bool:
            """False if the program ends first: something that it started may keep the terminal open."""
            while not any(select.select(readable, writable, [], CHECK_SECONDS)):
                if self._process.poll() is not None:
                    return False
            return True

    def fitted(text: str, device: str) -> str:
        """A terminal in line mode cuts long lines. Its end-of-file key passes on part of one, and adds nothing."""
        with suppress(OSError, termios.error):
            terminal = os.open(device, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
            try:
                *_, local_modes, _, _, keys = termios.tcgetattr(terminal)
            finally:
                os.close(terminal)
            if local_modes & termios.ICANON:
                return re.sub(r"[^\r\n]+", lambda line: keys[termios.VEOF].decode().join(_pieces(line[0])), text)
        return text

    def _pieces(line: str) -> list[str]:
        step = len(line) if len(line.encode()) < LINE_BYTES else LINE_BYTES // 4
        return [line[start : start + step] for start in range(0, len(line), step)]
