"""The demo's errand. It knows the host only as an AI would: through MCP tools."""

import json
from typing import Any

from mcp import Client, types

from aimc.errors import AimcError

Answer = dict[str, Any]

NAME = "Bob"
RADII = (24, 64)
LOG_SUFFIXES = ("_log", "_wood", "_stem", "_hyphae")
TICKS_PER_SECOND = 20


async def fetch_wood(url: str) -> None:
    """Raises AimcError unless the player ends up with logs."""
    try:
        async with Client(url) as client:
            print(f"Connected to {url}, which offers {len((await client.list_tools()).tools)} tools")
            await _Errand(client).run()
    except* AimcError as errors:
        # The client's task groups wrap whatever is raised inside them.
        error: BaseException = errors
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise error from None


class _Errand:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._progress: str | None = None
        self._ticks = 0

    async def run(self) -> None:
        player = (await self._call("get_state"))["player"]["name"]
        _require(await self._act("agent_spawn", name=NAME), f"{NAME} could not be spawned")
        logs = await self._fell_a_tree()
        back = await self._act("agent_come", wait=True)
        if not back["ok"]:
            back = await self._act("agent_come", dig=True, wait=True)
        _require(back, f"{NAME} could not come back")

        given: dict[str, int] = {}
        for item in logs:
            answer = await self._act("agent_give", item=item)
            _require(answer, f"{NAME} could not hand over the logs")
            given |= answer["data"]["given"]
        if given != logs or await self._logs_held():
            raise AimcError(f"{NAME} carried {_list(logs)}, but {player} got {_list(given) or 'nothing'}")
        print(f"\n{player} received {_list(given)}, after {self._ticks / TICKS_PER_SECOND:.0f} s of game time.")

    async def _fell_a_tree(self) -> dict[str, int]:
        for radius in RADII:
            # A tree that is started is finished, so one log means one tree.
            answer = await self._act("agent_gather", block="wood", count=1, radius=radius, wait=True)
            if logs := await self._logs_held():
                return logs
        raise AimcError(f"{NAME} got no wood within {RADII[-1]} blocks: {answer['message']}")

    async def _logs_held(self) -> dict[str, int]:
        logs: dict[str, int] = {}
        for stack in (await self._call("agent_status"))["data"]["inventory"]:
            if stack["item"].endswith(LOG_SUFFIXES):
                logs[stack["item"]] = logs.get(stack["item"], 0) + stack["count"]
        return logs

    async def _act(self, tool: str, **arguments: object) -> Answer:
        print(f"\n> {tool} {json.dumps(arguments)}")
        answer = await self._call(tool, **arguments)
        while answer.get("completed") is False:
            answer = await self._call("wait_for_task", taskId=answer["taskId"])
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
        if message and message != self._progress:
            print(f"  ... {message}")
        self._progress = message


def _require(answer: Answer, failure: str) -> None:
    if not answer["ok"]:
        raise AimcError(f"{failure}: {answer['message']}")


def _list(items: dict[str, int]) -> str:
    return ", ".join(f"{count} {item.removeprefix('minecraft:')}" for item, count in items.items())
