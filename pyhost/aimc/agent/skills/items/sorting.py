"""sort: carries stacks between containers until like is with like."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import ceil, dist

from pydantic import TypeAdapter

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import brief
from aimc.agent.skills.items.containers import OpenContainer, carried, kind_of
from aimc.game.link.stacks import Stack
from aimc.game.mirror import OFF_HAND
from aimc.game.world.geometry import Pos
from aimc.planning.sorting import Holding, Layout, Sorter
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LEAST_SLOTS = 27
"""Anything smaller than a chest is a machine, whose contents are there for a reason."""
LEAST_FREE_SLOTS = 2
"""One to carry, and one to swap with a full container."""
STACKS = TypeAdapter(dict[int, Stack])


async def look_into(body: Body, cells: Collection[Pos]) -> tuple[dict[Pos, OpenContainer], list[str]]:
    """Those that are for storage, and why it could not open the rest."""
    opened, skipped, left = {}, [], set(cells)
    while left:
        left.remove(pos := _nearest(body, left))
        body.progress("looking in the containers", len(cells) - len(left), len(cells))
        try:
            container = await OpenContainer.visit(body, pos)
        except Refused as failure:
            if failure.reason not in (Reason.NO_PATH, Reason.LID_BLOCKED, Reason.PROTECTED, Reason.NOT_A_CONTAINER):
                raise
            skipped.append(failure.message)
            continue
        is_bulk = any(stack.count > _stack_size(body, stack) for stack in container.slots.values())
        if container.size >= LEAST_SLOTS and not is_bulk:
            opened[pos] = container
    return opened, skipped


class Sorting:
    """Whatever the agent carries beyond what it had at the start is cargo, so a restart loses track of nothing."""

    def __init__(self, body: Body, containers: Mapping[Pos, OpenContainer]) -> None:
        self._body = body
        self._containers = containers
        if "own" not in body.notes:
            body.keep(own=STACKS.dump_python(carried(body), mode="json"))
        self._own = holding_of(STACKS.validate_python(body.notes["own"]))
        self._layout: Layout = {pos: holding_of(each.slots) for pos, each in containers.items()}
        sizes = {pos: each.size for pos, each in containers.items()}
        self._goal = Sorter(body.game.catalog, sizes).tidy(self._layout, self._cargo())

    def moves(self) -> int:
        """How many items must leave the container that they are in."""
        return sum(self._surplus(pos).total() for pos in self._containers)

    def contents(self) -> dict[Pos, str]:
        """In words, once it is sorted."""
        return {pos: brief(_by_item(holding)) for pos, holding in self._goal.items()}

    async def run(self) -> None:
        body, total, stalled = self._body, self.moves(), set[Pos]()
        if total and not self._cargo() and self._free_slots() < LEAST_FREE_SLOTS:
            raise Refused(f"it needs {LEAST_FREE_SLOTS} free slots to sort with", Reason.INVENTORY_FULL)
        while due := [pos for pos in self._containers if pos not in stalled and self._has_work(pos)]:
            body.progress("sorting", max(0, total - self.moves() - self._cargo().total()), total)
            pos = _nearest(body, due)
            with body.reserving(_by_item(self._cargo())):
                stalled = set() if await self._exchange(pos) else stalled | {pos}
        if self._cargo() or self.moves():
            await self._give_up()

    def _has_work(self, pos: Pos) -> bool:
        return bool(self._lack(pos) & self._cargo()) or (self._free_slots() > 1 and bool(self._to_take(pos)))

    async def _exchange(self, pos: Pos) -> bool:
        """Says whether anything moved."""
        container, has_moved = self._containers[pos], False
        # Someone may have been at it since.
        await container.transfer()
        while True:
            stored = await container.put(_slots_with(carried(self._body), self._lack(pos) & self._cargo()))
            is_swapping = bool(self._lack(pos) & self._cargo())
            room = self._free_slots() - (not is_swapping)
            taken = await container.take(dict(list(self._to_take(pos).items())[: max(0, room)]))
            if not (stored or taken):
                return has_moved
            has_moved = True

    def _to_take(self, pos: Pos) -> dict[int, int]:
        """What belongs elsewhere. Failing that, the smallest stack of each kind that has more slots than it needs."""
        slots = self._containers[pos].slots
        if surplus := self._surplus(pos):
            return _slots_with(slots, surplus)
        spread = {}
        for kind, count in holding_of(slots).items():
            alike = [slot for slot, stack in slots.items() if kind_of(stack) == kind]
            if len(alike) > ceil(count / _stack_size(self._body, kind)) and kind in self._goal[pos]:
                smallest = min(alike, key=lambda slot: slots[slot].count)
                spread[smallest] = slots[smallest].count
        return spread

    async def _give_up(self) -> None:
        for container in self._containers.values():
            if self._cargo() and not container.is_full:
                await container.put(_slots_with(carried(self._body), self._cargo()))
        left = f"; it still carries {brief(_by_item(cargo))}" if (cargo := self._cargo()) else ""
        raise Refused(f"it could not finish, as a container changed or would not take its share{left}", Reason.CHANGED)

    def _surplus(self, pos: Pos) -> Holding:
        """Anything that someone has added since the first look stays where they put it."""
        return (holding_of(self._containers[pos].slots) & self._layout[pos]) - self._goal[pos]

    def _lack(self, pos: Pos) -> Holding:
        return self._goal[pos] - holding_of(self._containers[pos].slots)

    def _cargo(self) -> Holding:
        """A tool of its own is still its own when it has worn further."""
        now = holding_of(carried(self._body))
        cargo, worn = now - self._own, _by_item(self._own - now)
        for kind in [kind for kind in cargo if kind.damage and worn[kind.item]]:
            worn[kind.item] -= 1
            cargo[kind] -= 1
        return +cargo

    def _free_slots(self) -> int:
        return OFF_HAND - len(carried(self._body))


def holding_of(slots: Mapping[int, Stack]) -> Holding:
    return sum((Holding({kind_of(stack): stack.count}) for stack in slots.values()), Holding())


def _slots_with(slots: Mapping[int, Stack], wanted: Holding) -> dict[int, int]:
    """The smallest stacks first, which frees the most slots."""
    left, picked = wanted.copy(), {}
    for slot, stack in sorted(slots.items(), key=lambda each: each[1].count):
        if count := min(stack.count, left[kind_of(stack)]):
            picked[slot] = count
            left[kind_of(stack)] -= count
    return picked


def _by_item(holding: Holding) -> Counter[str]:
    return sum((Counter({kind.item: count}) for kind, count in holding.items()), Counter())


def _stack_size(body: Body, stack: Stack) -> int:
    return body.game.catalog.items[stack.item].stack_size


def _nearest(body: Body, cells: Collection[Pos]) -> Pos:
    return min(cells, key=lambda pos: (dist(pos, body.position), pos))
