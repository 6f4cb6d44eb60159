"""What it takes to get to a block or an animal, whether one is known or has to be found."""

from dataclasses import dataclass

from aimc.game.world.content.habitats import UNDERFOOT, Habitat, mob_habitat
from aimc.game.world.terrain.relief import DIG_TICKS, STAIR_TICKS
from aimc.planning.items.situation import KnownSite, Situation
from aimc.planning.items.source_index import SourceIndex, Way

TOPSOIL = 8
"""Levels of stairs, by which it is sure to be in rock."""
DEEP_ROCK = 1.5
"""Times as slow to dig as stone."""
NEXT_BLOCK_TICKS = 6
NEXT_PLANT_TICKS = 15
CHASE_TICKS = 120
PLENTY = 200
"""Of a block, known, from which the next one is taken to be at hand."""


@dataclass(frozen=True)
class Trip:
    """Getting to the first takes `trip` ticks and `dug` blocks; each further one `onward` and `tunnel`."""

    quarry: str
    trip: float
    onward: float
    dug: float = 0
    tunnel: float = 0
    site: KnownSite | None = None
    depth: int | None = None
    """Where it digs for it, if none is known."""


def trip_for(almanac: SourceIndex, survey: Situation, way: Way) -> Trip | None:
    """The shortest. None if that way is closed."""
    if way in survey.barred or way.kind in survey.forbidden:
        return None
    found = []
    for quarry in way.quarry:
        habitat = mob_habitat(quarry) if way.kind == "hunt" else almanac.habitats[quarry]
        site = survey.sites.get(quarry)
        spread = NEXT_BLOCK_TICKS if habitat.depth is not None or (site and site.count >= PLENTY) else NEXT_PLANT_TICKS
        onward = CHASE_TICKS if way.kind == "hunt" else spread
        if site:
            # A block that shows is likely to have more of its vein behind it.
            tunnel = habitat.tunnel / 3
            found.append(Trip(quarry, site.trip, onward + tunnel * DIG_TICKS, site.dug, tunnel, site))
        if habitat.dimension == survey.dimension and habitat.depth is not None:
            found.append(_dig_for(quarry, habitat, survey))
        elif habitat.dimension == survey.dimension and not site and not (survey.explored and way.kind == "mine"):
            found.append(Trip(quarry, habitat.search + STAIR_TICKS * survey.depth, onward))
    return min(found, key=lambda each: each.trip + 2 * each.onward, default=None)


def _dig_for(block: str, habitat: Habitat, survey: Situation) -> Trip:
    assert habitat.depth is not None
    shallowest = survey.y + survey.depth - TOPSOIL
    depth = min(survey.y, shallowest) if habitat.depth == UNDERFOOT else min(habitat.depth, shallowest - TOPSOIL // 2)
    dug = 3 * abs(survey.y - depth) + 2 * habitat.tunnel
    deep = 3 * max(0, min(survey.y, 0) - depth)
    pace = DIG_TICKS * (DEEP_ROCK if depth < 0 else 1)
    trip = DIG_TICKS * (dug + (DEEP_ROCK - 1) * deep)
    return Trip(block, trip, NEXT_BLOCK_TICKS + habitat.tunnel * pace, dug, habitat.tunnel, depth=depth)
