"""Guesses where a moving player is going, so that a follower has a way ahead of it to keep jumping along."""

from collections import deque
from math import dist

from aimc.game.world.geometry import Point, cell_of, shifted
from aimc.game.world.terrain.model import World
from aimc.planning.paths.stance import has_room

MOVING = 0.08
"""Blocks a tick. A swimmer is faster, and a player who sneaks is slower."""
TELEPORTED = 1.5
"""Blocks a tick."""
MEMORY_TICKS = 10
"""It takes a player's speed and heading over this long."""
JUMP_HEIGHT = 2.3
"""Above the ground, for a jump down one step."""
LEAP_TICKS = 25
"""The longest leap, with the time between two looks at a player."""
PACE = 3
"""The agent's ticks a block."""
DELAY_TICKS = 8
"""From a player's move to the agent's answer."""
MAX_LEAD = 12
"""Blocks. A player who stops may be overrun by part of this."""


class Track:
    """A player's last few places."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._footing: tuple[int, Point] | None = None
        """When and where they were last on the ground, or a jump above it."""
        self._places: deque[tuple[int, Point]] = deque()

    def note(self, tick: int, place: Point) -> None:
        ground = _ground_under(self._world, place)
        if place[1] - ground[1] <= JUMP_HEIGHT:
            self._footing = tick, ground
        if self._places and self._places[-1][0] == tick:
            self._places.pop()
        self._places.append((tick, place))
        while len(self._places) > 2 and tick - self._places[1][0] >= MEMORY_TICKS:
            self._places.popleft()

    @property
    def ground(self) -> Point:
        """Where to meet them. One who has just left the ground may be leaping a chasm, and never touch its floor."""
        now, place = self._places[-1]
        if self._footing and now - self._footing[0] <= LEAP_TICKS and self.speed < TELEPORTED:
            return self._footing[1]
        return _ground_under(self._world, place)

    @property
    def speed(self) -> float:
        """Over the ground, in blocks a tick."""
        (since, was), (now, there) = self._places[0], self._places[-1]
        return dist(was[::2], there[::2]) / max(1, now - since)

    @property
    def is_moving(self) -> bool:
        return MOVING < self.speed < TELEPORTED

    def ahead(self, follower: Point) -> Point:
        """Where to head for. It is never beyond a wall or a cliff, as the player would stop or turn there."""
        world, there = self._world, self.ground
        if not self.is_moving:
            return there
        lead = min(MAX_LEAD, self.speed * (dist(follower, there) * PACE + DELAY_TICKS))
        was, now = self._places[0][1], self._places[-1][1]
        run = dist(was[::2], now[::2])
        dx, dz = (now[0] - was[0]) / run, (now[2] - was[2]) / run
        for _ in range(int(lead)):
            level = cell_of((there[0] + dx, there[1], there[2] + dz))
            cells = (shifted(level, (0, up, 0)) for up in (0, 1, -1, -2))
            cell = next((cell for cell in cells if world.is_loaded(cell) and has_room(world, cell)), None)
            if cell is None:
                break
            there = there[0] + dx, cell[1], there[2] + dz
        return there


def _ground_under(world: World, feet: Point) -> Point:
    """A player may be jumping or flying."""
    x, y, z = cell_of(feet)
    for level in range(y, y - 64, -1):
        if not world.has_trait((x, level, z), "air") or has_room(world, (x, level, z)):
            return feet if level == y else (feet[0], level, feet[2])
    return feet
