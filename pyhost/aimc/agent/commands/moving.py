"""come, goto, follow and look."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from aimc.agent.body.body import Body
from aimc.agent.commands.core.base import Action, Context, Located, MaybeLocated, TaskCommand
from aimc.agent.commands.core.forms import NUMBER, Flag, PlayerName, squash
from aimc.agent.commands.core.levels import Level
from aimc.agent.commands.core.place_names import looking_up
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import PARSED_BY_SERVER
from aimc.agent.commands.core.whereabouts import look_up
from aimc.agent.obtain.levels import reach_level
from aimc.agent.skills.travel import moving
from aimc.agent.skills.travel.crossing import cross_to
from aimc.agent.skills.travel.permissions import DIG, WALK
from aimc.agent.tasks.task import Job
from aimc.game.link import Reply, requests
from aimc.game.mirror import Game
from aimc.game.world.geometry import END, NETHER, OVERWORLD, Point, cell_of, dimension_name, spelled
from aimc.support.errors import BadInput, Refused
from aimc.support.reasons import Reason
from aimc.support.text import quote

Dig = Annotated[Flag, Field(description="May dig, pillar and bridge")]


class Come(TaskCommand):
    """Walk to the owner."""

    type = "come"
    topic = Topic.MOVING
    usage = "come [dig]: walk to you"
    resumes = True
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        async def work(body: Body) -> str:
            if self.dig and (owner := body.game.player):
                await _go_to_level(body, owner.dimension, owner.position, dig=True)
            return await moving.come(body, self.dig)

        return Job("come", work, roams=True)


class Goto(TaskCommand, MaybeLocated):
    """Walk to a block position, where the feet will be. It changes no block unless `dig` is true."""

    type = "goto"
    topic = Topic.MOVING
    usage = ("goto level <level> [x y z] [dig]: go there through portals", "goto <x y z> [dig]: walk there")
    resumes = True
    arrive: Annotated[float, Field(ge=0, le=256), NUMBER] | None = Field(None, description="Stop within this distance")
    dig: Dig = False
    level: Level | None = Field(None, description="Such as the_nether; x y z are then optional")

    @model_validator(mode="after")
    def _has_goal(self) -> Self:
        if missing := [] if self.level and self.x is None else [key for key in "xyz" if getattr(self, key) is None]:
            others = f", as well as {' and '.join(missing[1:])}" if missing[1:] else ""
            raise BadInput(missing[0], f"is required{others}")
        return self

    def has_positions(self) -> bool:
        return self.level is None

    async def _located(self, context: Context) -> Self:
        """A place's name brings its dimension with it."""
        game = context.game
        if not self._places or game.agent is None:
            return await super()._located(context)
        await game.pointing.refresh()
        [name] = self._places
        place = look_up(game, name)
        if self.level not in (None, place.dimension):
            raise BadInput("level", f"does not go with {quote(name)}, which is in {place.dimension}")
        fields = {key: value for key, value in self._raw.items() if squash(key) != "level"}
        with looking_up(lambda _: place.pos):
            located = self.parse(fields | {"level": place.dimension})
        return located.model_copy(update={key: getattr(self, key) for key in self.model_fields_set & {"wait", "queue"}})

    def plan(self, game: Game) -> Job:
        cell, level = self.given_cell(), self.level

        async def work(body: Body) -> str:
            if level:
                await _go_to_level(body, level, cell, self.dig)
            if cell:
                return await moving.goto(body, cell, self.arrive, self.dig)
            return f"arrived in {dimension_name(body.agent.dimension)}, at {spelled(cell_of(body.position))}"

        is_abroad = level and not (cell and game.agent and game.agent.dimension == level)
        words = ["goto", cell and spelled(cell), cell and is_abroad and "in", is_abroad and dimension_name(str(level))]
        return Job(" ".join(word for word in words if word), work, roams=level is not None)


async def _go_to_level(body: Body, level: str, toward: Point | None, dig: bool) -> None:
    """With `dig` it may also build a portal."""
    if dig and level != END:
        return await reach_level(body, level, toward, [DIG])
    try:
        await cross_to(body, level, [DIG if dig else WALK], toward)
    except Refused as failure:
        if failure.reason != Reason.NO_PATH or dig or {level, body.agent.dimension} != {OVERWORLD, NETHER}:
            raise
        advice = 'it could dig, or build one: allow that with "dig": true'
        raise Refused(f"{failure.message}; {advice}", Reason.NO_PATH) from None


class Follow(TaskCommand):
    """Stay near a player until stopped or given another task."""

    type = "follow"
    topic = Topic.MOVING
    usage = "follow [player] [dig]: stay near you, or them"
    resumes = True
    player: PlayerName | None = Field(None, description="A player's name; the owner if left out")
    dig: Dig = False

    def plan(self, game: Game) -> Job:
        label = f"follow {self.player or 'the owner'}"
        return Job(label, lambda body: moving.follow(body, self.player, self.dig), roams=True)


class Look(Action, Located):
    """Face a point. Three whole numbers mean the middle of that block."""

    type = "look"
    topic = Topic.MOVING
    usage = PARSED_BY_SERVER

    async def run(self, context: Context) -> Reply:
        point = self.x, self.y, self.z
        return await context.ask(requests.LookAt(at=[axis + 0.5 for axis in point] if point == self.cell else point))
