"""Digs round ore that it has taken. A vein often goes on across an edge, where taking the ore shows nothing."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from itertools import product
from math import dist

from aimc.agent.body.body import Body
from aimc.agent.skills.breaking import reach_goal
from aimc.agent.skills.mining import boring
from aimc.agent.skills.travel.journey import NO_WAY
from aimc.game.world.geometry import FACES, Pos, shifted
from aimc.planning.paths.goals import Goal
from aimc.support.errors import Refused

AROUND = tuple(product((-1, 0, 1), (-1, 0, 1), (-1, 0, 1)))
EDGE, CORNER = 4, 1
"""The odds that a cell is ore, by how it touches the vein."""
SAME_VEIN = 4
WORTH_A_DIG = EDGE
WORTH_A_MOVE = 2 * EDGE


class Vein:
    def __init__(self, body: Body, blocks: frozenset[str]) -> None:
        self._body, self._blocks = body, blocks
        self._taken: list[Pos] = []
        self._tried: set[Pos] = set()

    def note_taken(self, pos: Pos) -> None:
        """One that is apart from the rest begins another vein."""
        is_same = any(dist(pos, other) < SAME_VEIN for other in self._taken)
        self._taken = [*self._taken, pos] if is_same else [pos]

    async def uncover(self, go_to: Callable[[Sequence[Goal]], Awaitable[Pos]]) -> None:
        """Until more ore shows, or no more is likely to."""
        body = self._body
        while covers := self._covers():
            feet = (await body.stance()).cell
            near = (cell for cell, worth in covers if worth >= WORTH_A_DIG and cell[::2] != feet[::2])
            if cell := next(filter(body.sees, near), None):
                self._tried.add(cell)
                await boring.bore(body, [cell])
                continue
            cell, worth = covers[0]
            if worth < WORTH_A_MOVE:
                break
            self._tried.add(cell)
            try:
                await go_to([reach_goal(body, cell)])
            except Refused as failure:
                if failure.reason not in NO_WAY:
                    raise
                break
            if boring.may_dig(body, cell):
                await boring.bore(body, [cell])
        if not self._shows_more():
            self._taken.clear()

    def _shows_more(self) -> bool:
        around = (self._body.world.block(shifted(pos, step)) for pos in self._taken for step in AROUND)
        return any(block and block.block in self._blocks for block in around)

    def _covers(self) -> list[tuple[Pos, int]]:
        """The blocks that hide cells which touch the vein, the most telling first."""
        world, suspects, worth = self._body.world, Counter[Pos](), Counter[Pos]()
        if self._shows_more():
            return []
        for pos, step in product(self._taken, AROUND):
            if world.is_hidden(cell := shifted(pos, step)):
                suspects[cell] = max(suspects[cell], CORNER if all(step) else EDGE)
        for suspect, face in product(suspects, FACES):
            cell = shifted(suspect, face)
            if cell not in self._tried and (block := world.block(cell)) and block.facts.boxes:
                worth[cell] += suspects[suspect]
        return [(cell, each) for cell, each in worth.most_common() if boring.may_dig(self._body, cell)]
