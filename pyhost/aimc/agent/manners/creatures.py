"""May it hurt this creature? Only a monster, or an animal that nobody keeps."""

from collections.abc import Sequence

from aimc.game.link.status import Entity
from aimc.game.world.geometry import Zone, cell_of
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.pens import is_penned
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

KEPT = {"named": "named", "tamed": "tame", "leashed": "on a lead", "ridden": "ridden or riding", "baby": "young"}


def why_not_hurt(world: World, creature: Entity, zones: Sequence[Zone]) -> Refused | None:
    why = None if creature.hostile else _why_kept(world, creature, zones)
    return Refused(why, Reason.PROTECTED) if why else None


def _why_kept(world: World, animal: Entity, zones: Sequence[Zone]) -> str | None:
    if animal.keeping != "free":
        return KEPT.get(animal.keeping or "", "not livestock")
    if any(zone.holds(cell_of(animal.position)) for zone in zones):
        return "in a protected zone"
    return "in a pen or a building" if is_penned(world, animal.position) else None
