"""Both back ends behind their one interface, with no game."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from aimc_terminal.errors import TerminalError
from aimc_terminal.sessions import Sessions
from tests.support.terminal import SHELL, recorder, settles
from tools.terminal_player import tmux

TEXTS = ["-l --help", "ends;", ";", "a\\;", "Enter", "C-c", "#{pid} $(id) `id` '\"", "日本😀\t\r\n\x1b[A\x00\x03"]
TEXTS += ["é" * 50_000]


class Rows:
    """A viewer that keeps each row's text."""

    def __init__(self):
        self.rows, self.frames, self.over = {}, [], threading.Event()

    def show(self, frame):
        self.frames.append(frame)
        self.rows |= {y: "".join("".join(run[3]) for run in runs).rstrip() for y, runs in frame["lines"]}

    def ended(self, why):
        self.over.set()


@pytest.fixture(params=["tmux", "no-such-tmux"], ids=["tmux", "plain"])
def sessions(request, own_tmux):
    made = Sessions(request.param)
    yield made
    made.close()


def start(sessions, command, sign="ready"):
    sessions.create("work", command, Path.cwd(), 60, 10)
    settles(lambda: sign in sessions.capture("work"), True)


def test_text_arrives_exactly_as_given(sessions, tmp_path):
    start(sessions, recorder(tmp_path / "got"))
    for text in TEXTS:
        sessions.send("work", text)
    settles((tmp_path / "got").read_bytes, "".join(TEXTS).encode())


def test_a_long_line_is_not_cut_by_a_terminal_in_line_mode(sessions, tmp_path):
    start(sessions, recorder(tmp_path / "got", modes="-echo"))
    text = "é" * 50_000 + "\n" + "short\n" * 1000 + "x" * 4095
    sessions.send("work", text, ["Enter"])
    settles((tmp_path / "got").read_bytes, f"{text}\n".encode())


def test_keys_are_the_same_in_both(sessions, tmp_path):
    start(sessions, recorder(tmp_path / "got"))
    with pytest.raises(TerminalError, match="no key `Entr`"):
        sessions.send("work", "lost", ["Entr"])
    keys = ["Enter", "esc", "C-c", "^D", "M-x", "Up", "PageDown", "F1", "F5", "S-Tab", ";", "-", "Q"]
    sessions.send("work", "", keys)
    settles((tmp_path / "got").read_bytes, b"\r\x1b\x03\x04\x1bx\x1b[A\x1b[6~\x1bOP\x1b[15~\x1b[Z;-Q")


def test_a_shell_takes_tabs_and_lines_as_text_and_ctrl_c_as_a_signal(sessions):
    start(sessions, SHELL, "$")
    sessions.send("work", "printf '<%q>' 'a\tb\nc'; echo; sleep 500", ["Enter"])
    settles(lambda: r"<$'a\tb\nc'>" in sessions.capture("work"), True)
    sessions.send("work", "", ["C-c"])
    settles(lambda: sessions.capture("work")[-1], "$")


def test_a_view_shows_changed_rows_resizes_scrolls_and_ends(sessions):
    start(sessions, SHELL, "$")
    view = sessions.open("work", 50, 12, seen := Rows())
    settles(lambda: seen.rows.get(0), "$")
    assert sessions.all()[0].attached
    view.resize(70, 8)
    settles(lambda: sessions.all()[0].columns, 70)
    view.type("until stty size | grep -o 70; do sleep 0.1; done; seq 101 130\r")
    settles(lambda: "130\n$" in "\n".join(seen.rows.values()), True)
    assert "\n70\n101\n" in sessions.capture("work", 100)
    second = int(seen.rows[1])
    view.wheel(2, 0, 0)
    settles(lambda: seen.rows[1], str(second - 6))
    view.type("e")
    settles(lambda: "$ e" in seen.rows.values(), True)
    view.type("x")
    settles(lambda: "$ ex" in seen.rows.values(), True)
    assert len(seen.frames[-1]["lines"]) <= 2
    view.type("it\r")
    assert seen.over.wait(20)
    view.close()
    assert sessions.all() == []


def test_names_are_exact_and_a_kill_ends_the_program(sessions, tmp_path):
    start(sessions, f"echo $$ >{tmp_path}/pid; echo ready; exec cat;")
    with pytest.raises(TerminalError, match="no session `wor`; the sessions are: `work`"):
        sessions.kill("wor")
    with pytest.raises(TerminalError, match="already a session `work`"):
        sessions.create("work", "cat", tmp_path)
    sessions.kill("work")
    settles(sessions.all, [])
    state = ["ps", "-o", "stat=", "-p", (tmp_path / "pid").read_text().strip()]
    settles(lambda: subprocess.run(state, capture_output=True, check=False).stdout.strip()[:1] in (b"", b"Z"), True)


def test_a_screen_that_has_drifted_from_tmuxs_is_mended(own_tmux):
    start(sessions := Sessions(), "echo ready; exec cat")
    view = sessions.open("work", 50, 12, seen := Rows())
    settles(lambda: seen.rows.get(0), "ready")
    Path(tmux("list-clients", "-F", "#{client_tty}").strip()).write_text("stray")
    settles(lambda: any("stray" in str(frame) for frame in seen.frames), True)
    settles(lambda: seen.rows[1], "")
    view.close()


def test_a_missing_tmux_says_what_to_install():
    sessions = Sessions("no-such-tmux")
    assert sessions.backend().name == "plain"
    assert "`no-such-tmux` was not found" in sessions.advice
    assert "apt install tmux" in sessions.advice


HOLDER = """
import sys
from aimc_terminal.sessions import Sessions
class Nobody:
    show = ended = staticmethod(id)
view = Sessions().open("work", 100, 31, Nobody())
sys.stdin.read()
view.close()
"""


@pytest.mark.parametrize("crash", [False, True], ids=["closed", "killed"])
def test_the_users_options_and_sizes_are_as_they_were(own_tmux, crash):
    tmux("new-session", "-d", "-s", "work", "-x", "71", "-y", "19", "cat", ";", "new-window", "cat")
    tmux("new-window", "-t", "=work:", "cat", ";", "resize-window", "-t", "=work:2", "-x", "50", "-y", "12")
    tmux("new-session", "-d", "-s", "other", "-x", "33", "-y", "11", "cat")
    sizes = ["list-windows", "-a", "-F", "#{window_width}x#{window_height}"]
    scopes = [["-s"], ["-g"], ["-gw"], ["-t", "=work:"], *(["-w", "-t", f"=work:{index}"] for index in range(3))]
    shown = [word for scope in scopes for word in (";", "show-options", *scope)]

    def state():
        return tmux(*sizes, *shown, ";", "show-environment", "-t", "=work")

    before = state()
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "DISPLAY": ":77"}
    with subprocess.Popen([sys.executable, "-c", HOLDER], stdin=subprocess.PIPE, env=environment) as holder:
        settles(lambda: tmux(*sizes).split()[-1], "100x30")
        tmux("select-window", "-t", "=work:0")
        settles(lambda: tmux(*sizes).split()[1], "100x30")
        tmux("select-window", "-t", "=work:2")
        tmux("switch-client", "-E", "-c", tmux("list-clients", "-F", "#{client_name}").strip(), "-t", "=other")
        settles(lambda: tmux(*sizes).split()[0], "100x30")
        if crash:
            holder.send_signal(signal.SIGKILL)
    settles(state, before)
    assert tmux("list-clients") == ""
