import os
import shutil

import pytest

from tools.terminal_player import at_screen, tmux


@pytest.fixture
def own_tmux():
    """The tests' private server, which is emptied afterwards."""
    if missing := [name for name in ("tmux", "vim", "less", "top") if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}; `.ci/run` installs them")
    tmux("set-option", "-g", "default-shell", "/bin/sh")
    yield
    for session in tmux("list-sessions", "-F", "#{session_id}").split():
        tmux("kill-session", "-t", session)


@pytest.fixture
def game(sandbox_pool, own_tmux):
    """The shared sandbox, whose world these tests leave alone."""
    return sandbox_pool.get()


@pytest.fixture
def power(game):
    return game.client.with_token(game.token)


@pytest.fixture
def player(game):
    with at_screen(game.running.game.gateways[0]) as seated:
        yield seated
