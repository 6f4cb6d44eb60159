"""The console's tools. Only `mc_command` takes free text as a command: every other argument is one checked word."""

import json
import re
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from aimc.agent.commands.core.base import Answer, Context, Operation
from aimc.agent.commands.core.forms import ANY_CASE, NUMBER, WHOLE, ChatLine, Horizontal, Vertical
from aimc.remote.rcon.connection import DEFAULT_SECONDS, Console
from aimc.remote.rcon.feedback import failed
from aimc.remote.rcon.protocol import MAX_REQUEST_BYTES
from aimc.support.errors import BadInput, Refused

TIMES = ("day", "noon", "night", "midnight")

# The game expands these in a message, even in the middle of a word. Mods add their own.
_SELECTOR = re.compile("@[a-z]")


def _word(pattern: str, wanted: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"must be {wanted}")
        return text

    return AfterValidator(check)


def _command(text: str) -> str:
    line = text.strip().removeprefix("/")
    if not line or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", line):
        raise ValueError("must be one command on one line, without control characters")
    if (size := len(line.encode())) > MAX_REQUEST_BYTES:
        raise ValueError(f"must have at most {MAX_REQUEST_BYTES} bytes, which is all that RCON carries (it has {size})")
    return line


# Geyser puts a dot before the names of Bedrock players.
Name = Annotated[str, Field(max_length=16), _word(r"\.?\w+", "one player's name, of letters, digits and _")]
ItemId = Annotated[str, _word(r"([\w.-]{1,64}:)?[\w./-]{1,128}", "one item's id, such as minecraft:diamond"), ANY_CASE]
Time = Annotated[
    str,
    _word("|".join((*TIMES, r"\d{1,9}")), f"{', '.join(TIMES)} or a whole number of ticks"),
    BeforeValidator(lambda value: str(value).strip().lower()),
    WithJsonSchema({"type": ["string", "integer"]}),
]


class ConsoleTool(Operation):
    needs_token = True
    console: ClassVar[Console]

    timeout_ms: Annotated[float, Field(ge=1, le=30_000), NUMBER] = Field(DEFAULT_SECONDS * 1000, alias="timeout_ms")

    @abstractmethod
    def line(self) -> str: ...

    async def perform(self, context: Context) -> Answer:
        command = self.line()
        try:
            with self.console.connection() as connection:
                output = (await connection.run(command, self.timeout_ms / 1000)).removesuffix("\n")
        except Refused as refusal:
            return {"success": False, "command": command, "output": refusal.message, "reason": refusal.reason}
        return {"success": not failed(output), "command": command, "output": output}


class RunCommand(ConsoleTool):
    """Run any command on the server's console, over RCON. `success` is judged from the output's wording."""

    command: Annotated[str, AfterValidator(_command)]

    def line(self) -> str:
        return self.command


class ListPlayers(ConsoleTool):
    """List the server's players, over RCON."""

    read_only = True

    def line(self) -> str:
        return "list"


class Broadcast(ConsoleTool):
    """Tell all players something, over RCON."""

    message: ChatLine

    def line(self) -> str:
        if _SELECTOR.search(self.message):
            return "tellraw @a " + json.dumps({"text": f"[Rcon] {self.message}"}, ensure_ascii=False)
        return f"say {self.message}"


class Teleport(ConsoleTool):
    """Teleport a player to x y z, or to the player `target`, over RCON."""

    player: Name
    x: Horizontal | None = None
    y: Vertical | None = None
    z: Horizontal | None = None
    target: Name | None = None

    def line(self) -> str:
        place = [f"{axis:.6f}".rstrip("0").rstrip(".") for axis in (self.x, self.y, self.z) if axis is not None]
        if len(place) != (0 if self.target else 3):
            raise BadInput("target", "give either `target`, or all of `x`, `y` and `z`")
        return f"tp {self.player} {self.target or ' '.join(place)}"


class ConsoleGive(ConsoleTool):
    """Give a player new items, over RCON."""

    player: Name
    item: ItemId
    count: Annotated[int, Field(ge=1, le=6400), WHOLE] = 1

    def line(self) -> str:
        return f"give {self.player} {self.item} {self.count}"


class Kick(ConsoleTool):
    """Disconnect a player, over RCON."""

    player: Name
    reason: ChatLine | None = None

    def line(self) -> str:
        if found := _SELECTOR.search(self.reason or ""):
            raise BadInput("reason", f"must not hold `{found[0]}`, which the server could read as a selector")
        return f"kick {self.player} {self.reason or ''}".rstrip()


class SetTime(ConsoleTool):
    """Set the time to day, noon, night, midnight or a number of ticks, over RCON."""

    time: Time

    def line(self) -> str:
        return f"time set {self.time}"


class SetWeather(ConsoleTool):
    """Set the weather, over RCON."""

    weather: Annotated[Literal["clear", "rain", "thunder"], ANY_CASE]
    duration: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] | None = Field(None, description="In seconds")

    def line(self) -> str:
        return f"weather {self.weather}" + (f" {self.duration}s" if self.duration else "")


TOOLS: dict[str, type[Operation]] = {
    "mc_command": RunCommand,
    "mc_list_players": ListPlayers,
    "mc_broadcast": Broadcast,
    "mc_teleport": Teleport,
    "mc_give": ConsoleGive,
    "mc_kick": Kick,
    "mc_set_time": SetTime,
    "mc_set_weather": SetWeather,
}

ROUTES: dict[tuple[str, str], type[Operation]] = {
    ("POST", "/console/command"): RunCommand,
    ("GET", "/console/players"): ListPlayers,
    ("POST", "/console/broadcast"): Broadcast,
    ("POST", "/console/teleport"): Teleport,
    ("POST", "/console/give"): ConsoleGive,
    ("POST", "/console/kick"): Kick,
    ("POST", "/console/time"): SetTime,
    ("POST", "/console/weather"): SetWeather,
}
