"""What a block state does to light. The package says what shines; what dims is our own rule."""

from . import shapes, traits
from .sources import Json

OPAQUE = 15
CUBE = ((0.0, 0.0, 0.0, 1.0, 1.0, 1.0),)
# Their outline may fill the cell, and yet they let skylight fall through.
CLEAR = {"barrier", "light", "vine", "glow_lichen", "sunflower", "lilac", "rose_bush", "peony", "tall_grass"}
CLEAR |= {"large_fern", "pitcher_plant"}


def emission(facts: Json) -> int:
    return int(facts.get("lightEmission", 0))


def opacity(name: str, state: dict[str, str], facts: Json) -> int:
    """15 stops light. 1 stops skylight from falling straight through, as water and leaves do."""
    solid = facts["occludes"] and shapes.parse(facts["occlusionShape"]) == CUBE
    if solid or name == "tinted_glass":
        return OPAQUE
    if traits.fluid(name, state)[0] != "NONE":
        return 1
    clear = name in CLEAR or name.endswith(("glass", "copper_grate"))
    return int(not clear and shapes.parse(facts["shape"]) == CUBE)
