"""Furnaces that cook while the agent is away. They are remembered, so that no stop or restart strands them."""

from dataclasses import asdict, dataclass
from math import ceil
from typing import Any, Self

from aimc.agent.body.body import Body
from aimc.agent.skills.crafting import stations
from aimc.agent.skills.items.furnace import GLANCE_TICKS, SLACK_TICKS, Furnace
from aimc.game.mirror import Game
from aimc.game.world.content.catalog import Recipe
from aimc.game.world.geometry import Location, Pos, spelled
from aimc.planning.items.fuel import FUEL, INPUT, OUTPUT
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

KIND = "firing"
"""Of their records in the database."""
LOADING_TICKS = 16


@dataclass(frozen=True)
class FurnaceLoad:
    """It gives `count` at the tick `due`, and each item takes `pace`."""

    location: Location
    own: bool
    """The agent put that furnace down, and takes it back."""
    items: tuple[str, str, str]
    """The input, the fuel and the result, by their slots."""
    count: int
    due: int
    pace: int

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        location = Location(record["level"], tuple(record["at"]))
        return cls(location, record["own"], tuple(record["items"]), record["count"], record["due"], record["pace"])

    @property
    def at(self) -> Pos:
        return self.location.pos

    @property
    def result(self) -> str:
        return self.items[OUTPUT]

    def ticks_left(self, game: Game) -> int:
        # The count of ticks starts again with the server.
        return max(0, min(self.due - game.tick, self.count * self.pace))

    def remember(self, game: Game) -> None:
        record = asdict(self)
        record["level"], record["at"] = record.pop("location")
        game.memory.put_or_defer(KIND, self._key, record)

    def forget(self, game: Game) -> None:
        game.memory.put_or_defer(KIND, self._key, None)

    @property
    def _key(self) -> str:
        return f"{self.location.dimension} {spelled(self.at)}"


def remembered(game: Game) -> list[FurnaceLoad]:
    """Those in the agent's dimension."""
    loads = map(FurnaceLoad.from_record, game.memory.all(KIND).values())
    return [load for load in loads if load.location.dimension == game.require_agent().dimension]


async def start(
    body: Body, pos: Pos, recipe: Recipe, inputs: tuple[str, int], fuel: tuple[str, int], *, own: bool
) -> None:
    """Loads an empty furnace. `inputs` and `fuel` are each an item and a count."""
    (item, count), location = inputs, Location(body.agent.dimension, pos)
    due = body.game.tick + count * recipe.ticks + LOADING_TICKS
    load = FurnaceLoad(location, own, (item, fuel[0], recipe.result), count * recipe.count, due, recipe.ticks)
    if own:
        load.remember(body.game)
    furnace = await Furnace.visit(body, pos)
    if furnace.slots:
        raise Refused(f"{furnace} is in use", Reason.OCCUPIED)
    load.remember(body.game)
    await furnace.load(INPUT, *inputs)
    await furnace.load(FUEL, *fuel)


async def collect(body: Body, load: FurnaceLoad) -> None:
    """Waits for it to finish or go out, takes what is its own, and takes the furnace too if it put that down."""
    try:
        furnace = await Furnace.visit(body, load.at)
    except Refused as failure:
        if failure.reason != Reason.NOT_A_CONTAINER:
            raise
        load.forget(body.game)
        raise Refused(f"the furnace that it had loaded at {spelled(load.at)} is gone", Reason.CHANGED) from None
    await _wait(body, furnace, load)
    own = {slot: stack.count for slot, stack in furnace.slots.items() if load.own or stack.item == load.items[slot]}
    if not load.own and OUTPUT in own:
        own[OUTPUT] = min(own[OUTPUT], load.count)
    if (await furnace.take(own)).total() < sum(own.values()):
        raise Refused(f"its inventory has no room for what is in {furnace}", Reason.INVENTORY_FULL)
    if load.own and not await stations.take_back(body, load.at):
        body.ledger.details.setdefault("leftStanding", []).append(load.at)
    load.forget(body.game)


async def _wait(body: Body, furnace: Furnace, load: FurnaceLoad) -> None:
    def uncooked() -> int:
        return furnace.count(INPUT, load.items[INPUT])

    def report(ticks_left: int) -> None:
        body.progress("waiting for the furnace", max(0, load.count - ceil(ticks_left / load.pace)), load.count)

    left, since = uncooked(), body.ticks
    while uncooked() and body.ticks - since <= load.pace + GLANCE_TICKS:
        await body.stand(4 * SLACK_TICKS if load.ticks_left(body.game) else load.pace // 8)
        await furnace.watch(lambda: load.ticks_left(body.game), report)
        await furnace.transfer()
        if uncooked() < left:
            left, since = uncooked(), body.ticks
