"""Works a furnace, a blast furnace or a smoker. Both `smelt` and `obtain` drive theirs through this."""

from collections.abc import Callable

from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.planning.items.fuel import cooking_kind

GLANCE_TICKS = 100
"""Between looks at the flame, which need no opening."""
SLACK_TICKS = 4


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

    async def watch(self, ticks_left: Callable[[], int], on_glance: Callable[[int], None] = lambda _: None) -> None:
        """Stands by until no ticks are left, or the flame goes out."""
        while self.is_lit and (ticks := ticks_left()) > 0:
            on_glance(ticks)
            await self._body.stand(min(ticks, GLANCE_TICKS))
