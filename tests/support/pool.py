"""Keeps sandboxes running between tests, because starting one costs seconds."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from aimc.sandbox import SandboxOptions, start_sandbox
from tests.support.rest import RestClient

LATENCIES_BY_TIER = [pytest.param(0, id="0ms"), pytest.param(150, id="150ms", marks=pytest.mark.slow)]
"""For a suite that takes too long to run twice in the first tier."""

at_both_latencies = pytest.mark.parametrize("sandbox", [0, 150], ids=lambda latency: f"{latency}ms", indirect=True)


def options_for_tests(**options):
    return SandboxOptions(**{"world": "flat", "speed": "lockstep", **options})


class Sandbox:
    """A running sandbox. `client` is the first player's, and `clients` has each player's by name."""

    def __init__(self, running):
        self.running = running
        self.token = running.token
        self.url = running.urls[0]
        names = [gateway.name for gateway in running.game.gateways]
        self.player = names[0]
        self.clients = dict(zip(names, map(RestClient, running.urls), strict=True))
        self.client = self.clients[self.player]


class SandboxPool:
    """One sandbox for each set of options."""

    def __init__(self):
        self._running = {}

    def get(self, **options):
        wanted = options_for_tests(**options)
        key = (*wanted.arguments(), *wanted.host_arguments())
        if key not in self._running:
            stack = ExitStack()
            self._running[key] = Sandbox(stack.enter_context(start_sandbox(wanted))), stack
        return self._running[key][0]

    def discard(self, sandbox):
        key = next(key for key, (kept, _) in self._running.items() if kept is sandbox)
        self._running.pop(key)[1].close()

    def close(self):
        # Each takes over half a second to end, nearly all of it waiting.
        with ThreadPoolExecutor() as together:
            list(together.map(ExitStack.close, [stack for _, stack in self._running.values()]))
        self._running.clear()
