"""The saved terrains and their routes."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from aimc.game.link.gateway import Address, Gateway
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.palette import HIDDEN_CODE
from aimc.sandbox import SandboxOptions, start_game
from bench.scenery import state_of

KIT = (("minecraft:iron_pickaxe", 1), ("minecraft:cobblestone", 64))
"""What the peer's script gives its bot."""
ALL_FACES = 63


@dataclass(frozen=True)
class Trip:
    id: int
    kind: str
    start: Pos
    goal: Pos
    walkable: bool


@dataclass(frozen=True)
class Area:
    file: Path
    trips: list[Trip]

    @property
    def name(self) -> str:
        return self.file.stem


def areas_in(folder: Path, limit: int | None) -> list[Area]:
    areas = []
    for file in sorted(folder.glob("*.npz")):
        routes = json.loads(file.with_suffix(".routes.json").read_text("utf-8"))["routes"][:limit]
        trips = [Trip(r["id"], r["kind"], tuple(r["start"]), tuple(r["goal"]), r["walkable"]) for r in routes]
        areas.append(Area(file.resolve(), trips))
    return areas


@cache
def sandbox_catalog() -> Catalog:
    with start_game(SandboxOptions(world="flat")) as game:
        seat = game.gateways[0]
        with Gateway(Address(seat.port, seat.token)) as gateway:
            return Catalog(gateway.call("catalog"))


def explored(area: Area, catalog: Catalog) -> World:
    """The area as a host would know it after visiting all of it: buried blocks are hidden."""
    with np.load(area.file) as saved:
        blocks, origin = saved["blocks"], saved["origin"].tolist()
        states = [state_of(str(text), catalog) for text in saved["palette"]]
    return world_of(catalog, origin, blocks, states, _buried(blocks, states))


def world_of(
    catalog: Catalog, origin: Pos, blocks: NDArray[np.uint16], states: list[BlockState], hidden: NDArray[np.bool_]
) -> World:
    """`blocks` are indexes in `states`."""
    world = World(catalog)
    world.bounds = (*origin, *(low + size for low, size in zip(origin, blocks.shape, strict=True)))
    codes = np.array([world.palette.code(state.id) for state in states], np.uint16)[blocks]
    codes[hidden] = HIDDEN_CODE
    for x, y, z in np.ndindex(*(size // 16 for size in blocks.shape)):
        cells = codes[x * 16 : x * 16 + 16, y * 16 : y * 16 + 16, z * 16 : z * 16 + 16].transpose(1, 2, 0).reshape(-1)
        section = (x + origin[0] // 16, y + origin[1] // 16, z + origin[2] // 16)
        world.put_section(section, cells[:1] if (cells == cells[0]).all() else cells)
    return world


def _buried(blocks: NDArray[np.uint16], states: list[BlockState]) -> NDArray[np.bool_]:
    covers = np.array([state.facts.covers for state in states], np.uint8)[blocks]
    opaque = [state.facts.covers == ALL_FACES and state.facts.fluid == "none" for state in states]
    buried: NDArray[np.bool_] = np.array(opaque)[blocks]
    # The bits of the faces are down, up, north, south, west, east.
    for axis, low_face in ((1, 1), (2, 4), (0, 16)):
        along, sides = np.moveaxis(buried, axis, 0), np.moveaxis(covers, axis, 0)
        along[:-1] &= sides[1:] & low_face != 0
        along[1:] &= sides[:-1] & low_face * 2 != 0
    return buried
