"""Tells an animal that someone keeps from a wild one, by whether it could walk away."""

from heapq import heappop, heappush
from math import dist

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import DOWN, SIDES, UP, Point, Pos, cell_of, shifted
from aimc.game.world.terrain.model import World

ROAMING = 184
"""The diagonal of all that the agent sees at once. An animal that can get further is in no pen that it can see."""
MAX_CELLS = 17_000
MAX_DROP = 3
ROOF_HEIGHT = 6
CAVE_HEIGHT = 32
LEAST_WALL = 4
"""The fewest crafted blocks that make a cave a pen. Fewer are a table or a furnace that stands there."""
STEP = 0.5


def footing(feet: Point) -> Pos:
    """The cell of an animal that may stand on a slab or a path."""
    return cell_of((feet[0], feet[1] + 0.4, feet[2]))


def pen_around(world: World, feet: Point) -> set[Pos]:
    """Where it can stand, if it is under a built roof or shut in; otherwise nothing.

    Gates and doors count as shut. Under the sky any barrier will do, since a pit or a wall of earth may be a pen.
    """
    start = footing(feet)
    # Its own cell counts, as a chicken fits into that of a fence.
    if any(_is_built(world, shifted(start, (0, up, 0))) for up in range(ROOF_HEIGHT + 1)):
        return {start}
    seen, walls = {start}, set[Pos]()
    # Furthest first, which leaves open country after a hundred cells or so.
    frontier = [(0.0, start)]
    while frontier:
        nearness, cell = heappop(frontier)
        if -nearness > ROAMING or len(seen) > MAX_CELLS:
            return set()
        for ahead in (shifted(cell, side) for side in SIDES):
            if ahead in seen:
                continue
            if not world.is_loaded(ahead):
                return set()
            reached = _step(world, ahead, walls)
            if reached and reached not in seen:
                seen.add(reached)
                heappush(frontier, (-dist(reached, start), reached))
    is_built = len(walls) >= LEAST_WALL or any(_is_door(world, wall) for wall in walls)
    return seen if is_built or not all(_is_roofed(world, cell) for cell in seen) else set()


def _step(world: World, ahead: Pos, walls: set[Pos]) -> Pos | None:
    """Where it comes to stand by walking into that cell. What is built is never climbed, and is added to `walls`."""
    head = shifted(ahead, UP)
    if built := {cell for cell in (ahead, head) if _is_built(world, cell)}:
        walls |= built
        return None
    if _top(world, head) > STEP or _is_shunned(world, ahead):
        return None
    if _top(world, ahead) > STEP:
        return head if _top(world, shifted(head, UP)) <= STEP else None
    for _ in range(MAX_DROP + 1):
        floor = shifted(ahead, DOWN)
        if _top(world, floor) > 1:
            walls.add(floor)
            return None
        if _is_shunned(world, floor):
            return None
        if _top(world, floor) > STEP or world.fluid(ahead) == "water":
            return ahead
        ahead = floor
    return None


def _top(world: World, cell: Pos) -> float:
    block = world.block(cell)
    return max((box[4] for box in block.facts.boxes), default=0) if block else 1


def _is_shunned(world: World, cell: Pos) -> bool:
    """Animals keep out of a hedge of berries or cactus, and a moat of lava."""
    block = world.block(cell)
    return block is not None and not block.facts.traits.isdisjoint(("hurts", "entangles"))


def _is_built(world: World, cell: Pos) -> bool:
    """An open gate counts, though it has no shape, and a slab does, though a carpet does not."""
    block = world.block(cell)
    if block is None:
        return False
    return "opens" in block.facts.traits or (origins_of(world.catalog).is_crafted(block) and _top(world, cell) >= STEP)


def _is_door(world: World, cell: Pos) -> bool:
    block = world.block(cell)
    return block is not None and "open" in block.properties


def _is_roofed(world: World, cell: Pos) -> bool:
    origins = origins_of(world.catalog)
    for above in (shifted(cell, (0, up, 0)) for up in range(1, CAVE_HEIGHT)):
        block = world.block(above)
        if world.is_hidden(above) or (block and block.facts.covers and not origins.is_foliage(block)):
            return True
    return False
