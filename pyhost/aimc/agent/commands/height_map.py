"""height_map: the lie of the land, for choosing a site."""

import asyncio
from typing import Annotated

import numpy as np
from pydantic import Field

from aimc.agent.building.cells.drawing import cells_of
from aimc.agent.building.inspect.heights import BUILT, LEGEND, UNKNOWN, Heights
from aimc.agent.building.inspect.survey import survey
from aimc.agent.commands.core.base import Action, Context, MaybeLocated
from aimc.agent.commands.core.forms import WHOLE
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.whereabouts import feet_of
from aimc.game.link import Reply
from aimc.game.world.geometry import Zone, spelled
from aimc.game.world.terrain.buildings.building_map import buildings_of
from aimc.game.world.terrain.buildings.recognition import Layer
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

LEVELS = 40
"""How far up and down it looks."""


class HeightMap(Action, MaybeLocated):
    """The ground's height around a point or the agent, and the flattest free plots, for choosing a building site."""

    type = "height_map"
    topic = Topic.WORLD
    bare_tool = True
    read_only = True
    radius: Annotated[int, Field(ge=1, le=48), WHOLE] = 24
    size: Annotated[int, Field(ge=1, le=32), WHOLE] = Field(9, description="The side of a plot")

    async def run(self, context: Context) -> Reply:
        game, player, reach = context.game, await context.player(), self.radius
        x, y, z = self.given_cell() or feet_of(game.agent or player)
        box = Zone(x - reach, y - LEVELS, z - reach, x + reach, y + LEVELS, z + reach)
        heights = await asyncio.to_thread(Heights.of, game.catalog, box, await survey(game, cells_of(box)))
        seen = heights.marks != UNKNOWN
        if not seen.any():
            raise Refused(f"no ground is seen within {LEVELS} blocks above or below there; go nearer", Reason.NOT_SEEN)
        buildings, zones = buildings_of(game.world), game.places.zones(game.world.dimension).values()
        taken = np.zeros(seen.shape, np.bool_)
        for east, south in np.argwhere(seen).tolist():
            top = box.x0 + east, int(heights.levels[east, south]), box.z0 + south
            taken[east, south] = buildings.has(Layer.KEPT, top) or any(zone.holds(top) for zone in zones)
            if buildings.has(Layer.WALL, top):
                heights.marks[east, south] = BUILT
        plots, table = await asyncio.to_thread(heights.plots, self.size, taken), heights.table()
        levels, plot = heights.levels[seen], f"free plot of {self.size} x {self.size}"
        best = f"there is no {plot}"
        if plots:
            corners = f"{spelled(plots[0]['from'])} to {spelled(plots[0]['to'])}"
            best = f"the flattest {plot} is {corners}, with {plots[0]['earthwork']} blocks to dig or fill"
        layout = f"Rows run south from z={box.z0} and east from x={box.x0}, in steps of {table['step']}"
        return Reply(
            f"the ground is from y={levels.min()} to {levels.max()}; {best}. {layout}, "
            f"and give the y of the top block: {LEGEND}",
            {"plots": plots, **table},
        )
