"""The block that each number stood for before 1.13, for reading MCEdit's schematics."""

from collections.abc import Mapping

FROM_NEIGHBOURS = frozenset({"snowy", "distance", "in_wall", "occupied", "power", "powered", "locked", "attached"})
ARMS = frozenset({"north", "east", "south", "west", "up", "down"})
RENAMED = {"stone_slab": "smooth_stone_slab"}
"""Its name of 1.13 now belongs to another block. The host translates names that have gone."""


def build(legacy: Mapping[str, str]) -> dict[str, str]:
    """By `id:data`. Each has only the properties that its number decided."""
    return {number: _as_stored(text) for number, text in legacy.items()}


def _as_stored(text: str) -> str:
    name, _, listed = text.removeprefix("minecraft:").removesuffix("]").partition("[")
    properties = dict(pair.split("=") for pair in listed.split(",") if pair)
    unknown = set(FROM_NEIGHBOURS)
    if name != "vine" and "mushroom" not in name:
        unknown |= ARMS
    if name.endswith("_stairs"):
        unknown.add("shape")
    if name.endswith("_door"):
        unknown |= {"hinge"} if properties["half"] == "lower" else {"facing", "open"}
    kept = ",".join(f"{key}={value}" for key, value in sorted(properties.items()) if key not in unknown)
    return f"{RENAMED.get(name, name)}[{kept}]"
