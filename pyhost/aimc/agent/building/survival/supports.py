"""Which sides of its cell a block is fixed to, and which may be clicked to get its state.

It is a guess from properties, shapes and names. The server has the last word, as it asks the game what a click places.
"""

from collections.abc import Mapping

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import DOWN, UP, Pos

DIRECTIONS: dict[str, Pos] = {
    "down": DOWN, "up": UP, "north": (0, 0, -1), "south": (0, 0, 1), "west": (-1, 0, 0), "east": (1, 0, 0),
}  # fmt: skip
NORMALS = tuple(DIRECTIONS.values())
"""A side is an index in this. `side ^ 1` is the opposite one."""
BELOW, ABOVE = 0, 1
WALLS = (2, 3, 4, 5)
ALL_SIDES = (BELOW, ABOVE, *WALLS)
LOW, HIGH = 1, 2
"""The halves of a wall that may be clicked."""
COUNTS = ("layers", "candles", "pickles", "eggs", "flower_amount")
"""Each further item that is placed in the cell adds one to these."""

Sides = tuple[int, ...]
Given = Mapping[str, str]

_AXES = {"x": (4, 5), "y": (BELOW, ABOVE), "z": (2, 3)}
_POINT_FROM_CLICK = ("shulker_box", "_rod", "_wall_skull", "_wall_head")
_GROW_FROM_WALL = ("_bud", "_cluster")
_STAND_ON_FLOOR = ("cake", "cactus", "bamboo", "azalea", "big_dripleaf")


def side_of(direction: str) -> int:
    return list(DIRECTIONS).index(direction)


def faces_of(state: BlockState, given: Given) -> list[str]:
    """Of a vine or a lichen, which takes an item for each."""
    clings = not state.facts.boxes and {"north", "up"} <= state.properties.keys() and "age" not in state.properties
    return [name for name in DIRECTIONS if clings and given.get(name) == "true"]


def _behind(given: Given) -> Sides:
    return (side_of(given["facing"]) ^ 1,) if "facing" in given else WALLS


def _ahead(given: Given) -> Sides:
    return tuple(side ^ 1 for side in _behind(given))


def holders_of(state: BlockState, given: Given) -> Sides:
    """If there are any, it needs a permanent block on one of these sides to hold it."""
    block, properties, facts = state.block, state.properties, state.facts
    if facts.hardness >= 100 or block.endswith(_POINT_FROM_CLICK):
        return ()
    if "face" in properties and not facts.boxes:
        return {"floor": (BELOW,), "ceiling": (ABOVE,), "wall": _behind(given)}.get(given.get("face", ""), ALL_SIDES)
    if "attachment" in given:
        return {"floor": (BELOW,), "ceiling": (ABOVE,)}.get(given["attachment"], _ahead(given))
    if "hanging" in properties:
        return {"true": (ABOVE,), "false": (BELOW,)}.get(given.get("hanging", ""), (BELOW, ABOVE))
    if "vertical_direction" in given:
        return (side_of(given["vertical_direction"]) ^ 1,)
    if block.endswith("wall_hanging_sign"):
        return tuple(side for side in WALLS if "facing" not in given or side >> 1 != side_of(given["facing"]) >> 1)
    if block.endswith("hanging_sign"):
        return (ABOVE,)
    if block.endswith(_GROW_FROM_WALL):
        return _behind(given) if "facing" in given else ALL_SIDES
    if block == "minecraft:cocoa":
        return _ahead(given)
    if "facing" in properties and ("wall_" in block or "climbable" in facts.traits or "attached" in properties):
        return _behind(given)
    if properties.keys() & {"hinge", *COUNTS} or "falls" in facts.traits or block.endswith(_STAND_ON_FLOOR):
        return (BELOW,)
    if "open" in properties or "entangles" in facts.traits or "attached" in properties:
        return ()
    if facts.boxes:
        return (BELOW,) if max(box[4] for box in facts.boxes) <= 1 / 8 else ()
    if "north" in properties and "power" not in properties:
        return tuple(map(side_of, faces_of(state, given)[:1])) or ALL_SIDES
    return BELOW, ABOVE


def ways_of(state: BlockState, given: Given, holders: Sides) -> dict[int, int]:
    """The sides that may be clicked, each with its halves."""
    block, properties = state.block, state.properties
    sides = holders if holders and "falls" not in state.facts.traits else ALL_SIDES
    if "axis" in given:
        sides = _AXES.get(given["axis"], sides)
    elif "face" in given and not holders:
        sides = {"floor": (BELOW,), "ceiling": (ABOVE,)}.get(given["face"], _behind(given))
    elif "open" in properties and "half" in properties and not holders:
        sides = (BELOW, ABOVE, *_behind(given))
    elif block.endswith(_POINT_FROM_CLICK) and ("facing" in given or "wall_" in block):
        sides = _behind(given)
    elif block.endswith("hopper") and "facing" in given:
        sides = (BELOW, ABOVE) if given["facing"] == "down" else _ahead(given)
    elif "rotation" in properties and not holders:
        sides = (BELOW,)
    half = given.get("half", given.get("type"))
    barred, halves = {"top": (BELOW, HIGH), "bottom": (ABOVE, LOW)}.get(half or "", (None, LOW | HIGH))
    return {side: halves if side in WALLS else LOW | HIGH for side in sides if side != barred}
