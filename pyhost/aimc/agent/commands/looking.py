"""Reading the world back: a region, a block, an assessment and a picture."""

import asyncio
import json
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator, Field

from aimc.agent.building.cells import layers
from aimc.agent.building.cells.drawing import MAX_CELLS, box_of, cells_of, require_size, size_of
from aimc.agent.building.inspect import assessment
from aimc.agent.building.inspect.survey import read_box, survey
from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.render.viewing import view
from aimc.agent.commands.core.base import Action, Answer, Context, Located, MaybeLocated
from aimc.agent.commands.core.forms import WHOLE, squash
from aimc.agent.commands.core.positions import Position
from aimc.agent.commands.core.whereabouts import feet_of
from aimc.agent.commands.shapes.shape_list import Shapes, draft, read_clones
from aimc.game.link import Reply
from aimc.game.world.content import names
from aimc.game.world.geometry import Zone, spelled
from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason

MAX_REGION = 27_000
MAX_CHARACTERS = 35_000
"""Under the size at which a reply over MCP is cut."""


class ReadRegion(Action):
    """A box of blocks as layers of characters, lowest first, with rows north to south and characters west to east.

    `.` is air and `?` is not seen. Its `data`, edited or not, is a shape for `build`.
    """

    type = "read_region"
    read_only = True
    one: Position = Field(alias="from")
    other: Position = Field(alias="to")

    async def run(self, context: Context) -> Reply:
        box = Zone.between(self.one, self.other)
        require_size(size_of(box), "to", MAX_REGION)
        data: dict[str, Any] = layers.write(await read_box(context.game, box), box[:3]) | {"to": list(box[3:])}
        if (length := len(json.dumps(data, separators=(",", ":")))) > MAX_CHARACTERS:
            limit = f"the limit is {MAX_CHARACTERS:,}; read it in parts"
            raise Refused(f"that region is too large: it takes {length:,} characters, and {limit}", Reason.TOO_LARGE)
        unseen = data["counts"].get(layers.UNSEEN)
        layout = f"each layer's rows run south from z={box.z0}, and each row runs east from x={box.x0}"
        return Reply(layout + (f"; {unseen} cells are buried or out of sight" if unseen else ""), data)


class GetBlock(Action, Located):
    """One block with its full state."""

    type = "get_block"
    read_only = True

    async def run(self, context: Context) -> Reply:
        found = await survey(context.game, np.array([self.cell]))
        state, place = found.states[found.codes[0]], dict(zip("xyz", self.cell, strict=True))
        if state is None:
            why = "hidden, as it has no exposed face" if found.codes[0] == HIDDEN_CODE else "not loaded, or too far off"
            return Reply(f"{self.where} is not seen: it is {why}", {**place, "seen": False, "block": None})
        data = {**place, "seen": True, "block": state.block, "state": str(state), "properties": state.properties}
        return Reply(f"{self.where} is {names.short(str(state))}", data)


class Assess(Action):
    """Compare what stands with a plan's `shapes`, and give the symmetry and composition of the plan's box, or of `from`
    and `to`. It gives counts and the cells that differ, with unseen cells apart.
    """

    type = "assess"
    read_only = True
    shapes: Shapes | None = Field(None, description="As for build")
    one: Position | None = Field(None, alias="from")
    other: Position | None = Field(None, alias="to")

    @staticmethod
    def synonym(key: str) -> str:
        return "shapes" if key == "plan" else key

    async def run(self, context: Context) -> Reply:
        game = context.game
        if (self.one is None) != (self.other is None) or not (self.one or self.shapes):
            raise BadInput("to" if self.one else "from", "is required: give `shapes`, or `from` and `to`, or all three")
        game.link.require_up()
        box = self.one and self.other and Zone.between(self.one, self.other)
        if box:
            require_size(size_of(box), "to", MAX_CELLS)
        data: dict[str, Any] = {}
        blueprint, remarks = None, []
        if self.shapes:
            plan = await draft(game, self.shapes, await read_clones(game, self.shapes))
            blueprint = Blueprint(game.catalog, plan.drawing)
            found = await survey(game, blueprint.at)
            data["plan"] = counts = await asyncio.to_thread(assessment.against_plan, blueprint, found)
            others = "".join(f", {counts[key]} {key}" for key in assessment.VERDICTS[1:] if counts[key])
            remarks.append(f"of {counts['cells']} planned cells, {counts['correct']} are correct{others}")
            box = box or (box_of(blueprint.at) if counts["cells"] else None)
        if box and np.prod(size_of(box)) > MAX_CELLS:
            remarks.append(f"for symmetry and composition, give `from` and `to` of at most {MAX_CELLS:,} cells")
        elif box:
            found = await survey(game, cells_of(box))
            data |= await asyncio.to_thread(assessment.of_box, game.catalog, box, found, blueprint)
            made_of = data["composition"]
            blocks = made_of["cells"] - made_of["air"] - made_of["unseen"]
            remarks.append(f"its box has {blocks} blocks, {made_of['air']} cells of air and {made_of['unseen']} unseen")
        return Reply("; ".join(remarks), data)


def _corner(value: object) -> object:
    return squash(value) if isinstance(value, str) else value


class View(Action, MaybeLocated):
    """Pictures of what the agent knows around a point, or around itself: isometric, and from above."""

    type = "view"
    read_only = True
    radius: Annotated[int, Field(ge=1, le=48), WHOLE] = 12
    above: Annotated[int, Field(ge=0, le=48), WHOLE] | None = Field(
        None, description="Leave out what is more than this far above the point, to see under a roof"
    )
    corner: Annotated[Literal["southeast", "southwest", "northeast", "northwest"], BeforeValidator(_corner)] = (
        "southeast"
    )

    async def run(self, context: Context) -> Reply:
        game, given, player = context.game, self.given_cell(), await context.player()
        agent = feet_of(game.agent) if game.agent else None
        x, y, z = given or agent or feet_of(player)
        reach, above = self.radius, self.radius if self.above is None else self.above
        box = Zone(x - reach, y - reach, z - reach, x + reach, y + above, z + reach)
        found = await survey(game, cells_of(box))
        images = await asyncio.to_thread(view, game.catalog, box, found, agent, self.corner)
        message = (
            f"{spelled(box[:3])} to {spelled(box[3:])}, from the {self.corner} and from above with north at the top; "
            "the agent is magenta, and what is buried is dark"
        )
        data = {"from": list(box[:3]), "to": list(box[3:]), "unseen": int((~found.seen).sum())}
        return Reply(message, data | {"images": images})

    async def perform(self, context: Context) -> Answer:
        answer = await super().perform(context)
        return answer | {"images": answer["data"].pop("images")}
