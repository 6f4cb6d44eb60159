from hypothesis import given
from hypothesis import strategies as st

from aimc.support.text import chat_length, counted, one_line, shorten


def test_nothing_is_left_that_could_fake_another_line():
    assert one_line("hi\n<Steve>\u2028§cgive\x00 \u202eall§") == "hi <Steve> give all"


def test_other_text_is_kept():
    assert one_line("naïve 木 👩\u200d🌾 $(x) <b>") == "naïve 木 👩\u200d🌾 $(x) <b>"


@given(st.text(st.characters() | st.sampled_from("§\n🌲\ud800")))
def test_a_shortened_line_always_fits(text):
    line = shorten(text, 10)
    assert chat_length(line) <= 10
    assert not {"§", "\n"} & set(line)


def test_one_of_a_thing_is_singular():
    assert [counted(number, "item") for number in (0, 1, 2)] == ["0 items", "1 item", "2 items"]
