"""MCP on standard input and output, passed on to a host's endpoint. That keeps no sessions, so it may come and go."""

import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp
from mcp import MCPError, types
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.stdio import stdio_server
from pydantic import BaseModel

from aimc import __version__
from aimc.api.mcp import prompts, server
from aimc.api.mcp.server import Call
from aimc.api.operations.registry import TOOLS
from aimc.support.errors import AimcError

PROTOCOL = "2025-11-25"
CONNECT_SECONDS = 5
SILENCE_SECONDS = 120
"""A host answers or sends progress well within this."""
LINE_BYTES = 32 << 20

Result = TypeVar("Result", bound=BaseModel)
log = logging.getLogger(__name__)


@dataclass
class _Bridge:
    """While the host is down it lists what every host offers, as a client may ask only once."""

    http: aiohttp.ClientSession
    url: str
    token: Callable[[], str | None]
    has_token: bool
    listed_alone: bool = False

    async def list_tools(self, call: Call, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            return await self._forward(call, params, types.ListToolsResult)
        except AimcError:
            self.listed_alone = True
            return server.tool_list(TOOLS, power=self.has_token)

    async def call_tool(self, call: Call, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await self._forward(call, params, types.CallToolResult)
        except AimcError as error:
            return types.CallToolResult(content=[types.TextContent(type="text", text=str(error))], is_error=True)
        if self.listed_alone:
            # This host's plugins may have added some.
            self.listed_alone = False
            await call.session.send_tool_list_changed()
        return result

    def or_else(
        self, kind: type[Result], local: Callable[[Call, Any], Awaitable[Result]]
    ) -> Callable[[Call, Any], Awaitable[Result]]:
        async def handle(call: Call, params: Any) -> Result:
            try:
                return await self._forward(call, params, kind)
            except AimcError:
                return await local(call, params)

        return handle

    async def _forward(self, call: Call, params: BaseModel | None, kind: type[Result]) -> Result:
        """Never sent twice. Raises AimcError, and MCPError for the host's own."""
        fields = params.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"meta"}) if params else {}
        if isinstance(params, types.CallToolRequestParams):
            fields |= {"arguments": params.arguments or {}, "_meta": {"progressToken": 1}}
        try:
            reply = await self._exchange(call, {"jsonrpc": "2.0", "id": 1, "method": call.method, "params": fields})
        except AimcError as error:
            log.warning("%s", error)
            raise
        if "error" in reply:
            raise MCPError(reply["error"]["code"], reply["error"]["message"])
        return kind.model_validate(reply["result"])

    async def _exchange(self, call: Call, request: dict[str, Any]) -> dict[str, Any]:
        headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": PROTOCOL}
        headers |= {"Authorization": f"Bearer {token}"} if (token := self.token()) else {}
        try:
            async with self.http.post(self.url, json=request, headers=headers, allow_redirects=False) as response:
                if response.content_type != "text/event-stream":
                    advice = " (set AIMC_TOKEN, or give --token-file)" * (response.status == 401)
                    text = (await response.text(errors="replace"))[:300].strip()
                    raise AimcError(f"{self.url} refused this with HTTP {response.status}{advice}: {text}")
                async for line in response.content:
                    if line.startswith(b"data:") and line[5:].strip():
                        message: dict[str, Any] = json.loads(line[5:])
                        if message.get("method") == "notifications/progress":
                            step = message["params"]
                            await call.session.report_progress(step["progress"], step.get("total"), step.get("message"))
                        elif "method" not in message:
                            return message
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            advice = "Join a world in Minecraft, or run `aimc sandbox`, and try again"
            raise AimcError(f"the AIMC host is not running at {self.url}, so nothing was done. {advice}") from None
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            log.info("the call failed: %r", error)
        advice = "A task may go on when it is back: ask task_status before sending this again"
        raise AimcError(f"the AIMC host at {self.url} went away before it answered. {advice}")


async def bridge(url: str, token: Callable[[], str | None], *, has_token: bool) -> None:
    """Returns when standard input closes."""
    timeout = aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS, sock_read=SILENCE_SECONDS)
    # A connection that was kept from a host that has since restarted would fail a call for nothing.
    connector = aiohttp.TCPConnector(force_close=True)
    async with aiohttp.ClientSession(connector=connector, timeout=timeout, read_bufsize=LINE_BYTES) as http:
        relay = _Bridge(http, url, token, has_token)
        bridge: Server[Any] = Server(
            "aimc",
            version=__version__,
            instructions=prompts.INSTRUCTIONS,
            on_list_tools=relay.list_tools,
            on_call_tool=relay.call_tool,
            on_list_prompts=relay.or_else(types.ListPromptsResult, server.list_prompts),
            on_get_prompt=relay.or_else(types.GetPromptResult, server.get_prompt),
            on_list_resources=relay.or_else(types.ListResourcesResult, server.list_resources),
            on_read_resource=relay.or_else(types.ReadResourceResult, server.read_resource),
        )
        async with stdio_server() as (reading, writing):
            options = bridge.create_initialization_options(NotificationOptions(tools_changed=True))
            await bridge.run(reading, writing, options)
