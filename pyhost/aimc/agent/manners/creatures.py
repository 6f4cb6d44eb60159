"""May it hurt this creature? Only a monster or an animal that nobody keeps."""

from collections.abc import Sequence

from aimc.game.link.status import Entity
from aimc.game.mirror import Game
from aimc.game.world.geometry import Pos, Zone, cell_of
from aimc.game.world.terrain.pens import footing, pen_around
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

KEPT = {"named": "named", "tamed": "tame", "leashed": "on a lead", "ridden": "ridden or riding", "baby": "young"}


class Creatures:
    """One task's judgements. What was once a pen stays one, even if someone leaves its fence down."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pens: set[Pos] = set()
        self._penned: set[str] = set()

    def why_not_hurt(self, creature: Entity, zones: Sequence[Zone]) -> Refused | None:
        why = self._why_kept(creature, zones)
        return Refused(why, Reason.PROTECTED) if why else None

    def _why_kept(self, creature: Entity, zones: Sequence[Zone]) -> str | None:
        if creature.hostile:
            is_golem = creature.type.endswith("_golem")
            return "a golem" if is_golem else KEPT["named"] if creature.name else None
        if creature.keeping != "free":
            return KEPT.get(creature.keeping or "", "not livestock")
        if any(zone.holds(cell_of(creature.position)) for zone in zones):
            return "in a protected zone"
        return "in a pen or a building" if self._is_penned(creature) else None

    def _is_penned(self, animal: Entity) -> bool:
        """One that slips out while the task runs is still its keeper's."""
        if animal.id not in self._penned and footing(animal.position) not in self._pens:
            pen = pen_around(self._game.world, animal.position)
            if not pen:
                return False
            self._pens |= pen
        self._penned.add(animal.id)
        return True
