"""gather: takes the nearest exposed blocks of a kind, and whole trees."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from aimc.errors import Refused
from aimc.tasks.body import Body
from aimc.tasks.collecting import pick_up_all
from aimc.tasks.felling import AMONG_LEAVES, fell
from aimc.tasks.kit import Kit
from aimc.tasks.ledger import listed, short
from aimc.tasks.mining import ERRAND, MISSES, approach, dig, lava_behind, reach_goal
from aimc.world import structures
from aimc.world.catalog import BlockState
from aimc.world.geometry import FACES, Pos, cell_of, shifted, spelled
from aimc.world.manners import manners_of

MAX_GOALS = 24
MAX_DEAD_ENDS = 4
"""Searches in a row that find no way to any of their blocks."""
PIT_TICKS = 8
"""Added for each level that a block lies below the start, so that it does not dig itself into a pit."""
WET_TICKS = 100
SURPLUS_TICKS = 20
"""Added for each log that a tree has beyond what is wanted."""


@dataclass(frozen=True)
class _Find:
    bias: float
    tree: set[Pos] | None = None


async def gather(body: Body, blocks: frozenset[str], label: str, count: int, radius: float) -> str:
    await body.look_around(radius + 8)
    return await _Gathering(body, blocks, label, count, radius).run()


class _Gathering:
    def __init__(self, body: Body, blocks: frozenset[str], label: str, count: int, radius: float) -> None:
        self._body = body
        self._blocks = blocks
        self._label = label
        self._count = count
        self._radius = radius
        self._origin = body.position
        self._manners = manners_of(body.game.catalog)
        self._mined = 0
        self._skipped: dict[Pos, Refused] = {}
        self._misses: Counter[Pos] = Counter()
        self._trees: dict[Pos, set[Pos]] = {}
        self._drops: dict[int, frozenset[str]] = {}

    async def run(self) -> str:
        try:
            await self._take_all()
        except Refused as failure:
            message = f"got {self._mined} of {self._count} {self._label}: {failure.message}"
            raise Refused(message, failure.reason, {"mined": self._mined}) from None
        ledger = self._body.ledger
        message = f"mined {self._mined} {self._label} and got {listed(ledger.gained - ledger.lost)}"
        if self._mined > self._count and self._trees:
            message += "; it finished the last tree"
        if stranded := [pos for pos, why in self._skipped.items() if why.reason == "no_path" and pos in self._trees]:
            message += f"; {len(stranded)} logs were out of reach, as at {spelled(stranded[0])}"
        return message

    async def _take_all(self) -> None:
        dead_ends = 0
        while self._mined < self._count:
            self._tally(0)
            finds = self._nearest()
            if not finds or dead_ends == MAX_DEAD_ENDS:
                raise self._shortfall()
            for state in {block.id: block for pos in finds if (block := self._body.world.block(pos))}.values():
                await self._learn_drops(state)
            self._require_room(next(iter(finds)))
            wanted = [reach_goal(self._body, pos, find.bias) for pos, find in finds.items()]
            licences = (AMONG_LEAVES, ERRAND[-1]) if any(find.tree for find in finds.values()) else ERRAND
            try:
                pos = (await approach(self._body, wanted, licences)).cell
            except Refused as failure:
                if failure.reason not in ("no_path", "stuck"):
                    raise
                dead_ends += 1
                for pos, find in finds.items():
                    self._skip(find.tree or {pos}, "there is no path to it", "no_path")
                continue
            dead_ends = 0
            await self._take(pos, finds[pos].tree)

    async def _take(self, pos: Pos, tree: set[Pos] | None) -> None:
        body, block = self._body, self._body.world.block(pos)
        if block is None or block.block not in self._blocks:
            return
        self._require_room(pos)
        try:
            if tree:
                left = await fell(body, tree, lambda: self._require_room_for(block), lambda: self._tally(1))
                self._skip(left, "it is out of reach", "no_path")
                return
            await dig(body, pos, block)
        except Refused as failure:
            self._misses[pos] += 1
            if failure.reason not in (*MISSES, "protected", "wrong_tool"):
                raise
            if self._misses[pos] > 1 or failure.reason == "protected":
                self._skip(tree or {pos}, failure.message, failure.reason)
            return
        self._tally(1)
        if not block.facts.covers and self._drops.get(block.id):
            # Cane, cactus and bamboo come down with their base.
            with suppress(Refused):
                await pick_up_all(body, 6, self._drops[block.id])

    def _tally(self, more: int) -> None:
        self._mined += more
        self._body.progress(f"gathering {self._label}", self._mined, self._count)

    def _nearest(self) -> dict[Pos, _Find]:
        body = self._body
        cells = body.world.find(self._blocks, self._origin, self._radius)
        order = np.argsort(np.linalg.norm(cells + 0.5 - np.array(body.position), axis=1), kind="stable")
        kit = Kit(body.game)
        finds: dict[Pos, _Find] = {}
        per_tree: Counter[int] = Counter()
        for x, y, z in cells[order].tolist():
            pos = (x, y, z)
            find = None if pos in self._skipped else self._judge(pos, kit)
            if find and find.tree:
                per_tree[id(find.tree)] += 1
            if find and per_tree[id(find.tree)] <= 3:
                finds[pos] = find
                if len(finds) == MAX_GOALS:
                    break
        return finds

    def _judge(self, pos: Pos, kit: Kit) -> _Find | None:
        world = self._body.world
        block = world.block(pos)
        assert block is not None
        if block.facts.hardness < 0 or block.facts.hardness >= 100 or "air" in block.facts.traits:
            self._skip({pos}, f"{short(block.block)} cannot be mined", "unbreakable")
        elif not kit.harvests(block, with_weapons=True):
            self._skip({pos}, kit.needs(block), "wrong_tool")
        elif lava_behind(self._body, pos):
            self._skip({pos}, "lava behind it would flow out", "hazard")
        elif block.block in self._manners.logs:
            return self._judge_log(pos)
        elif self._manners.is_crafted(block) and (building := structures.building_part(world, pos)):
            self._skip(building, "it is part of a building", "built")
        else:
            wet = any(world.fluid(shifted(pos, face)) == "water" for face in FACES)
            return _Find(PIT_TICKS * max(0, cell_of(self._origin)[1] - 1 - pos[1]) + WET_TICKS * wet)
        return None

    def _judge_log(self, pos: Pos) -> _Find | None:
        if pos not in self._trees:
            logs = structures.cluster(self._body.world, pos)
            self._trees.update({log: tree for tree in structures.trees(self._body.world, logs) for log in tree})
            if pos not in self._trees:
                self._skip(logs, "it is part of a building", "built")
                return None
        tree = self._trees[pos]
        return _Find(SURPLUS_TICKS * max(0, len(tree) - (self._count - self._mined)), tree)

    def _skip(self, cells: set[Pos], why: str, reason: str) -> None:
        self._skipped.update(dict.fromkeys(sorted(cells), Refused(why, reason)))

    def _shortfall(self) -> Refused:
        """Names one block for each reason that some were left, the most useful reason first."""
        if not self._skipped:
            any_more = "no more" if self._mined else "none"
            return Refused(f"it can see {any_more} within {self._radius:g} blocks", "not_found")
        groups: dict[str, list[Pos]] = {}
        for pos, why in sorted(self._skipped.items(), key=lambda entry: entry[1].reason != "wrong_tool"):
            groups.setdefault(why.message, []).append(pos)
        parts = [f"left {len(cells)} (as at {spelled(cells[0])}): {why}" for why, cells in list(groups.items())[:4]]
        reason = self._skipped[next(iter(groups.values()))[0]].reason
        return Refused("; ".join(parts), "not_found" if reason == "built" else reason)

    async def _learn_drops(self, block: BlockState) -> None:
        if block.id not in self._drops:
            drops = (await self._body.game.link.request("drops", state=block.id)).data["drops"]
            self._drops[block.id] = frozenset(item for item, mean in drops.items() if mean >= 0.5)

    def _require_room(self, pos: Pos) -> None:
        if block := self._body.world.block(pos):
            self._require_room_for(block)

    def _require_room_for(self, block: BlockState) -> None:
        kit = Kit(self._body.game)
        for item in self._drops.get(block.id, ()):
            if not kit.has_room(item):
                raise Refused(f"its inventory has no room for {short(item)}", "inventory_full")
