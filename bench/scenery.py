"""Sets buildings into the saved terrains, and knows which cells they take. It shares no judgement with the agent."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aimc.agent.building.files import schematics
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import Pos
from aimc.support.errors import BadInput

Mask = NDArray[np.bool_]
Model = NDArray[np.str_]
"""A block state for each x, y and z. An empty one leaves the cell alone."""

NATURAL = ("stone", "dirt", "sandstone", "terracotta", "snow_block", "oak_log")
SKIPPED = "air|cave_air|void_air|grass_block"
GROUND = "grass_block|dirt|coarse_dirt|podzol|sand|red_sand|stone|gravel|snow_block|.*terracotta"
MADE = (
    r".*_(planks|stairs|slab|fence|gate|door|trapdoor|bed|pane|wall|wool|plate|table|sign|banner|bricks)|stripped_.*"
    r"|(?!moss).*_carpet|cobblestone|glass|dirt_path|farmland|wheat|carrots|potatoes|beetroots|hay_block|bell|chest"
    r"|barrel|composter|loom|.*furnace|smoker|grindstone|stonecutter|lectern|bookshelf|.*torch|lantern|ladder|potted_.*"
)
"""What villages are made of, besides logs."""
LOWEST_VILLAGE = 60
LARGEST = 40
BORDER = 40
"""Sites keep this far from the edge of the terrain."""


class Site(NamedTuple):
    """Of a pasted building, from its lowest corner."""

    kind: str
    corner: Pos
    size: Pos


@dataclass
class Scenery:
    """Positions count from `origin`. `built` marks the blocks of buildings."""

    blocks: NDArray[np.uint16]
    palette: list[str]
    origin: Pos
    built: Mask
    sites: list[Site] = field(default_factory=list)

    @classmethod
    def load(cls, file: Path) -> "Scenery":
        with np.load(file) as saved:
            blocks, (x, y, z) = saved["blocks"], saved["origin"].tolist()
            scenery = cls(blocks, saved["palette"].tolist(), (x, y, z), np.zeros(blocks.shape, np.bool_))
        if scenery.where("bell").any():
            made = scenery.where(MADE)
            made[:, : LOWEST_VILLAGE - y] = False
            # A tree may lean on a house, but a house's logs have no leaves over them.
            leafy = np.logical_or.accumulate(scenery.where(".*_leaves")[:, ::-1], axis=1)[:, ::-1]
            scenery.built = made | (scenery.where(".*_log|.*terracotta|mossy_cobblestone") & grown(made, 1) & ~leafy)
        return scenery

    def save(self, file: Path) -> None:
        origin = np.array(self.origin, np.int32)
        np.savez(file, blocks=self.blocks, palette=np.array(self.palette), origin=origin)

    def where(self, names: str) -> Mask:
        """The cells whose block's name matches."""
        return np.array([bool(re.fullmatch(names, name_of(text))) for text in self.palette])[self.blocks]

    def heights(self) -> NDArray[np.int64]:
        """For each column, the level just above the ground, or 0 if that is under water."""
        firm = self.where(f"{GROUND}|water|lava|ice|powder_snow|dirt_path") | self.built
        top = firm.shape[1] - firm[:, ::-1].argmax(axis=1)
        is_dry = np.take_along_axis(self.where(f"{GROUND}|dirt_path"), top[:, None] - 1, axis=1)[:, 0]
        return np.where(is_dry, top, 0)

    def plan(self) -> Mask:
        """The columns that have something built in them."""
        return np.asarray(self.built.any(axis=1))

    def code(self, state: str) -> int:
        if state not in self.palette:
            self.palette.append(state)
        return self.palette.index(state)

    def settle(self, models: list[tuple[str, Model]], rng: random.Random, reach: int = 1000) -> None:
        """Pastes each on fairly level ground, within `reach` of the village or else of the first."""
        heights, taken = self.heights(), self.plan()
        centre = np.argwhere(taken).mean(axis=0) if taken.any() else None
        for kind, model in models:
            wide, high, deep = model.shape
            for attempt in range(30_000):
                x, z = (rng.randrange(BORDER, size - BORDER - LARGEST // 2) for size in heights.shape)
                ground, slack = heights[x - 2 : x + wide + 2, z - 2 : z + deep + 2], attempt // 2000
                is_near = centre is None or np.abs(centre - (x, z)).max() <= reach + 8 * slack
                is_free = not taken[x - 6 : x + wide + 6, z - 6 : z + deep + 6].any()
                if is_near and is_free and ground.min() > 0 and np.ptp(ground) <= 2 + slack:
                    y = int(np.median(ground))
                    self._paste(model, (x, y, z), ground)
                    self.sites.append(Site(kind, (x, y - 1, z), (wide, high, deep)))
                    taken[x : x + wide, z : z + deep] = True
                    centre = np.array([x, z]) if centre is None else centre
                    break

    def _paste(self, model: Model, corner: Pos, ground: NDArray[np.int64]) -> None:
        """The plot is levelled, two blocks wider than the building, and the lowest layer is sunk into it."""
        (x, y, z), (wide, high, deep) = corner, model.shape
        plot = self.blocks[x - 2 : x + wide + 2, :, z - 2 : z + deep + 2]
        soil = np.take_along_axis(plot, ground[:, None] - 1, axis=1)
        plot[:, y : y + high + 24] = 0
        plot[:, ground.min() - 1 : y] = soil
        box = np.s_[x : x + wide, y - 1 : y - 1 + high, z : z + deep]
        for state in np.unique(model[model != ""]).tolist():
            self.blocks[box][model == state] = self.code(state)
        self.built[box] = model != ""


def name_of(state: str) -> str:
    return state.partition("[")[0].removeprefix("minecraft:")


def grown(mask: Mask, by: int, axes: tuple[int, ...] = (0, 1, 2)) -> Mask:
    mask = mask.copy()
    for axis in axes:
        along = np.moveaxis(mask, axis, 0)
        for _ in range(by):
            along[1:] |= along[:-1].copy()
            along[:-1] |= along[1:].copy()
    return mask


def under(built: Mask) -> Mask:
    """The cell under each column's lowest block."""
    lowest = built & (np.cumsum(built, axis=1, dtype=np.uint8) == 1)
    below: Mask = np.roll(lowest, -1, axis=1)
    return below


def state_of(text: str, catalog: Catalog) -> BlockState:
    listed = text.rstrip("]").partition("[")[2]
    block = catalog.blocks[f"minecraft:{name_of(text)}"]
    given = dict(pair.split("=") for pair in listed.split(",") if pair)
    known = {name: value for name, value in given.items() if value in block.properties.get(name, ())}
    return catalog.changed(block.default_state, **known)


def spelled_out(model: Model, catalog: Catalog) -> Model:
    """With every property of each state. Air, lawn and blocks that this game lacks are left out."""
    texts, indexes = np.unique(model, return_inverse=True)
    is_block = [
        f"minecraft:{name_of(text)}" in catalog.blocks and not re.fullmatch(SKIPPED, name_of(text)) for text in texts
    ]
    states = [str(state_of(text, catalog)) if real else "" for text, real in zip(texts, is_block, strict=True)]
    return np.array(states)[indexes].reshape(model.shape)


def schematics_in(folder: Path, catalog: Catalog) -> Iterator[tuple[str, Model]]:
    """Those that the agent can read and that fit a plot."""
    for file in sorted(folder.glob("*.*")):
        try:
            pattern = schematics.load(folder, file.name).patterns[0]
        except BadInput:
            continue
        if max(pattern.grid.shape) <= LARGEST:
            yield file.stem, spelled_out(np.array([text or "" for text in pattern.texts])[pattern.grid], catalog)


def rebuilt_in(material: str, states: list[str], catalog: Catalog) -> list[str]:
    """The same states, with that material for each full block, stair and slab. Doors, glass and furniture stay."""

    def is_structural(text: str) -> bool:
        facts = state_of(text, catalog).facts
        return (facts.covers == 63 and "holds_data" not in facts.traits) or name_of(text).endswith(("stairs", "slab"))

    return [str(state_of(material, catalog)) if text and is_structural(text) else text for text in states]


def in_material(model: Model, material: str, catalog: Catalog) -> Model:
    texts, indexes = np.unique(model, return_inverse=True)
    return np.array(rebuilt_in(material, texts.tolist(), catalog))[indexes].reshape(model.shape)


def hut(rng: random.Random, material: str, catalog: Catalog, *, door: bool) -> Model:
    """Square or round, with a flat or a stepped roof, and nothing crafted in it but perhaps a door."""
    wide, deep, high = rng.randint(5, 13), rng.randint(5, 11), rng.randint(3, 5)
    x, z = np.indices((wide, deep))
    inset = np.minimum(np.minimum(x, wide - 1 - x), np.minimum(z, deep - 1 - z))
    if door and rng.random() < 0.3:
        radius = np.hypot((x - wide / 2 + 0.5) / wide, (z - deep / 2 + 0.5) / deep)
        inset = np.floor((0.5 - radius) * min(wide, deep) / 1.3).astype(np.int64)
    roof = high + 1 + inset * (rng.random() < 0.5)
    model = np.full((wide, int(roof.max()) + 1, deep), "", "U80")
    for y in range(model.shape[1]):
        model[:, y][(inset >= 0) & ((y == 0) | (y == roof) | ((inset == 0) & (y < roof)))] = material
    entrance = int((inset[wide // 2] == 0).argmax())
    model[wide // 2, 1:3, entrance : entrance + 2] = ""
    if door:
        model[wide // 2, 1:3, entrance] = [f"oak_door[facing=south,half={half}]" for half in ("lower", "upper")]
    return spelled_out(model, catalog)


def pen(rng: random.Random, catalog: Catalog) -> Model:
    """A fence with a gate."""
    wide, deep = rng.randint(6, 12), rng.randint(6, 12)
    model = np.full((wide, 2, deep), "", "U80")
    for x, z in np.ndindex(wide, deep):
        on_x, on_z = x in (0, wide - 1), z in (0, deep - 1)
        arms = {
            "west": on_z and x > 0,
            "east": on_z and x < wide - 1,
            "north": on_x and z > 0,
            "south": on_x and z < deep - 1,
        }
        if on_x or on_z:
            model[x, 1, z] = f"oak_fence[{','.join(f'{side}=true' for side, joined in arms.items() if joined)}]"
    model[wide // 2, 1, 0] = "oak_fence_gate[facing=south]"
    return spelled_out(model, catalog)
