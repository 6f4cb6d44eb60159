"""Chooses which of the known blocks of a kind to take next, and keeps track of why some are left."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from aimc.agent.body.body import Body
from aimc.agent.body.equipment import Equipment
from aimc.agent.skills.mining import sealing
from aimc.agent.skills.travel.leaks import fluid_behind, lava_near
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.habitats import NETHER_STAPLES, habitats_of
from aimc.game.world.content.names import short
from aimc.game.world.geometry import DOWN, FACES, NETHER, UP, Point, Pos, Zone, shifted, spelled
from aimc.game.world.terrain import structures
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.relief import Cells
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_GOALS = 24
PIT_TICKS = 8
"""Added for each level that common terrain lies below the start, so that it does not dig itself into a pit."""
WET_TICKS = 100
NETHER_ROCK = "minecraft:base_stone_nether"
COMMON_ORE = 25
"""The most blocks of tunnel for each one, as for iron."""
SURPLUS_TICKS = 60
"""Added for each log that a tree has beyond what is wanted."""

Cost = Callable[[Cells], NDArray[np.float64]]


@dataclass(frozen=True)
class Candidate:
    bias: float
    tree: set[Pos] | None = None
    plug: bool = False


def is_not_worth_a_wetting(world: World, pos: Pos) -> bool:
    """Digging in water takes 5 to 25 times as long, so rock and common ores are sooner found in the dry."""
    block, habitats = world.block(pos), habitats_of(world.catalog)
    habitat = habitats.get(block.block) if block else None
    is_common = habitat is not None and habitat.depth is not None and habitat.tunnel <= COMMON_ORE
    return is_common and any(world.fluid(shifted(pos, side)) == "water" for side in FACES)


def _is_not_worth_a_burning(world: World, pos: Pos, block: BlockState) -> bool:
    """Lava runs fast in the Nether, and these blocks are everywhere."""
    is_common = block.block in NETHER_STAPLES or block.block in world.catalog.block_tags.get(NETHER_ROCK, ())
    return world.dimension == NETHER and is_common and lava_near(world, pos) is not None


def _is_a_bridge(world: World, pos: Pos, block: BlockState) -> bool:
    """Its own are of netherrack. Mining one gains nothing, as it must bridge on to the next block, or back."""
    is_staple = world.dimension == NETHER and block.block in NETHER_STAPLES
    return is_staple and world.has_trait(shifted(pos, UP), "air") and world.has_trait(shifted(pos, DOWN), "air")


class Finder:
    """It passes over the `shunned` cells."""

    def __init__(
        self,
        body: Body,
        blocks: frozenset[str],
        *,
        shunned: set[Pos] | None = None,
        is_ripe: Callable[[BlockState], bool] = lambda _: True,
    ) -> None:
        self._body = body
        self.blocks = blocks
        self._shunned = shunned
        self._is_ripe = is_ripe
        self._origins = origins_of(body.game.catalog)
        self._floor = body.position[1] - 1
        self.skipped: dict[Pos, Refused] = {}
        self.trees: dict[Pos, set[Pos]] = {}

    def nearest(self, around: Point, radius: float, wanted: float, cost: Cost | None = None) -> dict[Pos, Candidate]:
        """By distance, or by `cost`, which is infinite for cells that are out of the question."""
        body = self._body
        cells = body.world.find(self.blocks, around, radius)
        costs = cost(cells) if cost else np.linalg.norm(cells + 0.5 - np.array(body.position), axis=1)
        within = np.flatnonzero(np.isfinite(costs))
        order = within[np.argsort(costs[within], kind="stable")]
        equipment, zones = body.equipment, body.off_limits()
        finds: dict[Pos, Candidate] = {}
        per_tree: Counter[int] = Counter()
        for index in order:
            x, y, z = cells[index].tolist()
            pos = (x, y, z)
            is_out = pos in self.skipped or pos in (self._shunned or ())
            find = None if is_out else self._judge(pos, equipment, zones, wanted)
            if find and find.tree:
                per_tree[id(find.tree)] += 1
            if find and per_tree[id(find.tree)] <= 3:
                finds[pos] = find
                if len(finds) == MAX_GOALS:
                    break
        return finds

    def skip(self, cells: set[Pos], why: str, reason: str) -> None:
        self.skipped.update(dict.fromkeys(sorted(cells), Refused(why, reason)))

    def left_for(self, reason: str) -> list[Pos]:
        return [pos for pos, why in self.skipped.items() if why.reason == reason]

    def reconsider(self, reason: str) -> None:
        for pos in self.left_for(reason):
            del self.skipped[pos]

    def account(self) -> Refused | None:
        """Names one block for each reason that some were left, the most useful reason first."""
        groups: dict[str, list[Pos]] = {}
        for pos, why in sorted(self.skipped.items(), key=lambda entry: entry[1].reason != Reason.WRONG_TOOL):
            groups.setdefault(why.message, []).append(pos)
        if not groups:
            return None
        parts = [f"left {len(cells)} (as at {spelled(cells[0])}): {why}" for why, cells in list(groups.items())[:4]]
        reason = self.skipped[next(iter(groups.values()))[0]].reason
        return Refused("; ".join(parts), Reason.NOT_FOUND if reason == Reason.BUILT else reason)

    def _judge(self, pos: Pos, equipment: Equipment, zones: tuple[Zone, ...], wanted: float) -> Candidate | None:
        body, world = self._body, self._body.world
        block = world.block(pos)
        assert block is not None
        if not self._is_ripe(block):
            return None
        fluid, is_ore = fluid_behind(body, pos), block.block in self._origins.ores
        if block.facts.hardness < 0 or block.facts.hardness >= 100 or "air" in block.facts.traits:
            self.skip({pos}, f"{short(block.block)} cannot be mined", "unbreakable")
        elif why := body.manners.why_not_break(pos):
            is_whole = block.block in self._origins.logs or self._origins.is_artefact(block)
            cells = structures.cluster(world, pos) if is_whole and why.reason == Reason.BUILT else {pos}
            self.skip(cells, why.message, why.reason)
        elif not equipment.harvests(block, with_weapons=True):
            self.skip({pos}, equipment.needs(block), "wrong_tool")
        elif fluid == "lava" and not sealing.plug_item(body, block):
            self.skip({pos}, "lava behind it would flow out, and it has no block to seal that", "hazard")
        elif block.block in self._origins.logs:
            return self._judge_log(pos, zones, wanted)
        elif why := body.manners.blocks.why_not_quarry(pos):
            self.skip({pos}, why.message, why.reason)
        elif self._shunned is not None and is_not_worth_a_wetting(world, pos):
            self.skip({pos}, "it is in water", "hazard")
        elif self._shunned is not None and _is_not_worth_a_burning(world, pos, block):
            self.skip({pos}, "it is beside lava", "hazard")
        elif self._shunned is not None and _is_a_bridge(world, pos, block):
            self.skip({pos}, "it is part of a bridge", "hazard")
        else:
            plug = fluid == "lava" or bool(fluid and is_ore and sealing.plug_item(body, block))
            pit = 0 if is_ore else PIT_TICKS * max(0, self._floor - pos[1])
            return Candidate(pit + WET_TICKS * bool(fluid), plug=plug)
        return None

    def _judge_log(self, pos: Pos, zones: tuple[Zone, ...], wanted: float) -> Candidate | None:
        tree = self._body.manners.blocks.tree_at(pos) or {pos}
        self.trees |= dict.fromkeys(tree, tree)
        if any(zone.holds(log) for zone in zones for log in tree):
            self.skip(tree, "it is protected", "protected")
            return None
        return Candidate(SURPLUS_TICKS * max(0, len(tree) - wanted), tree)
