"""Builds with /fill commands. It needs no mod, no catalog and no known world, only a way to send a line:

    shapes = parse_shapes(raw)                       # commands.shapes.shape_list
    plan = compose(shapes, Sources(None, folder))    # plan.composition; the folder holds schematics
    await run_fills(fills_for(plan.drawing), send)

`send` is `async (line) -> answer`. A line starts with a slash and is under 1,446 bytes, which RCON takes. The answer is
the server's feedback as English text, or `{ok, output}`. With no catalog, only stated properties turn with a shape, and
a door or bed gains its other half only if `half` or `part` is stated and its own shape leaves that cell alone.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple

from aimc.agent.building.cells.block_text import AIR, BlockText
from aimc.agent.building.cells.drawing import Drawing, Mask
from aimc.agent.building.fill.packing import pack
from aimc.agent.building.plan.blueprint import Wanted
from aimc.agent.building.plan.overlay import Half
from aimc.game.world.content import names
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Zone, spelled
from aimc.planning.paths.kinds import CUBE
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import shorten

MAX_LINE = 1446

Send = Callable[[str], Awaitable[str | Mapping[str, Any]]]

_HANGING = {("hanging", "true"), ("face", "ceiling"), ("attachment", "ceiling"), ("vertical_direction", "down")}
_FLUIDS = ("minecraft:water", "minecraft:lava")
_SUCCESS = ("Successfully filled", "Test passed")
_NO_CHANGE = "No blocks were filled"


class Fill(NamedTuple):
    box: Zone
    block: BlockText

    def __str__(self) -> str:
        return f"/fill {spelled(self.box[:3])} {spelled(self.box[3:])} {names.short(str(self.block))}"


def fills_for(
    drawing: Drawing, catalog: Catalog | None = None, cleared: Mask | None = None, right: Mask | None = None
) -> list[Fill]:
    """In an order that gives each block its support first. Raises Refused if they are too many, or one too long.

    A half of a door that is put where another door stands turns into that door, so the cells in `cleared` are emptied
    first. By default they are those of every block that has two halves. The cells in `right` need no fill.
    """
    fills = [Fill(box, drawing.palette[kind]) for box, kind in pack(drawing.at, drawing.kinds, right)]
    stages = {block: _stage(block, catalog) for block in drawing.palette}

    def turn(fill: Fill) -> tuple[int, int, int]:
        stage, rank, downward = stages[fill.block]
        return stage, -fill.box.y1 if downward else fill.box.y0, rank

    halves = drawing.where(lambda block: Half.of(block) is not None) if cleared is None else cleared
    emptying = [Fill(box, BlockText(AIR)) for box, _ in pack(drawing.at[halves], drawing.kinds[halves] * 0)]
    if longest := next((fill for fill in fills if len(str(fill)) >= MAX_LINE), None):
        raise Refused(f"the state of {longest.block.block} is too long for a command", Reason.TOO_LARGE)
    return emptying + sorted(fills, key=turn)


def _stage(block: BlockText, catalog: Catalog | None) -> tuple[int, int, bool]:
    """Its stage, its rank within a layer, and whether the stage goes from the top down.

    Whole cubes come first, and hold back water and sand. Then come air, what stands, and what hangs.
    """
    properties = block.properties
    if block.block == AIR:
        return 1, 0, True
    hangs = bool(_HANGING & properties.items()) or "hanging" in block.block
    is_solid = not properties.keys() & {"facing", "face"}
    if catalog is not None:
        facts = Wanted.of(catalog, block).state.facts
        if facts.boxes == (CUBE,) and "falls" not in facts.traits:
            return 0, 0, False
        is_solid = bool(facts.boxes)
        hangs |= "climbable" in facts.traits and not is_solid and "twisting" not in block.block
    if hangs:
        return 3, 0, True
    return 2, 1 if block.block in _FLUIDS else 0 if is_solid else 2, False


async def run_fills(fills: Sequence[Fill], send: Send, progress: Callable[[int], None] | None = None) -> None:
    """`progress` hears how many are done. Raises Refused at the first that fails."""
    for done, fill in enumerate(fills):
        if progress:
            progress(done)
        ok, output = await ask(send, str(fill))
        if not (ok or _NO_CHANGE in output or await _was_there(fill, send)):
            raise Refused(
                f"fill {done + 1} of {len(fills)} failed, and those before it are done: `{fill}`: {shorten(output)}",
                Reason.COMMAND_FAILED,
                {"fills": done},
            )


async def _was_there(fill: Fill, send: Send) -> bool:
    """The game calls it a failure when no block had to change, and says so in the player's language."""
    for corner in dict.fromkeys((fill.box[:3], fill.box[3:])):
        if not (await ask(send, f"/execute if block {spelled(corner)} {fill.block}"))[0]:
            return False
    return True


async def ask(send: Send, line: str) -> tuple[bool, str]:
    answer = await send(line)
    if isinstance(answer, str):
        # With the game rule sendCommandFeedback off, a success says nothing.
        return not answer or answer.startswith(_SUCCESS), answer
    return answer["ok"], answer["output"]
