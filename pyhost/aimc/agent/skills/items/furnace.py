"""Works a furnace, a blast furnace or a smoker. Both `smelt` and `obtain` drive theirs through this."""

from collections.abc import Callable

from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.planning.items.fuel import INPUT, OUTPUT, cooking_kind
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

GLANCE_TICKS = 100
"""Between looks at the flame, which need no opening."""
SLACK_TICKS = 4
ITEM_TICKS = 200
PEEK_TICKS = 40
"""Between looks inside, while it waits for its turn."""
SHORT_QUEUE = 16
FULL_QUEUE = 64
"""Items of someone else's that it waits for: if it has another way, and if it has none."""


class Furnace(OpenContainer):
    @property
    def kind(self) -> str | None:
        """The type of recipe that it cooks, or None if the container is no furnace."""
        return cooking_kind(self._body.world.block(self.pos), self.size)

    @property
    def is_lit(self) -> bool:
        block = self._body.world.block(self.pos)
        return block is not None and block.properties.get("lit") == "true"

    def count(self, slot: int, item: str | None = None) -> int:
        """Of that item in the slot, or of whatever is there."""
        stack = self.slots.get(slot)
        return stack.count if stack and item in (None, stack.item) else 0

    def loadable(self, item: str, count: int | None = None) -> dict[int, int]:
        """How many to take from each of the agent's slots. Named and enchanted things are never cooked or burnt."""
        return pick({slot: stack for slot, stack in carried(self._body).items() if not stack.variant}, item, count)

    async def load(self, slot: int, item: str, count: int) -> int:
        """Puts in up to so many, and says how many went in."""
        return (await self.put(self.loadable(item, count), [slot])).total()

    async def load_first(self, item: str, count: int) -> int:
        """Into an empty input slot. If someone was quicker, it takes its own back and raises Refused."""
        loaded = await self.load(INPUT, item, count)
        if self.count(INPUT) > loaded:
            await self.take({INPUT: loaded} if loaded else {})
            raise Refused(f"{self} is in use", Reason.OCCUPIED)
        return loaded

    async def wait_for_turn(self, most_items: int) -> None:
        """If no more than so many are left to cook, it waits until they are done and fetched, or nothing happens."""
        if not 0 < self.count(INPUT) <= most_items:
            return
        body = self._body
        seen, changed_at, end = self.slots, body.ticks, body.ticks + (self.count(INPUT) + 2) * ITEM_TICKS
        while (self.count(INPUT) or self.count(OUTPUT)) and body.ticks < end:
            if body.ticks - changed_at > GLANCE_TICKS + ITEM_TICKS * self.is_lit:
                return
            body.progress("waiting for its turn at the furnace")
            await body.stand(PEEK_TICKS)
            await self.transfer()
            if self.slots != seen:
                seen, changed_at = self.slots, body.ticks

    async def watch(self, ticks_left: Callable[[], int], on_glance: Callable[[int], None] = lambda _: None) -> None:
        """Stands by until no ticks are left, or the flame goes out."""
        while self.is_lit and (ticks := ticks_left()) > 0:
            on_glance(ticks)
            await self._body.stand(min(ticks, GLANCE_TICKS))
