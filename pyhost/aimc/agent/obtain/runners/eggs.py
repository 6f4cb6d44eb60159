"""Stays with chickens until one lays."""

from collections.abc import Sequence
from math import dist

from aimc.agent.body.entities import entities_near
from aimc.agent.obtain.animals import AnimalRunner
from aimc.agent.skills.breaking import approach
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.game.link.status import Entity
from aimc.planning.items.sources.eggs import EGG, Eggs, EggStep
from aimc.planning.items.steps import Step
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LONGEST_WAIT = 12_600
"""Every chicken lays within 12,000 ticks."""
LOOK_TICKS = 200
FLOCK = 24


class EggRunner(AnimalRunner[EggStep]):
    steps = (EggStep,)
    source = Eggs.name

    async def run(self, step: EggStep, later: Sequence[Step]) -> None:
        body, flock = self.body, await self.animals_for(step)
        assert step.way is not None
        before, end = body.game.inventory.count(EGG), body.ticks + LONGEST_WAIT
        while flock and body.ticks < end:
            await self._stay_with(flock[0])
            if any(each.item == EGG for each in await entities_near(body, FLOCK)):
                await pick_up_all(body, FLOCK, frozenset({EGG}))
            if body.game.inventory.count(EGG) > before:
                return
            await body.stand(LOOK_TICKS)
            flock = await self.in_sight(step.way)
        raise Refused("no chicken laid an egg", Reason.NOT_FOUND)

    async def _stay_with(self, chicken: Entity) -> None:
        """Far from players, only the agent's own chunk is sure to run."""
        body, (x, y, z) = self.body, chicken.position
        is_same_chunk = (x // 16, z // 16) == (body.position[0] // 16, body.position[2] // 16)
        if not is_same_chunk or dist(chicken.position, body.position) > FLOCK / 2:
            inward = (x // 16 * 16 + min(max(x % 16, 2.5), 13.5), y, z // 16 * 16 + min(max(z % 16, 2.5), 13.5))
            try:
                await approach(body, [goals.area(inward, 2)])
            except Refused:
                self.given_up.add(chicken.id)
                raise
