"""What every shape has, and the shapes that are made of one block."""

from abc import abstractmethod
from collections.abc import Sequence
from math import floor
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field

from aimc.agent.building.cells import geometry
from aimc.agent.building.cells.drawing import (
    MAX_SPAN,
    Drawing,
    Ints,
    Mask,
    box_of,
    require_count,
    require_size,
    size_of,
)
from aimc.agent.building.cells.turning import Transform
from aimc.agent.building.plan.composition import Sources
from aimc.agent.commands.core.forms import ANY_CASE, NUMBER, WHOLE, Flag, Form, squash
from aimc.agent.commands.core.positions import Position
from aimc.game.world.geometry import Pos, Zone
from aimc.support.errors import BadInput

MAX_CURVE = 100_000
MAX_POINTS = 16

_UPRIGHT = {"x": (1, 0, 2), "y": (0, 1, 2), "z": (0, 2, 1)}
_MIRRORS = {"frontback": "x", "leftright": "z", "none": None}


def _within_limit(length: float) -> float:
    if length <= 0:
        raise ValueError("must be more than 0")
    if length > MAX_SPAN:
        raise ValueError(f"is too large: it must be within the limit of {MAX_SPAN:,}")
    return length


def _quarter(degrees: int) -> int:
    if degrees % 90:
        raise ValueError("must be 0, 90, 180 or 270")
    return degrees


def _mirror(value: object) -> object:
    return _MIRRORS.get(squash(value), squash(value)) if isinstance(value, str) else value or None


def _radii(value: object) -> object:
    if not isinstance(value, list) or len(value) != 3:
        raise ValueError("must be three radii, along x, y and z")
    return value


Length = Annotated[float, AfterValidator(_within_limit), NUMBER]
Height = Annotated[int, AfterValidator(_within_limit), WHOLE]
Axis = Annotated[Literal["x", "y", "z"], ANY_CASE]


class Shape(Form):
    synonyms: ClassVar[dict[str, str]] = {"rotation": "rotate", "material": "block", "start": "from", "end": "to"}

    rotate: Annotated[int, AfterValidator(_quarter), WHOLE] = 0
    mirror: Annotated[Literal["x", "z"] | None, BeforeValidator(_mirror)] = None
    pivot: Position | None = None

    @classmethod
    def synonym(cls, key: str) -> str:
        return cls.synonyms.get(key, key)

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    @abstractmethod
    def draw(self, sources: Sources) -> Drawing:
        """Before it is turned."""

    def drawing(self, sources: Sources) -> Drawing:
        """Raises BadInput."""
        return Transform(self.rotate // 90 % 4, self.mirror).drawing(self.draw(sources), self.pivot or self.middle())

    def middle(self) -> Pos | None:
        """What it turns about, unless it keeps the lowest corner of its box."""
        return None


class Uniform(Shape):
    block: str

    @abstractmethod
    def cells(self, sources: Sources) -> Ints: ...

    def draw(self, sources: Sources) -> Drawing:
        block = sources.block(self.block, "block")
        at = self.cells(sources)
        return Drawing(at, np.zeros(len(at), np.int64), [block])


class Solid(Uniform):
    hollow: Flag = False

    def filling(self, mask: Mask, corner: Sequence[int]) -> Ints:
        mask = geometry.hollowed(mask) if self.hollow else mask
        require_count(int(np.count_nonzero(mask)), "")
        cells: Ints = geometry.offsets_of(mask) + corner
        return cells


class Centred(Uniform):
    synonyms: ClassVar[dict[str, str]] = {
        **Shape.synonyms,
        **dict.fromkeys(("centre", "at", "base", "origin", "position"), "center"),
        **dict.fromkeys(("r", "majorradius"), "radius"),
        **dict.fromkeys(("minorradius", "tuberadius"), "tube"),
        "radius": "radii",
    }

    center: Position

    def middle(self) -> Pos | None:
        return self.center


class Round(Solid, Centred):
    def about(self, mask: Mask, axis: str = "y", *, standing: bool = False) -> Ints:
        """`mask` is upright. If it is `standing`, the centre is that of its base."""
        wide, high, deep = mask.shape
        before = np.array((wide // 2, 0 if standing else high // 2, deep // 2))[list(_UPRIGHT[axis])]
        return self.filling(mask.transpose(_UPRIGHT[axis]), (self.center - before).tolist())


def _across(radius: float) -> int:
    return 2 * floor(radius) + 1


class Box(Solid):
    one: Position = Field(alias="from")
    other: Position = Field(alias="to")

    def cells(self, sources: Sources) -> Ints:
        box = Zone.between(self.one, self.other)
        sources.reserve(size_of(box))
        return self.filling(np.ones(size_of(box), np.bool_), box[:3])


class Walls(Box):
    def cells(self, sources: Sources) -> Ints:
        box = Zone.between(self.one, self.other)
        sources.reserve(size_of(box))
        sides = np.ones(size_of(box), np.bool_)
        sides[1:-1, :, 1:-1] = False
        cells: Ints = geometry.offsets_of(sides) + box[:3]
        return cells


class Sphere(Round):
    radius: Length

    def cells(self, sources: Sources) -> Ints:
        sources.reserve([_across(self.radius)] * 3)
        return self.about(geometry.ellipsoid([self.radius] * 3))


class Ellipsoid(Round):
    radii: Annotated[tuple[Length, Length, Length], BeforeValidator(_radii)]

    def cells(self, sources: Sources) -> Ints:
        sources.reserve(list(map(_across, self.radii)))
        return self.about(geometry.ellipsoid(self.radii))


class Cylinder(Round):
    radius: Length
    height: Height
    axis: Axis = "y"

    def cells(self, sources: Sources) -> Ints:
        sources.reserve((_across(self.radius), self.height, _across(self.radius)))
        return self.about(self.upright(), self.axis, standing=True)

    def upright(self) -> Mask:
        return geometry.cylinder(self.radius, self.height)


class Cone(Cylinder):
    def upright(self) -> Mask:
        return geometry.cone(self.radius, self.height)


class Torus(Round):
    radius: Length
    tube: Length
    axis: Axis = "y"

    def cells(self, sources: Sources) -> Ints:
        if not 0.5 <= self.tube < self.radius:
            raise BadInput("tube", f"must be at least 0.5 and less than the radius, {self.radius:g}")
        across = _across(self.radius + self.tube)
        sources.reserve((across, _across(self.tube), across))
        return self.about(geometry.torus(self.radius, self.tube), self.axis)


class Pyramid(Solid):
    synonyms = Centred.synonyms | {"width": "size", "basesize": "size"}

    center: Position | None = None
    size: Height | None = None
    radius: Height | None = None
    one: Position | None = Field(None, alias="from")
    other: Position | None = Field(None, alias="to")
    height: Height | None = None

    def middle(self) -> Pos | None:
        return self.center

    def cells(self, sources: Sources) -> Ints:
        side = self.size or (self.radius and _across(self.radius))
        if self.one and self.other and not (self.center or side):
            box = Zone.between(self.one, self.other)
        elif self.center and side and not (self.one or self.other or (self.size and self.radius)):
            x, y, z = self.center[0] - (side - 1) // 2, self.center[1], self.center[2] - (side - 1) // 2
            box = Zone(x, y, z, x + side - 1, y, z + side - 1)
        else:
            raise BadInput("center", "give `center` with either `size` or `radius`, or else `from` and `to`")
        wide, high, deep = size_of(box)
        if self.height and high not in (1, self.height):
            raise BadInput("height", f"is {self.height}, but `from` and `to` make it {high}")
        high = self.height or (high if high > 1 else (min(wide, deep) + 1) // 2)
        sources.reserve((wide, high, deep))
        return self.filling(geometry.pyramid(wide, high, deep), box[:3])


class Line(Uniform):
    one: Position = Field(alias="from")
    other: Position = Field(alias="to")

    def cells(self, sources: Sources) -> Ints:
        if self.one == self.other:
            raise BadInput("to", "is the same cell as `from`, so the line has no length; for one block use a box")
        require_size(size_of(Zone.between(self.one, self.other)), "", MAX_SPAN**3)
        cells: Ints = geometry.line(np.subtract(self.other, self.one).tolist()) + self.one
        return cells


class Helix(Centred):
    radius: Length
    height: Height
    turns: Length = 1
    axis: Axis = "y"

    def cells(self, sources: Sources) -> Ints:
        length = round(geometry.helix_length(self.radius, self.height, self.turns))
        if length > MAX_CURVE:
            raise BadInput("turns", f"makes it too large: it is {length:,} blocks long, and the limit is {MAX_CURVE:,}")
        sources.spend(length * geometry.CURVE_WORK)
        cells: Ints = geometry.helix(self.radius, self.height, self.turns)[:, _UPRIGHT[self.axis]] + self.center
        return cells


class Bezier(Uniform):
    synonyms = Shape.synonyms | {"controlpoints": "points"}

    points: list[Position]

    def cells(self, sources: Sources) -> Ints:
        if len(self.points) > MAX_POINTS or len(set(self.points)) < 2:
            raise BadInput("points", f"must be from 2 to the limit of {MAX_POINTS} positions, not all the same")
        points = np.array(self.points, np.int64)
        size = size_of(box_of(points))
        require_size(size, "", MAX_SPAN**3)
        sources.spend(max(size) * len(points) * geometry.CURVE_WORK)
        cells: Ints = geometry.bezier(points - points[0]) + points[0]
        return cells
