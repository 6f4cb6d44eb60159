"""Commands to a tmux server, whose failures are raised and whose arguments stay text."""

import re
from collections.abc import Sequence

import libtmux
from libtmux.exc import LibTmuxException

from aimc_terminal.errors import TerminalError

Command = Sequence[str]

_NO_SERVER = re.compile(r"no server running|\(No such file or directory\)|server exited|no current target")


class TmuxServer:
    """libtmux's objects hide errors and mangle text, so only its `cmd` is used."""

    def __init__(self, program: str) -> None:
        self.program = program
        self._server = libtmux.Server(tmux_bin=program)
        # A build from the repository has no number, and is new.
        number = re.search(r"(\d+)\.(\d+)", " ".join(self.run(["-V"])))
        self.version = (int(number[1]), int(number[2])) if number else (99, 0)

    def run(self, *commands: Command) -> list[str]:
        """Runs them in one call, up to the first that fails, and gives the lines that they print."""
        try:
            done = self._server.cmd("-u", *chained(commands))
        except (LibTmuxException, OSError, ValueError) as error:
            raise TerminalError(f"could not run {self.program}: {str(error) or 'it is gone'}", "tmux_failed") from error
        if done.returncode or done.stderr:
            why = " ".join(done.stderr)[:500] or f"exit status {done.returncode}"
            raise TerminalError(f"tmux failed: {why}", "no_server" if _NO_SERVER.search(why) else "tmux_failed")
        return done.stdout

    def table(self, command: Command, *fields: str) -> list[list[str]]:
        """The formats `fields` for each thing that the command lists. Only the last may hold a colon."""
        try:
            lines = self.run([*command, "-F", ":".join(f"#{{{field}}}" for field in fields)])
        except TerminalError as error:
            if error.reason != "no_server":
                raise
            return []
        return [row for line in lines if len(row := line.split(":", len(fields) - 1)) == len(fields)]


def chained(commands: Sequence[Command]) -> list[str]:
    """tmux takes a `;` at the end of an argument for the end of the command."""
    return [word for command in commands for word in (";", *(re.sub(r";\Z", r"\\;", each) for each in command))][1:]
