"""What one `obtain` knows from one plan to the next."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from math import dist

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.obtain.observe import lacking_of
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.exploring import Explorer
from aimc.agent.skills.returning import is_underground, leave_mine
from aimc.agent.skills.scouting.search import Search
from aimc.game.world.geometry import Point, Pos
from aimc.game.world.terrain.relief import BURIED, Relief
from aimc.planning.items.prices import Market
from aimc.planning.items.situation import Situation
from aimc.planning.items.source_index import SourceIndex
from aimc.planning.items.wants import all_choices
from aimc.planning.items.ways import Way
from aimc.planning.paths import goals
from aimc.support.errors import Refused

STRAYED = 16
"""Blocks from where it began, beyond which it goes back."""
BY_ORIGIN, PIT_TICKS = 1.5, 200
"""Any further off may be in a pit that it cannot jump out of, which it takes that long to avoid."""


class Errand:
    """All of this holds for one dimension. The replanner keeps another errand for each that the agent crosses to."""

    relief: Relief
    """The lie of the land, as of the latest plan."""

    def __init__(self, body: Body, index: SourceIndex, wanted: Mapping[str, int], to: Pos | None = None) -> None:
        self.body, self.index, self.wanted = body, index, wanted
        self.to = to
        """The container that the items are for, and so are not taken from."""
        self.dimension, self.origin = body.agent.dimension, body.position
        self.shunned: set[Pos] = set()
        """Places that are someone's, or where a step has failed."""
        self.barred: dict[Way, str] = {}
        """Ways that it has given up on, with the cause."""
        self.setback = "no step brought anything"
        """The latest thing to go wrong."""
        self.explored: str | None = None
        """Why it can look no further for blocks, once it cannot."""
        self.setting_out = True
        """It has yet to leave for a mine, so it can still pack spares."""
        self.needs_meals = False
        """For a stay in the Nether."""
        self.saves_worn_pickaxes = False
        """A dig has stopped rather than use up the last of one, so no plan may count on those uses."""
        self._began_outside: bool | None = None
        self._local_inputs: set[str] = set()

    def note_relief(self, relief: Relief) -> None:
        """Its start is judged at once. From afar, land that it has not seen would seem to bury that."""
        self.relief = relief
        if self._began_outside is None:
            self._began_outside = relief.depth(self.origin) < BURIED

    @property
    def lacking(self) -> Counter[str]:
        return lacking_of(self.body.game, self.wanted)

    @cached_property
    def market(self) -> Market:
        """All that could have a part in it, wherever the agent is. A runner looks out only for that."""
        return Market(self.index, Situation(), [*all_choices(self.index.catalog, self.wanted), *self._local_inputs])

    def widen_market(self, local_ways: Iterable[Way]) -> bool:
        """Adds what those need, such as the wool that a villager buys. Says whether that was new."""
        new = {item for way in local_ways for options, _ in way.takes for item in options} - self.market.items
        if new:
            self._local_inputs |= new
            del self.market
        return bool(new)

    def may_draw_on(self, *sources: str) -> bool:
        """Whether one of those gives an item of the market."""
        return any(way.source in sources for item in self.market.items for way in self.market.ways.get(item, ()))

    @cached_property
    def search(self) -> Search:
        """For the Nether, and for what lies in structures."""
        return Search(self.body)

    @cached_property
    def block_explorer(self) -> Explorer:
        """Blocks that it has seen are remembered, so one search serves for all of them."""
        return Explorer(self.body)

    @property
    def is_below_ground(self) -> bool:
        """Also at the foot of its own shaft, where it has seen all that is above it."""
        return self.relief.depth(self.body.position) >= BURIED or is_underground(self.body)

    async def come_up(self) -> None:
        """For work in the open, if it is in a mine and began outside."""
        if self.is_below_ground and self._began_outside:
            await come_back(self.body, self.origin)

    async def explore(self, explorer: Explorer) -> None:
        """Goes one leg further, above ground. Raises Refused, with `not_found` once there is nowhere left."""
        await self.come_up()
        await explorer.advance()
        await self.body.look_around(SIGHT)


async def come_back(body: Body, origin: Point) -> str:
    """From a mine, or from afar. If it cannot, it gives a note to add to the task's message."""
    if dist(origin, body.position) <= STRAYED and abs(origin[1] - body.position[1]) <= 1:
        return ""
    body.progress("on its way back")
    try:
        await leave_mine(body)
        wanted = [goals.near(origin, BY_ORIGIN), replace(goals.near(origin, 2), bias=PIT_TICKS)]
        await approach(body, wanted, explore=True)
    except Refused as failure:
        return f"; it could not get back: {failure.message}"
    return ""
