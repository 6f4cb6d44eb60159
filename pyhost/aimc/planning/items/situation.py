"""What the agent has and knows of, as the planner is told it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from aimc.game.world.geometry import OVERWORLD, Pos
from aimc.planning.items.source_index import Way

ENDLESS = 1_000_000
"""The uses of a tool that does not wear."""


@dataclass(frozen=True)
class KnownSite:
    """The nearest of `count` that are known. The way there takes `trip` ticks, and the digging of `dug` blocks."""

    at: Pos
    trip: float
    count: int = 1
    dug: float = 0


@dataclass(frozen=True)
class Store:
    site: KnownSite
    items: Counter[str]


@dataclass(frozen=True)
class Cooking:
    """A furnace that it has loaded, which will have `count` of `item` in `ticks`."""

    site: KnownSite
    item: str
    count: int
    ticks: float
    own: bool
    """It put that furnace down, and takes it back."""


@dataclass(frozen=True)
class Situation:
    stock: Counter[str] = field(default_factory=Counter)
    uses: Counter[str] = field(default_factory=Counter)
    """That are left in its tools, for each kind."""
    sites: Mapping[str, KnownSite] = field(default_factory=dict)
    """By block or mob: wild things, tables and furnaces."""
    stores: Sequence[Store] = ()
    cooking: Sequence[Cooking] = ()
    dimension: str = OVERWORLD
    y: int = 64
    depth: int = 0
    """Levels of ground over its feet."""
    barred: Mapping[Way, str] = field(default_factory=dict)
    """Ways that have failed, with the cause."""
    explored: str | None = None
    """Why it can look no further for blocks, once it cannot."""
    forbidden: Mapping[str, str] = field(default_factory=dict)
    """The server's rule against each of `mine`, `hunt` and `place`, if it has one."""
    setting_out: bool = True
    """It has yet to leave for a mine, so it can still pack wood to spare."""
