"""The pytest fixture `aimc_sandbox`, for testing a plugin. pytest finds it wherever aimc is installed."""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pytest

from aimc.sandbox import RunningSandbox, SandboxOptions, start_sandbox

__all__ = ["Sandbox", "aimc_sandbox"]

_PATIENCE_SECONDS = 120


class Sandbox:
    """A flat world in lockstep, with stone up to y=63. Steve stands at 0 64 -3, and his agent Bob at 0 64 0."""

    def __init__(self, running: RunningSandbox) -> None:
        self.url = running.urls[0]
        self.token = running.token
        self._folder = running.data_dir / "plugins"

    def load(self, *files: str | PathLike[str]) -> None:
        """Copies a plugin, and any modules that it imports, into the plugins folder. Fails unless it loads."""
        names = {Path(shutil.copy(file, self._folder)).name for file in files}
        # The host gives up on a plugin that takes too long, so this ends.
        while any(each["state"] == "loading" for each in self._plugins(names)):
            time.sleep(0.05)
        plugins = self._plugins(names)
        # Shared modules may be loaded by themselves, ahead of the plugins that import them.
        if ignored := sorted(name for name in names - {each["name"] for each in plugins} if not name.startswith("_")):
            rule = "a plugin's name ends in .py, and is neither test_*.py nor conftest.py"
            pytest.fail(f"the host ignores {', '.join(ignored)}: {rule}", pytrace=False)
        for plugin in plugins:
            if plugin["state"] != "loaded":
                pytest.fail(plugin["error"]["message"], pytrace=False)

    def run(self, command: str, /, **fields: object) -> dict[str, Any]:
        """Runs any command to its end. The answer has `ok`, `message`, and `result` or `reason`."""
        waiting = {"wait": True, "waitTimeoutMs": _PATIENCE_SECONDS * 1000}
        answer = self._request("POST", "/agent", {**waiting, **fields, "type": command})
        if answer.get("completed") is False:
            pytest.fail(f"{command}: {answer['message']}")
        return answer

    def chat(self, line: str) -> str:
        """Sends chat or a /command as Steve, who is an operator, and gives its output. Fails if that fails."""
        answer = self._request("POST", "/chat", {"message": line})
        if not answer["ok"]:
            pytest.fail(f"{line}: {answer.get('output') or answer.get('message')}")
        return str(answer["output"])

    def ticks(self, count: int) -> None:
        """Lets at least that many pass. The game stands still while a handler thinks."""
        self.chat(f"/tick sprint {count}")

    def events(self) -> list[dict[str, Any]]:
        """The host's log of chat, errors and events."""
        return list(self._request("GET", "/events")["events"])

    def said(self) -> list[str]:
        """The agent's lines in chat."""
        return [entry["message"] for entry in self.events() if entry.get("own")]

    def _plugins(self, names: set[str]) -> list[dict[str, Any]]:
        return [each for each in self._request("GET", "/plugins")["plugins"] if each["name"] in names]

    def _request(self, method: str, path: str, body: object = None) -> dict[str, Any]:
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=_PATIENCE_SECONDS + 10)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body))
            return dict(json.load(connection.getresponse()))


@pytest.fixture
def aimc_sandbox() -> Iterator[Sandbox]:
    """A new sandbox for each test. It needs Java 17 or newer."""
    with start_sandbox(SandboxOptions(world="flat", speed="lockstep")) as running:
        sandbox = Sandbox(running)
        sandbox.chat("/agent spawn Bob")
        sandbox.chat("/tp @e[type=aimc:agent] 0.5 64 0.5")
        yield sandbox
