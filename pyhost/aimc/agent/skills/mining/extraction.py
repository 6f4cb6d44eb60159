"""The loop that `gather` and `obtain` share: choose a block, go to it, and take it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import dist

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import DIG_AND_RETURN, MISSES, WALK_OR_DIG, approach, dig_step, reach_goal
from aimc.agent.skills.items import carrying
from aimc.agent.skills.items.collecting import pick_up_all
from aimc.agent.skills.mining import columns, sealing
from aimc.agent.skills.mining.felling import AMONG_LEAVES, fell
from aimc.agent.skills.mining.finding import Candidate, Finder
from aimc.agent.skills.mining.prospecting import Prospector
from aimc.agent.skills.mining.veins import Vein
from aimc.agent.skills.travel.falling_blocks import let_blocks_land
from aimc.agent.skills.travel.journey import NO_WAY
from aimc.agent.skills.travel.leaks import fluid_behind, lava_beside
from aimc.game.link import requests
from aimc.game.world.content.block_origins import origins_of
from aimc.game.world.content.catalog import BlockState
from aimc.game.world.content.names import short
from aimc.game.world.geometry import UP, Pos, cell_of, shifted, spelled
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused
from aimc.support.reasons import Reason

MAX_DEAD_ENDS = 4
"""The limit on searches in a row that find no way to any of their blocks."""
DROPS_RADIUS = 8
CLOSE_UP = 1.9
"""From the eyes to a block that it has missed once."""

Finds = dict[Pos, Candidate]


class Extraction(ABC):
    def __init__(self, body: Body, finder: Finder) -> None:
        self._body = body
        self._finder = finder
        self._vein = Vein(body, finder.blocks)
        self._mined = 0
        self._misses: Counter[Pos] = Counter()
        self._drops: dict[int, frozenset[str]] = {}
        self._prospector: Prospector | None = None
        """Set while it works from a mine."""

    @abstractmethod
    def _is_done(self) -> bool: ...

    @abstractmethod
    async def _choose(self) -> Finds: ...

    @abstractmethod
    async def _look_further(self) -> None:
        """Raises Refused when there is nowhere more to look."""

    @abstractmethod
    def _report(self) -> None: ...

    async def _take_all(self) -> None:
        body, dead_ends = self._body, 0
        while not self._is_done():
            await body.manners.blocks.look_for_players()
            if self._prospector:
                with self._counting_ore_on_the_way():
                    await self._vein.uncover(self._prospector.dig_to)
                if self._is_done():
                    return
            finds = await self._choose()
            if not finds or dead_ends == MAX_DEAD_ENDS:
                with self._counting_ore_on_the_way():
                    await self._look_further()
                dead_ends = 0
                continue
            if self._prospector:
                await carrying.keep_working_room(body, self._wanted_items())
            self._report()
            for state in {block.id: block for pos in finds if (block := body.world.block(pos))}.values():
                await self._learn_drops(state)
            await self._make_room(next(iter(finds)))
            with self._counting_ore_on_the_way():
                pos = await self._go_to_one(finds)
            dead_ends = 0 if pos else dead_ends + 1
            if pos and not self._is_done():
                await self._take(pos, finds[pos])

    @contextmanager
    def _counting_ore_on_the_way(self) -> Iterator[None]:
        """A route may lead through the very ore that it is after."""
        broken, ores = self._body.ledger.broken, self._finder.blocks & origins_of(self._body.game.catalog).ores
        before = sum(broken[ore] for ore in ores)
        try:
            yield
        finally:
            if more := sum(broken[ore] for ore in ores) - before:
                self._tally(more)

    async def _go_to_one(self, finds: Finds) -> Pos | None:
        body = self._body
        wanted = [self._goal(pos, find) for pos, find in finds.items()]
        body.target_block = body.target_block or body.world.block(next(iter(finds)))
        if self._prospector:
            # A search through rock is quick only toward one goal, or near ones.
            wanted = [goal for goal in wanted if dist(goal.point, body.position) < 8] or wanted[:1]
        try:
            return await self._travel(wanted, to_trees=any(find.tree for find in finds.values()))
        except Refused as failure:
            if failure.reason not in NO_WAY:
                raise
        for pos in (goal.cell for goal in wanted):
            self._finder.skip(finds[pos].tree or {pos}, "there is no path to it", "no_path")
        return None

    def _goal(self, pos: Pos, find: Candidate) -> Goal:
        goal = (sealing.goal if find.plug else reach_goal)(self._body, pos, find.bias)
        # A block that it built its way with may be what hid this one.
        return replace(goal, radius=min(goal.radius, CLOSE_UP)) if self._misses[pos] and not find.tree else goal

    async def _travel(self, wanted: Sequence[Goal], *, to_trees: bool) -> Pos:
        if self._prospector:
            return await self._prospector.dig_to(wanted)
        choices = (AMONG_LEAVES, DIG_AND_RETURN) if to_trees else WALK_OR_DIG
        return (await approach(self._body, wanted, choices)).cell

    async def _take(self, pos: Pos, find: Candidate) -> None:
        body, block = self._body, self._body.world.block(pos)
        if block is None or block.block not in self._finder.blocks:
            return
        try:
            self._require_room(block)
            if find.tree:
                left = await fell(body, find.tree, lambda: self._require_room(block), lambda: self._tally(1))
                self._finder.skip(left, "it is out of reach", "no_path")
                return
            if block.facts.covers and columns.hangs_from(body, pos):
                raise Refused("it would fall with the vine that hangs from it", Reason.HAZARD)
            if block.facts.covers or find.plug:
                await self._take_block(pos, block, plug=find.plug)
            else:
                await self._cut_column(pos)
        except Refused as failure:
            if failure.reason == Reason.LAVA and (lava := lava_beside(body.world, cell_of(body.position))):
                await sealing.get_clear(body, lava)
            self._note_miss(pos, find, failure)

    async def _take_block(self, pos: Pos, block: BlockState, *, plug: bool = False) -> None:
        body, above = self._body, shifted(pos, UP)
        broken, is_under_sand = body.ledger.broken[block.block], body.world.has_trait(above, "falls")
        is_unknown = "falls" in block.facts.traits and body.world.is_hidden(above)
        try:
            await (sealing.dig_and_plug(body, pos, block) if plug else self._break(pos, block))
        finally:
            self._tally(body.ledger.broken[block.block] - broken)
        if not plug and block.facts.covers:
            await sealing.stop_hidden_lava(body, pos)
        if (fluid := fluid_behind(body, pos)) and body.world.block(pos) == block and pos in body.scaffold:
            self._finder.skip({pos}, f"it put that there to hold back {fluid}", "hazard")
        if block.block in origins_of(body.game.catalog).ores:
            self._vein.note_taken(pos)
        if is_under_sand or is_unknown:
            # While it falls it is in no cell, and would be missed.
            await let_blocks_land(body)
            self._misses.pop(pos, None)
            await self._pick_up_drops(block)

    async def _cut_column(self, pos: Pos) -> None:
        body, blocks = self._body, self._finder.blocks
        pos = columns.highest_in_reach(body, pos, blocks)
        block, rest = body.world.block(pos), columns.attached_to(body, pos, blocks)
        assert block is not None
        await self._take_block(pos, block)
        self._tally(await columns.let_come_down(body, rest, blocks))
        await self._pick_up_drops(block)

    async def _pick_up_drops(self, block: BlockState) -> None:
        await self._learn_drops(block)
        if self._drops[block.id]:
            with suppress(Refused):
                await pick_up_all(self._body, DROPS_RADIUS, self._drops[block.id])

    async def _break(self, pos: Pos, block: BlockState) -> None:
        await self._body.do(dig_step(self._body, pos, block, natural=True))

    def _note_miss(self, pos: Pos, find: Candidate, failure: Refused) -> None:
        was_driven_off = failure.reason in (Reason.OUT_OF_REACH, Reason.NO_SIGHT) and self._body.fears.places
        if was_driven_off or failure.reason in (Reason.INVENTORY_FULL, Reason.WRONG_TOOL):
            # None of these is the block's fault, and each is seen to before the next try.
            self._misses[pos] += 1
            if self._misses[pos] <= 8:
                return
        final = failure.reason in (Reason.PROTECTED, Reason.BUILT, Reason.HAZARD)
        if not final and failure.reason not in (*MISSES, Reason.NO_EFFECT, Reason.NO_SUPPORT):
            raise failure
        self._misses[pos] += 1
        if final or self._misses[pos] > 1:
            self._finder.skip(find.tree or {pos}, failure.message, failure.reason)

    def _tally(self, more: int) -> None:
        self._mined += more
        if more and self._prospector:
            self._prospector.tunnelled = 0
        self._report()

    async def _learn_drops(self, block: BlockState) -> None:
        if block.id not in self._drops:
            drops = (await self._body.game.link.request(requests.SampleDrops(state=block.id))).drops
            self._drops[block.id] = frozenset(item for item, mean in drops.items() if mean >= 0.5)

    def _wanted_items(self) -> frozenset[str]:
        return frozenset[str]().union(*self._drops.values())

    async def _make_room(self, pos: Pos) -> None:
        body, block = self._body, self._body.world.block(pos)
        if block is None or not self._drop_without_room(block):
            return
        if not await carrying.unload_at_home(body) and self._prospector:
            await carrying.drop_spoil(body, self._wanted_items())
        self._require_room(block)

    def _drop_without_room(self, block: BlockState) -> str | None:
        equipment = self._body.equipment
        return next((item for item in self._drops.get(block.id, ()) if not equipment.has_room(item)), None)

    def _require_room(self, block: BlockState) -> None:
        if item := self._drop_without_room(block):
            home = self._body.game.places.home(self._body.agent.dimension)
            advice = f", and home at {spelled(home)} takes no more" if home else "; with a `home` it would unload"
            raise Refused(f"its inventory has no room for {short(item)}{advice}", Reason.INVENTORY_FULL)
