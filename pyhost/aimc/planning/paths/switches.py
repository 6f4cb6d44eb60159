"""Finds the buttons, levers and plates by which a route gets through iron doors."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import DOWN, UP, Pos, shifted
from aimc.game.world.terrain.model import World
from aimc.planning.paths.kernel import terrain
from aimc.planning.paths.kinds import is_iron_door
from aimc.planning.paths.route import Node
from aimc.planning.paths.stance import can_click, fact

REACH = 3
"""A button that is further from the door might shut it before the body is through."""
_BEHIND = {"north": (0, 0, 1), "south": (0, 0, -1), "west": (1, 0, 0), "east": (-1, 0, 0)}


class Switch(NamedTuple):
    at: Pos
    is_clicked: bool
    stays_on: bool


def iron_doors(world: World, nodes: Sequence[Node]) -> list[int]:
    """The indexes of the nodes that are in a shut iron door, which has to open for the way in or the way on."""
    cleared = {cell for node in nodes for cell in node.clears}
    return [
        index
        for index, node in enumerate(nodes)
        if node.cell in cleared and (block := world.block(node.cell)) and is_iron_door(block)
    ]


def switch_for(world: World, nodes: Sequence[Node], index: int) -> Switch | None:
    """What opens the door at that node, and leaves it shut afterwards. A lever must be in view from both sides."""
    if not 0 < index < len(nodes) - 1:
        return None
    before, door, after = nodes[index - 1 : index + 2]
    if fact(world, before.cell, terrain.FLAGS) & terrain.TRIGGER:
        return Switch(before.cell, is_clicked=False, stays_on=False)
    found = []
    for dx, dy, dz in product(range(-2, 3), range(-1, 4), range(-2, 3)):
        cell = shifted(door.cell, (dx, dy, dz))
        block = world.block(cell)
        if block and _works(world, cell, block, door.cell) and can_click(world, before.feet, cell, REACH):
            is_button = block.block in world.catalog.block_tags.get("minecraft:buttons", ())
            found.append(Switch(cell, is_clicked=True, stays_on=not is_button))
    usable = [each for each in found if not each.stays_on or _is_seen_through(world, door.cell, after, each.at)]
    return min(usable, key=lambda each: each.stays_on, default=None)


def _works(world: World, cell: Pos, block: BlockState, door: Pos) -> bool:
    """Whether it is a switch that powers the door: itself, or through the block that it is on."""
    if "face" not in block.properties or block.properties.get("powered") != "false":
        return False
    face = block.properties["face"]
    base = shifted(cell, DOWN if face == "floor" else UP if face == "ceiling" else _BEHIND[block.properties["facing"]])
    holder = world.block(base)
    sources = (cell, base) if holder is None or holder.facts.covers else (cell,)
    gaps = (zip(source, half, strict=True) for source in sources for half in (door, shifted(door, UP)))
    return any(sum(abs(a - b) for a, b in gap) == 1 for gap in gaps)


def _is_seen_through(world: World, door: Pos, viewer: Node, lever: Pos) -> bool:
    halves = {cell: world.code(cell) for cell in (door, shifted(door, UP))}
    for cell, code in halves.items():
        world.put(cell, fact(world, cell, terrain.SWITCHED) or code)
    try:
        return can_click(world, viewer.feet, lever, REACH + 1)
    finally:
        for cell, code in halves.items():
            world.put(cell, code)
