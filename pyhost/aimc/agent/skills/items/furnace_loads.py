"""Furnaces that cook while the agent is away. They are remembered, so that no stop or restart strands them."""

from dataclasses import asdict, dataclass
from math import ceil

from aimc.agent.body.body import Body
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items.containers import OpenContainer, carried, pick
from aimc.agent.skills.items.smelting import GLANCE_TICKS, SLACK_TICKS, is_lit
from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos, spelled
from aimc.planning.items.crafting import FURNACE
from aimc.planning.items.fuel import FUEL, INPUT, OUTPUT, burn_ticks
from aimc.planning.items.steps import Step
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

KIND = "firing"
LOADING_TICKS = 16


@dataclass(frozen=True)
class FurnaceLoad:
    """`items` are the input, the fuel and the result. It is done at the tick `due`, and each item takes `pace`."""

    level: str
    at: Pos
    own: bool
    items: tuple[str, str, str]
    count: int
    due: int
    pace: int

    @property
    def name(self) -> str:
        return f"{self.level} {spelled(self.at)}"

    def ticks_left(self, game: Game) -> int:
        # The count of ticks starts again with the server.
        return max(0, min(self.due - game.tick, self.count * self.pace))


def remembered(game: Game) -> list[FurnaceLoad]:
    level = game.require_agent().dimension
    stored = game.memory.all(KIND).values()
    return [FurnaceLoad(**each | {"at": tuple(each["at"])}) for each in stored if each["level"] == level]


async def load_furnace(body: Body, step: Step, shunned: set[Pos]) -> None:
    """Shares the input and the fuel out among the step's furnaces. Their places are taken out of `shunned`."""
    recipe, catalog = step.way.recipe if step.way else None, body.game.catalog
    assert recipe is not None
    burn, left = burn_ticks(catalog, recipe.type, step.fuel), step.count
    fuel_left = step.takes[step.fuel] - step.count * (step.fuel == step.item)
    for remaining in range(step.furnaces, 0, -1):
        pieces = min(ceil(fuel_left / remaining), catalog.items[step.fuel].stack_size)
        count = min(left, pieces * burn // recipe.ticks, catalog.items[recipe.result].stack_size // recipe.count)
        if not count:
            continue
        pieces = ceil(count * recipe.ticks / burn)
        pos = step.at or await stations.put_down(body, FURNACE)
        items, made = (step.item, step.fuel, recipe.result), count * recipe.count
        due = body.game.tick + count * recipe.ticks + LOADING_TICKS
        load = FurnaceLoad(body.agent.dimension, pos, step.at is None, items, made, due, recipe.ticks)
        if load.own:
            body.game.memory.put_or_defer(KIND, load.name, asdict(load))
        furnace = await OpenContainer.visit(body, pos)
        if furnace.slots:
            raise Refused(f"{furnace} is in use", Reason.OCCUPIED)
        body.game.memory.put_or_defer(KIND, load.name, asdict(load))
        shunned.discard(pos)
        for slot, item, amount in ((INPUT, step.item, count), (FUEL, step.fuel, pieces)):
            plain = {number: stack for number, stack in carried(body).items() if stack.is_plain}
            await furnace.put(pick(plain, item, amount), [slot])
        left, fuel_left = left - count, fuel_left - pieces


async def collect(body: Body, load: FurnaceLoad) -> None:
    """Waits for it to finish or go out, takes what is its own, and takes the furnace too if it put that down."""
    try:
        furnace = await OpenContainer.visit(body, load.at)
    except Refused as failure:
        if failure.reason != Reason.NOT_A_CONTAINER:
            raise
        body.game.memory.put_or_defer(KIND, load.name, None)
        raise Refused(f"the furnace that it had loaded at {spelled(load.at)} is gone", Reason.CHANGED) from None
    await _wait(body, furnace, load)
    slots = furnace.slots.items()
    own = {slot: stack.count for slot, stack in slots if load.own or stack.item == load.items[slot]}
    if not load.own and OUTPUT in own:
        own[OUTPUT] = min(own[OUTPUT], load.count)
    if (await furnace.take(own)).total() < sum(own.values()):
        raise Refused(f"its inventory has no room for what is in {furnace}", Reason.INVENTORY_FULL)
    if load.own and not await stations.take_back(body, load.at):
        body.ledger.details.setdefault("leftStanding", []).append(load.at)
    body.game.memory.put_or_defer(KIND, load.name, None)


async def _wait(body: Body, furnace: OpenContainer, load: FurnaceLoad) -> None:
    def waiting() -> int:
        stack = furnace.slots.get(INPUT)
        return stack.count if stack and stack.item == load.items[INPUT] else 0

    left, since = waiting(), body.game.tick
    while waiting() and body.game.tick - since <= load.pace + GLANCE_TICKS:
        await body.stand(4 * SLACK_TICKS if load.ticks_left(body.game) else load.pace // 8)
        while is_lit(body, load.at) and (ticks := load.ticks_left(body.game)):
            body.progress("waiting for the furnace", max(0, load.count - ceil(ticks / load.pace)), load.count)
            await body.stand(min(ticks, GLANCE_TICKS))
        await furnace.transfer()
        if waiting() < left:
            left, since = waiting(), body.game.tick
