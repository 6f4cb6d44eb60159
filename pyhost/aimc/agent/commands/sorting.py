"""sort: like with like, across the containers at a place."""

import time
from math import dist
from typing import Annotated

from pydantic import Field

from aimc.agent.body.body import Body
from aimc.agent.commands.core.base import MaybeLocated, TaskCommand
from aimc.agent.commands.core.forms import WHOLE, Flag
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.whereabouts import feet_of
from aimc.agent.manners.named import Named
from aimc.agent.skills.breaking import come_into_view
from aimc.agent.skills.items.sorting import Sorting, look_into
from aimc.agent.tasks.task import Job
from aimc.game.link import requests
from aimc.game.mirror import Game
from aimc.game.world.geometry import Location, Pos, spelled
from aimc.game.world.memory.places import Memo
from aimc.game.world.terrain.structures import other_half
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted

MOST_CANDIDATES = 512


class Sort(TaskCommand, MaybeLocated):
    """Put like with like in the chests there, which it may then use."""

    type = "sort"
    topic = Topic.CONTAINERS
    usage = "sort [x y z] [radius]: put like with like in the chests there"
    resumes = True
    radius: Annotated[int, Field(ge=1, le=24), WHOLE] = 8
    dry_run: Flag = Field(False, description="Only look inside")

    def plan(self, game: Game) -> Job:
        given = self.given_cell()
        return Job(f"sort at {spelled(given)}" if given else "sort", lambda body: self._work(body, given))

    async def _work(self, body: Body, given: Pos | None) -> str:
        x, y, z = body.notes.get("centre") or given or feet_of(body.agent)
        body.keep(centre=(centre := (x, y, z)))
        await come_into_view(body, centre)
        await body.look_around(dist(centre, body.position) + self.radius)
        cells, others = await _containers_around(body, centre, self.radius)
        with body.manners.ordered(Named(containers=cells)):
            containers, skipped = await look_into(body, cells)
            skipped += [f"the container at {spelled(pos)} is not its owner's to sort" for pos in others]
            remark = "".join(f"; it left one out: {why}" for why in skipped[:3])
            if not containers:
                message = f"there is no chest to sort within {self.radius} blocks of {spelled(centre)}{remark}"
                raise Refused(message, Reason.NOT_FOUND)
            sorting = Sorting(body, containers)
            moves, contents = sorting.moves(), sorting.contents()
            body.ledger.details |= {"containers": {spelled(pos): contents[pos] for pos in contents}, "skipped": skipped}
            if self.dry_run:
                return f"it would move {counted(moves, 'item')} among {counted(len(containers), 'container')}{remark}"
            await sorting.run()
        body.ledger.details["moved"] = moves
        _offer(body.game, list(containers))
        moved = f"moved {counted(moves, 'item')} among {counted(len(containers), 'container')}"
        return f"{moved}, which it may now use{remark}"


async def _containers_around(body: Body, centre: Pos, radius: int) -> tuple[list[Pos], list[Pos]]:
    """Those to sort, and those that another player placed or that the owner has remembered without `use`."""
    world = body.world
    holders = frozenset(state.block for state in world.palette.states if state and "holds_data" in state.facts.traits)
    near = sorted((x, y, z) for x, y, z in world.find(holders, centre, radius + 1).tolist())
    halves = [half for pos in near if dist(pos, centre) <= radius for half in (pos, other_half(world, pos)) if half]
    cells = list(dict.fromkeys(halves))[:MOST_CANDIDATES]
    reply = await body.game.link.request(requests.FindContainers(cells=cells))
    withheld = {memo.location for memo in body.game.places.memos().values() if not memo.use}
    barred = {cells[index] for index in reply.others} | {pos for pos in cells if (world.dimension, pos) in withheld}
    barred -= set(body.game.places.usable(world.dimension))
    # A double chest comes once.
    found = [pos for pos in map(cells.__getitem__, reply.found) if pos <= (other_half(world, pos) or pos)]
    others = [pos for pos in found if pos in barred or other_half(world, pos) in barred]
    return [pos for pos in found if pos not in others], others


def _offer(game: Game, cells: list[Pos]) -> None:
    dimension = game.world.dimension
    usable = game.places.usable(dimension)
    for pos in cells:
        if pos not in usable and other_half(game.world, pos) not in usable:
            memo = Memo(f"container {spelled(pos)}", Location(dimension, pos), use=True, written=time.time())
            game.places.remember_or_defer(memo)
