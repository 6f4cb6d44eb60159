"""Times a key's way to the Java side's grid, and the API while a session prints a great deal."""

import json
import shlex
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from aimc.sandbox import RunningSandbox, SandboxOptions, start_sandbox
from aimc.support.errors import AimcError
from tools.terminal_player import BACKSPACE, Player, at_screen, private_tmux, tmux

COLUMNS, ROWS = 200, 60
KEYS = 200
KEY_GAP_SECONDS = 0.015
SEARCH_SECONDS = 0.5
FLOOD_BYTES = 10_000_000
FLOODS = 2
SHELL = "PS1='$ ' HISTFILE= exec bash --norc --noprofile"
# With a pickaxe and leave to dig, the search tries all the stone around before it gives up.
SEALED = (
    "fill 9 63 9 11 66 11 bedrock", "fill 10 64 10 10 65 10 air",
    "item replace entity @e[type=aimc:agent] container.0 with diamond_pickaxe",
)
GOTO = {"type": "goto", "x": 10, "y": 64, "z": 10, "dig": True}


def measure_all() -> Iterator[str]:
    with private_tmux(), tempfile.TemporaryDirectory() as folder:
        # Each line differs and has colours, so that no frame can leave one out.
        text = "".join(f"\x1b[3{n % 8}m{n:8}\x1b[m {'the quick brown fox ' * 4}\n" for n in range(FLOOD_BYTES // 98))
        (flood := Path(folder, "flood")).write_text(text, "ascii")
        tmux("set-option", "-g", "default-shell", "/bin/sh")
        for backend, program in (("tmux", "tmux"), ("plain", str(Path(folder, "no-tmux")))):
            options = SandboxOptions(world="flat", rules={"tmuxBinary": program})
            with start_sandbox(options) as sandbox, at_screen(sandbox.game.gateways[0]) as player:
                player.open("bench", COLUMNS, ROWS, command=SHELL, create=True)
                player.sees("$")
                yield from (f"{backend}: {line}" for line in _measure(sandbox, player, flood))


def _measure(sandbox: RunningSandbox, player: Player, flood: Path) -> Iterator[str]:
    _call(sandbox, "/agent", {"type": "spawn"})
    for command in SEALED:
        if not (answer := _call(sandbox, "/chat", {"message": f"/{command}"}))["ok"]:
            raise AimcError(f"/{command} failed: {answer}")
    yield f"key to changed grid: {_spread(_type(player))}"
    # Each goto replaces the last, whose search has not ended or has only just.
    with _repeating(lambda: _call(sandbox, "/agent", GOTO), SEARCH_SECONDS):
        keys = _type(player)
    _call(sandbox, "/agent", {"type": "stop"})
    results = [event["result"] for event in _call(sandbox, "/events")["events"] if "result" in event]
    searching = sum(each["waitedTicks"] for each in results) / sum(each["ticks"] for each in results)
    yield f"the same while the agent waited for a path search in {searching:.0%} of ticks: {_spread(keys)}"

    memory, began = [_megabytes(sandbox)], time.monotonic()
    with _repeating(lambda: _call(sandbox, "/state"), 0.01) as answers:
        for number in range(FLOODS):
            _call(sandbox, "/tmux/send", {
                "session": "bench", "text": f"cat {shlex.quote(str(flood))}; echo end$(({number}))", "enter": True,
            })
            # Reading the whole grid is slow, so it waits for the frames to stop.
            player.settle(300)
            player.sees(f"end{number}")
            memory.append(_megabytes(sandbox))
    yield f"GET /state during cat of 10 MB, which took {(time.monotonic() - began) / FLOODS:.1f} s: {_spread(answers)}"
    yield f"the host's memory before, and after each of {FLOODS}: {', '.join(f'{each:.1f}' for each in memory)} MB"


def _type(player: Player) -> list[float]:
    """A letter and Backspace by turns, each of which makes one frame."""
    times = []
    for number in range(KEYS):
        seen, began = player.changes(), time.perf_counter()
        if number % 2:
            player.press(BACKSPACE)
        else:
            player.type("x")
        if player.changes(seen, 10_000) == seen:
            raise AimcError("a key changed nothing")
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(KEY_GAP_SECONDS)
    return times


@contextmanager
def _repeating(work: Callable[[], object], gap: float) -> Iterator[list[float]]:
    """Does the work again and again meanwhile, and gives the milliseconds that each took."""
    times: list[float] = []
    wanted = True

    def repeat() -> None:
        while wanted:
            began = time.perf_counter()
            work()
            times.append((time.perf_counter() - began) * 1000)
            time.sleep(gap)

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(repeat)
        try:
            yield times
        finally:
            wanted = False
        running.result()


def _call(sandbox: RunningSandbox, path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(sandbox.urls[0] + path, data, {"Authorization": f"Bearer {sandbox.token}"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as response:
        return json.load(response)


def _megabytes(sandbox: RunningSandbox) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(sandbox.hosts[0].pid)])) / 1024


def _spread(times: list[float]) -> str:
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, p95 {p95:.1f} ms, most {max(times):.1f} ms, of {len(times)}"
