"""What pyte alone gets wrong."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aimc_terminal.frames import Framer
from aimc_terminal.screen import Screen
from aimc_terminal.stream import Stream


def after(text, piece=1000):
    screen = Screen(10, 4, history=2)
    stream = Stream(screen)
    for start in range(0, len(text), piece):
        stream.feed(text[start : start + piece])
    return screen


@pytest.mark.parametrize("piece", [1, 1000])
@pytest.mark.parametrize(("text", "shown"), [
    ("a\r\nb\r\nc\x1b[2S", "c"),
    ("a\r\nb\x1b[T", "|a|b"),
    ("a\r\nb\x1b[2H\x1b[M", "a"),
    ("❤️ after", "❤️ after"),
    ("a\u200bb\u200dc", "a\u200bb\u200dc"),
    ("日本\x1b[2Gx", " x本"),
    ("日本\x1b[3Gx", "日x"),
    ("123456789語", "123456789|語"),
    ("a\x1b[?4m\x1b[?6n\x1b[>4;2m\x1b[<u\x1b[2 q\x1bP+q\x1b\\\x1b]8;;x\x07\x1bktitle\x1b\\\x1b(Bb", "ab"),
    ("a\x1b[2;3;4Cb", "a  b"),
    ("-\x1b[3b", "----"),
    ("main\x1b[?1049hother\x1b[?1049l!", "main!"),
    ("\x1b[2;2H\x1b7\x1b[H\x1b8a\x1b[H\x1b8b", "| b"),
    ("\x1b[1;2r\x1b[4Hlow\n!", "|||low!"),
])
def test_sequences(text, shown, piece):
    rows = ["".join(cell.data for cell in row).rstrip() for row in after(text, piece).rows()]
    assert "|".join(rows).rstrip("|") == shown


@pytest.mark.parametrize(("style", "run"), [
    ("38:2::1:2:3", [0x1010203, -1, 0]), ("4:3", [-1, -1, 8]), ("58;5;1", [-1, -1, 0]), ("1;2;22;3", [-1, -1, 4]),
    ("2;93;105", [11, 13, 2]), (">4;2", [-1, -1, 0]), ("31;41;39", [-1, 1, 0]),
])
def test_styles(style, run):
    assert Framer().next(after(f"\x1b[{style}mx"))["lines"][0] == [0, [[*run, "x"]]]


def test_a_frame_has_only_what_changed():
    screen, framer = after("a\r\nb"), Framer()
    assert len(framer.next(screen)["lines"]) == 4
    assert framer.next(screen) is None
    Stream(screen).feed("語\x1b[?25l")
    frame = framer.next(screen)
    assert (frame["lines"], frame["cursor"]) == ([[1, [[-1, -1, 0, ["b", "語", ""]]]]], None)


def test_history_is_bounded_and_shrinking_keeps_the_cursors_line():
    screen = after("\r\n".join("abcdefgh"))
    screen.resize(2, 5)
    assert [row[0].data for row in screen.rows(2) + screen.rows()] == list("efgh")
    assert len(screen.history) == 2


PIECES = [*"\x1b[;?:0139 \r\n\b\t\x07語😀\u200d\ufe0f@ABCDEFGHJKLMPSTXbcdfghlmnrsu]"]
PIECES += [*["\x1b["] * 20, "\x1b[?", "\x1b7", "\x1b8"]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=40, max_size=120), st.integers(2, 12))
@pytest.mark.slow
def test_no_output_breaks_the_screen(pieces, size):
    screen = after("".join(pieces), 7)
    screen.resize(size, size)
    Stream(screen).feed("".join(pieces))
    frame = Framer().next(screen)
    assert all(sum(len(run[3]) for run in runs) <= size for _, runs in frame["lines"])
    assert all(0 <= place < size for place in frame["cursor"] or ())
