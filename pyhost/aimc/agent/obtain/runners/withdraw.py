"""Takes items from the containers that it may use."""

from collections.abc import Sequence
from math import dist

from aimc.agent.obtain.observe import Lookout
from aimc.agent.obtain.runner import WORTH_REPLANNING, Findings, Runner
from aimc.agent.skills.items.containers import OpenContainer, pick
from aimc.planning.items.situation import Store
from aimc.planning.items.steps import Step, WithdrawStep
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

NEAR_CHEST = 48


class WithdrawRunner(Runner[WithdrawStep]):
    steps = (WithdrawStep,)

    async def prepare(self) -> None:
        """Looks into the near containers that it has never opened."""
        body = self.body
        for pos in body.game.sightings.unopened(self.errand.dimension) if self.errand.lacking else ():
            if dist(pos, body.position) <= NEAR_CHEST:
                try:
                    await OpenContainer.visit(body, pos)
                except Refused as failure:
                    if failure.reason not in WORTH_REPLANNING:
                        raise

    async def observe(self, lookout: Lookout, findings: Findings) -> None:
        stores = self.body.game.sightings.stores(self.errand.dimension).items()
        findings.stores += [
            Store(lookout.site_at(pos), items) for pos, items in stores if pos not in self.errand.shunned
        ]

    async def run(self, step: WithdrawStep, later: Sequence[Step]) -> None:
        chest = await OpenContainer.visit(self.body, step.at)
        plain = {slot: stack for slot, stack in chest.slots.items() if stack.is_ordinary and not stack.damage}
        wanted = {slot: n for item, count in step.gives.items() for slot, n in pick(plain, item, count).items()}
        if wanted and not await chest.take(wanted):
            raise Refused(f"it could take nothing from {chest}", Reason.NO_ROOM)
