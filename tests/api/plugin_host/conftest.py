"""One sandbox for these tests, with scripts on, a second player, and a package that has an entry point."""

import time
from textwrap import dedent

import pytest

from aimc.plugin.testing import Sandbox as AuthorsSandbox
from aimc.sandbox import start_sandbox
from tests.support import flat
from tests.support.pool import Sandbox, options_for_tests

PACKAGED = "from aimc.plugin import command\n@command(task=False)\nasync def packaged(body): return 1 / 0\n"
IMPORTS = "import asyncio, os, re, sys, time; from typing import *; from aimc.plugin import *\n"


class Bench(AuthorsSandbox):
    def __init__(self, sandbox):
        super().__init__(sandbox.running)
        self.client, self.alex = sandbox.clients.values()
        self.power = self.client.with_token(self.token)
        self.folder = sandbox.running.data_dir / "plugins"

    def write(self, name, source):
        """Text gets one line of imports, which makes its first line the second."""
        content = source if isinstance(source, bytes) else (IMPORTS + dedent(source)[1:]).encode()
        (self.folder / name).write_bytes(content)

    def install(self, name, source):
        self.write(name, source)
        return self.settled(name)

    def settled(self, name):
        self.until(lambda: self.plugin(name)["state"] != "loading")
        return self.plugin(name)

    def plugin(self, name):
        return next(each for each in self.client.get("/plugins")["plugins"] if each["name"] == name)

    def errors(self):
        return [entry for entry in self.events() if entry["type"] == "error"]

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.events()
            time.sleep(0.1)

    def hold(self, *items):
        for slot, item in enumerate(items):
            self.chat(f"/item replace entity @e[type=aimc:agent] container.{slot} with {item}")


@pytest.fixture(scope="session")
def running_bench(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "skills.py").write_text(PACKAGED)
    (site / "skills-1.dist-info").mkdir()
    (site / "skills-1.dist-info" / "METADATA").write_text("Name: skills\nVersion: 1\n")
    (site / "skills-1.dist-info" / "entry_points.txt").write_text("[aimc.plugins]\nskills = skills\n")
    options = options_for_tests(players=("Steve", "Alex"), rules={"allowScripts": True})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))
        with start_sandbox(options, data_dir=tmp_path_factory.mktemp("données")) as running:
            patch.undo()
            yield Bench(Sandbox(running))


@pytest.fixture
def bench(running_bench):
    bench = running_bench
    bench.chat("/agent spawn Bob")
    bench.chat("/tp @e[type=aimc:agent] 0.5 64 0.5")
    bench.client.request("DELETE", "/events")
    yield bench
    for file in bench.folder.glob("*.py"):
        file.unlink()
    bench.client.get("/plugins")
    flat.reset(bench.client, "Steve", flat.Box(-10, 62, -10, 10, 68, 10))
