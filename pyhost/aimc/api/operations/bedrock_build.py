"""`build` in Bedrock and Education: the plan's fills, over the game's WebSocket."""

import asyncio
import json
from typing import Any

from pydantic import Field

from aimc.agent.building import forecast
from aimc.agent.building.bedrock.filling import Filling
from aimc.agent.building.fill.command_mode import needed_fills, note_outcome
from aimc.agent.building.fill.fills import Fill, fills_for
from aimc.agent.building.plan.blueprint import Blueprint
from aimc.agent.building.plan.composition import BuildPlan
from aimc.agent.commands.building import PICTURES, REPLY_CHARACTERS, require_token
from aimc.agent.commands.core.base import Answer, Context
from aimc.agent.commands.core.forms import Flag
from aimc.api.operations.bedrock import InBedrock, game_of, plan_for
from aimc.api.operations.fill_build import OUT_OF_TIME, FillBuild, Pace
from aimc.game.link import Reply
from aimc.game.world.content.catalog import BlockState
from aimc.remote.bedrock import reader
from aimc.remote.bedrock.session import Session
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import counted


def _is_air(state: BlockState) -> bool:
    """Any other block may have more to it in Bedrock than was read, so it is not filled again."""
    return "air" in state.facts.traits


class BedrockBuild(InBedrock, FillBuild):
    """Build a whole structure from shapes, with /fill, near the player. Later shapes cover earlier ones.

    Blocks have Java Edition's names. It needs the token, except for a dry run.
    """

    dry_run: Flag = Field(False, description="Only give the blocks, the number of fills and pictures")

    async def perform(self, context: Context) -> Answer:
        answer = await super().perform(context)
        return answer | ({"images": answer["data"].pop("images")} if self.dry_run else {})

    async def run(self, context: Context) -> Reply:
        game = game_of(context)
        if not self.dry_run:
            require_token(context)
        async with game.building:
            session = game.bedrock.session()
            plan = await plan_for(game, self.shapes)
            if plan.left_out and not len(plan.drawing):
                raise Refused(f"there is nothing to build{plan.remark()}", Reason.UNSUPPORTED, plan.report())
            sees = await reader.pack_state(session) == "ready"
            if sees:
                found = await game.read(session, plan.drawing.at)
                fills = await asyncio.to_thread(needed_fills, game.catalog, plan.drawing, found, _is_air)
            else:
                fills = await asyncio.to_thread(fills_for, plan.drawing, game.catalog)
                self.require_start_within(len(fills))
            if not self.dry_run:
                return await self._build(context, session, plan, fills, sees=sees)
        return await self._forecast(context, plan, fills)

    async def _forecast(self, context: Context, plan: BuildPlan, fills: list[Fill]) -> Reply:
        blueprint = Blueprint(context.game.catalog, plan.drawing)
        data = plan.report() | forecast.blocks_of(blueprint) | {"fills": len(fills)}
        room = REPLY_CHARACTERS - len(json.dumps(data))
        images = await asyncio.to_thread(forecast.preview, context.game.catalog, blueprint, room)
        message = f"dry run: {_size(plan, fills)}{plan.remark()}"
        return Reply(message + PICTURES * bool(images), data | {"images": images})

    async def _build(
        self, context: Context, session: Session, plan: BuildPlan, fills: list[Fill], *, sees: bool
    ) -> Reply:
        game, pace = game_of(context), Pace(context)
        # With the pack, the fills are already only those that are left.
        filling = Filling(session, game.translation, fills, 0 if sees else self.start_at)

        async def may_go_on(done: int) -> bool:
            await pace.report(done, len(fills))
            return not pace.is_late

        try:
            await filling.run(may_go_on)
            if filling.done < len(fills):
                raise Refused(OUT_OF_TIME, Reason.UNFINISHED)
        except Refused as refusal:
            account = f"of {len(fills)} fills, {filling.sent} were sent and {filling.done} answered"
            advice = "to go on, send the same shapes" + ("" if sees else f" with startAt {filling.done}")
            message = f"{account}{_refusals(filling)}: {refusal.message}; {advice}"
            raise Refused(message, refusal.reason, plan.report() | filling.report()) from None
        data: dict[str, Any] = plan.report() | filling.report()
        outcome = "; it was not read back, as the behaviour pack is not ready"
        if sees:
            try:
                outcome = note_outcome(game.catalog, plan.drawing, await game.read(session, plan.drawing.at), data)
            except Refused as refusal:
                outcome = f"; it could not be read back: {refusal.message}"
        if filling.refused and data.get("correct") != len(plan.drawing):
            advice = "The site must be loaded and within the world's height, and the player needs cheats"
            message = f"sent {counted(len(fills), 'fill')}{_refusals(filling)}{plan.remark()}. {advice}"
            raise Refused(message, Reason.COMMAND_FAILED, data)
        message = f"built {_size(plan, fills)}" if fills else "all of it stands already"
        unchanged = f", of which {filling.unchanged} changed nothing" if filling.unchanged else ""
        return Reply(message + unchanged + outcome + plan.remark(), data)


def _size(plan: BuildPlan, fills: list[Fill]) -> str:
    return f"{counted(len(plan.drawing), 'cell')} with {counted(len(fills), 'fill')}"


def _refusals(filling: Filling) -> str:
    if not filling.refused:
        return ""
    line, answer = filling.refused[0]
    return f", and the game refused {len(filling.refused)}, first `{line}` ({answer.code}: {answer.message})"
