"""Puts a log or a pumpkin down, strips or carves it, and takes it back."""

from collections.abc import Sequence

from aimc.agent.obtain.runner import Runner, find_room
from aimc.agent.skills import using
from aimc.agent.skills.crafting import stations
from aimc.game.link.steps import Use
from aimc.planning.items.sources.workpieces import CarveStep, StripStep
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused


class WorkpieceRunner(Runner[StripStep]):
    steps = (StripStep, CarveStep)

    async def run(self, step: StripStep, later: Sequence[Step]) -> None:
        body, [block] = self.body, step.takes
        assert step.way is not None
        for _ in range(step.count):
            tool = using.tool_among(body, step.way.tools)
            if not (tool and body.game.inventory.count(block)):
                return
            await find_room(body)
            cell = await stations.put_down(body, block)
            try:
                used = await using.use_on_block(body, Use(at=cell), tool)
            except Refused:
                await stations.take_back(body, cell)
                raise
            await stations.take_back(body, cell)
            await using.pick_up_after(body, used)
