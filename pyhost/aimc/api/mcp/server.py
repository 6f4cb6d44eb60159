"""The MCP endpoint: the same operations as REST, as tools, with the `play` prompt and the command reference."""

import json
import logging
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from importlib import metadata
from itertools import count
from typing import Any

from aiohttp import web
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from aimc.agent.commands import COMMANDS, QUERIES, parse_command
from aimc.agent.commands.core.base import DEFAULT_WAIT_MS, Answer, Context, Operation, TaskCommand
from aimc.agent.commands.core.reference import reference
from aimc.api.mcp import prompts
from aimc.api.mcp.asgi import SCOPE_CONTEXT, serve_asgi
from aimc.api.mcp.tool_schemas import slim
from aimc.api.operations import registry
from aimc.api.operations.truncation import compact, fit, fit_text
from aimc.support.errors import AimcError, BadInput, bug_message
from aimc.support.text import did_you_mean, quote

# Clients give up on a call that has sent nothing for 60 s, and in JSON mode no progress is sent.
PATIENCE_SECONDS = DEFAULT_WAIT_MS / 1000
RAW_COMMAND = "agent_command"
REFERENCE_URI = "aimc://commands"

_ALWAYS_LOADED = {"get_state", "wait_for_events", "agent_say", RAW_COMMAND}

Call = ServerRequestContext[Any, Any]

log = logging.getLogger(__name__)


class McpEndpoint:
    """It keeps no sessions, so a client carries on after the host restarts. The guard has checked each request."""

    def __init__(self, server: Server[Any] | None = None) -> None:
        server = server or Server(
            "aimc",
            version=_version(),
            instructions=prompts.INSTRUCTIONS,
            on_list_tools=_list_tools,
            on_call_tool=_call_tool,
            on_list_prompts=list_prompts,
            on_get_prompt=get_prompt,
            on_list_resources=list_resources,
            on_read_resource=read_resource,
        )
        self._streaming = StreamableHTTPSessionManager(server, stateless=True)
        self._plain = StreamableHTTPSessionManager(
            server, stateless=True, json_response=True, json_cancel_on_disconnect=True
        )

    async def lifetime(self, _: web.Application) -> AsyncIterator[None]:
        async with self._streaming.run(), self._plain.run():
            yield

    async def handle(self, request: web.Request) -> web.StreamResponse:
        streams = "text/event-stream" in request.headers.get("Accept", "").lower()
        manager = self._streaming if streams else self._plain
        return await serve_asgi(manager.handle_request, request, {"accept": "application/json, text/event-stream"})


def server_of(tools: Mapping[str, type[Operation]], instructions: str) -> Server[Any]:
    """A server with only these tools."""

    async def list_tools(call: Call, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[
            _tool(name, tool.description(), tool.input_schema(), read_only=tool.read_only)
            for name, tool in tools.items()
            if _context(call).power or not tool.needs_token
        ])

    async def call_tool(call: Call, params: types.CallToolRequestParams) -> types.CallToolResult:
        if (name := params.name.removeprefix("agent_")) not in tools:
            message = f"no tool {quote(params.name)}{did_you_mean(params.name, tools)}"
            return types.CallToolResult(content=[_text(message)], is_error=True)
        return await _call_tool(call, params, tools[name])

    return Server(
        "aimc", version=_version(), instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool
    )


def _version() -> str:
    try:
        return metadata.version("aimc")
    except metadata.PackageNotFoundError:
        return "unreleased"


def _tools() -> dict[str, type[Operation]]:
    return registry.TOOLS | {f"agent_{name}": command for name, command in COMMANDS.items()}


def _listed_name(name: str) -> str:
    """A command's tool answers to its name with and without `agent_`."""
    tools, bare = _tools(), name.removeprefix("agent_")
    return next((each for each in (name, f"agent_{name}") if each in tools), bare if bare in QUERIES else name)


def _context(call: Call) -> Context:
    assert call.request is not None
    context: Context = call.request.scope[SCOPE_CONTEXT]
    return context


def _tool(name: str, description: str, schema: dict[str, Any], *, read_only: bool = False) -> types.Tool:
    return types.Tool(
        name=name,
        description=description,
        input_schema=slim(schema),
        annotations=types.ToolAnnotations(read_only_hint=True) if read_only else None,
        _meta={"anthropic/alwaysLoad": True} if name in _ALWAYS_LOADED else None,
    )


async def _list_tools(call: Call, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
    return tool_list(power=_context(call).power)


def tool_list(*, power: bool) -> types.ListToolsResult:
    tools = []
    for name, operation in _tools().items():
        if operation.needs_token and not power:
            continue
        note = " A task." if issubclass(operation, TaskCommand) else ""
        schema = operation.input_schema()
        if issubclass(operation, TaskCommand) and operation.waits_as_tool:
            schema["properties"]["wait"]["default"] = True
        tools.append(_tool(name, operation.description() + note, schema, read_only=operation.read_only))
    raw_schema = {
        "type": "object",
        "properties": {"type": {"type": "string", "description": "A tool's name, without agent_"}},
        "additionalProperties": True,
    }
    description = 'Run any command, with its fields beside `type`, as in {"type": "goto", "x": 1, "y": 64, "z": 2}.'
    return types.ListToolsResult(tools=[*tools, _tool(RAW_COMMAND, description, raw_schema)])


def _parse(name: str, arguments: Mapping[str, object]) -> Operation:
    if name == RAW_COMMAND:
        # Models often wrap the command in a field of that name, as an object or as JSON text.
        wrapped = arguments.get("command", {})
        try:
            inner = json.loads(wrapped) if isinstance(wrapped, str) else wrapped
        except (ValueError, RecursionError):
            inner = {"type": wrapped}
        if not isinstance(inner, dict):
            raise BadInput("command", "must be a JSON object with a `type`")
        return parse_command({key: value for key, value in arguments.items() if key != "command"} | inner)
    if name not in (tools := _tools()):
        raise AimcError(f"no tool {quote(name)}{did_you_mean(name, tools)}")
    operation = tools[name].parse(arguments)
    if isinstance(operation, TaskCommand) and operation.waits_as_tool and "wait" not in operation.model_fields_set:
        return operation.model_copy(update={"wait": True})
    return operation


async def _call_tool(
    call: Call, params: types.CallToolRequestParams, tool: type[Operation] | None = None
) -> types.CallToolResult:
    steps = count(1)  # progress must rise with each notification, which a task's own count need not

    async def report(text: str) -> None:
        await call.session.report_progress(next(steps), None, text)

    context = replace(_context(call), patience=PATIENCE_SECONDS, report=report, pages=True)
    try:
        name = _listed_name(params.name)
        (tool or _tools().get(name, Operation)).admit(context)
        arguments = params.arguments or {}
        answer: Answer = await (tool.parse(arguments) if tool else _parse(name, arguments)).answer(context)
    except AimcError as error:
        return types.CallToolResult(content=[_text(fit_text(str(error)))], is_error=True)
    except Exception as error:
        log.exception("the tool %s failed", params.name)
        message = bug_message(error)
        return types.CallToolResult(content=[_text(fit_text(message))], is_error=True)
    images = [types.ImageContent(type="image", data=png, mime_type="image/png") for png in answer.pop("images", ())]
    answer = fit(answer)
    return types.CallToolResult(content=[_text(compact(answer)), *images], structured_content=answer)


async def list_prompts(_: Call, __: types.PaginatedRequestParams | None) -> types.ListPromptsResult:
    description = "Play as the player's companion: listen to chat, act on it, and report back."
    return types.ListPromptsResult(prompts=[types.Prompt(name="play", description=description)])


async def get_prompt(_: Call, params: types.GetPromptRequestParams) -> types.GetPromptResult:
    if params.name != "play":
        raise MCPError(types.INVALID_PARAMS, f"no prompt {quote(params.name)}; the only one is `play`")
    return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=_text(prompts.PLAY))])


async def list_resources(_: Call, __: types.PaginatedRequestParams | None) -> types.ListResourcesResult:
    resource = types.Resource(
        name="commands", uri=REFERENCE_URI, description="Every command and its fields", mime_type="text/markdown"
    )
    return types.ListResourcesResult(resources=[resource])


async def read_resource(_: Call, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
    if params.uri != REFERENCE_URI:
        raise MCPError(types.INVALID_PARAMS, f"no resource {quote(params.uri)}; the only one is `{REFERENCE_URI}`")
    page = types.TextResourceContents(uri=REFERENCE_URI, text=fit_text(reference()), mime_type="text/markdown")
    return types.ReadResourceResult(contents=[page])


def _text(text: str) -> types.TextContent:
    return types.TextContent(type="text", text=text)
