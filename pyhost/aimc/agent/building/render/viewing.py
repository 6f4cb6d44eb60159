"""Pictures of a box of the world."""

import numpy as np

from aimc.agent.building.cells import geometry
from aimc.agent.building.cells.drawing import size_of
from aimc.agent.building.inspect.survey import Survey
from aimc.agent.building.render import pictures
from aimc.agent.building.render.sprites import CUBE, Appearance
from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import UP, Pos, Zone, shifted
from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

_BURIED = Appearance(0x3C3A40, CUBE)
_AGENT = Appearance(0xFF00FF, ((0.2, 0, 0.2, 0.8, 1, 0.8),))


def view(catalog: Catalog, box: Zone, found: Survey, agent: Pos | None, corner: str) -> list[str]:
    """Raises Refused if there is nothing to show."""
    looks = [Appearance.of(catalog, state) if state else _BURIED for state in found.states] + [_AGENT]
    kinds = found.codes.reshape(size_of(box)).copy()
    shown = ((found.seen & ~found.air) | (found.codes == HIDDEN_CODE)).reshape(kinds.shape)
    for cell in (agent, shifted(agent, UP)) if agent else ():
        if box.holds(cell):
            place = tuple(np.subtract(cell, box[:3]))
            kinds[place], shown[place] = len(looks) - 1, True
    cubes = shown & np.array([look.boxes == CUBE for look in looks])[kinds]
    shown &= ~cubes | geometry.shell(cubes)
    if not shown.any():
        why = "all that is seen there is air" if found.seen.any() else "none of it is seen; go nearer"
        raise Refused(f"there is nothing to show: {why}", Reason.NOT_SEEN)
    return pictures.draw(geometry.offsets_of(shown) + box[:3], kinds[shown], looks, corner)
