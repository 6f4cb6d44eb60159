import pytest

from tests.support.terminal import require_programs
from tools.terminal_player import at_screen, tmux


@pytest.fixture
def own_tmux():
    """The tests' private server, which is emptied afterwards."""
    require_programs()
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
