"""The two tiers of tests, and fixtures that start real sandboxes: by default flat, and in lockstep."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from aimc.game.link.gateway import Address, Gateway
from aimc.game.world.content.catalog import Catalog
from aimc.sandbox import start_game, start_sandbox
from tests.support import flat
from tests.support.pool import Sandbox, SandboxPool, options_for_tests
from tools.terminal_player import private_tmux

SHARED = Path(__file__).resolve().parents[2] / "shared"
PLAYGROUND = flat.Box(-16, 48, -16, 15, 95, 15)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_report_header(config):
    return [] if _runs_slow_tests(config) else ["the slow tests are left out; --slow runs them too"]


def pytest_collection_modifyitems(config, items):
    if not _runs_slow_tests(config):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def _runs_slow_tests(config):
    """Tests that are picked out in any way run whatever their tier."""
    return any(config.getoption(name, None) for name in ("slow", "file_or_dir", "keyword", "markexpr", "lf"))


@pytest.fixture(scope="session")
def shared():
    """The folder of terrain and reference data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("needs the folder `shared` beside the checkout")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def _never_the_users_tmux():
    with private_tmux():
        yield


@pytest.fixture(scope="session")
def sandbox_pool():
    pool = SandboxPool()
    yield pool
    pool.close()


@pytest.fixture(scope="session")
def catalog_document(sandbox_pool):
    player = sandbox_pool.get().running.game.gateways[0]
    with Gateway(Address(player.port, player.token)) as gateway:
        return gateway.call("catalog")


@pytest.fixture(scope="session")
def catalog(catalog_document):
    return Catalog(catalog_document)


@pytest.fixture
def borrow_sandbox(sandbox_pool):
    """`borrow_sandbox(box, **options)` gives a shared flat sandbox, and resets `box` after the test."""

    def give_back(sandbox, box):
        try:
            for name in list(sandbox.clients)[1:]:
                sandbox.clients[name].command("despawn", drop=True)
            flat.reset(sandbox.client, sandbox.player, box)
        except BaseException:
            # Later tests must not fail for what this one broke.
            sandbox_pool.discard(sandbox)
            raise

    with ExitStack() as stack:

        def borrow(box=PLAYGROUND, **options):
            sandbox = sandbox_pool.get(**options)
            stack.callback(give_back, sandbox, box)
            return sandbox

        yield borrow


@pytest.fixture
def sandbox(borrow_sandbox, request):
    """A shared sandbox with no agent yet. Build inside PLAYGROUND, and use `new_sandbox` to change settings."""
    return borrow_sandbox(latency_ms=getattr(request, "param", 0))


@pytest.fixture
def client(sandbox):
    return sandbox.client


@pytest.fixture
def new_sandbox():
    """`new_sandbox(**options)` starts a sandbox for this test alone. The options are those of SandboxOptions."""
    with ExitStack() as stack:
        yield lambda **options: Sandbox(stack.enter_context(start_sandbox(options_for_tests(**options))))


@pytest.fixture
def new_game():
    """`new_game(**options)` starts only the JVM. The result's `gateways` have each player's `port` and `token`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(start_game(options_for_tests(**options)))
