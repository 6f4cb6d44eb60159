import sys

import pytest

from aimc.sandbox import LaunchError, process
from aimc.sandbox.process import Child


def python(code):
    return Child("the child", [sys.executable, "-u", "-c", code])


def test_lines_before_the_awaited_one_are_shown(capsys):
    with python("import sys; print('a warning'); print('ready now'); sys.stdin.read()") as child:
        assert child.await_line("ready") == "ready now"
        child.check()
    assert capsys.readouterr().err == "a warning\n"


@pytest.mark.parametrize(("child_status", "our_status"), [(2, 2), (3, 1), (0, 1)])
def test_a_child_that_ends_early_is_a_failure(child_status, our_status):
    with python(f"raise SystemExit({child_status})") as child, pytest.raises(LaunchError) as caught:
        child.await_line("ready")
    assert caught.value.message == f"the child did not start (exit status {child_status})"
    assert caught.value.status == our_status


def test_a_child_that_ignores_its_stdin_is_killed(monkeypatch, capsys):
    monkeypatch.setattr(process, "STOP_SECONDS", 0.1)
    with python("import time; print('ready'); time.sleep(60)") as child:
        child.await_line("ready")
    assert "so it was killed" in capsys.readouterr().err
    with pytest.raises(LaunchError, match="ended unexpectedly"):
        child.check()
