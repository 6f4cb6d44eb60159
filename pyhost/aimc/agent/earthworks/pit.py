"""excavate and level: a box is dug from the top down, a few layers at a time, round the steps that lead out of it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import ceil, dist

from aimc.agent.body.body import SIGHT, Body
from aimc.agent.earthworks import lighting, way_out
from aimc.agent.earthworks.claim import Claim
from aimc.agent.earthworks.digger import Digger
from aimc.agent.earthworks.outcome import Estimate, as_data, dumping_remark, in_words
from aimc.agent.earthworks.setbacks import LASTING
from aimc.agent.earthworks.stage import ON_FOOT, Stage, Within, is_firm
from aimc.agent.earthworks.supplies import Supplies
from aimc.agent.earthworks.way_out import HEADROOM, Column, WayOut
from aimc.agent.skills.breaking import approach, come_into_view
from aimc.agent.skills.travel.journey import NO_WAY
from aimc.game.mirror import Game
from aimc.game.world.geometry import DOWN, UP, Pos, Zone, shifted
from aimc.game.world.terrain.model import World
from aimc.planning.paths import goals
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted

SLAB = 3
"""Layers that it digs from one floor. It can drop so far unhurt, and sees the top of each column before its foot."""
TILE = 16
PASSES = 3
"""A later one takes what has come since, such as its own pillars."""
DEEPEST_FILL = 8
CELLS_A_TORCH = 150


@dataclass(frozen=True)
class Pit:
    box: Zone
    """What is to be open."""
    is_levelled: bool = False
    """The ground is made up to its floor, and nothing that is built is taken down."""
    spared: Collection[Column] = field(default_factory=frozenset)

    def holds(self, pos: Pos) -> bool:
        return self.box.holds(pos) and pos[::2] not in self.spared

    def claim(self, game: Game, way: WayOut) -> Claim:
        stairs = {shifted(tread, (0, up, 0)) for tread in way.treads for up in range(-1, HEADROOM)}

        def holds(pos: Pos) -> bool:
            return pos in stairs or self.holds(pos)

        return Claim(game, holds, lambda pos: not self.is_levelled and self.box.holds(pos))

    def stages(self, world: World, way: WayOut) -> Iterator[Stage]:
        box, steps = self.box, way.steps
        ways = ON_FOOT, Within("terrain", "freely", comes_back=True, room=box), lighting.FROM_A_TOWER
        stairs = list(zip((way.entry, *way.treads), way.treads, strict=False))
        start = way.entry or box[:3]

        def bears_a_step(pos: Pos) -> bool:
            while pos not in steps and world.has_trait(above := shifted(pos, UP), "falls"):
                pos = above
            return pos in steps

        for floor in reversed(range(box.y0, box.y1 + 1, SLAB)):
            while stairs and stairs[0][1][1] >= floor:
                stand, start = stairs.pop(0)
                headroom = [shifted(start, (0, up, 0)) for up in range(HEADROOM)]
                yield Stage(headroom, [shifted(start, DOWN)], stand, ways[:2], spares=steps.__contains__)
            levels = range(floor, min(floor + SLAB, box.y1 + 1))
            for columns in self._tiles(start):
                yield Stage([(x, y, z) for x, z in columns for y in levels], ways=ways, spares=bears_a_step)
        # A step in mid-air can be built only from below.
        for lower, tread in pairwise(reversed(way.treads)):
            yield Stage(fill=[shifted(tread, DOWN)], stand=lower, ways=ways[:2], spares=steps.__contains__)
        if self.is_levelled:
            yield from self._fills(world, start)

    def _fills(self, world: World, start: Pos) -> Iterator[Stage]:
        """From the ground up. A hole that is deeper than that is only covered."""
        top = self.box.y0 - 1
        ways = (
            ON_FOOT,
            Within("nothing", "freely", comes_back=True, room=self.box._replace(y0=top - DEEPEST_FILL, y1=top)),
        )
        for columns in self._tiles(start):
            depths = {column: _hollow(world, (column[0], top, column[1])) for column in columns}
            for down in reversed(range(DEEPEST_FILL)):
                cells = [(x, top - down, z) for (x, z), n in depths.items() if not down or down < n <= DEEPEST_FILL]
                if cells:
                    yield Stage(fill=cells, ways=ways)

    def _tiles(self, start: Pos) -> Iterator[list[Column]]:
        """Nearest first, so that each joins one that is dug."""
        xs, zs = _spans(self.box.x0, self.box.x1), _spans(self.box.z0, self.box.z1)

        def gap(tile: tuple[range, range]) -> float:
            nearest = [max(span[0], min(span[-1], at)) for span, at in zip(tile, start[::2], strict=True)]
            return dist(nearest, start[::2])

        for tile in sorted(product(xs, zs), key=gap):
            if columns := [(x, z) for x, z in product(*tile) if (x, z) not in self.spared]:
                yield columns

    async def estimate(self, game: Game) -> Estimate:
        way, box = WayOut(), self.box
        torches = ceil((box.x1 - box.x0 + 1) * (box.z1 - box.z0 + 1) / CELLS_A_TORCH)
        return await Estimate.of(game, self.claim(game, way), self.stages(game.world, way), torches)


def _with_props(world: World, step: Pos) -> Iterator[Pos]:
    """A step of sand or gravel keeps what it rests on."""
    yield step
    while world.has_trait(step, "falls"):
        yield (step := shifted(step, DOWN))


def _spans(low: int, high: int) -> list[range]:
    size = ceil((high - low + 1) / ceil((high - low + 1) / TILE))
    return [range(first, min(first + size, high + 1)) for first in range(low, high + 1, size)]


def _hollow(world: World, top: Pos) -> int:
    """How many cells from there down are open, up to one more than it fills."""
    cells = (world.block(shifted(top, (0, -down, 0))) for down in range(DEEPEST_FILL + 1))
    return next((n for n, block in enumerate(cells) if block is None or is_firm(block)), DEEPEST_FILL + 1)


async def come_to(body: Body, box: Zone) -> None:
    """Near enough to see the ground there."""
    x, y, z = (max(box[axis], min(box[axis + 3], int(body.position[axis]))) for axis in range(3))
    await come_into_view(body, (x, y, z))
    if dist((x, z), body.position[::2]) > TILE:
        await approach(body, [goals.area((x, y, z), TILE / 2)], explore=True)
    await body.look_around(SIGHT)


async def dig(body: Body, pit: Pit) -> str:
    """A resumed task finds its way out in its notes (`entry`, `treads`), and the rest in the world."""
    box = pit.box
    needs = await pit.estimate(body.game)
    if "treads" not in body.notes:
        await Supplies(body).pack(needs.blocks, 0, underground=False)
        await come_to(body, box)
        found = await way_out.find(body, box)
        body.keep(entry=found.entry, treads=found.treads)
    entry = body.notes["entry"]
    way = WayOut(entry and (entry[0], entry[1], entry[2]), tuple((x, y, z) for x, y, z in body.notes["treads"]))
    digger = Digger(body, pit.claim(body.game, way))
    digger.supplies.site = [Zone(box.x0 - 2, box.y0 - DEEPEST_FILL, box.z0 - 2, box.x1 + 2, box.y1, box.z1 + 2)]
    digger.supplies.to_fill = needs.gaps
    with digger.on_duty(), body.manners.blocks.sparing([Zone.between(pos, pos) for pos in way.steps]):
        try:
            await _dig_in_passes(body, pit, way, digger)
        except Refused as failure:
            message = f"it stopped after {counted(body.ledger.broken.total(), 'block')}: {failure.message}"
            raise Refused(message + await _climb_out(way, digger), failure.reason) from None
        darkness = await lighting.light_up(
            body, box._replace(y1=max(box.y1, box.y0 + 1)), digger.supplies, is_vital=False
        )
        remark = await _climb_out(way, digger)
    steps = sum(1 for step in way.steps for pos in _with_props(body.world, step) if box.holds(pos))
    body.ledger.details |= {"steps": steps, "entry": way.entry and list(way.entry)}
    message = f"dug {counted(body.ledger.broken.total(), 'block')} and placed {body.ledger.placed.total()}"
    message += f"; {steps} are left as steps" if steps else ""
    message += f"; it left {len(pit.spared)} columns alone that have something built on them" if pit.spared else ""
    if dark := lighting.why_dark(body, darkness, digger.supplies):
        message += f"; {dark.message}"
    message += dumping_remark(body) + remark
    left = {pos: why for pos, why in digger.left.items() if pit.holds(pos) or pit.holds(shifted(pos, UP))}
    if left:
        body.ledger.details["left"] = as_data(left)
        worst = min(left.values(), key=lambda why: why.reason in LASTING)
        raise Refused(f"not finished: {message}; it left {in_words(left)}", worst.reason)
    return message


async def _dig_in_passes(body: Body, pit: Pit, way: WayOut, digger: Digger) -> None:
    total = sum(len(stage.dig) + len(stage.fill) for stage in pit.stages(body.world, way))
    for number in range(PASSES):
        before, done = body.ledger.broken.total() + body.ledger.placed.total(), 0
        for stage in pit.stages(body.world, way):
            done += len(stage.dig) + len(stage.fill)

            def report(to_do: int, done: int = total if number else done) -> None:
                body.progress("digging", max(0, done - to_do), total)

            try:
                await digger.work(stage, report)
            except Refused as failure:
                if failure.reason not in NO_WAY:
                    raise
                cells = (*stage.dig, *stage.fill)
                digger.left |= dict.fromkeys(cells, Refused(failure.message, Reason.UNREACHABLE))
        if body.ledger.broken.total() + body.ledger.placed.total() == before:
            return


async def _climb_out(way: WayOut, digger: Digger) -> str:
    """If it cannot, it gives a remark for the outcome."""
    with suppress(Refused):
        if way.entry:
            await digger.go_to([goals.cell(way.entry)])
        return ""
    return "; it could not climb out"
