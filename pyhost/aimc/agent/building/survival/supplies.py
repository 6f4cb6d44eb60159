"""Fetches what a build needs next: from home, and with `obtain` from anywhere."""

from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from math import ceil

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import Equipment
from aimc.agent.body.ledger import listed
from aimc.agent.building.cells.drawing import Mask
from aimc.agent.building.survival.site import Site
from aimc.agent.building.survival.work_area import grown
from aimc.agent.obtain import task
from aimc.agent.obtain.plan_loop import obtain
from aimc.agent.skills.items import storing
from aimc.agent.skills.items.carrying import free_slots
from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.game.world.geometry import Pos
from aimc.support.errors import LinkDown, Refused

SCAFFOLD = "minecraft:dirt"
FREE_SLOTS = 2
"""The slots that it keeps free for scaffolding, and for what it digs."""
MIN_LOAD_SLOTS = 4


def stock_of(body: Body) -> Counter[str]:
    stock = Counter[str]()
    for stack in carried(body).values():
        stock[stack.item] += stack.count
    return stock


def scaffolding_short(equipment: Equipment, height: int, materials: Counter[str]) -> int:
    """How many more blocks of dirt or rock it would like, for a structure that high."""
    return max(0, min(64, 3 * height) - (Counter(equipment.rubble()) - materials).total())


class Supplies:
    def __init__(self, body: Body, site: Site, *, obtain: bool) -> None:
        self._body, self._site, self._obtain = body, site, obtain
        self._spent: set[str] = set()
        """Items that there are no more of."""
        self.troubles: list[str] = []

    def would_help(self, items: Counter[str]) -> bool:
        home = self._body.game.places.home(self._body.agent.dimension)
        return bool(items.keys() - self._spent) and (self._obtain or home is not None)

    async def fetch(self, rows: Mask) -> None:
        """Fetches as much for those cells as it can carry, for the lowest cells first."""
        body = self._body
        if home := body.game.places.home(body.agent.dimension):
            body.progress("fetching materials from home")
        has_room = home and await self._attempt("at home", self._make_room(home))
        load = self._load(rows)
        if home and has_room:
            await self._attempt("at home", self._from_home(home, load, rows))
        while self._obtain and (lacking := load - stock_of(body)):
            done = await self._attempt(f"in obtaining {listed(lacking)}", self._from_anywhere(load, rows))
            if done or not await self._give_up_on_the_unobtainable(load):
                break
            load = self._load(rows)
        # What is short now will not be there the next time either.
        self._spent |= (load - stock_of(body)).keys() if load else self._site.materials(rows).keys()

    async def _give_up_on_the_unobtainable(self, load: Counter[str]) -> bool:
        """One such item would keep it from getting any of the others. False if there is none."""
        before = len(self._spent)
        for item in load - stock_of(self._body):
            try:
                await task.preview(self._body.game, Counter({item: load[item]}))
            except LinkDown:
                raise
            except Refused:
                self._spent.add(item)
        return len(self._spent) > before

    async def _attempt(self, doing: str, trip: Awaitable[None]) -> bool:
        try:
            await trip
        except LinkDown:
            raise
        except Refused as failure:
            self._body.game.require_agent()
            self.troubles.append(f"{doing}, {failure.message}")
            return False
        return True

    async def _make_room(self, home: Pos) -> None:
        if free_slots(self._body) < MIN_LOAD_SLOTS:
            await storing.unload(self._body, home)

    async def _from_home(self, home: Pos, load: Counter[str], rows: Mask) -> None:
        container = await OpenContainer.visit(self._body, home)
        wanted = load - stock_of(self._body)
        unnamed = {slot: stack for slot, stack in container.slots.items() if not stack.name}
        slots: dict[int, int] = {}
        for item, count in wanted.items():
            slots |= pick(unnamed, item, count)
        if SCAFFOLD not in wanted:
            slots |= pick(unnamed, SCAFFOLD, self._scaffolding_short(rows))
        await container.take(slots)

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
        return scaffolding_short(self._body.equipment, self._site.height_to_scaffold(rows), self._site.materials(rows))

    def _load(self, rows: Mask) -> Counter[str]:
        """The items for the first of those cells: as many as fit beside all that it carries."""
        body, site = self._body, self._site
        items, stacks = body.game.catalog.items, Counter(stack.item for stack in carried(body).values())
        slots, load = max(1, free_slots(body) - FREE_SLOTS), Counter[str]()
        for row in np.flatnonzero(rows & (site.clicks > 0)).tolist():
            item = site.placement(row).item
            if item is None or item in self._spent:
                continue
            count = load[item] + int(site.clicks[row])
            if (more := ceil(count / items[item].stack_size) - stacks[item]) > 0:
                slots, stacks[item] = slots - more, stacks[item] + more
            if slots < 0:
                break
            load[item] = count
        return load
