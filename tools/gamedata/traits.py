"""Our rules for how a block state behaves. The names are those of the core's `Trait` and `Fluid`."""

from .sources import Json, Tags

ALWAYS_HURT = {"fire", "soul_fire", "cactus", "magma_block", "powder_snow", "wither_rose", "lava", "lava_cauldron"}
ENTANGLE = {"cobweb", "sweet_berry_bush", "powder_snow"}
DELICATE = {"big_dripleaf", "turtle_egg", "tripwire", "sculk_sensor", "calibrated_sculk_sensor", "sculk_shrieker"}
TRANSPORT = {"nether_portal", "end_portal", "end_gateway", "bubble_column"}
# These fall too, though the game does not class them as falling blocks.
BRUSHABLE = {"suspicious_sand", "suspicious_gravel"}
ALWAYS_FLOODED = {"kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column"}
FULL_FLUID = 8


def traits(name: str, state: dict[str, str], facts: Json, tags: Tags) -> list[str]:
    has_hinge = any(name in tags[tag] for tag in ("doors", "trapdoors", "fence_gates"))
    verdicts = {
        "AIR": facts.get("air"),
        "REPLACEABLE": facts.get("replaceable") and state.get("layers", "1") == "1",
        "NEEDS_TOOL": facts["requiresTool"],
        "CLIMBABLE": name in tags["climbable"],
        "PLATFORM": name == "scaffolding",
        "FALLS": facts.get("gravity") or name in BRUSHABLE,
        "OPENS": has_hinge and not name.startswith("iron_"),
        "HURTS": _hurts(name, state, tags),
        "ENTANGLES": name in ENTANGLE,
        "DELICATE": name in DELICATE or name in tags["pressure_plates"],
        "TRANSPORTS": name in TRANSPORT,
        "SHIFTS": max_shift(facts) > 0,
        "HOLDS_DATA": "blockEntity" in facts,
    }
    return [trait for trait, applies in verdicts.items() if applies]


def max_shift(facts: Json) -> float:
    """How far the collision shape can move. Flowers shift too, but have nothing to collide with."""
    return float(facts.get("maxHorizontalOffset", 0)) if facts["collisionShape"] != "[]" else 0.0


def fluid(name: str, state: dict[str, str]) -> tuple[str, int]:
    if name in ("water", "lava"):
        spread = int(state["level"])
        return name.upper(), FULL_FLUID - spread if spread < FULL_FLUID else FULL_FLUID
    if name in ALWAYS_FLOODED or state.get("waterlogged") == "true":
        return "WATER", FULL_FLUID
    return "NONE", 0


def _hurts(name: str, state: dict[str, str], tags: Tags) -> bool:
    if name in tags["campfires"]:
        return state["lit"] == "true"
    if name == "sweet_berry_bush":
        return state["age"] != "0"
    if name == "pointed_dripstone":
        return state["vertical_direction"] == "up" and state["thickness"] == "tip"
    return name in ALWAYS_HURT
