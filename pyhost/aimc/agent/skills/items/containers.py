"""An open container: getting to it, and moving items in and out whatever its slots accept."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import dist
from typing import Self

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import MISSES, TRIES, approach, come_into_view
from aimc.agent.skills.travel.wayfinding import out_of_reach
from aimc.game.link.stacks import Stack
from aimc.game.link.steps import SlotMove, Transfer
from aimc.game.mirror import OFF_HAND
from aimc.game.world.content.names import short
from aimc.game.world.geometry import UP, Pos, shifted, spelled
from aimc.game.world.terrain.structures import other_half
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_MOVES = 128
IN_VIEW = 56
ALL_FACES = 63


def carried(body: Body) -> dict[int, Stack]:
    """Without what is worn or in the off hand."""
    return {slot: stack for slot, stack in body.game.inventory.slots.items() if slot < OFF_HAND}


def kind_of(stack: Stack) -> Stack:
    """Equal for stacks that merge."""
    return replace(stack, count=1)


def _like(kind: Stack, stacks: Mapping[int, Stack]) -> list[Stack]:
    return [stack for stack in stacks.values() if kind_of(stack) == kind]


def pick(stacks: Mapping[int, Stack], item: str | None, count: int | None) -> dict[int, int]:
    """How many to take from each slot. Named and enchanted stacks go last, and worn ones before them."""
    picked = {}
    for slot, stack in sorted(stacks.items(), key=lambda each: (each[1].variant != 0, each[1].damage != 0)):
        if (item is None or stack.matches(item)) and count != 0:
            picked[slot] = stack.count if count is None else min(stack.count, count)
            count = None if count is None else count - picked[slot]
    return picked


class OpenContainer:
    """`slots` is what it held when it was last opened."""

    def __init__(self, body: Body, pos: Pos) -> None:
        self._body = body
        self.pos = pos
        self.size = 0
        self.slots: dict[int, Stack] = {}

    @classmethod
    async def visit(cls, body: Body, pos: Pos) -> Self:
        await come_into_view(body, pos)
        if dist(pos, body.position) > IN_VIEW:
            # What it remembers of a far place may be out of date, and the way there unknown.
            await approach(body, [goals.near(pos, IN_VIEW / 2)], explore=True)
            await body.look_around(IN_VIEW)
        container = cls(body, pos)
        await container.transfer()
        return container

    @property
    def block(self) -> str:
        state = self._body.world.block(self.pos)
        return state.block if state else "container"

    def __str__(self) -> str:
        return f"the {short(self.block)} at {spelled(self.pos)}"

    @property
    def is_full(self) -> bool:
        return len(self.slots) >= self.size

    async def transfer(self, moves: Sequence[SlotMove] = ()) -> list[int]:
        """Opens it, walking there if need be, and returns how many items each move moved."""
        body = self._body
        for tries_left in reversed(range(TRIES)):
            at = await self._reach()
            try:
                result = await body.do(Transfer(at, moves))
                break
            except Refused as failure:
                if failure.reason == Reason.CHANGED or failure.reason not in MISSES or not tries_left:
                    raise self._explained(failure) from None
        self.size, self.slots = result.size, result.slots
        return result.moved

    async def take(self, wanted: Mapping[int, int]) -> Counter[str]:
        """From its slots. A modded slot may hold many stacks, and give up one at a time."""
        items = {slot: self.slots[slot].item for slot in wanted}
        left, taken = dict(wanted), Counter[str]()
        while left:
            moves = [SlotMove(slot, items[slot], left[slot]) for slot in list(left)[:MAX_MOVES]]
            for slot, count in zip(list(left), await self.transfer(moves), strict=False):
                taken[items[slot]] += count
                left[slot] -= count
                if not (count and left[slot]):
                    del left[slot]
        return +taken

    async def put(self, wanted: Mapping[int, int], into: Collection[int] | None = None) -> Counter[str]:
        """From the agent's slots. What a slot refuses, or has too little room for, is offered to the others."""
        left, stored = Counter(wanted), Counter[str]()
        kinds = {slot: kind_of(stack) for slot, stack in self._body.game.inventory.slots.items()}
        refused: set[tuple[int, Stack]] = set()
        while moves := self._offers(left, kinds, range(self.size) if into is None else into, refused):
            for move, count in zip(moves, await self.transfer(moves), strict=True):
                source = move.from_slot
                assert source is not None
                if count < min(move.count, left[source]):
                    refused.add((move.slot, kinds[source]))
                left[source] -= count
                stored[move.item] += count
        return +stored

    def _offers(
        self, left: Counter[int], kinds: Mapping[int, Stack], into: Collection[int], refused: set[tuple[int, Stack]]
    ) -> list[SlotMove]:
        stacks, contents, moves = self._body.game.inventory.slots, dict(self.slots), []
        for source, count in (+left).items():
            kind = kinds.get(source)
            if kind is None or source not in stacks or kind_of(stacks[source]) != kind:
                continue
            size = self._body.game.catalog.items[kind.item].stack_size
            willing = [slot for slot in into if (slot, kind) not in refused]
            alike = [slot for slot in willing if slot in contents and kind_of(contents[slot]) == kind]
            slots = alike + [slot for slot in willing if slot not in contents]
            offers, rest = {}, count
            for slot in slots:
                there = contents[slot].count if slot in contents else 0
                if (share := min(rest, size - there)) > 0:
                    offers[slot], contents[slot] = share, replace(kind, count=there + share)
                    rest -= share
            has_refused = any(each == kind for _, each in refused)
            if has_refused and offers and count == stacks[source].count:
                # Its limits are unusual. A whole stack can be offered to every slot, as no more than all can go.
                offers = dict.fromkeys(slots, count)
            elif rest and slots and (not has_refused or any(each.count > size for each in _like(kind, self.slots))):
                # A drawer's slot holds more than a stack.
                offers[slots[0]] = offers.get(slots[0], 0) + rest
            moves += [SlotMove(slot, kind.item, n, from_slot=source) for slot, n in offers.items()]
        return moves[:MAX_MOVES]

    async def _reach(self) -> Pos:
        """Either half of a double chest will do."""
        body = self._body
        await body.stance()
        if body.world.has_trait(self.pos, "replaceable"):
            raise Refused(
                f"there is no container at {spelled(self.pos)}, only {short(self.block)}", Reason.NOT_A_CONTAINER
            )
        halves = [half for half in (self.pos, other_half(body.world, self.pos)) if half]
        if near := next(filter(body.sees, halves), None):
            return near
        try:
            wanted = [goals.reach(half, body.game.rules.reach, on_top=True) for half in halves]
            return (await approach(body, wanted)).cell
        except Refused as failure:
            if failure.reason != Reason.NO_PATH:
                raise
            raise out_of_reach(str(self), failure) from None

    def _explained(self, failure: Refused) -> Refused:
        if failure.reason == Reason.CHANGED:
            return Refused(f"{self} is not a container", Reason.NOT_A_CONTAINER)
        if failure.reason != Reason.LID_BLOCKED:
            return failure
        world = self._body.world
        lids = [shifted(half, UP) for half in (self.pos, other_half(world, self.pos)) if half]
        for lid in lids if "chest" in self.block else ():
            if (block := world.block(lid)) and block.facts.covers == ALL_FACES:
                return Refused(
                    f"the lid of {self} is blocked by {short(block.block)} at {spelled(lid)}", Reason.LID_BLOCKED
                )
        return Refused(f"the lid of {self} is blocked", Reason.LID_BLOCKED)
