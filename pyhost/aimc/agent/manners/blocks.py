"""May it break this block, or build here? Not if that is someone's work."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

from aimc.game.mirror import Game
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.geometry import Pos, Zone, shifted
from aimc.game.world.terrain import structures
from aimc.game.world.terrain.model import World
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

NEIGHBOURHOOD = tuple(product(range(-2, 3), range(-1, 7), range(-2, 3)))
"""It reaches further up, so that no pit is dug beside a wall."""


def is_in_use(world: World, pos: Pos) -> bool:
    """Whether a wild block is near enough to someone's work to be their wall, their floor or their garden."""
    origins, own = origins_of(world.catalog), world.block(pos)
    if own is None or own.block in origins.ores:
        return False
    near = (world.block(shifted(pos, offset)) for offset in NEIGHBOURHOOD)
    return any(block and block.block != own.block and origins.is_handiwork(block) for block in near)


class Blocks:
    """One task's judgements."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._spared: Sequence[Zone] = ()
        self._refused: list[Zone] = []
        self._trees: dict[Pos, set[Pos]] = {}

    def off_limits(self) -> tuple[Zone, ...]:
        """Where it neither digs nor builds of its own accord. Routes are planned round these."""
        protected = self._game.places.zones(self._game.require_agent().dimension)
        return (*protected.values(), *self._refused, *self._spared)

    @contextmanager
    def sparing(self, zones: Sequence[Zone]) -> Iterator[None]:
        before, self._spared = self._spared, (*self._spared, *zones)
        try:
            yield
        finally:
            self._spared = before

    def note_refused(self, pos: Pos) -> None:
        """A step was refused there, so no later plan tries it again."""
        self._refused.append(Zone.between(pos, pos))

    def tree_at(self, log: Pos) -> set[Pos] | None:
        """The logs of the wild tree that it is part of. That is judged once, as half a tree looks like no tree."""
        if log not in self._trees:
            world = self._game.world
            trees = structures.trees(world, structures.cluster(world, log))
            self._trees |= {each: tree for tree in trees for each in tree}
        return self._trees.get(log)

    def why_not_build(self, pos: Pos) -> Refused | None:
        is_protected = any(zone.holds(pos) for zone in self.off_limits())
        return Refused("it is protected", Reason.PROTECTED) if is_protected else None

    def why_not_break(self, pos: Pos) -> Refused | None:
        if protected := self.why_not_build(pos):
            return protected
        world = self._game.world
        origins, block = origins_of(world.catalog), world.block(pos)
        if block is None:
            return None
        if block.block in origins.logs:
            is_built = self.tree_at(pos) is None
        else:
            is_built = origins.is_crafted(block) and bool(structures.building_part(world, pos))
        return Refused("it is part of a building", Reason.BUILT) if is_built else None
