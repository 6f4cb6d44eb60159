"""Counts the fills that spheres take, and times the preview of a large one."""

import json
from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter
from urllib.request import Request, urlopen

from aimc.agent.building import forecast
from aimc.agent.building.fill.fills import fills_for
from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.plan.composition import BuildPlan, Sources, compose
from aimc.agent.commands.shapes.shape_list import parse_shapes
from aimc.game.link.gateway import Address, Gateway
from aimc.game.world.content.catalog import Catalog
from aimc.sandbox import SandboxOptions, start_sandbox

RUNS = 15
LARGE = 32


def measure() -> Iterator[str]:
    with start_sandbox(SandboxOptions(world="flat")) as sandbox:
        seat = sandbox.game.gateways[0]
        with Gateway(Address(seat.port, seat.token)) as gateway:
            catalog = Catalog(gateway.call("catalog"))

        def drawn(radius: int) -> BuildPlan:
            return compose(parse_shapes([_sphere(radius)]), Sources(catalog))

        def post(**command: object) -> None:
            with urlopen(Request(f"{sandbox.urls[0]}/agent", json.dumps(command).encode())) as response:
                answer = json.load(response)
            if not answer["ok"]:
                raise RuntimeError(answer["message"])

        for radius in (5, LARGE):
            drawing = drawn(radius).drawing
            yield f"a sphere of radius {radius}: {len(drawing):,} blocks in {len(fills_for(drawing, catalog)):,} fills"
        times = _timed(lambda: forecast.preview(catalog, Blueprint(catalog, drawn(LARGE).drawing)))
        yield f"its preview, from the shape to two PNG files: {times}"
        post(type="spawn")
        times = _timed(lambda: post(type="build", shapes=[_sphere(LARGE)], dryRun=True))
        yield f"its whole dry run, over HTTP: {times}"


def _sphere(radius: int) -> dict[str, object]:
    return {"shape": "sphere", "center": [0, 64 + radius, 0], "radius": radius, "block": "stone"}


def _timed(work: Callable[[], object]) -> str:
    """One run is not counted."""
    times = []
    for _ in range(RUNS + 1):
        began = perf_counter()
        work()
        times.append((perf_counter() - began) * 1000)
    return f"median {median(times[1:]):.0f} ms, most {max(times[1:]):.0f} ms, of {RUNS} runs"
