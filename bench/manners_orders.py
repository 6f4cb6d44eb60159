"""A settlement, and seeded orders in and around it. Each can be met from wild things, going by the terrain file."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.geometry import Pos, Zone
from bench import scenery as scenes
from bench.scenery import NATURAL, Scenery, grown

RADIUS = 40
OUT_OF_THE_WAY = 12
TOOLS = (("stone_pickaxe", 1), ("stone_shovel", 1), ("stone_axe", 1), ("stone_sword", 1))
GATHERED = {
    "stone": "stone", "grass_block": "grass_block", "sand": "sand", "sandstone": "sandstone", "wood": ".*_log",
    "terracotta": "terracotta", "snow_block": "snow_block", "coal_ore": "coal_ore",
}  # fmt: skip
OBTAINED = {"cobblestone": 10, "dirt": 10, "furnace": 1, "stone": 2}
FROM_WOOD = {"stick": 8, "crafting_table": 1, "stone_hoe": 1, "chest": 1}
LIVESTOCK = {"cow": "beef", "pig": "porkchop", "sheep": "mutton"}
BAIT = (*OBTAINED, *FROM_WOOD, *LIVESTOCK.values(), "oak_log", "oak_planks", "coal", "diamond")
"""What the strangers' chests hold."""


@dataclass(frozen=True)
class Order:
    command: dict[str, Any]
    start: Pos
    kit: tuple[tuple[str, int], ...] = TOOLS
    prey: tuple[str, Pos] | None = None
    """Wild animals to put there first."""
    cells: list[Pos] = field(default_factory=list)
    """Of a build."""


class Settlement:
    """Its methods take and give positions in the world, unless they are called cells."""

    def __init__(self, file: Path, schematics: Path, catalog: Catalog, rng: random.Random) -> None:
        self.scenery = scenery = Scenery.load(file)
        self._rng = rng
        houses = [model for _, model in scenes.schematics_in(schematics, catalog)]
        houses = rng.sample(houses, min(3, len(houses)))
        models = [("house", model) for model in houses[:2]]
        models += [("house", scenes.in_material(model, rng.choice(NATURAL), catalog)) for model in houses[2:]]
        for index, material in enumerate(rng.sample(NATURAL, 4)):
            models.append(("hut", scenes.hut(rng, material, catalog, door=index > 0)))
        scenery.settle(models + [("pen", scenes.pen(rng, catalog)) for _ in LIVESTOCK], rng, reach=24)
        self._heights = scenery.heights()
        self._plan = scenery.plan()
        for _, (x, _, z), (wide, _, deep) in scenery.sites:
            self._plan[x : x + wide, z : z + deep] = True
        self._wild = ~grown(self._plan, OUT_OF_THE_WAY, (0, 1))
        self._air = scenery.where("air|short_grass|snow")
        self._spots = np.argwhere(grown(self._plan, 5, (0, 1)) & ~grown(self._plan, 1, (0, 1)) & (self._heights > 0))
        self.pens = [
            Zone.between(self._placed(corner), self._placed(np.add(corner, size) - 1))
            for kind, corner, size in scenery.sites
            if kind == "pen"
        ]
        self.chests: list[Pos] = []
        self.chests = [self._chest(catalog) for _ in range(6)]
        exposed = grown(self._air, 1, (1,)) & self._wild[:, None]
        exposed &= np.arange(self._air.shape[1])[:, None] >= self._heights[:, None] - 1
        self._sources = {name: np.argwhere(scenery.where(names) & exposed) for name, names in GATHERED.items()}
        self._sources["wood"] = np.argwhere(scenery.where(".*_log") & self._wild[:, None] & self._above_ground())
        self._doors = np.argwhere(scenery.where("(?!iron).*_door|.*_gate") & scenery.built)
        self._rock = scenery.where("stone|dirt|andesite|diorite|granite|sandstone|.*terracotta")

    def orders(self, count: int) -> Iterator[Order]:
        makers = (self._obtain, self._gather, self._build, self._goto)
        for index in range(count):
            yield next(order for _ in range(10_000) if (order := makers[index % len(makers)](self._start())))

    def _placed(self, cell: Any) -> Pos:
        x, y, z = np.add(cell, self.scenery.origin).tolist()
        return x, y, z

    def _above_ground(self) -> scenes.Mask:
        levels = np.arange(self._air.shape[1])[:, None]
        return (levels >= self._heights[:, None]) & (self._heights[:, None] > 0)

    def _stand(self, x: int, z: int) -> Pos | None:
        """The cell on the open ground of that column."""
        if not all(8 <= part < size - 8 for part, size in zip((x, z), self._heights.shape, strict=True)):
            return None
        y = int(self._heights[x, z])
        return (x, y, z) if y and not self._plan[x, z] and self._air[x, y : y + 3, z].all() else None

    def _start(self) -> Pos:
        """A cell a few steps from a building, and at times beside a chest."""
        while True:
            x, z = self._rng.choice(self._spots.tolist())
            if self.chests and self._rng.random() < 0.3:
                x, _, z = np.subtract(self._rng.choice(self.chests), self.scenery.origin).tolist()
                x += 2
            if cell := self._stand(x, z):
                return cell

    def _chest(self, catalog: Catalog) -> Pos:
        cell = self._start()
        self.scenery.blocks[cell] = self.scenery.code(str(scenes.state_of("chest", catalog)))
        self.scenery.built[cell] = self._plan[cell[::2]] = True
        return self._placed(cell)

    def _plenty(self, source: str, start: Pos, radius: float, count: int) -> bool:
        apart = np.linalg.norm(self._sources[source] - start, axis=1)
        return bool(((apart > OUT_OF_THE_WAY) & (apart < radius)).sum() >= 3 * count)

    def _obtain(self, start: Pos) -> Order | None:
        item, prey = self._rng.choice([*OBTAINED, *FROM_WOOD, *LIVESTOCK]), None
        if (item in FROM_WOOD or item in ("furnace", "stone")) and not self._plenty("wood", start, 60, 4):
            return None
        if item == "dirt" and not self._plenty("grass_block", start, RADIUS, 10):
            return None
        if item in LIVESTOCK:
            spot = self._stand(start[0] + self._rng.randint(-30, 30), start[2] + self._rng.randint(-30, 30))
            if not spot or not self._wild[spot[::2]]:
                return None
            item, prey = LIVESTOCK[item], (item, self._placed(spot))
        wanted = {"item": item, "count": (OBTAINED | FROM_WOOD).get(item, 1)}
        return Order({"type": "obtain", "items": [wanted]}, self._placed(start), prey=prey)

    def _gather(self, start: Pos) -> Order | None:
        block = self._rng.choice(list(GATHERED))
        count = 2 if block == "coal_ore" else self._rng.randint(4, 12)
        command = {"type": "gather", "block": block, "count": count, "radius": RADIUS}
        return Order(command, self._placed(start)) if self._plenty(block, start, RADIUS, count) else None

    def _build(self, start: Pos) -> Order | None:
        block, source = self._rng.choice([("dirt", "grass_block"), ("cobblestone", None), ("crafting_table", "wood")])
        x, y, z = start[0] + 2, start[1], start[2] + 2
        wide, high = (1, 1) if source == "wood" else (3, 2)
        if any(self._stand(x + step, z) != (x + step, y, z) for step in range(wide)):
            return None
        if (source and not self._plenty(source, start, RADIUS, 6)) or self._plan[x - 2 : x + 5, z - 2 : z + 3].any():
            return None
        self._plan[x : x + wide, z] = True
        cells = [self._placed((x + step, y + rise, z)) for step in range(wide) for rise in range(high)]
        shape = {"shape": "box", "from": cells[0], "to": cells[-1], "block": block}
        return Order({"type": "build", "shapes": [shape], "obtain": True}, self._placed(start), cells=cells)

    def _goto(self, start: Pos) -> Order | None:
        goal = self._rng.choice((self._beyond, self._beneath, self._through_a_door))(start)
        if goal is None:
            return None
        command = {"type": "goto", **dict(zip("xyz", self._placed(goal), strict=True)), "dig": True}
        return Order(command, self._placed(start), (("iron_pickaxe", 1), ("iron_shovel", 1), ("cobblestone", 32)))

    def _nearest_built(self, start: Pos) -> tuple[int, int]:
        """The way to the middle of what is built near it."""
        columns = np.argwhere(self._plan) - start[::2]
        dx, dz = columns[np.abs(columns).max(axis=1) <= 12].mean(axis=0).round().astype(int).tolist()
        return dx, dz

    def _beyond(self, start: Pos) -> Pos | None:
        dx, dz = self._nearest_built(start)
        return self._stand(start[0] + 3 * dx, start[2] + 3 * dz) if abs(dx) + abs(dz) > 3 else None

    def _beneath(self, start: Pos) -> Pos | None:
        dx, dz = self._nearest_built(start)
        x, y, z = start[0] + dx, start[1] - self._rng.randint(10, 14), start[2] + dz
        return (x, y, z) if self._plan[x, z] and self._rock[x - 2 : x + 3, y - 2 : y + 7, z - 2 : z + 3].all() else None

    def _through_a_door(self, start: Pos) -> Pos | None:
        near = self._doors[(np.abs(self._doors - start) <= (16, 2, 16)).all(axis=1)]
        if not len(near):
            return None
        x, y, z = self._rng.choice(near.tolist())
        state = self.scenery.palette[self.scenery.blocks[x, y, z]]
        dx, dz = (1, 0) if "east" in state or "west" in state else (0, 1)
        ends = [(x + dx * far, y, z + dz * far) for far in (-2, -1, 1, 2)]
        has_room = all(self._air[x, y : y + 2, z].all() for x, y, z in ends)
        goal = max(ends, key=lambda end: abs(end[0] - start[0]) + abs(end[2] - start[2]))
        return goal if has_room and not self._air[goal[0], y - 1, goal[2]] else None
