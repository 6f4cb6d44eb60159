"""A saved sandbox and its host, joined through a relay, and the ways to break them."""

import os
import resource
import signal
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from aimc.sandbox import start_game
from aimc.sandbox.launcher import await_url, start_host
from tests.support.pool import options_for_tests
from tests.support.processes import children_of, survivors
from tests.support.rest import RestClient
from tests.system.fault_injection.relay import Relay

PATIENCE_SECONDS = 60
# It gives the host a child process to leave behind.
PLUGIN = '''from aimc.plugin import Body, command

@command(task=False)
async def wave(body: Body) -> str:
    """Wave."""
    return "waved"
'''


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return found


class Rig:
    def __init__(self, folder):
        self.data = folder / "host"
        (self.data / "plugins").mkdir(parents=True)
        (self.data / "plugins" / "wave.py").write_text(PLUGIN)
        self._options = options_for_tests(latency_ms=150, save=str(folder / "world.json"))
        self._game_stack, self._host_stack = ExitStack(), ExitStack()

    def start(self):
        self._game = self._game_stack.enter_context(start_game(self._options))
        self._relay = self._game_stack.enter_context(closing(Relay(self._game.gateways[0].port)))
        self._start_host()

    def close(self):
        self._host_stack.close()
        self._game_stack.close()

    def kill_host(self):
        with self._leaving_nothing(self._host):
            os.kill(self._host.pid, signal.SIGKILL)
        self._host_stack.close()
        self._start_host()

    def kill_game(self):
        """The host's standard input closes with the game, as under the mod. The world goes back to its last save."""
        with self._leaving_nothing(self._host, self._game.jvm):
            os.kill(self._game.jvm.pid, signal.SIGKILL)
            self._host_stack.close()
            assert self._host.was_killed()
        self._game_stack.close()
        self.start()

    def cut_link(self, seconds):
        self._relay.cut()
        wait_for(lambda: not self.client.command("status")["ok"], "the host to notice")
        time.sleep(seconds)
        self._relay.mend()
        wait_for(lambda: self.client.command("status")["ok"], "the link")

    def fill_disk(self, room=0):
        """No file of the host's can be written past the size of its database's log and `room` bytes more, or at all."""
        size = room and room + (self.data / "memory.sqlite-wal").stat().st_size
        resource.prlimit(self._host.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def free_disk(self):
        resource.prlimit(self._host.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))

    def _start_host(self):
        gateway = replace(self._game.gateways[0], port=self._relay.port)
        self._host = self._host_stack.enter_context(start_host(gateway, 0, self.data))
        self.client = RestClient(await_url(self._host))

    @contextmanager
    def _leaving_nothing(self, *parents):
        family = {parent.pid for parent in parents}.union(*(children_of(parent.pid) for parent in parents))
        yield
        assert not survivors(family)
