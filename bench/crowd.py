"""What the core costs a server, in time and traffic, with up to 100 agents at work."""

import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from aimc.game.link import Message
from aimc.sandbox.java import find_jar, find_java
from aimc.support.errors import AimcError
from bench.areas import Area
from bench.recording import KIT, Recording, record
from buildtools.shell import say

TICKS = 2000
PAIRS = 5
WARM_UP = 30
SIZES = (10, 50, 100)
TILES_APART = 4
MOST_DELAY = 60
LEAST_BUSY = 0.85
SECOND = 20
JVM_OPTIONS = ("-XX:+UseSerialGC", "-Xmn256m", "-Xms3g", "-Xmx4g")

Run = dict[str, Any]


def measure(areas: Sequence[Area]) -> Iterator[str]:
    recordings = []
    for pair in range(PAIRS):
        say(f"Recording a walk and a mine in {areas[pair % len(areas)].name}")
        recordings += record(areas[pair % len(areas)], pair, TICKS)
    scripts = [_script(recordings[number % len(recordings)], number) for number in range(max(SIZES))]
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder, "job.json")
        job.write_text(json.dumps({"ticks": TICKS, "sizes": [WARM_UP, *SIZES], "scripts": scripts}), "utf-8")
        java = [str(find_java(compiler=True).program), *JVM_OPTIONS, "-cp", str(find_jar())]
        printed = subprocess.check_output([*java, str(Path(__file__).with_name("Crowd.java")), str(job)], text=True)
    for line in printed.splitlines()[1:]:
        yield from _report(json.loads(line))


def _script(recording: Recording, number: int) -> dict[str, Any]:
    """Moved to a copy of the area that no other agent is near, and delayed, so that copies do not keep step."""
    with np.load(recording.area.file) as saved:
        width, _, depth = saved["blocks"].shape
    dx, dz = number % 10 * TILES_APART * width, (number // 10 * 2 + 1) * TILES_APART * depth
    frames = [
        {
            "tick": tick + number * 37 % MOST_DELAY,
            "text": json.dumps([_moved(message, dx, dz) for _, message in group], separators=(",", ":")),
        }
        for tick, group in groupby(recording.messages, key=lambda each: each[0])
    ]
    x, y, z = recording.start
    start = {"x": x + dx + 0.5, "y": y, "z": z + dz + 0.5}
    return {"terrain": str(recording.area.file), "start": start, "kit": dict(KIT), "frames": frames}


def _moved(message: Message, dx: int, dz: int) -> Message:
    def point(parts: Sequence[Any]) -> list[Any]:
        return [parts[0] + dx, parts[1], parts[2] + dz, *parts[3:]]

    moved = dict(message)
    moved |= {key: point(message[key]) for key in ("at", "table") if isinstance(message.get(key), list | tuple)}
    moved |= {key: list(map(point, message[key])) for key in ("path", "cells") if key in message}
    return moved | ({"steps": [_moved(step, dx, dz) for step in message["steps"]]} if "steps" in message else {})


def _report(run: Run) -> Iterator[str]:
    agents = run["agents"]
    size, counts = len(agents), sum((Counter(agent["counts"]) for agent in agents), Counter[str]())
    busy = 1 - (counts["waited"] + counts["taskless"]) / size / TICKS
    yield (
        f"{size} agents for {TICKS:,} ticks: {sum(agent['walked'] for agent in agents):,.0f} blocks walked, "
        f"{counts['dug']:,} dug, {counts['section']:,} sections sent; a step runs in {busy:.1%} of their ticks, "
        f"and {counts['failed']} of {counts['step']:,} steps failed; "
        f"all is sent to {counts['seen'] / size / TICKS:.0f} blocks on average"
    )
    if busy < LEAST_BUSY or not counts["dug"]:
        raise AimcError("the agents did not keep to their recordings, so the times would mean nothing")
    cpu, wall, allocated = np.array(run["working"]).T / 1e6
    yield (
        f"  CPU a tick: mean {cpu.mean():.3f} ms, or {cpu.mean() / size:.4f} for each; "
        f"p99 {np.percentile(cpu, 99):.2f}, most {cpu.max():.2f}. "
        f"By the clock: mean {wall.mean():.3f}, p99 {np.percentile(wall, 99):.2f}. "
        f"Each allocates {allocated.mean() * 1000 / size:.1f} KB"
    )
    rates = [sum(agent["bytes"]) / TICKS * SECOND / 1000 for agent in agents]
    yield (
        f"  KB/s for each: mean {np.mean(rates):.1f}, of which {counts['bytesUp'] / size / TICKS * SECOND / 1000:.1f} "
        f"from the host; the busiest agent {max(rates):.1f}; the worst second {_worst_second(agents):.0f}"
    )
    joining = np.array(run["joining"])[:, 0] / 1e6
    yield (
        f"  all joining at once: {len(joining)} ticks, of mean {joining.mean():.2f} ms and most {joining.max():.2f}; "
        f"{np.mean([sum(agent['bytes']) for agent in run['joins']]) / 1000:.0f} KB for each, "
        f"and {_worst_second(run['joins']):.0f} in the worst second"
    )


def _worst_second(agents: list[Run]) -> float:
    return max(float(np.convolve(agent["bytes"], np.ones(SECOND)).max()) for agent in agents) / 1000
