"""Tells an animal that someone keeps from a wild one, by whether it could walk away."""

from heapq import heappop, heappush
from math import dist

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import DOWN, SIDES, UP, Point, Pos, cell_of, shifted
from aimc.game.world.terrain.model import World

ROAMING = 48
"""An animal that can get this far is not in a pen."""
MAX_CELLS = 6000
MAX_DROP = 3
ROOF_HEIGHT = 6
LEAST_WALL = 4
"""The fewest crafted blocks that make a pen. Fewer are a table or a furnace that stands in a hollow."""
STEP = 0.5


def is_penned(world: World, feet: Point) -> bool:
    """Whether it is under a built roof, or shut in with the help of fences, walls or doors, open or not."""
    start = cell_of((feet[0], feet[1] + 0.4, feet[2]))
    # Its own cell counts, as a chicken fits into that of a fence.
    if any(_is_built(world, shifted(start, (0, up, 0))) for up in range(ROOF_HEIGHT + 1)):
        return True
    seen, walls = {start}, set[Pos]()
    # Furthest first, which leaves open country after a few dozen cells.
    frontier = [(0.0, start)]
    while frontier:
        nearness, cell = heappop(frontier)
        if -nearness > ROAMING or len(seen) > MAX_CELLS:
            return False
        for ahead in (shifted(cell, side) for side in SIDES):
            if not world.is_loaded(ahead):
                return False
            reached = _step(world, ahead, walls)
            if reached and reached not in seen:
                seen.add(reached)
                heappush(frontier, (-dist(reached, start), reached))
    return len(walls) >= LEAST_WALL


def _step(world: World, ahead: Pos, walls: set[Pos]) -> Pos | None:
    """Where it comes to stand by walking into that cell. What is built is never climbed, and is added to `walls`."""
    head = shifted(ahead, UP)
    if built := {cell for cell in (ahead, head) if _is_built(world, cell)}:
        walls |= built
        return None
    if _top(world, head) > STEP:
        return None
    if _top(world, ahead) > STEP:
        return head if _top(world, shifted(head, UP)) <= STEP else None
    for _ in range(MAX_DROP + 1):
        floor = shifted(ahead, DOWN)
        if _top(world, floor) > 1:
            walls.add(floor)
            return None
        if _top(world, floor) > STEP or world.fluid(ahead) == "water":
            return ahead
        ahead = floor
    return None


def _top(world: World, cell: Pos) -> float:
    block = world.block(cell)
    return max((box[4] for box in block.facts.boxes), default=0) if block else 1


def _is_built(world: World, cell: Pos) -> bool:
    """An open gate counts, though it has no shape, and a slab does, though a carpet does not."""
    block = world.block(cell)
    if block is None:
        return False
    return "opens" in block.facts.traits or (origins_of(world.catalog).is_crafted(block) and _top(world, cell) >= STEP)
