"""The containers that a build draws on: home, and those that its owner has offered."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property
from math import dist

import numpy as np

from aimc.agent.body.body import Body
from aimc.agent.building.survival.touches import TOOL_TAGS, tools_like
from aimc.agent.skills.items import storing
from aimc.agent.skills.items.carrying import drop_spoil, free_slots
from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.game.link.stacks import Stack
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Pos, Zone
from aimc.support.errors import LinkDown, Refused
from aimc.support.reasons import Reason

TRIES = 3
NEAR = 64
"""It looks into an offered container that is further than this from the site only if it has seen materials there."""


def tally(catalog: Catalog, stacks: Mapping[int, Stack]) -> Counter[str]:
    """Any hoe or shovel also counts as the one that stands for them all. A spent tool does not count."""
    items = Counter[str]()
    for stack in stacks.values():
        if not storing.is_spent(catalog, stack):
            items[stack.item] += stack.count
    return items | Counter(tool for tool in TOOL_TAGS if not items.keys().isdisjoint(tools_like(catalog, tool)))


def stock_of(body: Body) -> Counter[str]:
    return tally(body.game.catalog, carried(body))


class Storage:
    def __init__(self, body: Body, site: Zone, materials: Collection[str]) -> None:
        game, dimension = body.game, body.agent.dimension
        self._body, self._materials, self._home = body, materials, game.places.home(dimension)
        seen = game.sightings.containers(dimension)
        stocked = {cell for each in seen if not each.plain.keys().isdisjoint(materials) for cell in each.cells}
        self._holds: dict[Pos, Counter[str] | None] = {
            pos: None
            for pos in game.places.usable(dimension)
            if pos == self._home or pos in stocked or dist(pos, np.clip(pos, site[:3], site[3:])) <= NEAR
            # A field or a pen can be offered too.
            if pos == self._home or (block := body.world.block(pos)) is None or "holds_data" in block.facts.traits
        }
        """What each held at the last visit. None until this build has looked."""
        self._failures = Counter[Pos]()
        self._room: dict[Pos, int] = {}
        self._unwanted: set[str] = set()
        """Clutter that there was no room for."""
        self._shut: dict[Pos, str] = {}
        """Why it could not look into each."""

    def __len__(self) -> int:
        return len(self._holds)

    @cached_property
    def items(self) -> Counter[str] | None:
        """All that is stored, or None while there is a container that it has not looked into."""
        known = [holds for holds in self._holds.values() if holds is not None]
        items = Counter[str]()
        for holds in known:
            items.update(holds)
        return items if len(known) == len(self._holds) else None

    def next_for(self, wanted: Collection[str], passed: Collection[Pos]) -> Pos | None:
        """The nearest that has some of those items, or may have."""
        hopeful = [pos for pos, holds in self._holds.items() if holds is None or not holds.keys().isdisjoint(wanted)]
        here = self._body.position
        return min(
            (pos for pos in hopeful if wanted and pos not in passed), key=lambda pos: dist(pos, here), default=None
        )

    def spare(self, kept: Mapping[str, int]) -> dict[int, Stack]:
        """The stacks that it can leave behind. It keeps its essentials, unless they are materials for later."""
        with self._body.reserving(kept):
            spare = storing.spare(self._body)
        later = {*self._materials} - kept.keys() - TOOL_TAGS.keys()
        return spare | {slot: stack for slot, stack in carried(self._body).items() if stack.item in later}

    def give_up_on(self, pos: Pos) -> None:
        del self._holds[pos]
        self._failures[pos] += 1
        self.__dict__.pop("items", None)

    def doubt(self, *, everything: bool) -> None:
        """Of what it knows, it forgets `everything`, or only that a container has failed it once or twice."""
        again = [pos for pos, count in self._failures.items() if count < TRIES and pos not in self._holds]
        self._holds |= dict.fromkeys([*again, *(self._holds if everything else ())])
        self.__dict__.pop("items", None)

    async def look_into_all(self) -> None:
        while unknown := [pos for pos, holds in self._holds.items() if holds is None]:
            pos = min(unknown, key=lambda pos: dist(pos, self._body.position))
            if container := await self._open(pos):
                self._note(container)

    def troubles(self) -> list[str]:
        """What it says that it lacks may be in a container that it could not look into."""
        shut = [why for pos, why in self._shut.items() if pos not in self._holds]
        return [f"it could not look into {len(shut)} of its containers, as {shut[-1]}"] if shut else []

    async def _open(self, pos: Pos) -> OpenContainer | None:
        try:
            return await OpenContainer.visit(self._body, pos)
        except LinkDown:
            raise
        except Refused as failure:
            self._body.game.require_agent()
            if failure.reason == Reason.FLED:
                raise
            self._shut[pos] = failure.message
            self.give_up_on(pos)
            return None

    def clutter(self) -> dict[int, Stack]:
        """The whole stacks that it has dug or picked up, and has no use for."""
        stacks, body = carried(self._body), self._body
        rubble, gained = Counter(body.equipment.rubble()).most_common(1), body.ledger.gained - body.ledger.lost
        with body.reserving(dict(rubble)):
            spare = storing.spare(body, {})
        return {
            slot: stack
            for slot, stack in spare.items()
            if stack.item not in self._materials and stacks[slot].count == stack.count <= gained[stack.item]
            if stack.item not in self._unwanted
        }

    async def unload_clutter(self) -> None:
        """At home. If there is no room there, it drops any rock, and carries the rest from then on."""
        if self._home in self._holds and (container := await self._open(self._home)):
            self._count_stored(await container.put(pick(self.clutter(), None, None)))
            self._note(container)
        if self.clutter():
            await drop_spoil(self._body, frozenset(self._materials), kept_rubble=3 * 64)
        self._unwanted |= {stack.item for stack in self.clutter().values()}

    async def leave_leftovers(self, load: Counter[str]) -> None:
        """Where there is room, as nothing can be swapped between a full inventory and a full container."""
        body, passed = self._body, set[Pos]()
        while roomy := [pos for pos, room in self._room.items() if room and pos in self._holds and pos not in passed]:
            stacks = carried(body)
            spare = {slot: s for slot, s in self.spare(load).items() if s.item in self._materials}
            spare |= storing.replaced_tools(body)
            if not (spare := {slot: s for slot, s in spare.items() if s.count == stacks[slot].count}):
                return
            passed.add(pos := min(roomy, key=lambda pos: (self._room[pos] < len(spare), dist(pos, body.position))))
            container = await OpenContainer.visit(body, pos)
            self._count_stored(await container.put(pick(spare, None, None)))
            self._note(container)

    def slots_kept(self, own: Collection[str]) -> int:
        """How many hold neither materials, nor those items, nor a tool that it will leave."""
        spent = storing.replaced_tools(self._body)
        kept = (stack for slot, stack in carried(self._body).items() if slot not in spent)
        return sum(stack.item not in own and stack.item not in self._materials for stack in kept)

    def _note(self, container: OpenContainer) -> None:
        self._holds[container.pos] = tally(self._body.game.catalog, _unnamed(container))
        self._room[container.pos] = container.size - len(container.slots)
        self.__dict__.pop("items", None)

    def _count_stored(self, items: Counter[str]) -> None:
        details = self._body.ledger.details
        details |= {"stored": dict(items + Counter(details.get("stored", {})))} if items else {}

    async def exchange(self, pos: Pos, load: Counter[str], keep_free: int) -> None:
        """Takes what it lacks of the load, in its order. To make room, it leaves what is not in the load."""
        body = self._body
        container = await OpenContainer.visit(body, pos)
        # What it takes from a full container makes room for what it wants to leave.
        while slots := self._to_take(container, load):
            left = Counter[str]()
            if len(slots) > free_slots(body) - keep_free:
                spare = self.spare(load)
                if pos != self._home:
                    spare = {slot: stack for slot, stack in spare.items() if stack.item in self._materials}
                left = await container.put(pick(spare, None, None))
                self._count_stored(left)
            if not await container.take(self._to_take(container, load)) and not left:
                break
        self._note(container)

    def _to_take(self, container: OpenContainer, load: Counter[str]) -> dict[int, int]:
        catalog, slots = self._body.game.catalog, dict[int, int]()
        stacks = {slot: stack for slot, stack in _unnamed(container).items() if not storing.is_spent(catalog, stack)}
        for item, count in (load - stock_of(self._body)).items():
            if item in TOOL_TAGS:
                tools = tools_like(catalog, item)
                alike = sorted((stack.enchanted, stack.item) for stack in stacks.values() if stack.item in tools)
                slots |= pick(stacks, alike[0][1], 1) if alike else {}
            else:
                slots |= pick(stacks, item, count)
        return slots


def _unnamed(container: OpenContainer) -> dict[int, Stack]:
    return {slot: stack for slot, stack in container.slots.items() if not stack.name}
