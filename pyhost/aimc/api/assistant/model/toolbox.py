"""The tools that the model is offered, all at the play level, and the running of its calls."""

import json
from collections.abc import Mapping

from aimc.agent.commands.core.base import Command, Context, Operation, TaskCommand
from aimc.agent.commands.core.registry import all_commands
from aimc.api.assistant.model.chat_api import Tool, ToolCall
from aimc.api.operations import game_queries
from aimc.api.operations.tool_schemas import slim
from aimc.api.operations.truncation import compact, fit
from aimc.support.errors import AimcError
from aimc.support.text import quote

CID = "model"
"""Marks the tasks whose ends it is told of."""
QUERIES: Mapping[str, type[Operation]] = {
    "get_state": game_queries.GetState,
    "get_blocks": game_queries.GetBlocks,
    "get_entities": game_queries.GetEntities,
    "get_players": game_queries.GetPlayers,
}
WITHHELD = frozenset({"trust", "batch", "routine", "task_wait", "view"})
"""A guest could talk it into `trust`, which a batch or a routine could hold. It never waits, and sees no pictures."""
FOR_SMALL_MODELS: Mapping[str, tuple[str, ...]] = {
    "obtain": ("item", "count", "deliver"),
    "gather": ("block", "count"),
    "come": (),
    "follow": (),
    "guard": (),
    "goto": ("x", "y", "z"),
    "stop": (),
    "attack": (),
    "collect": (),
    "harvest": (),
    "give": ("item", "count"),
}
"""With the fields that they are shown."""
_THE_LOOPS_FIELDS = ("cid", "wait", "waitTimeoutMs")
MOST_RESULT_CHARACTERS = 6000
MOST_RESULT_CHARACTERS_IF_SMALL = 1500


class MalformedCall(AimcError):
    pass


class Toolbox:
    def __init__(self, context: Context, *, is_small: bool) -> None:
        self._context = context
        self._is_small = is_small
        self._has_started_a_task = False
        commands = {name: each for name, each in all_commands().items() if name not in WITHHELD}
        self._operations = {name: each for name, each in {**QUERIES, **commands}.items() if not each.needs_token}

    def offered(self) -> list[Tool]:
        """Under their names in MCP. What it writes is said in chat, so `say` works but is not offered."""
        tools = []
        for name, operation in self._operations.items():
            if name != "say" and (name in FOR_SMALL_MODELS or not self._is_small):
                schema = slim(operation.input_schema())
                shown = FOR_SMALL_MODELS[name] if self._is_small else schema["properties"].keys() - _THE_LOOPS_FIELDS
                schema["properties"] = {key: field for key, field in schema["properties"].items() if key in shown}
                is_bare = not issubclass(operation, Command) or operation.bare_tool
                tools.append(Tool(name if is_bare else f"agent_{name}", operation.description(), schema))
        return tools

    def read(self, call: ToolCall) -> tuple[type[Operation], dict[str, object]]:
        """Raises MalformedCall."""
        operation = self._operations.get(str(call.name).removeprefix("agent_"))
        if operation is None:
            raise MalformedCall(f"it made a malformed tool call: there is no tool {quote(call.name)}")
        try:
            arguments = json.loads(call.arguments or "{}") if isinstance(call.arguments, str) else call.arguments or {}
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            raise MalformedCall(f"it made a malformed tool call: the arguments of {call.name} are not a JSON object")
        return operation, arguments

    async def run(self, operation: type[Operation], arguments: dict[str, object]) -> str:
        """A wrong field is explained to the model, which can try again."""
        is_task = issubclass(operation, TaskCommand)
        if is_task:
            # Several tasks for one request are meant to run in turn, not to replace each other.
            order = {"queue": True} if self._has_started_a_task and not arguments.get("cutIn") else {}
            arguments = order | arguments | {"cid": CID, "wait": False}
        try:
            answer = await operation.parse(arguments).answer(self._context)
        except AimcError as error:
            answer = {"ok": False, "message": str(error)}
        self._has_started_a_task |= is_task and "taskId" in answer
        answer.pop("images", None)
        return self.text_of(answer)

    def text_of(self, answer: dict[str, object]) -> str:
        return compact(fit(answer, MOST_RESULT_CHARACTERS_IF_SMALL if self._is_small else MOST_RESULT_CHARACTERS))
