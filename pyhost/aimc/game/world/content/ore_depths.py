"""Where ores are commonest. No registry says so, so a modded ore gets a guess."""

from collections.abc import Collection

from aimc.game.world.content.names import mineral

USUAL_DEPTHS = {
    "diamond": -54, "redstone": -54, "gold": -16, "lapis": 0, "iron": 16, "copper": 48, "coal": 96, "emerald": 224,
}  # fmt: skip
"""Diamonds are a little commoner still at -58, but every cave under -54 is full of lava."""
OTHER_ORES = 16
OTHER_DEEP_ORES = -32
DEEPSLATE_TOP = 0


def usual_depth(ores: Collection[str]) -> int:
    """For several kinds, as in `gather ore`, a depth that has most of them."""
    depths = {USUAL_DEPTHS.get(mineral(ore)) for ore in ores}
    in_deepslate = all("deepslate" in ore for ore in ores)
    if len(depths) == 1 and (depth := depths.pop()) is not None:
        return min(depth, DEEPSLATE_TOP) if in_deepslate else depth
    return OTHER_DEEP_ORES if in_deepslate else OTHER_ORES
