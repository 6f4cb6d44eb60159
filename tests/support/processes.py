"""Watches the processes that a test started."""

import re
import subprocess
import time

END_SECONDS = 20


def ready_url(process):
    line = process.stdout.readline()
    assert re.fullmatch(r"ready http://127\.0\.0\.1:\d+\n", line), line or process.stderr.read()
    return line.split()[1]


def children_of(pid):
    """Maps their ids to their command lines."""
    return {child: command for child, parent, command in _living() if parent == pid}


def survivors(pids):
    """Those that are still alive after ample time to end."""
    deadline = time.monotonic() + END_SECONDS
    while (alive := set(pids) & {pid for pid, _, _ in _living()}) and time.monotonic() < deadline:
        time.sleep(0.1)
    return alive


def _living():
    command = ["ps", "-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", "stat=", "-o", "args="]
    table = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stdout
    rows = (line.split(None, 3) for line in table.splitlines())
    return [(int(pid), int(parent), " ".join(rest)) for pid, parent, state, *rest in rows if "Z" not in state]
