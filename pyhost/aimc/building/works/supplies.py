"""Fetches what a build needs next: from home, and with `obtain` from anywhere."""

from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from math import ceil

import numpy as np

from aimc.building.works.grounds import grown
from aimc.building.works.site import Mask, Site
from aimc.errors import LinkDown, Refused
from aimc.game import OFF_HAND
from aimc.tasks import storing
from aimc.tasks.body import Body
from aimc.tasks.carrying import free_slots
from aimc.tasks.ledger import listed
from aimc.tasks.obtaining import obtain
from aimc.tasks.stowage import Stowage, carried, pick
from aimc.world.geometry import Pos

SCAFFOLD = "minecraft:dirt"
FREE_SLOTS = 2
"""For scaffolding, and for what it digs."""
MIN_LOAD_SLOTS = 4
ARM_HEIGHT = 3
"""Of a wall that needs no scaffolding."""


def stock_of(body: Body) -> Counter[str]:
    stock = Counter[str]()
    for stack in carried(body).values():
        stock[stack.item] += stack.count
    return stock


class Supplies:
    def __init__(self, body: Body, site: Site, *, obtain: bool) -> None:
        self._body, self._site, self._obtain = body, site, obtain
        self._spent: set[str] = set()
        """Items that there are no more of."""
        self.troubles: list[str] = []

    def would_help(self, items: Counter[str]) -> bool:
        home = self._body.game.places.home(self._body.agent.level)
        return bool(items.keys() - self._spent) and (self._obtain or home is not None)

    async def fetch(self, rows: Mask) -> None:
        """As much for those cells as it can carry, lowest first."""
        body = self._body
        if home := body.game.places.home(body.agent.level):
            body.progress("fetching materials from home")
            await self._attempt("at home", self._from_home(home, rows))
        load = self._load(rows)
        if self._obtain and (lacking := load - stock_of(body)):
            await self._attempt(f"in obtaining {listed(lacking)}", self._from_anywhere(load, rows))
        # What is short now will not be there the next time either.
        self._spent |= (load - stock_of(body)).keys() if load else self._site.materials(rows).keys()

    async def _attempt(self, doing: str, errand: Awaitable[None]) -> None:
        try:
            await errand
        except LinkDown:
            raise
        except Refused as failure:
            self._body.game.require_agent()
            self.troubles.append(f"{doing}, {failure.message}")

    async def _from_home(self, home: Pos, rows: Mask) -> None:
        body = self._body
        if free_slots(body) < MIN_LOAD_SLOTS:
            await storing.unload(body, home)
        stowage = await Stowage.visit(body, home)
        wanted = self._load(rows) - stock_of(body)
        slots: dict[int, int] = {}
        for item, count in wanted.items():
            slots |= pick(stowage.slots, item, count)
        if SCAFFOLD not in wanted:
            slots |= pick(stowage.slots, SCAFFOLD, self._scaffolding_short(rows))
        await stowage.take(slots)

    async def _from_anywhere(self, load: Counter[str], rows: Mask) -> None:
        body, site = self._body, self._site
        # The ground beside the site is what it will stand on.
        spare = [grown(site.box, 2)]
        if short := self._scaffolding_short(rows):
            with suppress(Refused):
                # Without dirt it borrows from the materials.
                await obtain(body, {SCAFFOLD: body.game.inventory.count(SCAFFOLD) + short}, spare=spare)
        await obtain(body, load, spare=spare)

    def _scaffolding_short(self, rows: Mask) -> int:
        levels = self._site.at[rows & (self._site.clicks > 0), 1]
        height = int(np.ptp(levels)) + 1 if len(levels) else 0
        spare = Counter(self._body.kit.rubble()) - self._site.materials(rows)
        return max(0, min(64, 3 * height) - spare.total()) if height > ARM_HEIGHT else 0

    def _load(self, rows: Mask) -> Counter[str]:
        body, site = self._body, self._site
        needed, items = site.materials(rows), body.game.catalog.items
        others = sum(stack.item not in needed or stack.item in self._spent for stack in carried(body).values())
        slots, load = max(1, OFF_HAND - FREE_SLOTS - others), Counter[str]()
        for row in np.flatnonzero(rows & (site.clicks > 0)).tolist():
            item = site.fitting(row).item
            if item is None or item in self._spent:
                continue
            size, count = items[item].stack_size, load[item] + int(site.clicks[row])
            slots -= ceil(count / size) - ceil(load[item] / size)
            if slots < 0:
                break
            load[item] = count
        return load
