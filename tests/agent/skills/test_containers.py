"""Slots as mods make them, which the sandbox has none of."""

from dataclasses import asdict, replace
from types import SimpleNamespace

import pytest

from aimc.agent.skills.items.containers import OpenContainer
from aimc.game.link.stacks import Stack
from aimc.game.mirror import Inventory

DIRT = "minecraft:dirt"


class Modded(OpenContainer):
    """Each slot has a limit of its own, and gives up at most a stack at a time."""

    def __init__(self, catalog, limits, carried):
        self.held = {slot: Stack(DIRT, count) for slot, count in enumerate(carried)}
        game = SimpleNamespace(catalog=catalog, inventory=Inventory(slots=self.held))
        super().__init__(SimpleNamespace(game=game), (0, 0, 0))
        self.limits, self.size, self.openings = limits, len(limits), 0

    async def transfer(self, moves=()):
        self.openings += 1
        return [self._move(**asdict(move)) for move in moves]

    def _move(self, slot, item, count, from_slot):
        there = self.slots.get(slot, Stack(item, 0))
        if from_slot is None:
            self.slots[slot] = replace(there, count=there.count - (moved := min(count, there.count, 64)))
            return moved
        source = self.held[from_slot]
        if moved := min(count, source.count, self.limits[slot] - there.count):
            self.slots[slot] = replace(there, count=there.count + moved)
            self.held[from_slot] = replace(source, count=source.count - moved)
        return moved


@pytest.mark.parametrize(
    ("limits", "wanted", "stored"),
    [
        ([2048], {0: 64, 1: 64, 2: 64}, 192),
        ([100, 100], {0: 64, 1: 64, 2: 64}, 192),
        ([16] * 5, {0: 64, 1: 64}, 80),
        ([16] * 5, {0: 40}, 40),
        ([0] * 99 + [64], {0: 64}, 64),
        ([0] * 100, {0: 64, 1: 64}, 0),
    ],
)
async def test_it_fills_slots_of_any_limit_in_few_openings_and_never_gives_too_many(catalog, limits, wanted, stored):
    container = Modded(catalog, limits, [64, 64, 64])
    assert (await container.put(wanted)).total() == stored
    assert container.openings <= 4
    everything = {slot: stack.count for slot, stack in container.slots.items()}
    assert sum(everything.values()) == stored
    assert (await container.take(everything)).total() == stored
