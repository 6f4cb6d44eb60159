"""Right-clicks: walking up to a block or an entity, and using an item on it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from aimc.agent.body.body import REFLEXES, Body
from aimc.agent.body.entities import entities_near
from aimc.agent.skills.breaking import WALK_AND_RETURN, approach, come_into_view
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.game.link.status import Entity
from aimc.game.link.steps import Result_co, Step, Use, Used
from aimc.game.mirror import OFF_HAND
from aimc.game.world.content.names import short
from aimc.game.world.geometry import FACE_NAMES, Pos, shifted, spelled
from aimc.planning.paths import goals
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MISSES = (*REFLEXES, Reason.NO_SIGHT, Reason.OUT_OF_REACH)
TRIES = 5
ARMS_LENGTHS = (2.2, 2.2, 1.5, 1.5, 1.1)
CHASE_STRIDE = 40
SCATTER = 7
"""How far a drop may end up from what was clicked, which may itself be an arm's length away."""
FALL_TICKS = 12
"""Until a dropped item has landed, and can be picked up."""
ON_FOOT = (WALK_AND_RETURN,)


def with_item(body: Body, item: str | None, step: Use) -> Use:
    """The step with the plainest stack of that item in hand. Raises Refused if it has none."""
    if item is None:
        return step
    carried = body.game.inventory.slots.items()
    slots = {slot: stack for slot, stack in carried if stack.matches(item) and slot < OFF_HAND}
    if not slots:
        raise Refused(f"it has no {short(item)}", Reason.NO_ITEM)

    def plainness(slot: int) -> tuple[bool, bool, int]:
        return bool(body.manners.why_not_wear(slot)), bool(slots[slot].variant), -slots[slot].damage

    return replace(step, item=item, slot=min(slots, key=plainness))


async def use_on_block(
    body: Body, step: Use, item: str | None = None, ways: Sequence[TravelPermissions] = ON_FOOT
) -> Used:
    return await click_block(body, step, lambda: with_item(body, item, step), ways)


async def click_block(
    body: Body, step: Use, click: Callable[[], Step[Result_co]], ways: Sequence[TravelPermissions] = ON_FOOT
) -> Result_co:
    """Walks to where it can click `step.at`, and nearer each time that the `click` misses."""
    assert step.at is not None
    await come_into_view(body, step.at)
    for attempt in range(TRIES):
        if attempt or not body.sees(step.at) or _is_in_the_way(body, step):
            await approach(body, [_stand_for(body, step, attempt)], ways)
        try:
            return await body.do(click())
        except Refused as failure:
            if failure.reason not in MISSES or attempt == TRIES - 1:
                raise
    raise AssertionError("the last try returns or raises")


def _faced_cell(step: Use) -> Pos | None:
    return shifted(step.at, FACE_NAMES[step.face]) if step.at and step.face else None


def _is_in_the_way(body: Body, step: Use) -> bool:
    """What is poured, lit or placed there must not land on the agent."""
    cell, (x, y, z) = _faced_cell(step), body.position
    return cell is not None and max(abs(cell[0] + 0.5 - x), abs(cell[2] + 0.5 - z)) < 0.9 and -1 < cell[1] - y < 2


def _stand_for(body: Body, step: Use, attempt: int) -> Goal:
    assert step.at is not None
    arm = max(2.0, body.game.rules.reach - 0.6 * attempt)
    cell = _faced_cell(step)
    if cell is None:
        return goals.reach(step.at, arm)
    if attempt < 2 or step.face in ("up", "down"):
        return goals.place(cell, arm) if body.world.has_trait(cell, "replaceable") else goals.reach(step.at, arm)
    dx, _, dz = FACE_NAMES[str(step.face)]
    return goals.near((cell[0] + 0.5 + 2 * dx, cell[1] - 0.5, cell[2] + 0.5 + 2 * dz), 1.6)


def supports_of(body: Body, cell: Pos) -> list[tuple[Pos, str]]:
    """Each block and the face of it to click, so that what is poured, lit or sown ends up in the cell."""
    return [
        (beside, face)
        for face in ("up", "north", "south", "west", "east", "down")
        for dx, dy, dz in [FACE_NAMES[face]]
        if (block := body.world.block(beside := shifted(cell, (-dx, -dy, -dz))))
        if block.facts.boxes and "waterlogged" not in block.properties
    ]


def support_of(body: Body, cell: Pos) -> tuple[Pos, str]:
    """The first of those. Raises Refused if there is none."""
    if supports := supports_of(body, cell):
        return supports[0]
    raise Refused(f"there is no block at or next to {spelled(cell)} to click on", Reason.NO_SUPPORT)


def tool_among(body: Body, tools: Collection[str]) -> str | None:
    """One that it carries and may wear down, the least lasting kind first."""
    game = body.game
    usable = [
        stack.item
        for slot, stack in game.inventory.slots.items()
        if slot < OFF_HAND and stack.item in tools and not body.manners.why_not_wear(slot)
    ]
    return min(usable, key=lambda tool: game.catalog.items[tool].durability, default=None)


async def find_entity(body: Body, entity: str) -> Entity:
    """Raises Refused."""
    found = next((each for each in await entities_near(body) if each.id == entity), None)
    if found is None:
        raise Refused(f"it sees no entity {entity} within 64 blocks", Reason.NO_TARGET)
    return found


async def use_on_entity(
    body: Body, step: Use, item: str | None = None, ways: Sequence[TravelPermissions] = ON_FOOT
) -> Used:
    return await click_entity(body, str(step.entity), lambda: with_item(body, item, step), ways)


async def click_entity(
    body: Body, entity: str, step: Callable[[], Step[Result_co]], ways: Sequence[TravelPermissions] = ON_FOOT
) -> Result_co:
    """Catches up with the entity, which may be moving, and then does the step."""
    for attempt, distance in enumerate(ARMS_LENGTHS):

        async def beside(distance: float = distance) -> Sequence[Goal]:
            return [goals.meet((await find_entity(body, entity)).position, distance)]

        if (await find_entity(body, entity)).distance > distance or attempt:
            await approach(body, beside, ways, stride=CHASE_STRIDE)
        try:
            return await body.do(step())
        except Refused as failure:
            if failure.reason not in MISSES or attempt == len(ARMS_LENGTHS) - 1:
                raise
    raise AssertionError("the last try returns or raises")


def scatter_radius(body: Body) -> float:
    return body.game.rules.reach + SCATTER


async def pick_up_after(body: Body, used: Used) -> None:
    """Fetches what the click made fall, such as wool."""
    if used.fell:
        await body.stand(FALL_TICKS)
        await pick_up_all(body, scatter_radius(body), frozenset(stack.item for stack in used.fell))
