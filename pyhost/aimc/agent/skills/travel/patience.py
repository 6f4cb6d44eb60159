"""Decides when a journey has tried for long enough. Getting nearer to the goal resets its counts."""

from collections import Counter
from math import inf

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.names import short
from aimc.game.world.geometry import Pos, spelled
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

TRIES_FROM_ONE_CELL = 3
MAX_SETBACKS = 40
MAX_BARRIERS = 5
"""After this many hidden blocks turn out to be ones that it may not dig, it takes them for a wall."""
DETOUR_TICKS = 2400
"""How long it explores without getting nearer before it gives up."""


class Patience:
    """Each method raises Refused once it has run out."""

    def __init__(self) -> None:
        self._setbacks: Counter[tuple[Pos, int]] = Counter()
        self._barriers = 0
        self._nearest = inf
        self._nearest_goal: Goal | None = None
        self._nearest_tick = 0

    def note_distance(self, goal: Goal, distance: float, tick: int) -> None:
        if distance < self._nearest - 1 or goal != self._nearest_goal:
            self._nearest, self._nearest_goal, self._nearest_tick = distance, goal, tick
            self._setbacks.clear()
            self._barriers = 0
        elif tick - self._nearest_tick > DETOUR_TICKS:
            message = f"no path to {spelled(goal.cell)}: it looked for one, and came within {self._nearest:.0f} blocks"
            raise Refused(message, Reason.NO_PATH)

    def note_barrier(self, cell: Pos, block: BlockState) -> None:
        self._barriers += 1
        if self._barriers >= MAX_BARRIERS:
            wall = f"{short(block.block)} at {spelled(cell)}"
            raise Refused(f"no path: it keeps meeting blocks that it may not dig, such as {wall}", Reason.NO_PATH)

    def note_setback(self, cell: Pos, broken: int, failure: Refused) -> None:
        """`broken` counts the task's blocks, since breaking one is progress even from the same cell."""
        self._setbacks[cell, broken] += 1
        if self._setbacks[cell, broken] >= TRIES_FROM_ONE_CELL or self._setbacks.total() >= MAX_SETBACKS:
            raise Refused(f"stuck at {spelled(cell)}: {failure.message}", Reason.STUCK)
