"""Fetches what a build needs next, a load at a time: from storage, and with `obtain` from anywhere."""

from collections import Counter
from collections.abc import Awaitable, Collection, Iterator
from contextlib import suppress
from math import ceil

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import Equipment
from aimc.agent.body.ledger import listed
from aimc.agent.building.cells.drawing import Mask
from aimc.agent.building.survival.site import Need, Site
from aimc.agent.building.survival.storage import Storage, stock_of
from aimc.agent.building.survival.touches import BUCKETS, TOOL_TAGS
from aimc.agent.building.survival.work_area import grown
from aimc.agent.obtain import task
from aimc.agent.obtain.plan_loop import obtain
from aimc.agent.skills.items import carrying
from aimc.agent.skills.items.containers import carried
from aimc.game.mirror import OFF_HAND
from aimc.game.world.geometry import Pos, Zone
from aimc.support.errors import LinkDown, Refused
from aimc.support.reasons import Reason

SCAFFOLD = "minecraft:dirt"
EMPTY_BUCKET = "minecraft:bucket"
FREE_SLOTS = 2
"""The slots that it keeps free for what it digs and crafts."""
ROUNDS = 2
"""Of the containers. The first may show that some of a load is not to be had, which leaves room for more."""


def scaffolding_short(equipment: Equipment, height: int, materials: Counter[str]) -> int:
    """How many more blocks of dirt or rock it would like, for a structure that high."""
    return max(0, min(64, 3 * height) - (Counter(equipment.rubble()) - materials).total())


def _buckets_in(items: Counter[str]) -> Counter[str]:
    return Counter({bucket: items[bucket] for bucket in BUCKETS.values() if items[bucket]})


def storage_for(body: Body, site: Site, box: Zone) -> Storage:
    return Storage(body, box, {*site.materials(), SCAFFOLD, EMPTY_BUCKET})


class Supplies:
    """`own` is what each load is to have for the agent itself. Without it, that is a stack to climb on."""

    def __init__(
        self,
        body: Body,
        site: Site,
        storage: Storage,
        *,
        obtain: bool,
        own: Counter[str] | None = None,
        unobtainable: set[str] | None = None,
    ) -> None:
        self._body, self._site, self._storage, self._obtain, self._own = body, site, storage, obtain, own
        self._unobtainable = set() if unobtainable is None else unobtainable
        self.troubles: list[str] = []
        self._poured_last: Mask = np.zeros(len(site.at), np.bool_)
        self._put_aside: Mask = np.zeros(len(site.at), np.bool_)

    def fetchable(self, items: Collection[str]) -> set[str]:
        """Those that a trip may bring more of."""
        stored = self._storage.items
        return {item for item in items if stored is None or stored[item] or self._obtains(item)}

    @property
    def lacks_room_to_work(self) -> bool:
        """Whether it may have to make tools and materials, and has few slots for that."""
        return self._obtain and carrying.free_slots(self._body) < carrying.WORKING_SLOTS

    async def fetch(self, rows: Mask, poured_last: Mask, put_aside: Mask) -> None:
        """Fetches as much for those cells as it can carry, for the lowest cells first, and last for `put_aside`."""
        body, self._poured_last, self._put_aside = self._body, poured_last, put_aside
        for number in range(ROUNDS):
            if (self._own or (number and not carrying.free_slots(body))) and (
                load := self._load(rows, unloads=True)
            ) - stock_of(body):
                await self._attempt("in storage", self._storage.leave_leftovers(self._kept(rows) + load))
            await self._from_storage(rows)
        while self._obtain and (
            lacking := (load := self._obtainable(self._load(rows, unloads=False))) - stock_of(body)
        ):
            if await self._attempt(f"in obtaining {listed(lacking)}", self._from_anywhere(load, rows)):
                break
            if not await self._give_up_on_the_unobtainable(load):
                self._unobtainable |= (load - stock_of(body)).keys()
                break

    def _obtains(self, item: str) -> bool:
        return self._obtain and item not in self._unobtainable

    def _obtainable(self, load: Counter[str]) -> Counter[str]:
        """It fills its buckets again and again, rather than make one for each cell."""
        stock = stock_of(self._body)
        most = {bucket: max(1, stock[bucket] + stock[EMPTY_BUCKET]) for bucket in BUCKETS.values()}
        kept = {item: count if self._obtains(item) else min(count, stock[item]) for item, count in load.items()}
        return +Counter({item: min(count, most.get(item, count)) for item, count in kept.items()})

    async def _from_storage(self, rows: Mask) -> None:
        body, visited = self._body, set[Pos]()
        while True:
            load = self._load(rows, unloads=True)
            if (pos := self._storage.next_for(load - stock_of(body), visited)) is None:
                return
            visited.add(pos)
            body.progress("fetching materials from storage")
            kept = self._kept(rows) + Counter({SCAFFOLD: self._scaffolding_short(rows)})
            exchange = self._storage.exchange(pos, kept + load, self._keep_free(rows))
            if not await self._attempt("in storage", exchange):
                self._storage.give_up_on(pos)

    def _keep_free(self, rows: Mask) -> int:
        # A stage of a large build is mostly out of sight from the chests, and has had its air cleared.
        unseen = () if self._own else (Need.UNCOVERING, Need.LOADING)
        digs = np.isin(self._site.needs[rows], (Need.CLEARING, *unseen)).any()
        return FREE_SLOTS if digs or self._obtain else 0

    def _kept(self, rows: Mask) -> Counter[str]:
        """A stack to climb on, and the buckets that it will fill again."""
        rubble = Counter(self._body.equipment.rubble()) - self._site.materials(rows)
        kept = Counter({item: min(64, count) for item, count in rubble.most_common(0 if self._own else 1)})
        return kept + Counter({EMPTY_BUCKET: self._obtain * stock_of(self._body)[EMPTY_BUCKET]})

    def _in_stages(self, rows: Mask) -> Iterator[Counter[str]]:
        """The materials for each layer, then the fluids that are poured last, and then for a second try."""
        site, late = self._site, rows & self._poured_last
        yield self._own or Counter()
        for level in np.unique(site.at[rows, 1]).tolist():
            layer = rows & (site.at[:, 1] == level)
            yield site.materials(layer) - _buckets_in(site.materials(layer & late))
        yield _buckets_in(site.materials(late))
        yield site.materials(self._put_aside)

    async def _give_up_on_the_unobtainable(self, load: Counter[str]) -> bool:
        """One such item would keep it from getting any of the others. False if there is none."""
        before = len(self._unobtainable)
        for item in load - stock_of(self._body):
            try:
                await task.preview(self._body.game, Counter({item: load[item]}))
            except LinkDown:
                raise
            except Refused:
                self._unobtainable.add(item)
        return len(self._unobtainable) > before

    async def _attempt(self, doing: str, trip: Awaitable[None]) -> bool:
        try:
            await trip
        except LinkDown:
            raise
        except Refused as failure:
            self._body.game.require_agent()
            if failure.reason == Reason.FLED and self._own:
                # A large build waits for the monsters to go, and loses nothing by that.
                raise
            self.troubles.append(f"{doing}, {failure.message}")
            return False
        return True

    async def _from_anywhere(self, load: Counter[str], rows: Mask) -> None:
        body, site = self._body, self._site
        # The ground beside the site is what it will stand on.
        spare = [grown(site.box, 2)]
        if short := self._scaffolding_short(rows):
            with suppress(Refused):
                # Without dirt it borrows from the materials.
                await obtain(body, {SCAFFOLD: body.game.inventory.count(SCAFFOLD) + short}, spare=spare)
        stock = stock_of(body)
        await obtain(
            body, {item: n for item, n in load.items() if not (item in TOOL_TAGS and stock[item])}, spare=spare
        )

    def _scaffolding_short(self, rows: Mask) -> int:
        """With enough for one tower, more is not worth a slot."""
        equipment, materials = self._body.equipment, self._site.materials(rows)
        height, rubble = self._site.height_to_scaffold(rows), Counter(equipment.rubble())
        is_worth_it = self._obtain or SCAFFOLD in rubble or (rubble - materials).total() < height
        return scaffolding_short(equipment, height, materials) if is_worth_it and not self._own else 0

    def _load(self, rows: Mask, *, unloads: bool) -> Counter[str]:
        """The items for the lowest of those cells: as many as are to be had, and fit beside what it has to keep."""
        body = self._body
        items, stock, stored = body.game.catalog.items, stock_of(body), self._storage.items
        stacks = carried(body)
        spare = self._storage.spare(self._kept(rows)) if unloads else {}
        kept = Counter(s.item for slot, s in stacks.items() if slot not in spare or spare[slot].count < s.count)
        slots, load = max(1, OFF_HAND - self._keep_free(rows) - kept.total()), Counter[str]()
        slots -= slots > 1 and not kept[SCAFFOLD] and bool(self._scaffolding_short(rows))
        for stage in self._in_stages(rows):
            for item, count in stage.items():
                size = items[item].stack_size
                most = 1 if item in TOOL_TAGS else (kept[item] + slots) * size
                if stored is not None and not self._obtains(item):
                    most = min(most, stock[item] + stored[item])
                load[item] = min(load[item] + count, most)
                more = 0 if item in TOOL_TAGS and stock[item] else max(0, ceil(load[item] / size) - kept[item])
                slots, kept[item] = max(0, slots - more), kept[item] + more
        return +load
