"""How well buildings are told from wild land, by a host that has seen them from outside and has no record of them."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import numpy as np

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Pos
from aimc.game.world.terrain import structures
from aimc.game.world.terrain.buildings.building_map import TILE, buildings_of
from aimc.game.world.terrain.buildings.recognition import Layer
from aimc.game.world.terrain.model import World, locate
from bench import scenery as scenes
from bench.areas import sandbox_catalog, world_of
from bench.scenery import NATURAL, Mask, Scenery, grown, under

LOWEST, HIGHEST = 32, 224
LIGHT_STEPS = 16
SAMPLE = 300
"""Cells of each kind that are judged, in each building or terrain."""
NEAR, FAR = 4, 24
"""Wild land at these distances from a building is near it."""
WILD = {"ground": scenes.GROUND + "|sandstone|andesite|diorite|granite", "logs": "(?!stripped).*_log", "ore": ".*_ore"}


class Tally:
    def __init__(self) -> None:
        self.judged: Counter[str] = Counter()
        self.wrong: Counter[str] = Counter()

    def line(self, kind: str) -> str:
        return f"{kind}: {self.wrong[kind]} of {self.judged[kind]} ({self.wrong[kind] / self.judged[kind]:.2%})"


def measure(terrain: Path, schematics: Path, seed: int) -> Iterator[str]:
    catalog, rng, tally = sandbox_catalog(), random.Random(seed), Tally()
    houses = [model for _, model in scenes.schematics_in(schematics, catalog)]
    seconds = []
    for file in overworlds(terrain):
        scenery = Scenery.load(file)
        if scenery.built.any():
            _judge_village(scenery, catalog, rng, tally)
        models = [("schematics", model) for model in houses]
        models += [
            ("schematics in natural materials", scenes.in_material(m, rng.choice(NATURAL), catalog)) for m in houses
        ]
        models += [("huts with a door", scenes.hut(rng, each, catalog, door=True)) for each in NATURAL]
        models += [("huts with nothing crafted", scenes.hut(rng, each, catalog, door=False)) for each in NATURAL]
        scenery.settle(models, rng)
        seconds.append(_judge_settlement(scenery, catalog, rng, tally))
    yield from map(tally.line, sorted(tally.judged))
    yield f"judging {TILE} blocks each way: median {np.median(seconds) * 1000:.1f} ms"


def overworlds(terrain: Path) -> list[Path]:
    """A composite repeats another's surface, and the others have no land under the sky."""
    unfit = ("nether", "end", "stronghold")
    return [file for file in sorted(terrain.rglob("*.npz")) if not file.stem.startswith(unfit)]


def _judge_village(village: Scenery, catalog: Catalog, rng: random.Random, tally: Tally) -> None:
    view = View(village, catalog, rng, tally)
    view.count("missed blocks, villages", village.built, built=True)
    view.count("missed blocks, ground that holds up villages", under(village.built & view.solid), built=True)
    material = rng.choice(NATURAL)
    states = scenes.rebuilt_in(material, village.palette, catalog)
    rebuilt = Scenery(village.blocks.copy(), list(village.palette), village.origin, village.built)
    codes = np.array([rebuilt.code(state) for state in states], np.uint16)
    rebuilt.blocks[village.built] = codes[village.blocks[village.built]]
    changed = rebuilt.blocks != village.blocks
    View(rebuilt, catalog, rng, tally).count("missed blocks, villages in natural materials", changed, built=True)


def _judge_settlement(scenery: Scenery, catalog: Catalog, rng: random.Random, tally: Tally) -> float:
    """Returns the time that one tile took."""
    view = View(scenery, catalog, rng, tally)
    seconds = 0.0
    # The first also sorts the terrain's blocks by material.
    for site in (scenery.sites[0], scenery.sites[-1]):
        view.world.put_section(section := locate(view.position(site.corner))[0], view.world.section(section).copy())
        began = process_time()
        buildings_of(view.world).has(Layer.KEPT, view.position(site.corner))
        seconds = process_time() - began
    for kind, corner, size in scenery.sites:
        low = corner[0], corner[1] - 1, corner[2]
        part = tuple(slice(start, end + long) for start, end, long in zip(low, corner, size, strict=True))
        box = scenery.built[part]
        missed = view.count(f"missed blocks, {kind}", box, built=True, corner=low)
        view.count(
            "missed blocks, ground that holds up pasted buildings",
            under(box & view.solid[part]),
            built=True,
            corner=low,
        )
        tally.judged[f"buildings with any miss, {kind}"] += 1
        tally.wrong[f"buildings with any miss, {kind}"] += bool(missed)
    plan = scenery.plan()[:, None]
    close, near = grown(plan, NEAR, (0, 2)), grown(plan, FAR, (0, 2))
    for kind, names in WILD.items():
        wild = scenery.where(names) & view.seen
        view.count(f"false alarms near buildings, {kind}", wild & near & ~close, built=False)
        view.count(f"false alarms elsewhere, {kind}", wild & ~near, built=False)
    return seconds


class View:
    """What daylight reaches, and a few steps on. No light passes a door or a window, so rooms stay hidden."""

    def __init__(self, scenery: Scenery, catalog: Catalog, rng: random.Random, tally: Tally) -> None:
        self._scenery, self._rng, self._tally = scenery, rng, tally
        states = [scenes.state_of(text, catalog) for text in scenery.palette]
        is_solid = np.array([bool(state.facts.boxes) and not state.block.endswith("leaves") for state in states])
        self.solid = is_solid[scenery.blocks]
        levels = slice(LOWEST - scenery.origin[1], HIGHEST - scenery.origin[1])
        blocks = scenery.blocks[:, levels]
        clear = ~self.solid[:, levels]
        lit = np.logical_and.accumulate(clear[:, ::-1], axis=1)[:, ::-1]
        for _ in range(LIGHT_STEPS):
            lit = _beside(lit) & clear
        self.seen = np.zeros(scenery.blocks.shape, np.bool_)
        self.seen[:, levels] = _beside(lit)
        origin = scenery.origin[0], LOWEST, scenery.origin[2]
        self.world: World = world_of(catalog, origin, blocks, states, ~self.seen[:, levels])

    def position(self, cell: Pos) -> Pos:
        x, y, z = np.add(cell, self._scenery.origin).tolist()
        return x, y, z

    def count(self, kind: str, cells: Mask, *, built: bool, corner: Pos = (0, 0, 0)) -> list[Pos]:
        """Judges a sample of the solid ones, and returns those that were judged wrongly."""
        found = np.argwhere(cells) + corner
        found = found[self.solid[tuple(found.T)]]
        size = SAMPLE if corner != (0, 0, 0) or "logs" in kind else 10 * SAMPLE
        sample = [self.position(found[index]) for index in self._rng.sample(range(len(found)), min(size, len(found)))]
        wrong = [pos for pos in sample if structures.is_built(self.world, pos) != built]
        self._tally.judged[kind] += len(sample)
        self._tally.wrong[kind] += len(wrong)
        return wrong


def _beside(cells: Mask) -> Mask:
    """With each cell that shares a face with one of them."""
    wider = cells.copy()
    for axis in range(3):
        out, source = np.moveaxis(wider, axis, 0), np.moveaxis(cells, axis, 0)
        out[1:] |= source[:-1]
        out[:-1] |= source[1:]
    return wider
