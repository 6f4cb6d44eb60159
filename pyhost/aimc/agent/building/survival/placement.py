"""How a player gets a wanted state: with which item, against which side, and in how many clicks.

It is a guess from properties and shapes. The server has the last word, as it asks the game what a click would place.
"""

from dataclasses import replace
from functools import lru_cache

from aimc.agent.building.plan.blueprint import Wanted
from aimc.game.link.steps import AnyStep, Place, Toggle
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.content.names import short
from aimc.game.world.geometry import DOWN, UP, Pos

DIRECTIONS: dict[str, Pos] = {
    "down": DOWN, "up": UP, "north": (0, 0, -1), "south": (0, 0, 1), "west": (-1, 0, 0), "east": (1, 0, 0),
}  # fmt: skip
NORMALS = tuple(DIRECTIONS.values())
"""A side is an index in this. `side ^ 1` is the opposite one."""
BELOW, ABOVE = 0, 1
WALLS = (2, 3, 4, 5)
ALL_SIDES = (BELOW, ABOVE, *WALLS)
LOW, HIGH = 1, 2
"""The halves of a wall that may be clicked."""

CHOSEN = frozenset({
    "facing", "axis", "half", "type", "hinge", "face", "hanging", "rotation", "part", "attachment", "layers",
    "vertical_direction", "orientation",
})  # fmt: skip
"""Properties that the click decides. A block that has another of these than was asked for is a wrong block."""
FROM_NEIGHBOURS = frozenset({
    *DIRECTIONS, "shape", "in_wall", "snowy", "distance", "bottom", "thickness", "instrument", "attached", "power",
    "powered", "persistent", "waterlogged",
})  # fmt: skip
_AXES = {"x": (4, 5), "y": (BELOW, ABOVE), "z": (2, 3)}
_CLOCKWISE = {"north": "east", "east": "south", "south": "west", "west": "north"}


def side_of(direction: str) -> int:
    return list(DIRECTIONS).index(direction)


@lru_cache(maxsize=2)
def _items_by_block(catalog: Catalog) -> dict[str, str]:
    items = sorted(catalog.items.values(), key=lambda item: item.id == item.places)
    return {item.places: item.id for item in items if item.places}


def item_for(catalog: Catalog, block: str) -> str | None:
    items = _items_by_block(catalog)
    return items.get(block) or items.get(block.replace("wall_", ""))


class Placement:
    """How to place one wanted state. With a `loose` item, any block and state that the item gives will do."""

    def __init__(self, catalog: Catalog, wanted: Wanted, loose: str | None = None) -> None:
        self.wanted, self.state, self.loose = wanted, wanted.state, loose is not None
        self._catalog = catalog
        properties = self.state.properties
        self._given = {name: properties[name] for name in wanted.given}
        self.item = loose or item_for(catalog, self.state.block)
        self.is_second_half = properties.get("half") == "upper" or properties.get("part") == "head"
        self.second_half: Pos | None = UP if properties.get("half") == "lower" else None
        if properties.get("part") == "foot" and "facing" in properties and not loose:
            self.second_half = DIRECTIONS[properties["facing"]]
        self.partner: int | None = None
        """The side on which the other half of a double chest lies."""
        if self._given.get("type") in ("left", "right") and properties.get("facing") in _CLOCKWISE:
            self.partner = side_of(_CLOCKWISE[properties["facing"]]) ^ (properties["type"] == "right")
        self._chosen = sorted(wanted.given & (CHOSEN if self.state.facts.boxes else CHOSEN | DIRECTIONS.keys()))
        if "single" in catalog.blocks[self.state.block].properties.get("type", ()):
            self._chosen = [name for name in self._chosen if name != "type"]
        self.holders = () if loose else self._holders()
        """If there are any, it needs a permanent block on one of these sides to hold it."""
        self.ways = self._ways()
        """The sides that may be clicked, each with its halves."""
        self.clicks = 2 if self._given.get("type") == "double" else int(self._given.get("layers", 1))

    @property
    def obstacle(self) -> str | None:
        """Why placing does not give this state."""
        if self.item is None:
            return None if self.wanted.is_air else f"no item places {short(self.state.block)}"
        default = self._catalog.state(self._catalog.blocks[self.state.block].default_state).properties
        free = CHOSEN | FROM_NEIGHBOURS | ({"open"} if self._opens else set())
        odd = [f"{name}={value}" for name, value in self._given.items() if name not in free and value != default[name]]
        return f"{short(self.state.block)} cannot be placed with {', '.join(sorted(odd))}" if odd else None

    def clicks_left(self, there: BlockState) -> int | None:
        """How many more of its item the block that is there needs. None if it is a wrong block."""
        if there.block != self.state.block:
            return 0 if self.loose and "replaceable" not in there.facts.traits else None
        differing = {name for name in self._chosen if there.properties[name] != self._given[name]}
        if differing == {"type"} and self.clicks == 2:
            return 1
        if differing == {"layers"} and int(there.properties["layers"]) < self.clicks:
            return self.clicks - int(there.properties["layers"])
        return None if differing else 0

    def needs_flip(self, there: BlockState) -> bool:
        return self._opens and "open" in self._given and there.properties["open"] != self._given["open"]

    def steps(self, at: Pos, there: BlockState | None, *, joins: bool) -> list[AnyStep]:
        """`there` is what an earlier click has placed. It `joins` a chest that is waiting for its other half."""
        steps: list[AnyStep] = []
        for click in range(self.clicks - (self.clicks_left(there) or 0) if there else 0, self.clicks):
            state, match = self.state, self._chosen + ["type"] * (joins or self._given.get("type") == "single")
            if "layers" in self._given:
                state = self._catalog.changed(state, layers=click + 1)
            elif click + 1 < self.clicks:
                match = []
            assert self.item is not None
            step = Place(at, self.item, lasting=True)
            steps.append(step if self.loose else replace(step, want=state.id, match=match))
        if self.needs_flip(there) if there else self._opens and self._given.get("open") == "true":
            flipped = self._catalog.changed(self.state, open=self._given["open"] == "false")
            steps.append(Toggle(at, expect=flipped.id, want=self.state.id))
        return steps

    @property
    def _opens(self) -> bool:
        return "opens" in self.state.facts.traits

    def _behind(self) -> tuple[int, ...]:
        return (side_of(self._given["facing"]) ^ 1,) if "facing" in self._given else WALLS

    def _holders(self) -> tuple[int, ...]:
        properties, given, facts = self.state.properties, self._given, self.state.facts
        if "face" in properties and not facts.boxes:
            faces = {"floor": (BELOW,), "ceiling": (ABOVE,), "wall": self._behind()}
            return faces.get(given.get("face", ""), ALL_SIDES)
        if "hanging" in properties:
            return {"true": (ABOVE,), "false": (BELOW,)}.get(given.get("hanging", ""), (BELOW, ABOVE))
        on_wall = "wall_" in self.state.block and "wall_hanging" not in self.state.block
        if "facing" in properties and (on_wall or "climbable" in facts.traits or "attached" in properties):
            return self._behind()
        if "hinge" in properties or "layers" in properties or "falls" in facts.traits:
            return (BELOW,)
        if "open" in properties or "entangles" in facts.traits or "attached" in properties:
            return ()
        if facts.boxes:
            return (BELOW,) if max(box[4] for box in facts.boxes) <= 1 / 8 else ()
        if "north" in properties and "power" not in properties:
            return tuple(side_of(name) for name in DIRECTIONS if given.get(name) == "true") or ALL_SIDES
        return BELOW, ABOVE

    def _ways(self) -> dict[int, int]:
        given = self._given
        sides = self.holders if self.holders and "falls" not in self.state.facts.traits else ALL_SIDES
        if "axis" in given:
            sides = _AXES.get(given["axis"], sides)
        elif "face" in given and not self.holders:
            sides = {"floor": (BELOW,), "ceiling": (ABOVE,)}.get(given["face"], self._behind())
        elif "open" in self.state.properties and "half" in self.state.properties and not self.holders:
            sides = (BELOW, ABOVE, *self._behind())
        half = given.get("half", given.get("type"))
        barred, halves = {"top": (BELOW, HIGH), "bottom": (ABOVE, LOW)}.get(half or "", (None, LOW | HIGH))
        return {side: halves if side in WALLS else LOW | HIGH for side in sides if side != barred}
