"""May it take this water? Not if a field depends on it, and it would not come back."""

from itertools import product

from aimc.game.world.content.catalog import BlockState
from aimc.game.world.geometry import SIDES, Pos, shifted
from aimc.game.world.terrain.model import World
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

WATER = "minecraft:water"
WATERED = tuple(product(range(-4, 5), (0, -1), range(-4, 5)))
"""Where farmland is kept wet, from the water."""


def is_source(block: BlockState | None, fluid: str = WATER) -> bool:
    return block is not None and block.block == fluid and block.properties.get("level") == "0"


def refills(world: World, pos: Pos) -> bool:
    return sum(is_source(world.block(shifted(pos, side))) for side in SIDES) >= 2


def why_not_drain(world: World, pos: Pos) -> Refused | None:
    if not is_source(world.block(pos)) or refills(world, pos):
        return None
    around = (world.block(shifted(pos, offset)) for offset in WATERED)
    is_needed = any(block and "moisture" in block.properties for block in around)
    return Refused("it waters a field", Reason.PROTECTED) if is_needed else None
