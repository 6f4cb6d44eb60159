"""The format of scenario files, which docs/contributing.md describes."""

import re
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from tests.support.flat import Box

PARAMETER = re.compile(r"\$(\w+)")
PLAYER = "Steve"
LISTS_THAT_SPLICE = ("setup", "steps")


def full_id(name):
    return name if ":" in name else f"minecraft:{name}"


Id = Annotated[str, AfterValidator(full_id)]
Cell = tuple[int, int, int]
Point = tuple[float, float, float]
Range = tuple[float, float]


class Part(BaseModel):
    # A mistyped key must not turn into a check that never runs.
    model_config = ConfigDict(extra="forbid", frozen=True)


class Outcome(Part):
    ok: bool | None = True
    reason: str | None = None
    says: str | None = None
    broken: dict[Id, int] | None = None
    placed: dict[Id, int] | None = None
    gained: dict[Id, int] | None = None
    lost: dict[Id, int] | None = None
    result: dict[str, Any] = {}


class Check(Part):
    at: Cell | None = None
    x: Range | None = None
    y: Range | None = None
    z: Range | None = None
    near_owner: float | None = None
    running: bool | None = None
    holds: dict[Id, int] = {}
    wear: dict[Id, int] = {}
    ground: dict[Id, int] | None = None
    stored: dict[str, dict[Id, int]] = {}
    blocks: list[str] = []
    health: Range | None = None
    mobs: dict[Id, list[float]] = {}


class Do(Part):
    do: dict[str, Any]
    expect: Outcome = Outcome()
    during: Check | None = None


class Start(Part):
    start: dict[str, Any]


class Finish(Part):
    finish: Outcome
    within: int | None = None


class Ticks(Part):
    ticks: int = Field(gt=0)


class Until(Part):
    until: Check
    every: int = Field(2, gt=0)


class Verify(Part):
    check: Check


class Run(Part):
    run: str


class Get(Part):
    get: str
    has: list[str] = []
    lacks: list[str] = []


class Scenario(Part):
    version: Literal[1]
    about: str
    room: Box | None = None
    field: Box | None = None
    rules: dict[str, bool | int | float] = {}
    alone: bool = False
    setup: list[str] = []
    agent: Point = (0.5, 64, 0.5)
    owner: Point | None = None
    items: list[str] = []
    steps: list[Do | Start | Finish | Ticks | Until | Verify | Run | Get] = Field(min_length=1)
    changes: list[Box | Cell] = []
    yields: dict[Id, int | tuple[int, int]] = {}
    tick_limit: int = 1200
    harm: float = 0

    @model_validator(mode="after")
    def _has_one_scene(self):
        if (self.room is None) == (self.field is None):
            raise ValueError("give either `room` or `field`")
        return self

    @property
    def scene(self):
        """Every block that the scenario may touch."""
        return self.room.grown(1) if self.room else self.field

    def may_change(self, cell):
        return any(place.holds(*cell) if isinstance(place, Box) else place == cell for place in self.changes)


def load(path):
    """Gives a file's scenarios by name: one for each variant, or just one."""
    document = yaml.safe_load(path.read_text("utf-8"))
    defaults = {"player": PLAYER, **document.pop("parameters", {})}
    variants = document.pop("variants", {"": {}})
    scenarios = {}
    for variant, parameters in variants.items():
        name = f"{path.stem}-{variant}" if variant else path.stem
        try:
            filled = _substitute(document, defaults | parameters)
            spliced = {key: _splice(filled[key]) for key in LISTS_THAT_SPLICE if key in filled}
            scenarios[name] = Scenario.model_validate(filled | spliced)
        except ValueError as error:
            raise ValueError(f"scenario {name}: {error}") from None
    return scenarios


def _substitute(node, parameters):
    def value(match):
        if match[1] not in parameters:
            raise ValueError(f"no parameter `{match[1]}`")
        return _substitute(parameters[match[1]], parameters)

    def text(match):
        found = value(match)
        return " ".join(map(str, found)) if isinstance(found, list) else str(found)

    if isinstance(node, dict):
        return {key: _substitute(child, parameters) for key, child in node.items()}
    if isinstance(node, list):
        return [_substitute(child, parameters) for child in node]
    if isinstance(node, str):
        return value(whole) if (whole := PARAMETER.fullmatch(node)) else PARAMETER.sub(text, node)
    return node


def _splice(entries):
    return [each for entry in entries for each in (entry if isinstance(entry, list) else [entry])]
