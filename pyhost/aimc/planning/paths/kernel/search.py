"""Weighted A*. It ends at a target, or at the edge of what is known if that promises to be cheaper."""

from typing import NamedTuple

from aimc.planning.paths.kernel import costs, moves
from aimc.planning.paths.kernel.clearance import Stance
from aimc.planning.paths.kernel.jit import Array, bare, entry, helper
from aimc.planning.paths.kernel.targets import TARGET_SIZE, WET_TICKS, arrival, estimate
from aimc.planning.paths.kernel.terrain import (
    EYES,
    NO_JUMP,
    NOT_LOADED,
    WATER,
    WEB,
    WHIRLPOOL,
    Terrain,
    flags_at,
    index_at,
    is_beside_harm,
    is_beside_unseen,
    is_submerged,
    is_under_lava,
    is_under_rock,
    may_rest,
    open_corners,
    section_at,
)

# A node is a row of `nodes`.
X, Z, FEET, COST, PARENT, HOW, BREATH, PLACED = range(8)
NODE_SIZE = 8
CLOSED = 1 << 30  # in HOW

# The slots of `counts`.
NODES, HEAP, PAGES, STOP, WEIGHT = range(5)
COUNTS_SIZE = 5

# A section's index of nodes is made in slabs, as a search over the ground enters few of its levels.
SLABS = 4
SLAB_CELLS = 1024

ARRIVED, FRONTIER, GAVE_UP, EXHAUSTED = range(4)

WORKING_BREATH = 180  # the server stops a dig when 190 ticks of air are gone
BANNED = 20  # a cell that is shunned this often is not entered at all

MONSTER_RANGE = 18  # a skeleton notices at 16

_NODE_BITS = 26
_HASTE = 25  # what the weight gains each time that patience runs out


class Workspace(NamedTuple):
    nodes: Array
    heap: Array
    page_of: Array  # for each slab, where its cells start in `pages`, or -1
    pages: Array  # for each cell, where its node starts, or -1
    counts: Array
    moves: Array


class Query(NamedTuple):
    targets: Array
    depth_costs: Array  # for each level, what digging from there to the target is likely to cost
    shunned: Array  # x, y and z of each cell that the body failed to get to
    monsters: Array  # x, y and z of each
    x: int
    z: int
    feet: int
    grounded: bool
    breath: int  # ticks of air used so far
    max_breath: int
    placed: int
    max_placed: int
    towers_only: bool  # once it has placed a block it goes only straight up, so that it can take them all back
    has_water: bool  # to break a fall with
    one_way: int  # a cost for a drop that it cannot climb again
    shaft: int  # a cost for digging or building straight down or up
    has_lava_pockets: bool
    shuns_caves: bool
    explore: bool
    ceiling: int  # the cost of a route that is known already
    weight: int  # percent
    depth_weight: int  # percent
    rise: int
    fall: int
    patience: int  # nodes
    max_nodes: int
    border: tuple[int, int, int, int]


@helper
def _push(memory: Workspace, key: int) -> None:
    heap = memory.heap
    at = memory.counts[HEAP]
    memory.counts[HEAP] = at + 1
    while at > 0 and heap[(at - 1) >> 1] > key:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = key


@helper
def _pop(memory: Workspace) -> int:
    heap = memory.heap
    size = memory.counts[HEAP] - 1
    memory.counts[HEAP] = size
    first, last = int(heap[0]), heap[size]
    at = 0
    while 2 * at + 1 < size:
        child = 2 * at + 1
        if child + 1 < size and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= last:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = last
    return first


@helper
def _node_at(terrain: Terrain, memory: Workspace, x: int, y: int, z: int) -> int:
    """The cell's node, which is made if there is none yet."""
    slab = section_at(terrain, x, y, z) * SLABS + (y >> 2 & 3)
    if memory.page_of[slab] < 0:
        start = memory.page_of[slab] = memory.counts[PAGES]
        memory.counts[PAGES] = start + SLAB_CELLS
        for cell in range(start, start + SLAB_CELLS):
            memory.pages[cell] = -1
    slot = memory.page_of[slab] + index_at(x, y & 3, z)
    if memory.pages[slot] < 0:
        node = memory.pages[slot] = memory.counts[NODES]
        memory.counts[NODES] = node + NODE_SIZE
        memory.nodes[node + COST] = costs.IMPOSSIBLE
        memory.nodes[node + HOW] = 0
    return int(memory.pages[slot])


@helper
def _promise(memory: Workspace, query: Query, node: int, depth_weight: int) -> int:
    """The cost so far, and the weighted estimate of the rest."""
    nodes = memory.nodes
    feet = int(nodes[node + FEET])
    over_ground = estimate(query.targets, int(nodes[node + X]), feet, int(nodes[node + Z]), query.rise, query.fall)
    rest = over_ground * memory.counts[WEIGHT] + query.depth_costs[feet >> 4] * depth_weight
    return int(nodes[node + COST] + rest // 100)


@helper
def _enqueue(memory: Workspace, query: Query, node: int) -> None:
    _push(memory, _promise(memory, query, node, query.depth_weight) << _NODE_BITS | node // NODE_SIZE)


@helper
def _hasten(memory: Workspace, query: Query) -> None:
    """Trusts the estimate more. A sea or a mountain makes it so low that the search would spread everywhere."""
    memory.counts[WEIGHT] += _HASTE
    size, memory.counts[HEAP] = memory.counts[HEAP], 0
    for at in range(size):
        node = (memory.heap[at] & ((1 << _NODE_BITS) - 1)) * NODE_SIZE
        if not memory.nodes[node + HOW] & CLOSED:
            _enqueue(memory, query, node)


@helper
def _is_frontier(terrain: Terrain, at: Stance) -> bool:
    x, y, z = at.x, at.y, at.z
    if 0 < x & 15 < 15 and 1 < y & 15 < 13 and 0 < z & 15 < 15:
        return False
    around = flags_at(terrain, x + 1, y, z) | flags_at(terrain, x - 1, y, z) | flags_at(terrain, x, y, z + 1)
    around |= flags_at(terrain, x, y, z - 1) | flags_at(terrain, x, y - 2, z) | flags_at(terrain, x, y + 3, z)
    return bool(around & NOT_LOADED)


@helper
def _stance(terrain: Terrain, memory: Workspace, query: Query, node: int) -> Stance:
    nodes = memory.nodes
    x, z, feet = int(nodes[node + X]), int(nodes[node + Z]), int(nodes[node + FEET])
    grounded = bool(nodes[node + HOW] & moves.GROUNDED)
    head = flags_at(terrain, x, (feet + EYES) >> 4, z)
    effort = (1 if grounded else 5) * (5 if head & WATER else 1)
    may_place = grounded and nodes[node + PLACED] < query.max_placed
    is_sticky = flags_at(terrain, x, (feet - grounded) >> 4, z) & NO_JUMP
    # On mud or a slab, the legs are in the cell above that of the feet.
    legs = flags_at(terrain, x, feet >> 4, z) | flags_at(terrain, x, (feet >> 4) + 1, z)
    may_jump = not is_sticky and not (head | legs) & WEB
    return Stance(x, feet >> 4, z, feet, grounded, effort, may_place, may_jump, query.has_water)


@helper
def _wet_cost(terrain: Terrain, query: Query, at: Stance, row: int, breath: int) -> int:
    """What is added for ending with the head under water. It must have the air for its work there, and a footing."""
    work = query.targets[row + WET_TICKS]
    if not work or not is_submerged(terrain, at.x, at.feet, at.z):
        return 0
    return int(work * costs.TICK + costs.WET) if at.grounded and breath + work <= WORKING_BREATH else costs.IMPOSSIBLE


@helper
def _cave_cost(terrain: Terrain, at: Stance) -> int:
    corners = open_corners(terrain, at.x, at.y, at.z)
    return corners * costs.IN_A_CAVE if corners and is_under_rock(terrain, at.x, at.y, at.z) else 0


@helper
def _monster_cost(monsters: Array, at: Stance) -> int:
    cost, far = 0, MONSTER_RANGE * MONSTER_RANGE
    for row in range(0, len(monsters), 3):
        x, y, z = monsters[row] - at.x, monsters[row + 1] - at.y, monsters[row + 2] - at.z
        cost += costs.NEAR_A_MONSTER * max(0, far - x * x - y * y - z * z) // far
    return int(cost)


@helper
def _times_shunned(cells: Array, x: int, y: int, z: int) -> int:
    times = 0
    for at in range(0, len(cells), 3):
        times += cells[at] == x and cells[at + 1] == y and cells[at + 2] == z
    return times


@helper
def _doubles_back(nodes: Array, node: int, x: int, z: int, how: int) -> bool:
    """The search does not see what its own route digs, and stairs that turn right round dig away their own steps."""
    parent = nodes[node + PARENT]
    if parent < 0 or nodes[parent + X] != x or nodes[parent + Z] != z or (nodes[node + X], nodes[node + Z]) == (x, z):
        return False
    return bool(((nodes[node + HOW] & ~CLOSED) | how) >> moves.BITS_SHIFT)


@helper
def _expand(terrain: Terrain, memory: Workspace, query: Query, node: int, at: Stance) -> None:
    nodes, out = memory.nodes, memory.moves
    out[0] = 1
    in_tower = query.towers_only and nodes[node + PLACED] > 0
    if in_tower:
        moves.add_upward(terrain, at, out)
    else:
        moves.add_all(terrain, at, out)
    so_far = nodes[node + COST] + (costs.BESIDE_HARM if is_beside_harm(terrain, at.x, at.y, at.z) else 0)
    so_far += _monster_cost(query.monsters, at) + (_cave_cost(terrain, at) if query.shuns_caves else 0)
    west, north, east, south = query.border
    for row in range(1, out[0], moves.ROW):
        x, z, feet, cost, how = out[row], out[row + 1], out[row + 2], out[row + 3], out[row + 4]
        gait = how & moves.GAIT
        if not (west <= x < east and north <= z < south):
            continue
        if query.towers_only and (gait == moves.BRIDGE or (in_tower and gait != moves.PILLAR)):
            continue
        if _doubles_back(nodes, node, x, z, how):
            continue
        other = _node_at(terrain, memory, x, feet >> 4, z)
        if nodes[other + HOW] & CLOSED or nodes[other + COST] <= so_far + cost:
            continue
        breath = max(0, nodes[node + BREATH] - 4 * cost // costs.TICK)
        if is_submerged(terrain, x, feet, z):
            # It does not count on sprint-swimming, which a bend breaks off.
            is_level = x != at.x or z != at.z
            breath = nodes[node + BREATH] + (cost * 2 if is_level and cost < costs.SWIM else cost) // costs.TICK + 1
            cost += costs.DIVE
            if breath > query.max_breath:
                continue
        if x == at.x and z == at.z and (gait == moves.PILLAR or gait == moves.DROP):
            cost += query.shaft
            if query.has_lava_pockets and gait == moves.DROP and is_beside_unseen(terrain, x, (at.feet - 1) >> 4, z):
                cost += costs.BLIND_FLOOR
        shunned = _times_shunned(query.shunned, x, feet >> 4, z)
        cost += shunned * costs.SHUNNED
        cost += so_far + (query.one_way if at.feet - feet > moves.JUMP_UP else 0)
        if shunned >= BANNED or nodes[other + COST] <= cost or is_under_lava(terrain, x, feet >> 4, z):
            continue
        nodes[other + X], nodes[other + Z], nodes[other + FEET] = x, z, feet
        nodes[other + COST], nodes[other + PARENT], nodes[other + HOW] = cost, node, how
        nodes[other + BREATH] = breath
        nodes[other + PLACED] = nodes[node + PLACED] + (gait >= moves.PILLAR)
        _enqueue(memory, query, other)


@helper
def _is_full(memory: Workspace, max_nodes: int) -> bool:
    counts = memory.counts
    room = moves.BUFFER_SIZE // moves.ROW
    return bool(
        counts[STOP]
        or counts[NODES] // NODE_SIZE + room > max_nodes
        or counts[HEAP] + room > len(memory.heap)
        or counts[PAGES] + room * SLAB_CELLS > len(memory.pages)
    )


@entry
def search(world: Terrain, given: Workspace, query: Query) -> tuple[int, int, int]:
    """Returns how it ended, the last node of the best route, and which target that is at, or -1."""
    table, cells, kinds, boxes = bare(world.table), bare(world.cells), bare(world.kinds), bare(world.boxes)
    limits = bare(world.zones), world.zones_size, bare(world.kept), world.kept_size
    terrain = Terrain(table, cells, kinds, boxes, world.x_stride, world.z_stride, *limits)
    memory = Workspace(
        bare(given.nodes), bare(given.heap), bare(given.page_of), bare(given.pages), given.counts, bare(given.moves)
    )
    nodes = memory.nodes
    first = _node_at(terrain, memory, query.x, query.feet >> 4, query.z)
    nodes[first + X], nodes[first + Z], nodes[first + FEET] = query.x, query.z, query.feet
    nodes[first + COST], nodes[first + PARENT] = 0, -1
    nodes[first + HOW] = moves.GROUNDED if query.grounded else 0
    nodes[first + BREATH], nodes[first + PLACED] = query.breath, query.placed
    memory.counts[WEIGHT] = query.weight
    _push(memory, first // NODE_SIZE)
    ending, best, target, best_cost = EXHAUSTED, first, -1, query.ceiling
    nearest, patience = costs.IMPOSSIBLE, query.patience
    while memory.counts[HEAP] > 0:
        key = _pop(memory)
        node = (key & ((1 << _NODE_BITS) - 1)) * NODE_SIZE
        if key >> _NODE_BITS >= best_cost:
            break
        if nodes[node + HOW] & CLOSED:
            continue
        nodes[node + HOW] |= CLOSED
        at = _stance(terrain, memory, query, node)
        cost = int(nodes[node + COST])
        for row in range(0, len(query.targets), TARGET_SIZE):
            total = cost + arrival(terrain, query.targets, row, at)
            if total < best_cost:
                total += _wet_cost(terrain, query, at, row, int(nodes[node + BREATH]))
            if total < best_cost and may_rest(terrain, at.x, at.feet, at.z):
                ending, best, target, best_cost = ARRIVED, node, row // TARGET_SIZE, total
        if query.explore and ending != ARRIVED and _is_frontier(terrain, at):
            total = _promise(memory, query, node, 100)
            if total < best_cost and not is_submerged(terrain, at.x, at.feet, at.z):
                ending, best, best_cost = FRONTIER, node, total
        remaining = ((key >> _NODE_BITS) - cost) * 100 // memory.counts[WEIGHT]
        is_nearer = ending == EXHAUSTED and node != first and remaining < nearest
        if is_nearer and nodes[node + BREATH] == 0 and not flags_at(terrain, at.x, at.y, at.z) & WHIRLPOOL:
            best, nearest = node, remaining
        if _is_full(given, query.max_nodes):
            return (GAVE_UP if ending == EXHAUSTED else ending), best, target
        _expand(terrain, memory, query, node, at)
        if memory.counts[NODES] > patience * NODE_SIZE:
            patience += query.patience
            _hasten(memory, query)
            if ending == FRONTIER:
                best_cost = _promise(memory, query, best, 100)
    return ending, best, target
