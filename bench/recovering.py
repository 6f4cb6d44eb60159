"""`recover` with monsters about, after deaths at places that the agent has walked, swum or dug its way to."""

import asyncio
import random
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from math import dist
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from aimc.game.mirror import OFF_HAND
from aimc.game.world.geometry import Pos, spelled
from aimc.sandbox import SandboxOptions, start_sandbox
from bench import night
from bench.player import AGENT, Player, playing
from bench.runs import Runs

DEATHS = 20
NEAREST, FARTHEST = 40, 150
PLACES = ("ground", "cave", "water", "lava", "mine")
KIT = (
    ("iron_pickaxe", 1), ("iron_sword", 1), ("iron_chestplate", 1), ("diamond", 5), ("raw_iron", 20), ("bread", 8),
    ("torch", 24), ("lapis_lazuli", 30), ("bucket", 1), ("clock", 1),
)  # fmt: skip
GEAR = (("diamond_pickaxe", 1), ("diamond_sword", 1), ("cobblestone", 32), ("bread", 16))
"""Only for the way to the place of death."""
TRIES = 3
DROP_TICKS = 6000
"""In the game, drops age further from a player than in the sandbox. So any that are picked up later count as lost."""
BURNING_TICKS = 100
"""After which the stacks that are left are counted."""


@dataclass(frozen=True)
class Case:
    world: Path
    seed: int
    who: str
    kind: str
    start: Pos
    place: Pos
    goal: Pos
    """Where the agent goes beforehand: the place, or the surface of the water over it."""
    is_night: bool

    def __str__(self) -> str:
        where = f"{self.kind} at {spelled(self.place)}, from {spelled(self.start)}"
        return f"{self.who}, {where} in {self.world.stem}{' by night' * self.is_night}"


@dataclass(frozen=True)
class Outcome:
    unburnt: int
    """Stacks, as is `brought_back`."""
    brought_back: int
    died: bool
    ticks: int
    message: str
    had_been_there: bool
    pickup_ticks: int
    """From the death to the last pickup."""

    @property
    def succeeded(self) -> bool:
        return self.brought_back >= self.unburnt and self.pickup_ticks <= DROP_TICKS


def measure(terrain: Path, seed: int, runs: Runs) -> Iterator[str]:
    cases = cases_for(terrain, seed)
    results = runs.of("recover", {str(case): case for case in cases}, lambda case: asdict(run(case)))
    if not results:
        return
    outcomes = {case: Outcome(**result) for case, result in zip(cases, results, strict=True)}
    for kind in (*dict.fromkeys(PLACES), "all"):
        some = [outcome for case, outcome in outcomes.items() if kind in (case.kind, "all")]
        yield (
            f"{kind}: everything brought back in {sum(each.succeeded for each in some)} of {len(some)}; "
            f"died {sum(each.died for each in some)}; median {median(each.ticks for each in some):.0f} ticks"
        )


def cases_for(terrain: Path, seed: int) -> list[Case]:
    """An area that has no such place within range passes its turn to the next."""
    chance, cases = random.Random(seed), list[Case]()
    worlds = night.overworld_files(terrain)
    for world in islice(cycle(worlds), 10 * DEATHS):
        number = len(cases)
        kind, [start] = PLACES[number % len(PLACES)], night.open_ground(world, 1, chance)
        if found := _place(world, kind, start, chance):
            who = "owner" if number % 2 else "agent"
            cases.append(Case(world, chance.randrange(10**6), who, kind, start, *found, number % 4 >= 2))
        if len(cases) == DEATHS:
            break
    return cases


def run(case: Case) -> Outcome:
    # An owner who is waiting for their things stays where they came back to life.
    escort = case.who == "agent"
    options = SandboxOptions(str(case.world), case.seed, "lockstep", night.LATENCY_MS, monsters=True, escort=escort)
    with start_sandbox(options) as sandbox:
        return asyncio.run(_play(sandbox.urls[0], case))


async def _play(url: str, case: Case) -> Outcome:
    async with playing(url) as player:
        had_been_there = await _go_there(player, case)
        unburnt = await _die(player, case)
        await player.run(f"tp Steve {spelled(case.start)}")
        await player.run("tick unfreeze")
        if case.who == "agent":
            await player.set_out(case.start, ())
        died_at = (await player.command({"type": "status"}))["data"]["tick"] - BURNING_TICKS
        ending = await player.task({"type": "recover", "who": case.who})
        result, status = ending.get("result") or {}, await player.status()
        # What it has eaten, put on or built with since, it had brought back first.
        got = result.get("recovered", {}) if case.who == "agent" else result.get("lost", {})
        home = status and dist((status["x"], status["y"], status["z"]), case.start) <= 20
        whole = sum(got.get(f"minecraft:{item}", 0) >= count for item, count in KIT) if home else 0
        ticks, pickup_ticks = result.get("ticks", 0), result.get("lastPickupTick", died_at) - died_at
        return Outcome(unburnt, whole, status is None, ticks, ending["message"], had_been_there, pickup_ticks)


async def _go_there(player: Player, case: Case) -> bool:
    """Among monsters. If it does not arrive, the death is at that place all the same."""
    hour = f"time set {night.DUSK + 2000 if case.is_night else 1000}"
    await player.run(hour)
    await player.set_out(case.start, GEAR)
    for _ in range(TRIES):
        ending = await player.task({"type": "goto", **dict(zip("xyz", case.goal, strict=True)), "dig": True})
        if ending.get("reason") != "fled":
            break
    await player.run("tick freeze")
    if not await player.tries(f"execute if entity {AGENT}"):
        await player.run("tick unfreeze")
        await player.set_out(case.start, ())
        await player.run("tick freeze")
    for slot in range(OFF_HAND):
        await player.run(f"item replace entity {AGENT} container.{slot} with air")
    await player.tries("kill @e[type=item]")
    await player.run(hour)
    return bool(ending["ok"])


async def _die(player: Player, case: Case) -> int:
    """Gives the number of stacks that did not burn."""
    victim, place = AGENT if case.who == "agent" else "Steve", spelled(case.place)
    if case.who == "owner":
        await player.run(f"tp {AGENT} {spelled(case.start)}")
    for slot, (item, count) in enumerate(KIT):
        await player.run(f"item replace entity {victim} container.{slot} with {item} {count}")
    await player.run(f"tp {victim} {place}")
    await player.run(f"kill {victim}")
    x, y, z = case.place
    # Above the place, so that it ticks and its monsters stay.
    await player.run(f"tp Steve {x} {y + 24} {z}")
    await player.run(f"tick sprint {BURNING_TICKS}")
    counted = await player.output_of(f"execute if entity @e[type=item,x={x},y={y},z={z},distance=..16]")
    if case.kind != "lava":
        return len(KIT)
    return int(found[1]) if (found := re.search(r"count: (\d+)", counted)) else 0


def _place(world: Path, kind: str, start: Pos, chance: random.Random) -> tuple[Pos, Pos] | None:
    """A case's place and goal."""
    if kind == "ground":
        return next(((pos, pos) for pos in night.open_ground(world, 50, chance) if _is_in_range(start, pos)), None)
    with np.load(world) as saved:
        blocks, origin = saved["blocks"], saved["origin"]
        names = np.array([str(state).partition("[")[0].removeprefix("minecraft:") for state in saved["palette"]])

    def among(*wanted: str) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = np.isin(names, wanted)[blocks]
        return found

    air, floor = among("air", "cave_air"), among("stone", "deepslate", "tuff", "sand", "gravel", "dirt", "grass_block")
    space = among("water") if kind == "water" else among("stone", "deepslate") if kind == "mine" else air
    fit = space & np.roll(space, -1, axis=1) & np.roll(floor, 1, axis=1)
    if kind in ("cave", "mine"):
        fit &= np.cumsum(floor[:, ::-1], axis=1, dtype=np.int16)[:, ::-1] >= 6
    elif kind == "water":
        # A river or a sea, not a flooded cave.
        fit &= np.cumsum(floor[:, ::-1], axis=1, dtype=np.int16)[:, ::-1] == 0
    else:
        lava = np.roll(among("lava"), 1, axis=1)
        fit &= np.logical_or.reduce([np.roll(lava, by, axis=axis) for by in (-1, 1) for axis in (0, 2)])
    inner = fit[16:-16, :, 16:-16]
    cells = np.argwhere(inner) + origin + (16, 0, 16)
    apart = np.linalg.norm(cells - start, axis=1)
    cells = cells[(apart >= NEAREST) & (apart <= FARTHEST)]
    if not len(cells):
        return None
    x, y, z = cells[chance.randrange(len(cells))].tolist()
    column = space[x - origin[0], y - origin[1] :, z - origin[2]]
    return (x, y, z), (x, y + int(column.argmin()) - 1 if kind == "water" else y, z)


def _is_in_range(start: Pos, place: Pos) -> bool:
    return NEAREST <= dist(start, place) <= FARTHEST
