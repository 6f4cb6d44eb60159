"""The demo's errand. It knows the host only as an AI would: through MCP tools."""

import json
import re
from typing import Any

from mcp import Client, types

from aimc.support.errors import AimcError

Answer = dict[str, Any]

NAME = "Bob"
WANTED = "iron_pickaxe"
TICKS_PER_SECOND = 20


async def run_errand(url: str) -> None:
    """Raises AimcError unless the player ends up with the pickaxe."""
    try:
        async with Client(url) as client:
            print(f"Connected to {url}, which offers {len((await client.list_tools()).tools)} tools")
            await _Demo(client).run()
    except* AimcError as errors:
        # The client's task groups wrap whatever is raised inside them.
        error: BaseException = errors
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise error from None


class _Demo:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._progress: str | None = None
        self._ticks = 0

    async def run(self) -> None:
        player = (await self._call("get_state"))["player"]["name"]
        _require(await self._act("agent_spawn", name=NAME), f"{NAME} could not be spawned")
        plan = await self._act("agent_obtain", item=WANTED, dryRun=True)
        _require(plan, f"{NAME} has no plan")
        for step in plan["data"]["steps"]:
            print(f"    {step['text']}")
        _require(await self._act("agent_obtain", item=WANTED, deliver=True, wait=True), f"{NAME} failed")
        # It asks the game, rather than take the agent's word for it.
        owned = await self._call("send_chat", message=f"/data get entity {player} Inventory")
        if f'id: "minecraft:{WANTED}"' not in owned["output"]:
            raise AimcError(f"{player} did not get the {WANTED}: {owned['output']}")
        print(f"\n{player} received an {WANTED}, after {self._ticks / TICKS_PER_SECOND:.0f} s of game time.")

    async def _act(self, tool: str, **arguments: object) -> Answer:
        print(f"\n> {tool} {json.dumps(arguments)}")
        answer = await self._call(tool, **arguments)
        while answer.get("completed") is False:
            answer = await self._call("task_wait", taskId=answer["taskId"])
        self._ticks += answer.get("result", {}).get("ticks", 0)
        print(f"  {'ok' if answer['ok'] else 'failed'}: {answer['message']}")
        return answer

    async def _call(self, tool: str, **arguments: object) -> Answer:
        result = await self._client.call_tool(tool, arguments, progress_callback=self._show_progress)
        if result.is_error:
            text = " ".join(part.text for part in result.content if isinstance(part, types.TextContent))
            raise AimcError(f"{tool} failed: {text}")
        answer: Answer = result.structured_content
        return answer

    async def _show_progress(self, progress: float, total: float | None, message: str | None) -> None:
        # A line that differs from the last only in its numbers is left out.
        gist = re.sub(r"-?\d+", "", message or "")
        if gist and gist != self._progress:
            print(f"  ... {message}")
        self._progress = gist


def _require(answer: Answer, failure: str) -> None:
    if not answer["ok"]:
        raise AimcError(f"{failure}: {answer['message']}")
