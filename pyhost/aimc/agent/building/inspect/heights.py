"""The lie of the land in a few rows of numbers, and the plots on it that need the least levelling."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from aimc.agent.building.cells.drawing import Ints, size_of
from aimc.agent.building.inspect.survey import Survey
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState, Catalog
from aimc.game.world.geometry import Zone
from aimc.game.world.terrain.palette import HIDDEN_CODE

MOST_ACROSS = 25
PLOTS = 3
TREE, WATER, LAVA, BUILT, UNKNOWN = "t", "~", "!", "#", "?"
LEGEND = f"{TREE} a tree, {WATER} water, {LAVA} lava, {BUILT} built, {UNKNOWN} not seen"


@dataclass(frozen=True)
class Heights:
    """By x and z. `levels` has the y of the top block, leaving out plants and trees."""

    box: Zone
    levels: Ints
    marks: NDArray[np.str_]

    @classmethod
    def of(cls, catalog: Catalog, box: Zone, found: Survey) -> "Heights":
        origins = origins_of(catalog)

        def mark(state: BlockState | None) -> str:
            if state is None:
                return UNKNOWN
            if origins.is_handiwork(state):
                return BUILT
            if origins.is_foliage(state) or state.block in origins.logs:
                return TREE
            return {"water": WATER, "lava": LAVA}.get(state.facts.fluid, "")

        codes, by_code = found.codes.reshape(size_of(box)), np.array(list(map(mark, found.states)))
        is_solid = np.array(
            [bool(state and state.facts.boxes and "layers" not in state.properties) for state in found.states]
        )
        is_ground = (is_solid | np.isin(by_code, (WATER, LAVA))) & (by_code != TREE)
        is_ground[HIDDEN_CODE] = True
        depths = is_ground[codes][:, ::-1].argmax(axis=1)
        tops = codes.shape[1] - 1 - depths
        marks = by_code[np.take_along_axis(codes, tops[:, None], axis=1)[:, 0]]
        is_trunk = found.where(lambda state: state.block in origins.logs).reshape(codes.shape)
        marks[(marks == "") & is_trunk.any(axis=1)] = TREE
        # The ground is above the box, or below it.
        marks[depths == 0] = UNKNOWN
        return cls(box, tops + box.y0, marks)

    def table(self) -> dict[str, Any]:
        step = -(-len(self.levels) // MOST_ACROSS)
        levels, marks = (each[::step, ::step].T.tolist() for each in (self.levels, self.marks))
        rows = [
            " ".join(mark if mark == UNKNOWN else f"{level}{mark}" for level, mark in zip(*row, strict=True))
            for row in zip(levels, marks, strict=True)
        ]
        return {"x": self.box.x0, "z": self.box.z0, "step": step, "rows": rows}

    def plots(self, size: int, taken: NDArray[np.bool_]) -> list[dict[str, Any]]:
        """Squares on dry, open ground that do not overlap, the best first. `taken` marks further columns to avoid."""
        if size > len(self.levels):
            return []

        def squares(columns: NDArray[Any]) -> NDArray[Any]:
            return sliding_window_view(columns, (size, size))

        floors = np.median(squares(self.levels), axis=(2, 3)).astype(np.int64)
        earthwork = np.abs(squares(self.levels) - floors[..., None, None]).sum(axis=(2, 3))
        trees = squares(self.marks == TREE).sum(axis=(2, 3))
        off_centre = np.hypot(*(np.indices(floors.shape) - (len(floors) - 1) / 2))
        costs = earthwork + 6 * trees + off_centre / 4
        costs[squares(taken | ~np.isin(self.marks, ("", TREE))).any(axis=(2, 3))] = np.inf
        plots: list[dict[str, Any]] = []
        while len(plots) < PLOTS and np.isfinite(costs.min()):
            x, z = map(int, np.unravel_index(costs.argmin(), costs.shape))
            west, y, north = self.box.x0 + x, int(floors[x, z]), self.box.z0 + z
            corners = {"from": [west, y, north], "to": [west + size - 1, y, north + size - 1]}
            plots.append(corners | {"earthwork": int(earthwork[x, z]), "trees": int(trees[x, z])})
            costs[max(0, x - size + 1) : x + size, max(0, z - size + 1) : z + size] = np.inf
        return plots
