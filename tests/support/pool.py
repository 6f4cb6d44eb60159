"""Keeps sandboxes running between tests, because starting one costs seconds."""

from contextlib import ExitStack

import pytest

from aimc.sandbox import SandboxOptions, start_sandbox
from tests.support.rest import RestClient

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
        while self._running:
            self._running.popitem()[1][1].close()
