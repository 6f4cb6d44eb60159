"""Loads furnaces, and comes back to empty them."""

from collections.abc import Sequence
from math import ceil, dist

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.obtain.errand import Errand
from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import Findings, Runner, find_room
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items import furnace_loads
from aimc.game.world.geometry import spelled
from aimc.planning.items.fuel import burn_ticks
from aimc.planning.items.recipes import FURNACE
from aimc.planning.items.sources.smelt import CollectStep, SmeltStep
from aimc.planning.items.steps import Step

FARTHEST_FURNACE_TICKS = 3000
"""It goes no further out of its way for what an earlier task left cooking."""
MOST_TOLD = 4


class SmeltRunner(Runner[SmeltStep | CollectStep]):
    steps = (SmeltStep, CollectStep)

    def __init__(self, errand: Errand) -> None:
        super().__init__(errand)
        self._left_by_earlier_tasks = {load.location for load in furnace_loads.remembered(self.body.game)}

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        game = self.body.game
        for load in furnace_loads.remembered(game):
            site = lookout.site_at(load.at)
            is_abandoned = load.location in self._left_by_earlier_tasks and site.trip > FARTHEST_FURNACE_TICKS
            if is_abandoned or load.at in self.errand.shunned:
                continue
            ready_in = load.ticks_left(game)
            findings.pickups.append(
                CollectStep.of_loaded(load.at, site.trip, load.result, load.count, ready_in, own=load.own)
            )
            # Its own furnace is taken back when it is emptied, so no later step can count on finding it there.
            if load.own and FURNACE in findings.sites and findings.sites[FURNACE].at == load.at:
                del findings.sites[FURNACE]

    async def run(self, step: SmeltStep | CollectStep, later: Sequence[Step]) -> None:
        if isinstance(step, SmeltStep):
            await self._load(step)
        else:
            load = next(each for each in furnace_loads.remembered(self.body.game) if each.at == step.at)
            await furnace_loads.collect(self.body, load)

    async def salvage(self) -> None:
        for load in furnace_loads.remembered(self.body.game):
            if dist(load.at, self.body.position) < SIGHT:
                await furnace_loads.collect(self.body, load)

    @staticmethod
    def left_behind(body: Body) -> list[str]:
        loaded, standing = furnace_loads.remembered(body.game), body.ledger.details.get("leftStanding", [])
        return [
            *(f"a furnace that it loaded is at {spelled(load.at)}" for load in loaded[:MOST_TOLD]),
            *(f"its furnace stays at {spelled(pos)}" for pos in standing[:MOST_TOLD]),
        ]

    async def _load(self, step: SmeltStep) -> None:
        """Shares the input and the fuel out among the step's furnaces."""
        body, recipe, catalog = self.body, step.way.recipe, self.body.game.catalog
        if step.at is None:
            await find_room(body)
        burn, left, fuel_left = burn_ticks(catalog, recipe.type, step.fuel), step.count, step.fuel_count
        for furnaces_left in range(step.furnaces, 0, -1):
            pieces = min(ceil(fuel_left / furnaces_left), catalog.items[step.fuel].stack_size)
            count = min(left, pieces * burn // recipe.ticks, catalog.items[recipe.result].stack_size // recipe.count)
            if not count:
                continue
            pieces = ceil(count * recipe.ticks / burn)
            pos = step.at or await stations.put_down(body, FURNACE)
            self.errand.shunned.discard(pos)
            await furnace_loads.start(body, pos, recipe, (step.item, count), (step.fuel, pieces), own=step.at is None)
            left, fuel_left = left - count, fuel_left - pieces
