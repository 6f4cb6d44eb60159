"""Puts its composter down, feeds it, and takes it back."""

from collections import Counter
from collections.abc import Sequence

from aimc.agent.obtain.runner import Runner, find_room
from aimc.agent.skills import using
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.game.link.steps import Use
from aimc.game.world.geometry import Pos
from aimc.planning.items.sources.compost import BONE_MEAL, CLICK_TICKS, COMPOSTER, LAYERS, CompostStep
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused

ROTTING_TICKS = 22


class CompostRunner(Runner[CompostStep]):
    steps = (CompostStep,)

    async def run(self, step: CompostStep, later: Sequence[Step]) -> None:
        body, plants = self.body, step.takes.copy()
        await find_room(body)
        cell = await stations.put_down(body, COMPOSTER)
        try:
            for _ in range(step.count):
                if not await self._fill(cell, plants):
                    break
                await body.stand(ROTTING_TICKS)
                await using.use_on_block(body, Use(at=cell))
        except Refused:
            await stations.take_back(body, cell)
            raise
        await stations.take_back(body, cell)
        await body.stand(using.FALL_TICKS)
        await pick_up_all(body, using.scatter_radius(body), frozenset({BONE_MEAL}))

    async def _fill(self, cell: Pos, plants: Counter[str]) -> bool:
        """False if the plants run out first. What it uses is taken off them."""
        body = self.body
        while (block := body.world.block(cell)) and (lacking := LAYERS - int(block.properties.get("level", 0))) > 0:
            plant = next((item for item in +plants if body.game.inventory.count(item)), None)
            if plant is None:
                return False
            # No more clicks than there are layers to add, so that none falls on a full composter.
            clicks = min(lacking, plants[plant])
            used = await using.use_on_block(body, Use(at=cell, ticks=CLICK_TICKS * (clicks - 1) + 1), plant)
            plants[plant] -= max(1, sum(stack.count for stack in used.spent))
        return True
