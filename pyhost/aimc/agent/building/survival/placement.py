"""How a player gets a wanted state: with which item, against which side, in how many clicks, and with what touches."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from aimc.agent.building.plan.blueprint import Wanted
from aimc.agent.building.plan.fitting import CLOCKWISE
from aimc.agent.building.survival.supports import COUNTS, DIRECTIONS, faces_of, holders_of, side_of, ways_of
from aimc.agent.building.survival.touches import BUCKETS, Finish, Touch, set_by_touch, touches
from aimc.game.link.steps import AnyStep, Place, Toggle
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.content.names import short
from aimc.game.world.geometry import UP, Pos

CHOSEN = frozenset({
    "facing", "axis", "half", "type", "hinge", "face", "hanging", "rotation", "part", "attachment",
    "vertical_direction", "orientation", *COUNTS,
})  # fmt: skip
"""Properties that the click decides. A block that has another of these than was asked for is a wrong block."""
FROM_NEIGHBOURS = frozenset({
    *DIRECTIONS, "shape", "in_wall", "snowy", "distance", "bottom", "thickness", "instrument", "attached", "power",
    "powered", "persistent", "waterlogged", "moisture", "signal_fire",
})  # fmt: skip
_STRAIGHT_RAILS = ("north_south", "east_west")
_PLACED_AS = {"minecraft:bamboo_sapling": "minecraft:bamboo"}


@lru_cache(maxsize=2)
def _items_by_block(catalog: Catalog) -> dict[str, str]:
    items = sorted(catalog.items.values(), key=lambda item: item.id == item.places)
    return {item.places: item.id for item in items if item.places}


def item_for(catalog: Catalog, block: str) -> str | None:
    items = _items_by_block(catalog)
    return items.get(_PLACED_AS.get(block, block)) or items.get(block.replace("wall_", ""))


class Placement:
    """How to place one wanted state. With a `loose` item, any block and state that the item gives will do.

    A block that only creative mode has as an item, such as farmland, is placed as it is if that is `carried`.
    """

    def __init__(
        self, catalog: Catalog, wanted: Wanted, loose: str | None = None, carried: Collection[str] = ()
    ) -> None:
        self.wanted, self.state, self.loose = wanted, wanted.state, loose is not None
        self._catalog = catalog
        block, properties = self.state.block, self.state.properties
        self._given = given = {name: properties[name] for name in wanted.given}
        self._finish = (
            finish if (finish := Finish(catalog, block)).item and not loose and block not in carried else None
        )
        self.pours = block in BUCKETS and properties["level"] == "0"
        self.item = loose or (BUCKETS[block] if self.pours else item_for(catalog, self._base.block))
        self.is_second_half = properties.get("half") == "upper" or properties.get("part") == "head"
        self.second_half: Pos | None = UP if properties.get("half") == "lower" and "age" not in properties else None
        if properties.get("part") == "foot" and "facing" in properties and not loose:
            self.second_half = DIRECTIONS[properties["facing"]]
        self.partner: int | None = None
        """The side on which the other half of a double chest lies."""
        if given.get("type") in ("left", "right") and properties.get("facing") in CLOCKWISE:
            self.partner = side_of(CLOCKWISE[properties["facing"]]) ^ (properties["type"] == "right")
        self._faces = faces_of(self.state, given)
        chosen = CHOSEN | (DIRECTIONS.keys() if self._faces else set()) | ({"level"} if block in BUCKETS else set())
        chosen |= {"attached"} if "rotation" in properties else set()
        chosen -= {"type"} if "single" in catalog.blocks[block].properties.get("type", ()) else set()
        self._chosen = sorted(wanted.given & chosen)
        self._touched = (
            {} if self.is_second_half else {n: given[n] for n in set_by_touch(catalog, self.state) & wanted.given}
        )
        self.holders = () if loose else holders_of(self.state, given)
        self.ways = ways_of(self.state, given, self.holders)
        self._count = next((name for name in COUNTS if name in given), None)
        self.clicks = 2 if given.get("type") == "double" else int(given[self._count]) if self._count else 1
        self.clicks = len(self._faces) or self.clicks

    @property
    def obstacle(self) -> str | None:
        """Why no clicks give this state."""
        name = short(self.state.block)
        if self.item is None:
            flows = f"flowing {name} comes only from a source"
            return None if self.wanted.is_air else flows if self.state.block in BUCKETS else f"no item places {name}"
        default = self._default(self.state.block).properties
        free = CHOSEN | FROM_NEIGHBOURS | self._touched.keys() | ({"open"} if self._opens else set())
        odd = [f"{key}={value}" for key, value in self._given.items() if key not in free and value != default[key]]
        return f"{name} cannot be placed with {', '.join(sorted(odd))}" if odd else None

    @property
    def finisher(self) -> str | None:
        """The item or tool that turns what is placed into the wanted block."""
        return self._finish.item if self._finish else None

    def clicks_left(self, there: BlockState) -> int | None:
        """How many more of its item the block that is there needs. None if it is a wrong block."""
        if there.block != self.state.block:
            is_base = self._finish is not None and there.block in self._finish.bases
            return 0 if is_base or (self.loose and "replaceable" not in there.facts.traits) else None
        differing = {name for name in self._chosen if there.properties[name] != self._given[name]}
        if differing == {"type"} and self.clicks == 2:
            return 1
        if self._count and differing == {self._count} and int(there.properties[self._count]) < self.clicks:
            return self.clicks - int(there.properties[self._count])
        if self._faces and differing <= set(self._faces):
            return len(differing)
        return None if differing else 0

    def needs_flip(self, there: BlockState) -> bool:
        return self._opens and "open" in self._given and there.properties.get("open") != self._given["open"]

    def touches(self, there: BlockState | None) -> list[Touch]:
        """What is still to do once all of its items are in. `there` is None for a block that is yet to be placed."""
        block = self.state.block
        if there and there.block == block:
            return list(touches(self._catalog, block, there.properties, self._touched))
        fresh = self._default(block).properties | {"waterlogged": "false"}
        fresh |= {"level": "3"} if self._finish else {}
        first = [Touch(self._finish.item)] if self._finish else []
        return [*first, *touches(self._catalog, block, fresh, self._touched)]

    def takes(self, there: BlockState | None) -> Counter[str]:
        """The items and tools that are still needed. `there` is None, or on the way to the wanted state."""
        if self.item is None or self.is_second_half:
            return Counter()
        items = Counter(touch.item for touch in self.touches(there) if touch.item)
        return items + Counter({self.item: (self.clicks_left(there) or 0) if there else self.clicks})

    def steps(self, at: Pos, there: BlockState | None, *, joins: bool) -> list[AnyStep]:
        """`there` is what an earlier click has placed. It `joins` a chest that is waiting for its other half."""
        assert self.item is not None
        step, steps = Place(at, self.item, lasting=True), list[AnyStep]()
        for click in range(self.clicks - (self.clicks_left(there) or 0) if there else 0, self.clicks):
            state, match = self._after(click, there, joins=joins)
            steps.append(step if self.loose else replace(step, want=state.id, match=match))
        if self.needs_flip(there) if there else self._opens and self._given.get("open") == "true":
            flipped = self._catalog.changed(self.state, open=self._given["open"] == "false")
            steps.append(Toggle(at, expect=flipped.id, want=self.state.id))
        return steps

    def _after(self, click: int, there: BlockState | None, *, joins: bool) -> tuple[BlockState, list[str]]:
        """What that click is to give, and the properties that must come out so."""
        if self._finish:
            return self._base, []
        match = self._chosen + ["type"] * (joins or self._given.get("type") == "single")
        # A rail is laid along the way that one faces, and then bends to join its neighbours.
        match += ["shape"] * (self._given.get("shape") in _STRAIGHT_RAILS)
        if self._count:
            return self._catalog.changed(self.state, **{self._count: click + 1}), match
        if self._faces:
            in_turn = sorted(self._faces, key=lambda face: not (there and there.properties[face] == "true"))
            sides = {name: name in in_turn[: click + 1] for name in DIRECTIONS if name in self.state.properties}
            return self._catalog.changed(self.state, **sides), list(sides)
        return self.state, match if click + 1 == self.clicks else []

    @property
    def _base(self) -> BlockState:
        return self._default(self._finish.base) if self._finish else self.state

    def _default(self, block: str) -> BlockState:
        return self._catalog.state(self._catalog.blocks[block].default_state)

    @property
    def _opens(self) -> bool:
        return "opens" in self.state.facts.traits
