"""What one journey has learnt to keep out of: cells that failed it, and what it guesses that the rock hides."""

from dataclasses import replace
from itertools import product

from aimc.agent.body.body import Body
from aimc.agent.skills.travel import leaks
from aimc.agent.skills.travel.patience import Patience
from aimc.agent.skills.travel.permissions import TravelPermissions
from aimc.game.link.steps import AnyStep, Dig, Move, Place
from aimc.game.world.geometry import NETHER, UP, Pos, Zone, cell_of, shifted, spelled
from aimc.planning.paths.kernel.search import BANNED
from aimc.planning.paths.route import Abilities, Gait, Node
from aimc.planning.paths.stance import is_precarious
from aimc.planning.paths.switches import iron_doors, switch_for
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_DETOURS = 4
"""How often it plans again to go round floors that may fall."""
WALL = 4


class Avoidance:
    def __init__(self, body: Body, permissions: TravelPermissions) -> None:
        self._body, self._permissions = body, permissions
        self.shunned: tuple[Pos, ...] = ()
        """A cell costs more for each time that it is listed."""
        self.guesses: tuple[Zone, ...] = ()
        """Where it guesses that the rock hides a fluid, or a wall that it may not dig."""
        self._detours = 0

    def applied_to(self, abilities: Abilities) -> Abilities:
        return replace(abilities, shunned=self.shunned, off_limits=(*abilities.off_limits, *self.guesses))

    def ban_locked_doors(self, nodes: list[Node]) -> bool:
        """An errand also keeps out of a door that it could not open from the other side."""
        world, locked = self._body.world, []
        for index in iron_doors(world, nodes):
            has_way_back = not self._permissions.comes_back or switch_for(world, nodes[::-1], len(nodes) - 1 - index)
            if not (has_way_back and switch_for(world, nodes, index)):
                locked.append(nodes[index].cell)
        if nodes[0].cell in locked:
            raise Refused(f"it is shut in by the iron door at {spelled(nodes[0].cell)}", Reason.NO_PATH)
        self.shunned += tuple(locked) * BANNED
        return bool(locked)

    def shun_precarious(self, piece: list[Node]) -> bool:
        """Digging near such a floor brings it down. Where there is no other way, it takes the risk."""
        if self._permissions.digs != "terrain" or self._detours == MAX_DETOURS:
            return False
        world = self._body.world
        cells = {node.cell for node in piece[1:] if node.grounded and is_precarious(world, node.cell)}
        if not cells - set(self.shunned):
            return False
        around = {shifted(cell, (dx, dy, dz)) for cell in cells for dx, dy, dz in product(range(-2, 3), repeat=3)}
        floors = [cell for cell in around if cell not in self.shunned and is_precarious(world, cell)]
        self.shunned += tuple(sorted(floors)) * 3
        self._detours += 1
        return True

    def learn_from_step(self, step: AnyStep, reason: str, patience: Patience) -> None:
        if isinstance(step, Dig) and (digger := self._permissions.digger(self._body)):
            block = self._body.world.block(step.at)
            if block and block.facts.boxes and digger(block) is None:
                patience.note_barrier(step.at, block)
                self.guesses += (_likely_wall(cell_of(self._body.position), step.at),)
        elif isinstance(step, Place) and reason == Reason.NO_EFFECT:
            # Most likely an animal is in the cell, so it would rather build elsewhere.
            self.shunned += (shifted(step.at, UP),)

    def learn_from_setback(self, reason: str, step: AnyStep | None, cell: Pos, ahead: list[Node]) -> None:
        """`cell` is where it was, and `ahead` the rest of its route."""
        world = self._body.world
        is_leak = reason in (Reason.LAVA, Reason.HAZARD) and world.dimension == NETHER
        if is_leak and (stream := leaks.lava_near(world, cell)):
            self.guesses += (stream,)
        if reason == Reason.NO_SUPPORT and (pool := leaks.likely_pool(world, cell)):
            self.guesses += (pool,)
        if reason in (Reason.STUCK, Reason.OFF_PATH):
            self.shunned += tuple(node.cell for node in ahead[:1])
        if reason == Reason.HAZARD and isinstance(step, Move):
            # The server looks two cells ahead, and by the body's whole box, so the same route would fail again.
            self.shunned += tuple(node.cell for node in ahead[:2]) * 4
        if reason == Reason.BLOCKED and isinstance(step, Move):
            # The server takes no drop whose landing is out of sight by now, however well the host remembers it.
            self.shunned += tuple(node.cell for node in ahead[:1] if node.gait == Gait.DROP) * BANNED
        if reason == Reason.NO_AIR:
            self.shunned += (cell, shifted(cell, UP)) * 4


def _likely_wall(feet: Pos, barrier: Pos) -> Zone:
    """It is taken to be a floor, a roof or a wall that faces the agent, and to go on behind the rock."""
    is_level = barrier[::2] == feet[::2] or barrier[1] < feet[1]
    axis = 1 if is_level else max((0, 2), key=lambda axis: abs(barrier[axis] - feet[axis]))
    x, y, z = (0 if each == axis else WALL for each in range(3))
    return Zone.between(shifted(barrier, (-x, -y, -z)), shifted(barrier, (x, y, z)))
