"""Walls itself in when it is badly hurt, to eat in peace or to wait for the day."""

import logging
from contextlib import suppress

from aimc.agent.body import condition
from aimc.agent.body.body import Body
from aimc.agent.skills.mining import boring, walls
from aimc.agent.skills.returning import go_back, is_underground
from aimc.game.link.steps import Dig, Eat, Place
from aimc.game.mirror import OFF_HAND
from aimc.game.world.geometry import SIDES, Pos, cell_of
from aimc.support.errors import LinkDown, Refused

log = logging.getLogger(__name__)

WEAK = 10
"""Health. Two or three arrows would be the end."""
FIT = 17
FORGETTING_TICKS = 80
"""A monster forgets what it has not seen for 60."""


class Shelter:
    """A task's `Turn` asks it whether to take a break."""

    def __init__(self, body: Body) -> None:
        self._body = body
        self._health_at_last_break = float(condition.MAX_HEALTH)
        self._was_weak = False

    def is_due(self) -> bool:
        """Only fresh wounds count, so that a break which did no good is not taken again."""
        body, agent = self._body, self._body.game.agent
        if agent is None or agent.state != "active":
            return False
        self._health_at_last_break = max(self._health_at_last_break, agent.health)
        is_hurt = 0 < agent.health < self._health_at_last_break
        self._was_weak = is_hurt and agent.health < FIT and (self._was_weak or agent.health <= WEAK)
        if not self._was_weak or agent.reflex or not agent.on_ground or agent.in_water:
            return False
        can_heal = condition.monsters_near(body) and self._meal() is not None
        return body.game.rules.allow_placing and bool(can_heal or self._waits_for_the_day())

    async def take(self) -> None:
        self._body.progress("walling itself in to heal")
        await self._hide(for_the_day=self._waits_for_the_day())

    async def sit_out_the_night(self) -> None:
        await self._hide(for_the_day=True)

    async def _hide(self, *, for_the_day: bool) -> None:
        """It takes its walls down again, and fills its pit. What stops it does not stop the task."""
        body, placed = self._body, list[Pos]()
        place = body.position
        try:
            is_safe = await self._wall_in(placed)
            while (slot := self._meal()) is not None:
                await body.do(Eat(slot, body.game.inventory.slots[slot].item))
            if is_safe:
                await self._wait(for_the_day=for_the_day)
        except LinkDown:
            raise
        except Refused as failure:
            log.debug("its shelter failed: %s", failure.message)
        self._health_at_last_break, self._was_weak = body.agent.health, False
        pit = cell_of(body.position)
        await self._take_down(placed)
        if pit[1] < place[1] - 1:
            await go_back(body, place)
            await self._fill(pit, cell_of(place)[1])

    async def _fill(self, pit: Pos, top: int) -> None:
        body, (x, bottom, z) = self._body, pit
        for cell in ((x, y, z) for y in range(bottom, top)):
            if body.world.has_trait(cell, "air") and (item := next(iter(body.equipment.rubble()), None)):
                with suppress(Refused):
                    await body.do(Place(cell, item))

    def _waits_for_the_day(self) -> bool:
        """With no food, in the open. In a mine the day would be no safer."""
        body = self._body
        if body.agent.health > WEAK or not (body.game.monsters_spawn and condition.is_night(body.game)):
            return False
        return not is_underground(body) and self._meal() is None

    def _meal(self) -> int | None:
        """The slot of the food that comes nearest to the health that it lacks."""
        game, lack = self._body.game, condition.MAX_HEALTH - self._body.agent.health
        heals = {
            slot: condition.healing(game.catalog.items[stack.item])
            for slot, stack in game.inventory.slots.items()
            if slot < OFF_HAND and stack.is_plain
        }
        meals = [slot for slot in heals if heals[slot] and self._body.agent.health < FIT]
        return min(meals, key=lambda slot: abs(heals[slot] - lack), default=None)

    async def _wall_in(self, placed: list[Pos]) -> bool:
        """With too few blocks, it digs a pit and covers that."""
        body = self._body
        feet = (await body.stance()).cell
        if len(walls.gaps(body.world, feet)) <= sum(body.equipment.rubble().values()):
            if await walls.close_gaps(body, feet, placed):
                return True
            await self._take_down(placed)
        for side in SIDES:
            if await boring.sink(body, feet, side, boring.SAFE_DROP, thrifty=False):
                break
        return await walls.close_gaps(body, (await body.stance()).cell, placed)

    async def _take_down(self, placed: list[Pos]) -> None:
        body = self._body
        while placed:
            with suppress(Refused):
                if block := body.world.block(cell := placed.pop()):
                    await body.do(Dig(cell, expect=block.id, tools=body.equipment.digging_slots))

    async def _wait(self, *, for_the_day: bool) -> None:
        body = self._body
        await body.stand(FORGETTING_TICKS)
        if for_the_day:
            body.progress("walled in until morning")
            # The server's clock may be stopped.
            end, health = body.ticks + condition.DAYBREAK - condition.NIGHTFALL, body.agent.health
            await body.until(
                lambda: not condition.is_night(body.game) or body.ticks >= end or body.agent.health != health
            )
