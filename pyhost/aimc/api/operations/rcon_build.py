"""Command-mode `build` for a server without the mod: the plan's fills, over RCON."""

import asyncio
from collections import Counter
from typing import ClassVar, Self

from pydantic import Field

from aimc.agent.building.fill.fills import Fill, fills_for, run_fills
from aimc.agent.building.plan.composition import LISTED, Sources, compose
from aimc.agent.commands.building import SHAPES_HELP
from aimc.agent.commands.core.base import Context
from aimc.agent.commands.shapes.shape_list import Shapes
from aimc.api.operations.fill_build import OUT_OF_TIME, FillBuild, Pace
from aimc.game.link import Reply
from aimc.remote.rcon.connection import Console
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted


class ConsoleBuild(FillBuild):
    """Build a whole structure from shapes, with /fill over RCON, in loaded chunks. Later shapes cover earlier ones."""

    needs_token = True
    console: ClassVar[Console]

    shapes: Shapes = Field(description=f"{SHAPES_HELP} This host has no clone, and needs that cell's `half` or `part`.")

    async def _located(self, context: Context) -> Self:
        if self._places:
            raise BadInput("shapes", "must give positions as [x, y, z], as this host knows no places by name")
        return self

    async def run(self, context: Context) -> Reply:
        pace = Pace(context)
        plan = await asyncio.to_thread(compose, self.shapes, Sources(None, context.game.schematics))
        fills = await asyncio.to_thread(fills_for, plan.drawing)
        self.require_start_within(len(fills))
        size = f"{counted(len(plan.drawing), 'cell')} with {counted(len(fills), 'fill')}{plan.remark()}"
        data = plan.report() | {"fills": len(fills)}
        if not self.dry_run:
            await self._send(fills, pace)
            return Reply(f"built {size}", data)
        counts = Counter[str]()
        for kind, count in Counter(plan.drawing.kinds.tolist()).items():
            counts[plan.drawing.palette[kind].block] += count
        omitted = {"blocksOmitted": len(counts) - LISTED} if len(counts) > LISTED else {}
        return Reply(f"would build {size}", data | {"blocks": dict(counts.most_common(LISTED))} | omitted)

    async def _send(self, fills: list[Fill], pace: Pace) -> None:
        done = self.start_at

        def advance(count: int) -> None:
            nonlocal done
            done = self.start_at + count
            if count and pace.is_late:
                raise Refused(OUT_OF_TIME, Reason.UNFINISHED)

        async def send(line: str) -> str:
            await pace.report(done, len(fills))
            return await connection.run(line.removeprefix("/"))

        with self.console.connection() as connection:
            try:
                await run_fills(fills[self.start_at :], send, advance)
            except Refused as refusal:
                message = f"{refusal.message}; to go on, send the same shapes with startAt {done}"
                raise Refused(message, refusal.reason, {"fills": done}) from None
