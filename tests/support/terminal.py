"""For tests of terminal sessions."""

import os
import shlex
import shutil
import time

import pytest

SHELL = "PS1='$ ' LC_ALL=C.UTF-8 HISTFILE= exec bash --norc --noprofile"


def require_programs():
    if missing := [name for name in ("tmux", "vim", "less", "top") if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}; `.ci/run` installs them")


def settles(read, wanted, seconds=20):
    """Asserts that `read()` comes to equal `wanted`."""
    deadline = time.monotonic() + seconds
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.03)
    assert found == wanted


def recorder(file, modes="raw -echo", first=""):
    """A command that says `ready`, and writes all that it is sent to the file."""
    return f"stty {modes}; exec 3>{shlex.quote(str(file))}; printf '{first}ready'; exec cat >&3"
