"""What it takes to get to a block or a mob, whether one is known or has to be found."""

from collections.abc import Iterable
from dataclasses import dataclass

from aimc.game.world.geometry import Pos, spelled

SHORT_DIG = 24
"""Blocks. Less is mostly soil, and needs no step or tool of its own."""


@dataclass(frozen=True)
class KnownSite:
    """The nearest of `count` that are known. The way there takes `trip` ticks, and the digging of `dug` blocks."""

    at: Pos
    trip: float
    count: int = 1
    dug: float = 0


@dataclass(frozen=True)
class Trip:
    """Getting to the first target takes `ticks` and `dug` blocks; each further one takes `onward` and `tunnel`."""

    target: str
    ticks: float
    onward: float
    dug: float = 0
    tunnel: float = 0
    site: KnownSite | None = None
    depth: int | None = None
    """Where it digs for one, if none is known."""

    @property
    def is_search(self) -> bool:
        """It has to explore before it knows where to go."""
        return self.site is None and self.depth is None

    @property
    def is_deep(self) -> bool:
        return self.dug > SHORT_DIG

    @property
    def where(self) -> str:
        if self.site:
            return f"near {spelled(self.site.at)}"
        return "to be found" if self.is_search else f"at y={self.depth}"


def shortest(trips: Iterable[Trip]) -> Trip | None:
    return min(trips, key=lambda trip: trip.ticks + 2 * trip.onward, default=None)
