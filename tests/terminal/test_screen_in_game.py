"""The Java side's grid and keys, through py4j, a real host and real tmux."""

import base64
import re
import struct

import pytest

from tests.support.terminal import SHELL, recorder, settles
from tools.terminal_player import ALT, BACKSPACE, CONTROL, ENTER, ESCAPE, F10, LEFT, SHIFT, TAB, UP, lines, tmux

WORDS = "日本語 한글 中文。\n😀 a🎉b ❤️ after 👍🏽 toned 🇯🇵 flag 👩‍💻 joined\ne\u0301 हिन्दी ╭─┬╮ ▀▄█ ⠋⠙ end\n"


def ask(name):
    return tmux("display-message", "-p", "-t", "=work:", f"#{{{name}}}").strip()


def matches_tmux(player):
    """Every row but tmux's status line, and the cursor, whose column tmux counts in cells."""

    def difference():
        seen, rows = player.look(), tmux("capture-pane", "-p", "-t", "=work:").split("\n")[:-1]
        size = (len(seen["cells"][0]), len(seen["cells"]) - 1)
        cursor = {"column": int(ask("cursor_x")), "row": int(ask("cursor_y"))} if ask("cursor_flag") == "1" else None
        ours, theirs = (lines(seen)[:-1], size, seen.get("cursor")), (rows, (int(ask("pane_width")), len(rows)), cursor)
        return None if ours == theirs else (ours, theirs)

    settles(difference, None)


@pytest.fixture
def shell(player):
    player.open("work", command=SHELL, create=True)
    player.sees("$")
    return player


@pytest.fixture
def typed(player, tmp_path):
    """Gives all that a program in the open session has been sent."""
    player.open("work", command=recorder(tmp_path / "typed", first=r"\033[?2004h"), create=True)
    player.sees("ready")
    return (tmp_path / "typed").read_bytes


@pytest.mark.parametrize(("command", "sign", "keys", "then"), [
    ("echo one$((1+1))", "one2", "printf 'x%.0s' $(seq 200); echo y\n", "xy"),
    ("seq 1000", "999", "seq 5 -1 1\n", "2\n1"),
    ("vim -u NONE -i NONE -n -c 'set nu' long", "line 20", "50Gdd3kOnew\x1b", "new"),
    ("less long", "line 20", " kkk/line 77\n", "line 90"),
    ("top -d 1000", "PID", "", "PID"),
], ids=["shell", "seq", "vim", "less", "top"])
def test_the_grid_equals_tmuxs_at_each_size(shell, tmp_path, command, sign, keys, then):
    (tmp_path / "long").write_text("".join(f"line {n} {'日本 ' * (n % 9)}\n" for n in range(200)), "utf-8")
    shell.type(f"cd {tmp_path}; clear; {command}\n")
    shell.sees(sign)
    matches_tmux(shell)
    shell.type(keys.removesuffix("\x1b"))
    if keys.endswith("\x1b"):
        shell.press(ESCAPE)
    shell.sees(then)
    matches_tmux(shell)
    for columns, rows in ((120, 40), (47, 13)):
        shell.resize(columns, rows)
        settles(lambda: ask("window_width"), str(columns))
        matches_tmux(shell)


def test_wide_characters_take_the_cells_that_tmux_gives_them(shell, tmp_path):
    (tmp_path / "words").write_text(WORDS + "x" * 79 + "語\n", "utf-8")
    shell.type(f"clear; cat {tmp_path}/words\n")
    cells = shell.sees("語\n$")["cells"]
    matches_tmux(shell)
    assert [cell[0] for cell in cells[0][:8]] == ["日", "", "本", "", "語", "", " ", "한"]
    assert [cell[0] for cell in cells[1][:7]] == ["😀", "", " ", "a", "🎉", "", "b"]
    # When tmux draws afresh, it must put each character where the grid has it.
    tmux("refresh-client", "-t", tmux("list-clients", "-F", "#{client_name}").strip())
    shell.type("x")
    assert shell.sees("$ x")["cells"][:5] == cells[:5]
    shell.resize(31, 20)
    settles(lambda: ask("window_width"), "31")
    matches_tmux(shell)


def test_colours_and_styles_arrive(shell):
    styles = ["38;2;1;2;3;48;2;250;251;252", "1", "2", "3", "4", "7", "9", "33;105", "38;5;200"]
    shell.type("clear; printf '" + "".join(f"\\e[{style}mx\\e[m" for style in styles) + "\\n'\n")
    row = shell.until(lambda seen: lines(seen)[0] == "x" * 9, "the row")["cells"][0]
    assert [cell[1:] for cell in row[:9]] == [
        [0x1010203, 0x1FAFBFC, 0], *([-1, -1, 1 << bit] for bit in range(6)), [3, 13, 0], [200, -1, 0],
    ]


def test_glfw_keys_edit_and_save_a_file_in_vim(shell, tmp_path):
    (tmp_path / "note").write_text("first\nsecond\n")
    shell.type(f"vim -u NONE -i NONE -n -N -c 'set enc=utf-8 ttimeout ttm=20 bs=2' {tmp_path}/note\n")
    shell.sees("second")
    shell.type("Gohelo wrong")
    shell.press(ord("W"), CONTROL)
    for key in (BACKSPACE, LEFT):
        shell.press(key)
    shell.type("l")
    shell.press(UP)
    shell.act("press", key=ord("Q"), name="q", modifiers=CONTROL | ALT)
    shell.act("char", text="@", modifiers=CONTROL | ALT)
    shell.type("é😀")
    shell.press(ESCAPE)
    shell.type(":wq")
    shell.press(ENTER)
    settles(lambda: (tmp_path / "note").read_text("utf-8"), "first\nseco@é😀nd\nhello\n")


def test_esc_does_not_wait_for_tmuxs_escape_time(player, typed):
    before = tmux("show-options", "-sv", "escape-time").strip()
    tmux("set-option", "-s", "escape-time", "600000")
    try:
        player.press(ESCAPE)
        settles(typed, b"\x1b")
    finally:
        tmux("set-option", "-s", "escape-time", before)


def test_keys_and_pastes_reach_the_program_and_the_prefix_reaches_tmux(player, typed):
    player.press(TAB, SHIFT)
    player.press(ord("C"), CONTROL)
    player.press(ENTER, SHIFT)
    player.act("clipboard", text="a\r\nb\x1b[201~\x02;" + "é" * 50_000)
    player.press(ord("V"), CONTROL | SHIFT)
    settles(typed, b"\x1b[Z\x03\n\x1b[200~a\rb[201~;" + "é".encode() * 50_000 + b"\x1b[201~")
    player.press(ord("B"), CONTROL)
    player.type("d")
    assert "detached" in player.until(lambda seen: seen["message"], "the end")["message"]


def test_the_wheel_scrolls_history_and_typing_comes_back(shell):
    shell.type("seq 100\n")
    top = int(lines(shell.sees("100\n$"))[1])
    for amount, moved in ((2, 6), (-1, 3)):
        shell.act("scroll", amount=amount)
        settles(lambda: lines(shell.look())[1], str(top - moved))
    shell.type("echo back$?\n")
    shell.sees("back0")
    assert tmux("show-options", "-A", "-v", "-t", "=work:", "mouse") == "off\n"


@pytest.mark.parametrize(("modes", "sent"), [
    (r"\033[?1049h", b"\x1b[A" * 3), (r"\033[?1000h\033[?1006h", b"\x1b[<64;3;2M"),
], ids=["full-screen", "mouse"])
def test_the_wheel_goes_to_a_program_that_has_no_history(player, tmp_path, modes, sent):
    player.open("work", command=recorder(tmp_path / "typed", first=modes), create=True)
    player.sees("ready")
    player.act("scroll", amount=1, x=24, y=24)
    settles((tmp_path / "typed").read_bytes, sent)


def test_text_is_selected_copied_sized_and_drawn(shell):
    shell.type("clear; echo 'ab 日本'; echo cdef\n")
    shell.sees("cdef\n$")
    shell.act("click", x=4 + 8 * 4, y=4)
    shell.act("drag", x=4 + 8, y=4 + 16)
    shell.press(ord("C"), CONTROL | SHIFT)
    assert shell.look()["clipboard"] == "日本\ncd"
    png = base64.b64decode(shell.gateway.call("picture", "")["png"])
    assert struct.unpack(">16xII", png[:24]) == (648, 408)
    shell.act("scroll", amount=4, modifiers=CONTROL)
    settles(lambda: ask("window_width"), "40")


def test_the_list_shows_opens_and_kills_the_users_own_sessions(player):
    tmux("new-session", "-d", "-s", "my wörk;x", "echo mine; exec cat")
    player.act("list")
    listing = player.until(lambda seen: seen["listing"]["sessions"], "the list")["listing"]
    assert [session["name"] for session in listing["sessions"]] == ["my wörk;x"]
    assert (listing["defaultSession"], listing["defaultCommand"], listing["advice"]) == ("aimc", "claude", "")
    player.open("my wörk;x")
    player.sees("mine")
    player.press(F10)
    settles(lambda: tmux("list-sessions", "-F", "#{session_attached}"), "0\n")
    player.act("kill", name="my wörk;x")
    player.until(lambda seen: not seen["listing"]["sessions"], "an empty list")


@pytest.mark.parametrize(("name", "command", "says"), [
    ("a.b", "", "`a.b` cannot name a session"), ("x", "nowhere/claude", "install Claude Code"),
    ("x", "no-such-program -v", "`no-such-program` was not found"),
])
def test_a_session_that_cannot_start_says_why(player, name, command, says):
    player.open(name, command=command, create=True)
    assert re.search(says, player.look()["message"])


def test_it_works_while_the_game_stands_still(shell, game):
    game.client.run("tick freeze")
    try:
        tick = game.client.get("/state")["tick"]
        shell.type("echo still$?\n")
        shell.sees("still0")
        assert game.client.get("/state")["tick"] == tick
    finally:
        game.client.run("tick unfreeze")
