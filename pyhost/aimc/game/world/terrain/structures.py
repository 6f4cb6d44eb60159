"""Says whether a block is someone's work, and tells trees from log cabins and posts."""

from collections import deque
from collections.abc import Iterable
from itertools import product

from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import DOWN, FACES, SIDES, UP, Pos, shifted
from aimc.game.world.terrain.buildings.building_map import buildings_of
from aimc.game.world.terrain.buildings.materials import FULL
from aimc.game.world.terrain.buildings.recognition import Layer
from aimc.game.world.terrain.model import World

MAX_CLUSTER = 1024
STUMP = 2
MAX_HEAP = 64
FAR = 16
_AROUND: tuple[Pos, ...] = tuple((x, y, z) for x, y, z in product((-1, 0, 1), repeat=3) if x or y or z)


def cluster(world: World, start: Pos) -> set[Pos]:
    """The cells of the same block that touch `start`, corners included."""
    first = world.block(start)
    found = {start}
    queue = deque(found)
    while first and queue and len(found) < MAX_CLUSTER:
        pos = queue.popleft()
        for near in (shifted(pos, step) for step in _AROUND):
            if near not in found and (block := world.block(near)) and block.block == first.block:
                found.add(near)
                queue.append(near)
    return found


def other_half(world: World, pos: Pos) -> Pos | None:
    """The other cell of a double chest, which shows the same slots. None for any other block."""
    block = world.block(pos)
    if block is None or block.properties.get("type") not in ("left", "right") or "facing" not in block.properties:
        return None
    x, z = {"north": (1, 0), "east": (0, 1), "south": (-1, 0), "west": (0, -1)}.get(block.properties["facing"], (0, 0))
    sign = 1 if block.properties["type"] == "left" else -1
    return shifted(pos, (x * sign, 0, z * sign))


def touches_crafted(world: World, cells: set[Pos]) -> bool:
    origins = origins_of(world.catalog)
    return any((block := world.block(pos)) and origins.is_artefact(block) for pos in _border(cells))


def is_built(world: World, pos: Pos) -> bool:
    """Whether a cell is part of someone's work, or holds it up. A log is if it is in no tree."""
    origins, block = origins_of(world.catalog), world.block(pos)
    if world.is_placed(pos):
        return True
    if block and block.block in origins.logs:
        return not any(pos in tree for tree in trees(world, cluster(world, pos)))
    if block and origins.is_artefact(block) and "age" not in block.properties:
        return not _is_heap(world, block, pos)
    return buildings_of(world).has(Layer.KEPT, pos) and not (block and _grows(world, block, pos))


def _grows(world: World, block: BlockState, pos: Pos) -> bool:
    """A plant, or a stem's fruit. Whether it may be taken is a matter of farming."""
    if "age" in block.properties or not block.facts.boxes:
        return True
    beside = (world.block(shifted(pos, side)) for side in SIDES)
    is_fruit = any(each and each.block.endswith("_stem") and not each.facts.boxes for each in beside)
    return is_fruit and not origins_of(world.catalog).is_terrain(block)


def _is_heap(world: World, block: BlockState, pos: Pos) -> bool:
    """A few full blocks of one kind, far from any other handiwork. An order that names the block may take them."""
    if block.facts.boxes != FULL or "holds_data" in block.facts.traits:
        return False
    cells, origins = cluster(world, pos), origins_of(world.catalog)
    others = {each.block for each in world.palette.states if each and origins.is_handiwork(each)} - {block.block}
    return len(cells) <= MAX_HEAP and not _is_built(world, cells) and not len(world.find(frozenset(others), pos, FAR))


def _is_built(world: World, cells: set[Pos]) -> bool:
    buildings = buildings_of(world)
    return touches_crafted(world, cells) or any(buildings.has(Layer.WALL, pos) for pos in cells)


def trees(world: World, logs: set[Pos]) -> list[set[Pos]]:
    """Splits a cluster of logs into its trees. There are none if it looks built."""
    origins = origins_of(world.catalog)
    sample = world.block(next(iter(logs)))
    if sample is None or origins.is_crafted(sample) or _is_built(world, logs):
        return []
    if len({(x, z) for x, _, z in logs}) == 1:
        return [] if _is_post(world, logs) else [logs]
    trunks = _groups({pos for pos in logs if shifted(pos, DOWN) not in logs and _is_ground(world, shifted(pos, DOWN))})
    if any(_span(trunk) > 2 for trunk in trunks):
        return []
    found = _share_out(logs, trunks) if trunks else [logs]
    return found if all(_is_crowned(world, tree) for tree in found) else []


def _is_post(world: World, column: set[Pos]) -> bool:
    """It stands on the ground with no leaves at its top. A stump does too, but is low and away from buildings."""
    foot, top = min(column), max(column)
    if not _is_ground(world, shifted(foot, DOWN)) or world.is_hidden(shifted(top, UP)):
        return False
    origins = origins_of(world.catalog)
    if any((block := world.block(pos)) and origins.is_foliage(block) for pos in _border({top})):
        return False
    return len(column) > STUMP or buildings_of(world).has(Layer.KEPT, foot)


def _is_ground(world: World, pos: Pos) -> bool:
    block = world.block(pos)
    if block is None:
        return world.is_hidden(pos)
    return bool(block.facts.covers) and block.block not in origins_of(world.catalog).logs


def _is_crowned(world: World, tree: set[Pos]) -> bool:
    """A tree has wild leaves on at least two sides of its top. A wall that a canopy leans on has them on few."""
    origins = origins_of(world.catalog)
    height = max(y for _, y, _ in tree)
    top = {pos for pos in tree if pos[1] == height}
    leaves = sum(bool((block := world.block(pos)) and origins.is_foliage(block)) for pos in _border(top))
    return len(tree) == 1 or leaves >= len(top) + 1


def _border(cells: set[Pos]) -> set[Pos]:
    return {shifted(pos, face) for pos in cells for face in FACES} - cells


def _span(cells: set[Pos]) -> int:
    return max(max(pos[axis] for pos in cells) - min(pos[axis] for pos in cells) for axis in (0, 2)) + 1


def _groups(cells: set[Pos]) -> list[set[Pos]]:
    """Cells that stand side by side, a step up or down included."""
    steps = [(x, y, z) for x, _, z in SIDES for y in (-1, 0, 1)]
    groups: list[set[Pos]] = []
    left = set(cells)
    while left:
        groups.extend(_share_out(left, [{min(left)}], steps))
        left -= groups[-1]
    return groups


def _share_out(cells: set[Pos], seeds: list[set[Pos]], steps: Iterable[Pos] = _AROUND) -> list[set[Pos]]:
    """Gives each cell to the seed that reaches it first."""
    shares = [set(seed) for seed in seeds]
    left = cells.difference(*seeds)
    queue = deque((pos, share) for share in shares for pos in sorted(share))
    while queue:
        pos, share = queue.popleft()
        for near in (shifted(pos, step) for step in steps):
            if near in left:
                left.remove(near)
                share.add(near)
                queue.append((near, share))
    return shares
