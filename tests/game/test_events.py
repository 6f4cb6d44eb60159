import asyncio

import pytest

from aimc.game.events import EventLog, mentions
from aimc.support.sequence import IdSequence


@pytest.fixture
def new_log(tmp_path):
    def make(entries=0, size=10):
        log = EventLog(size, IdSequence(tmp_path / "numbers.json"))
        for number in range(entries):
            log.add("event", number=number)
        return log

    return make


def numbers(page):
    return [entry["number"] for entry in page.events]


def test_pages_follow_on_from_each_other(new_log):
    log = new_log(5)
    first = log.read(0, 3, bool)
    second = log.read(first.next, 3, bool)
    assert (numbers(first), first.more, numbers(second), second.more) == ([0, 1, 2], True, [3, 4], False)
    assert numbers(log.read(None, 2, bool)) == [3, 4]


def test_a_reader_is_told_when_the_log_has_dropped_entries(new_log):
    log = new_log(5, size=3)
    assert (numbers(log.read(1, 10, bool)), log.read(1, 10, bool).missed) == ([2, 3, 4], True)
    assert not log.read(2, 10, bool).missed


def test_a_cursor_from_before_a_restart_hides_nothing(new_log):
    cursor = new_log(2).cursor
    assert numbers(new_log(4).read(cursor, 10, bool)) == [0, 1, 2, 3]


def test_nor_does_it_when_the_numbering_was_lost(new_log, tmp_path, caplog):
    cursor = new_log(5).cursor
    (tmp_path / "numbers.json").write_text("{")
    assert numbers(new_log(2).read(cursor, 10, bool)) == [0, 1]
    assert "numbers.json" in caplog.text


async def test_a_wait_sleeps_through_what_it_does_not_want(new_log):
    log = new_log(3)
    wait = asyncio.create_task(log.wait(None, 10, lambda entry: entry["number"] % 2, 30))
    for number in (4, 5):
        await asyncio.sleep(0)
        assert not wait.done()
        log.add("event", number=number)
    assert numbers(await wait) == [5]


@pytest.mark.parametrize("text", ["Bob, come", "bob come", "BOB", "hey @Bob!", "@bob come"])
def test_a_mention(text):
    assert mentions(text, "Bob")


@pytest.mark.parametrize("text", ["Bobby come", "ask Bob", "hey @Bobby", "mail me@bob.example", ""])
def test_not_a_mention(text):
    assert not mentions(text, "Bob")
