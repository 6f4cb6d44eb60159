"""What every benchmark with monsters shares: the sandbox's options, dusk, and places to start from."""

import random
from pathlib import Path

import numpy as np

from aimc.game.world.geometry import Pos
from aimc.sandbox import SandboxOptions

LATENCY_MS = 150
DUSK = 12_000
"""For `time set`. Monsters spawn in the open from about 13,000, and burn from about 23,500."""
OVERWORLD = (
    "forest_hills", "jungle_plains", "village_coast", "badlands_peaks",
    "more/desert_river", "more/savanna_plateau", "more/snowy_peaks", "more/village_plains",
)
GROUND = ("grass_block", "sand", "red_sand", "snow_block", "podzol", "coarse_dirt", "stone", "terracotta")
COVER = ("air", "cave_air", "short_grass", "fern", "snow", "dead_bush")
MARGIN = 32
"""From the edge of an area, so that monsters come from every side."""


def with_monsters(world: Path, seed: int, difficulty: str = "normal", *, escort: bool = True) -> SandboxOptions:
    """The game spawns monsters only round real players, so the owner is kept near the agent."""
    return SandboxOptions(
        str(world), seed, "lockstep", LATENCY_MS, monsters=True, difficulty=difficulty, escort=escort
    )


def overworld_files(terrain: Path) -> list[Path]:
    return [file.resolve() for name in OVERWORLD if (file := terrain / f"{name}.npz").exists()]


def open_ground(world: Path, count: int, chance: random.Random) -> list[Pos]:
    """Places to stand on natural ground under open sky."""
    with np.load(world) as saved:
        blocks, origin = saved["blocks"], saved["origin"].tolist()
        names = [str(state).partition("[")[0].removeprefix("minecraft:") for state in saved["palette"]]
    solid = ~np.isin(names, COVER)
    places: list[Pos] = []
    while len(places) < count:
        x, z = (chance.randrange(MARGIN, blocks.shape[axis] - MARGIN) for axis in (0, 2))
        top = int(np.flatnonzero(solid[blocks[x, :, z]])[-1])
        if names[blocks[x, top, z]] in GROUND:
            places.append((origin[0] + x, origin[1] + top + 1, origin[2] + z))
    return places
