"""gather: takes the nearest exposed blocks of a kind and whole trees, and goes looking when it sees none."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from math import dist

from aimc.errors import Refused
from aimc.paths import goals
from aimc.paths.stance import is_on_floor
from aimc.tasks import carrying, sealing
from aimc.tasks.body import Body
from aimc.tasks.collecting import pick_up_all
from aimc.tasks.exploring import Explorer
from aimc.tasks.felling import AMONG_LEAVES, fell
from aimc.tasks.finding import Find, Finder
from aimc.tasks.ledger import listed
from aimc.tasks.mining import ERRAND, MISSES, approach, dig, reach_goal
from aimc.tasks.prospecting import Prospector
from aimc.tasks.tools import replace_tool
from aimc.world.catalog import BlockState
from aimc.world.depths import usual_depth
from aimc.world.geometry import Pos, cell_of, spelled
from aimc.world.manners import manners_of
from aimc.world.names import short

MAX_DEAD_ENDS = 4
"""Searches in a row that find no way to any of their blocks."""
STAIR_RADIUS = 12
"""How far from its staircase it goes for an ore. From its tunnels it goes to any that it knows of."""
BARREN_TUNNEL = 600
"""Blocks of tunnel with no find, after which it gives up."""
SIGHT = 64
WORKING_SLOTS = 4
"""Kept free in a mine, for crafting a tool."""
SHALLOWEST = 12
"""Levels under the surface, for an ore whose usual depth is above it."""
SEA_BED = 48


@dataclass(frozen=True)
class Order:
    """`label` is what the owner called the blocks, and `depth` where they asked it to prospect."""

    blocks: frozenset[str]
    label: str
    count: int
    radius: float
    depth: int | None = None
    explore: bool = False


async def gather(body: Body, order: Order) -> str:
    await body.look_around(order.radius + 8)
    return await _Gathering(body, order).run()


class _Gathering:
    def __init__(self, body: Body, order: Order) -> None:
        self._body = body
        self._order = order
        self._origin = body.position
        self._finder = Finder(body, order.blocks)
        self._mined = 0
        self._misses: Counter[Pos] = Counter()
        self._drops: dict[int, frozenset[str]] = {}
        self._prospector: Prospector | None = None
        self._explorer: Explorer | None = None
        self._is_ore = order.blocks <= manners_of(body.game.catalog).ores
        self._around, self._radius = body.position, order.radius

    async def run(self) -> str:
        order, ledger = self._order, self._body.ledger
        try:
            await self._take_all()
        except Refused as failure:
            message = f"got {self._mined} of {order.count} {order.label}: {failure.message}{await self._come_back()}"
            raise Refused(message, failure.reason, {"mined": self._mined}) from None
        note = await self._come_back()
        message = f"mined {self._mined} {order.label} and got {listed(ledger.gained - ledger.lost)}{note}"
        if self._mined > order.count and self._finder.trees:
            message += "; it finished the last tree"
        if stranded := [pos for pos in self._finder.left_for("no_path") if pos in self._finder.trees]:
            message += f"; {len(stranded)} logs were out of reach, as at {spelled(stranded[0])}"
        return message

    async def _come_back(self) -> str:
        """Out of its mine. Gives a note if it cannot."""
        if self._prospector is None:
            return ""
        self._body.quarry = None
        self._body.progress("on its way back")
        slack = 0.8 if is_on_floor(self._body.world, self._origin) else 3
        try:
            await approach(self._body, [goals.near(self._origin, slack)], explore=True)
        except Refused as failure:
            return f"; it could not get back: {failure.message}"
        return ""

    async def _take_all(self) -> None:
        body, finder, dead_ends = self._body, self._finder, 0
        while self._mined < self._order.count:
            finds = finder.nearest(self._around, self._radius, self._order.count - self._mined)
            if self._prospector and finds:
                await self._keep_working_room()
            if not finds and await self._retool():
                continue
            if not finds or dead_ends == MAX_DEAD_ENDS:
                await self._look_further()
                dead_ends = 0
                continue
            self._tally(0)
            for state in {block.id: block for pos in finds if (block := body.world.block(pos))}.values():
                await self._learn_drops(state)
            await self._make_room(next(iter(finds)))
            pos = await self._go_to_one(finds)
            dead_ends = 0 if pos else dead_ends + 1
            if pos:
                await self._take(pos, finds[pos])

    async def _go_to_one(self, finds: dict[Pos, Find]) -> Pos | None:
        body = self._body
        wanted = [(sealing.goal if find.plug else reach_goal)(body, pos, find.bias) for pos, find in finds.items()]
        licences = (AMONG_LEAVES, ERRAND[-1]) if any(find.tree for find in finds.values()) else ERRAND
        body.quarry = body.quarry or body.world.block(next(iter(finds)))
        try:
            if self._prospector is None:
                return (await approach(body, wanted, licences)).cell
            # A search through rock is quick only toward one goal, or near ones.
            wanted = [goal for goal in wanted if dist(goal.point, body.position) < 8] or wanted[:1]
            return await self._prospector.dig_to(wanted)
        except Refused as failure:
            if failure.reason not in ("no_path", "stuck"):
                raise
        for pos in (goal.cell for goal in wanted):
            self._finder.skip(finds[pos].tree or {pos}, "there is no path to it", "no_path")
        return None

    async def _retool(self) -> bool:
        """Makes a tool for blocks that it had to leave."""
        for block in {self._body.world.block(pos) for pos in self._finder.left_for("wrong_tool")}:
            if block and not self._body.kit.harvests(block) and await replace_tool(self._body, block, frugal=False):
                self._finder.reconsider("wrong_tool")
                return True
        return False

    async def _look_further(self) -> None:
        """Raises Refused when there is nowhere more to look."""
        order, account = self._order, self._finder.account()
        none = f"it can see {'no more' if self._mined else 'none'} within {self._radius:g} blocks"
        so_far = account or Refused(none, "not_found")
        prospects = self._is_ore or order.depth is not None
        if not (prospects or order.explore):
            raise so_far
        try:
            await (self._prospect() if prospects else self._explore())
        except Refused as failure:
            more = "" if failure.message in so_far.message else f"; {failure.message}"
            raise Refused(so_far.message + more, (account or failure).reason) from None

    async def _explore(self) -> None:
        if self._radius >= SIGHT:
            self._explorer = self._explorer or Explorer(self._body)
            await self._explorer.advance()
        await self._body.look_around(SIGHT)
        self._around, self._radius = self._body.position, SIGHT

    async def _prospect(self) -> None:
        body, catalog = self._body, self._body.game.catalog
        kinds = [catalog.state(catalog.blocks[name].default_state) for name in sorted(self._order.blocks)]
        if not any(map(body.kit.harvests, kinds)) and not await replace_tool(body, kinds[0], frugal=False):
            raise Refused(body.kit.needs(kinds[0]), "wrong_tool")
        body.quarry = next(filter(body.kit.harvests, kinds))
        await self._keep_working_room()
        prospector = self._prospector or Prospector(body, self._level())
        if prospector.tunnelled >= BARREN_TUNNEL:
            raise Refused(f"it found none in {prospector.tunnelled} blocks of tunnel", "not_found")
        await prospector.advance()
        self._prospector = prospector
        self._around, self._radius = body.position, SIGHT if prospector.is_near_depth else STAIR_RADIUS

    async def _keep_working_room(self) -> None:
        body = self._body
        if carrying.free_slots(body) < WORKING_SLOTS and not await carrying.unload_at_home(body):
            await carrying.drop_spoil(body, self._wanted_items())

    def _level(self) -> int:
        bottom, top = (int(self._body.world.bounds[index]) for index in (1, 4))
        y, usual = cell_of(self._origin)[1], usual_depth(self._order.blocks)
        level = min(usual, max(y - SHALLOWEST, SEA_BED)) if self._order.depth is None else self._order.depth
        # The lowest five levels are part bedrock.
        return max(bottom + 6, min(top - 3, level))

    async def _take(self, pos: Pos, find: Find) -> None:
        body, block = self._body, self._body.world.block(pos)
        if block is None or block.block not in self._order.blocks:
            return
        try:
            self._require_room(block)
            if find.tree:
                left = await fell(body, find.tree, lambda: self._require_room(block), lambda: self._tally(1))
                self._finder.skip(left, "it is out of reach", "no_path")
                return
            broken = body.ledger.broken[block.block]
            try:
                await (sealing.dig_and_plug(body, pos, block) if find.plug else dig(body, pos, block, natural=True))
            finally:
                self._tally(body.ledger.broken[block.block] - broken)
        except Refused as failure:
            self._note_miss(pos, find, failure)
            return
        if not block.facts.covers and self._drops.get(block.id):
            # Cane, cactus and bamboo come down with their base.
            with suppress(Refused):
                await pick_up_all(body, 6, self._drops[block.id])

    def _note_miss(self, pos: Pos, find: Find, failure: Refused) -> None:
        if failure.reason in ("inventory_full", "wrong_tool"):
            # Both are seen to before the next block is chosen.
            self._misses[pos] += 1
            if self._misses[pos] <= 8:
                return
        final = failure.reason in ("protected", "built", "hazard")
        if not final and failure.reason not in (*MISSES, "no_effect", "no_support"):
            raise failure
        self._misses[pos] += 1
        if final or self._misses[pos] > 1:
            self._finder.skip(find.tree or {pos}, failure.message, failure.reason)

    def _tally(self, more: int) -> None:
        self._mined += more
        if more and self._prospector:
            self._prospector.tunnelled = 0
        self._body.progress(f"gathering {self._order.label}", self._mined, self._order.count)

    async def _learn_drops(self, block: BlockState) -> None:
        if block.id not in self._drops:
            drops = (await self._body.game.link.request("drops", state=block.id)).data["drops"]
            self._drops[block.id] = frozenset(item for item, mean in drops.items() if mean >= 0.5)

    def _wanted_items(self) -> frozenset[str]:
        return frozenset[str]().union(*self._drops.values())

    async def _make_room(self, pos: Pos) -> None:
        body, block = self._body, self._body.world.block(pos)
        if block is None or not self._unfitting(block):
            return
        if not await carrying.unload_at_home(body) and self._prospector:
            await carrying.drop_spoil(body, self._wanted_items())
        self._require_room(block)

    def _unfitting(self, block: BlockState) -> str | None:
        kit = self._body.kit
        return next((item for item in self._drops.get(block.id, ()) if not kit.has_room(item)), None)

    def _require_room(self, block: BlockState) -> None:
        if item := self._unfitting(block):
            home = self._body.game.places.home(self._body.agent.level)
            advice = f", and home at {spelled(home)} takes no more" if home else "; with a `home` it would unload"
            raise Refused(f"its inventory has no room for {short(item)}{advice}", "inventory_full")
