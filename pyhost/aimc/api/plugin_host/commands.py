"""Turns a plugin's command into a model like any built-in's, and into the server's grammar."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, create_model
from pydantic.alias_generators import to_camel

from aimc.agent.body.body import Body
from aimc.agent.body.ledger import TALLIES
from aimc.agent.commands.core.base import Action, Command, Context, TaskCommand
from aimc.agent.commands.core.forms import NUMBER, WHOLE, Flag, Word, squash
from aimc.agent.commands.core.positions import Position
from aimc.agent.commands.core.topics import Topic
from aimc.agent.commands.core.usage import AXES, ON_OR_OFF
from aimc.agent.tasks.task import Job
from aimc.api.plugin_host.faults import Fault
from aimc.api.plugin_host.plugin import Plugin
from aimc.game.link import Message, Reply, requests
from aimc.game.mirror import Game
from aimc.game.world.content import names
from aimc.game.world.geometry import spelled
from aimc.support.errors import Refused
from aimc.support.reasons import Reason
from aimc.support.text import shorten

ACTION_SECONDS = 40
MOST_TEXT = 4000
MOST_ABOUT = 300

_TYPES: dict[str, Any] = {
    "int": Annotated[int, WHOLE],
    "float": Annotated[float, NUMBER],
    "bool": Flag,
    "str": Annotated[str, Field(max_length=MOST_TEXT)],
    "position": Position,
    **dict.fromkeys(("item", "block", "player"), Word),
}


class FromPlugin(Command):
    topic = Topic.PLUGINS
    built_in = False
    plugin: ClassVar[Plugin]
    hook: ClassVar[Message]

    @classmethod
    def usages(cls) -> Sequence[requests.AddCommand]:
        arguments = list(_typed_arguments(cls.hook["parameters"]))
        return [requests.AddCommand(cls.type, shorten(cls.description(), 120), arguments)]

    @classmethod
    def report_fault(cls, text: str) -> None:
        cls.plugin.runtime.reports.fault(cls.plugin.name, Fault.at(cls.hook, text))

    def arguments(self, game: Game) -> Message:
        """Those that were given; the function has the defaults. Raises BadInput."""
        found = {}
        for parameter in self.hook["parameters"]:
            name, kind = parameter["name"], parameter["kind"]
            if f"given_{name}" in self.model_fields_set:
                value = getattr(self, f"given_{name}")
                if kind == "item":
                    value = names.item_id(game.catalog, value, name)
                elif kind == "block":
                    names.gather_blocks(game.catalog, value, name)
                found[name] = value
        return found

    async def call(self, arguments: Message, body: Body | None) -> Reply:
        try:
            return await self.plugin.perform(self.hook, arguments, body)
        except Fault as fault:
            if not fault.fatal:
                self.plugin.runtime.reports.fault(self.plugin.name, fault, aloud=False)
            raise fault.refusal(self.plugin.name) from None


class _Task(FromPlugin, TaskCommand):
    def plan(self, game: Game) -> Job:
        arguments = self.arguments(game)

        async def work(body: Body) -> str:
            reply = await self.call(arguments, body)
            add_to_result(body, reply.data)
            return reply.message

        words = [spelled(each) if isinstance(each, tuple) else names.short(str(each)) for each in arguments.values()]
        return Job(shorten(" ".join([self.type, *words]), 80), work, has_own_message=True)


class _Action(FromPlugin, Action):
    def check(self, game: Game) -> None:
        self.arguments(game)

    async def run(self, context: Context) -> Reply:
        await context.ask(requests.Ping())
        with suppress(TimeoutError):
            async with asyncio.timeout(ACTION_SECONDS):
                # A lockstep game stands still for it, as for a task.
                return await context.game.link.think(self.call(self.arguments(context.game), None))
        raise Refused(f"`{self.type}` is not a task, and was cancelled after {ACTION_SECONDS} s", Reason.TIMEOUT)


def add_to_result(body: Body, data: Message) -> None:
    """What the host has counted stands."""
    counted = ("ticks", "waitedTicks", *TALLIES)
    body.ledger.details |= {key: value for key, value in data.items() if key not in counted}


def model_of(plugin: Plugin, hook: Message) -> type[FromPlugin]:
    """Raises Fault."""
    taken = {squash(name) for name in ("type", "command", *Command.model_fields)}
    fields: dict[str, Any] = {}
    for parameter in hook["parameters"]:
        name = parameter["name"]
        if squash(name) in taken:
            raise Fault.at(hook, f"`{hook['name']}` has a field `{name}` already; give the parameter another name")
        taken.add(squash(name))
        default = ... if parameter["required"] else parameter["default"]
        about = shorten(parameter.get("about", ""), MOST_ABOUT) or None
        # The prefix keeps a parameter such as `json` or `plan` from hiding a method.
        fields[f"given_{name}"] = _type_of(parameter), Field(default, alias=to_camel(name), description=about)
    if hook["task"] and "cutin" in taken:
        # Plugins were free to use this name before tasks had the field, so the task's own field gives way.
        fields["cut_in"] = Flag, Field(False, alias="cutInTask", description="As `cutIn` of other tasks")
    base, about = _Task if hook["task"] else _Action, shorten(hook["about"], MOST_ABOUT)
    model: Any = create_model(hook["name"], __base__=base, __doc__=about or f"From {plugin.name}.", **fields)
    model.type, model.plugin, model.hook = hook["name"], plugin, hook
    return model  # type: ignore[no-any-return]


def _type_of(parameter: Message) -> Any:
    if choices := parameter.get("choices"):
        spellings = {choice.lower(): choice for choice in choices}
        any_case = BeforeValidator(lambda value: spellings.get(str(value).strip().lower(), value))
        return Annotated[Literal[tuple(choices)], any_case]
    if bounds := parameter.get("bounds"):
        return Annotated[int, Field(ge=bounds[0], le=bounds[1]), WHOLE]
    return _TYPES[parameter["kind"]]


def _typed_arguments(parameters: list[Message]) -> Iterator[requests.CommandArgument]:
    rest = list(parameters)
    while rest:
        name, kind, optional = rest[0]["name"], rest[0]["kind"], not rest[0]["required"]
        if [each["name"] for each in rest[:3] if each["kind"] in ("int", "float")] == ["x", "y", "z"]:
            yield requests.CommandArgument(AXES, "position", optional)
            del rest[:2]
        elif kind in ("bool", "choice"):
            yield requests.CommandArgument(name, "choice", optional, rest[0].get("choices", ON_OR_OFF))
        elif kind in ("position", "item", "block", "player"):
            yield requests.CommandArgument(name, kind, optional)
        else:
            yield requests.CommandArgument(name, "text" if kind == "str" and len(rest) == 1 else "word", optional)
        del rest[0]
