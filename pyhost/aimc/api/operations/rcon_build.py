"""Command-mode `build` for a server without the mod: the plan's fills, over RCON."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from aimc.agent.building.fill.fills import Fill, fills_for, run_fills
from aimc.agent.building.plan.composition import LISTED, Sources, compose
from aimc.agent.commands.building import SHAPES_HELP
from aimc.agent.commands.core.base import Action, Context
from aimc.agent.commands.core.forms import ANY_CASE, WHOLE, Flag
from aimc.agent.commands.shapes.shape_list import Shapes
from aimc.game.link import Reply
from aimc.remote.rcon.connection import Console
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason
from aimc.support.text import quote

REPORT_SECONDS = 2


class ConsoleBuild(Action):
    """Build a whole structure from shapes, with /fill over RCON, in loaded chunks. Later shapes cover earlier ones."""

    type = "build"
    needs_token = True
    console: ClassVar[Console]

    shapes: Shapes = Field(description=f"{SHAPES_HELP} This host has no clone, and needs that cell's `half` or `part`.")
    dry_run: Flag = Field(False, description="Only count the blocks and fills")
    mode: Annotated[Literal["command"], ANY_CASE] = "command"
    start_at: Annotated[int, Field(ge=0), WHOLE] = Field(0, description="How many fills an earlier call has done")

    @classmethod
    def parse(cls, raw: Mapping[str, object]) -> Self:
        """It may be sent as the agent's command is."""
        if raw.get("type", cls.type) != cls.type:
            raise BadInput("type", f"must be `build`, as this host has no agent, not {quote(raw['type'])}")
        return super().parse({key: value for key, value in raw.items() if key != "type"})

    async def _located(self, context: Context) -> Self:
        if self._places:
            raise BadInput("shapes", "must give positions as [x, y, z], as this host knows no places by name")
        return self

    async def run(self, context: Context) -> Reply:
        deadline = time.monotonic() + context.patience
        plan = await asyncio.to_thread(compose, self.shapes, Sources(None, context.game.schematics))
        fills = await asyncio.to_thread(fills_for, plan.drawing)
        if self.start_at > len(fills):
            raise BadInput("startAt", f"must be at most {len(fills)}, the number of fills")
        size = f"{len(plan.drawing)} cells with {len(fills)} fills{plan.remark()}"
        data = plan.report() | {"fills": len(fills)}
        if not self.dry_run:
            await self._send(context, fills, deadline)
            return Reply(f"built {size}", data)
        counts = Counter[str]()
        for kind, count in Counter(plan.drawing.kinds.tolist()).items():
            counts[plan.drawing.palette[kind].block] += count
        omitted = {"blocksOmitted": len(counts) - LISTED} if len(counts) > LISTED else {}
        return Reply(f"would build {size}", data | {"blocks": dict(counts.most_common(LISTED))} | omitted)

    async def _send(self, context: Context, fills: list[Fill], deadline: float) -> None:
        done, reported = self.start_at, time.monotonic()

        def advance(count: int) -> None:
            nonlocal done
            done = self.start_at + count
            if count and time.monotonic() > deadline:
                raise Refused("it takes longer than one call may", Reason.UNFINISHED)

        async def send(line: str) -> str:
            nonlocal reported
            if context.report and time.monotonic() > reported + REPORT_SECONDS:
                reported = time.monotonic()
                await context.report(f"{done} of {len(fills)} fills")
            return await connection.run(line.removeprefix("/"))

        with self.console.connection() as connection:
            try:
                await run_fills(fills[self.start_at :], send, advance)
            except Refused as refusal:
                message = f"{refusal.message}; to go on, send the same shapes with startAt {done}"
                raise Refused(message, refusal.reason, {"fills": done}) from None
