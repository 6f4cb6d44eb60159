"""Lends tmux's windows to one client, and gives them their sizes and options back when it is gone."""

import os
import select
import shlex
import subprocess
from itertools import pairwise

from aimc_terminal.tmux_server import Command, TmuxServer, chained

RESTORE_SECONDS = 3
OPTION = "window-size"

# The subshell is nobody's child, so it outlives whatever kills this process with its descendants.
_WATCHER = 'exec 3<&0; (read -r _ <&3; eval "$1") &'


class Loan:
    """The client must inherit `tether`. A watcher restores the windows once every copy of that is closed.

    `commands` make the session's windows follow the client, whatever their options say.
    """

    def __init__(self, server: TmuxServer, session_id: str) -> None:
        fields = ("session_id", "window_id", "window_width", "window_height", OPTION)
        windows = server.table(["list-windows", "-a"], *fields)
        own = _own_options(server, [window for _, window, *_ in windows])
        self.commands: list[Command] = []
        script = []
        # The client can switch to any session, and so resize any window.
        for session, window, columns, rows, policy in windows:
            target = ["-w", "-t", window, OPTION]
            undo = [
                ["resize-window", "-t", window, "-x", columns, "-y", rows],
                ["set-option", *target, own[window]] if window in own else ["set-option", "-u", *target],
            ]
            if session == session_id and policy != "latest":
                self.commands.append(["set-option", *target, "latest"])
            else:
                resized = f"#{{!=:#{{window_width}}x#{{window_height}},{columns}x{rows}}}"
                ours = f"#{{&&:{resized},#{{!=:#{{{OPTION}}},manual}}}}"
                undo = [["if-shell", "-F", "-t", window, ours, " ".join(chained(undo))]]
            script.append(shlex.join([server.program, "-N", *chained(undo)]))
        # If the server has been replaced, the same ids name other windows.
        same_server = f'[ "$({shlex.join([server.program, "-N", "display-message", "-p", "#{pid}"])})" = "$2" ]'
        [pid] = server.run(["display-message", "-p", "#{pid}"])
        watched, self.tether = os.pipe()
        self._finished, working = os.pipe()
        try:
            subprocess.run(
                ["/bin/sh", "-c", _WATCHER, "sh", f"{same_server} && {{ {'; '.join(script) or ':'}; }}", pid],
                stdin=watched, stdout=working, stderr=subprocess.DEVNULL, cwd="/", start_new_session=True, check=True,
            )
        finally:
            os.close(watched)
            os.close(working)

    def await_return(self) -> None:
        select.select([self._finished], [], [], RESTORE_SECONDS)
        os.close(self._finished)


def _own_options(server: TmuxServer, windows: list[str]) -> dict[str, str]:
    """The values that windows have of their own, and not by inheritance."""
    own: dict[str, str] = {}
    # tmux limits the length of a call.
    for start in range(0, len(windows), 50):
        asked = [
            command for window in windows[start : start + 50]
            for command in (["display-message", "-p", window], ["show-options", "-wqv", "-t", window, OPTION])
        ]
        lines = server.run(*asked)
        own |= {window: value for window, value in pairwise(lines) if not value.startswith("@")}
    return own
