"""The JSON routes behind the page. Nothing here runs unless a page asks."""

import math
import time
from typing import Annotated, ClassVar

from pydantic import Field

from aimc.agent.body import progress
from aimc.agent.commands.core.base import Answer, Context, Operation
from aimc.agent.commands.core.forms import Horizontal, Vertical
from aimc.api.operations.game_queries import GetState
from aimc.api.page import tiles
from aimc.game.link.steps import Move

MOST_WAYPOINTS = 400
WATCHED_SECONDS = 3


class GetLive(GetState):
    """The state, with the `tree` of the running or last task, the `path` being walked, and the map's `revision`."""

    asked_at: ClassVar[float] = -math.inf

    async def perform(self, context: Context) -> Answer:
        GetLive.asked_at = time.monotonic()
        state, queue = await super().perform(context), context.queue
        task = next(iter(queue.tasks), queue.latest)
        path = [point[:3] for step in queue.steps_under_way() if isinstance(step, Move) for point in step.path]
        return state | {
            "tree": task and progress.describe(task.outline, task.outcome.message if task.outcome else task.progress),
            "path": [[round(axis, 1) for axis in point] for point in path[:MOST_WAYPOINTS]],
            "level": context.game.world.dimension if state["connected"] else None,
            "revision": context.game.world.revision if state["connected"] else None,
        }


class GetWatched(Operation):
    """Whether a page has asked for the state in the last 3 s."""

    read_only = True

    async def perform(self, context: Context) -> Answer:
        return {"ok": True, "watched": time.monotonic() - GetLive.asked_at < WATCHED_SECONDS}


class GetTile(Operation):
    """The 64 x 64 square of the map that holds x and z: `kinds`, and in base64 `cells` (indexes) and `heights`."""

    read_only = True
    x: Horizontal
    z: Horizontal
    y: Annotated[Vertical | None, Field(description="The height of a slice; from above if left out")] = None

    async def perform(self, context: Context) -> Answer:
        x, z = math.floor(self.x) // tiles.SIDE, math.floor(self.z) // tiles.SIDE
        return {"ok": True, **tiles.tile(context.game.world, x, z, None if self.y is None else math.floor(self.y))}


ROUTES: dict[tuple[str, str], type[Operation]] = {
    ("GET", "/ui/live"): GetLive,
    ("GET", "/ui/watched"): GetWatched,
    ("GET", "/ui/tile"): GetTile,
}
