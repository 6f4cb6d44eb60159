"""use: a right-click."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import listed
from aimc.agent.commands.core.base import MaybeLocated, TaskCommand
from aimc.agent.commands.core.forms import ANY_CASE, WHOLE, CarriedItem, EntityId, Flag
from aimc.agent.commands.core.naming import naming
from aimc.agent.commands.core.topics import Topic
from aimc.agent.manners.named import Named
from aimc.agent.skills import using
from aimc.agent.skills.breaking import come_into_view
from aimc.agent.tasks.task import Job
from aimc.game.link.steps import Use, Used
from aimc.game.mirror import Game
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.names import item_id, short
from aimc.game.world.geometry import FACE_NAMES, Pos, shifted, spelled
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason

MOST_CHANGES_NAMED = 3
DIPPED = ("minecraft:bucket", "minecraft:glass_bottle")


class UseCommand(TaskCommand, MaybeLocated):
    """Right-click a block, an entity or the air, with an item or a bare hand: levers, buckets, hoes, shears, mods."""

    type = "use"
    topic = Topic.ITEMS
    usage = ("use at <x y z> [item]: right-click that block", "use <item>: right-click the air with it")
    retries = True
    waits_as_tool = True
    entity: EntityId | None = Field(None, description="A UUID, or `looking`")
    item: CarriedItem | None = None
    face: Annotated[Literal["up", "down", "north", "south", "west", "east"], ANY_CASE] | None = None
    sneak: Flag = False
    ticks: Annotated[int, Field(ge=0, le=1200), WHOLE] = Field(0, description="Hold it down this long")

    def plan(self, game: Game) -> Job:
        cell, item = self.given_cell(), item_id(game.catalog, self.item) if self.item else None
        entity = self.entity
        if cell and entity:
            raise BadInput("entity", "give a position or an entity, not both")
        if self.face and not cell:
            raise BadInput("face", "needs the block's position")
        if not (cell or entity or item):
            raise BadInput("item", "is required, unless there is a position or an entity to click")
        step = Use(at=cell, face=self.face, entity=entity, sneak=self.sneak, ticks=self.ticks)
        named = Named(
            cells=[cell, *(shifted(cell, side) for side in FACE_NAMES.values())] if cell else [],
            creatures=[entity] if entity else [],
            items=[item] if item else [],
            dropped_items=True,
        )
        label = " ".join(filter(None, ["use", item and short(item), cell and f"at {spelled(cell)}"]))
        return Job(label, naming(named, lambda body: _use(body, step, item)))


async def _use(body: Body, step: Use, item: str | None) -> str:
    await body.look_around(16)
    using.with_item(body, item, step)
    what = short(item) if item else "a bare hand"
    try:
        if step.entity:
            what += f" on the {short((await using.find_entity(body, step.entity)).type)}"
            used = await using.use_on_entity(body, step, item)
        elif step.at:
            await come_into_view(body, step.at)
            block = body.world.block(step.at)
            what += f" on {short(block.block) if block else 'the block'} at {spelled(step.at)}"
            used = await using.use_on_block(body, _aimed(body, step, step.at, item), item)
        else:
            used = await body.do(using.with_item(body, item, step))
    except Refused as failure:
        if failure.reason != Reason.NO_EFFECT:
            raise
        raise Refused(f"using {what} does nothing", Reason.NO_EFFECT) from None
    await using.pick_up_after(body, used)
    return f"used {what}: {_account(body, used)}"


def _aimed(body: Body, step: Use, cell: Pos, item: str | None) -> Use:
    """People name the empty cell that they want filled, or the ground that they want something on."""
    block = body.world.block(cell)
    if item is None or block is None:
        return step
    is_open = "air" in block.facts.traits or ("replaceable" in block.facts.traits and block.facts.fluid != "none")
    fills = item.endswith("_bucket") or item == "minecraft:flint_and_steel" or body.game.catalog.items[item].places
    if is_open and (fills or block.facts.fluid == "none") and item not in DIPPED:
        at, face = using.support_of(body, cell)
        return replace(step, at=at, face=face, sneak=True)
    if fills and not step.face and block.facts.boxes and body.world.has_trait(shifted(cell, (0, 1, 0)), "replaceable"):
        is_seen_from_above = cell[1] < body.position[1] + 1
        return replace(step, face="up") if is_seen_from_above else step
    return step


def _account(body: Body, used: Used) -> str:
    state, ledger = body.game.catalog.state, body.ledger
    ledger.details["changed"] = [
        dict(zip("xyz", change.at, strict=True), was=_spelled(state(change.was)), now=_spelled(state(change.now)))
        for change in used.changed
    ]
    parts = [_change(tuple(each.at), state(each.was), state(each.now)) for each in used.changed[:MOST_CHANGES_NAMED]]
    if len(used.changed) > MOST_CHANGES_NAMED:
        parts.append(f"{len(used.changed) - MOST_CHANGES_NAMED} more blocks changed")
    lying = sum((Counter({stack.item: stack.count}) for stack in used.fell), Counter[str]()) - ledger.gained
    for verb, items in (("got", ledger.gained), ("used up", ledger.lost), ("left on the ground", lying)):
        if items:
            parts.append(f"{verb} {listed(items)}")
    return "; ".join(parts) or "the game took the click, and no block or item changed"


def _change(at: tuple[int, ...], was: BlockState, now: BlockState) -> str:
    where = " ".join(map(str, at))
    if was.block != now.block:
        return f"{short(was.block)} at {where} is now {short(now.block)}"
    altered = [f"{name}={value}" for name, value in now.properties.items() if was.properties[name] != value]
    return f"{short(now.block)} at {where} now has {', '.join(altered)}"


def _spelled(state: BlockState) -> str:
    properties = ",".join(f"{name}={value}" for name, value in state.properties.items())
    return f"{state.block}[{properties}]" if properties else state.block
