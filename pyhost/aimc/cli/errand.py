"""The demo's errand. It knows the host only as an AI would: through MCP tools."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from mcp import Client, types

from aimc.errors import AimcError

Answer = dict[str, Any]

NAME = "Bob"
RADII = (24, 64)
LOG_SUFFIXES = ("_log", "_wood", "_stem", "_hyphae")
TICKS_PER_SECOND = 20
STACK = re.compile(r'count: (\d+), Slot: \d+b, id: "([^"]+)"')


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

        for item in logs:
            _require(await self._act("agent_give", item=item), f"{NAME} could not hand over the logs")
        received = await self._logs_owned_by(player)
        if not logs <= received:
            raise AimcError(f"{NAME} carried {_list(logs)}, but {player} has {_list(received) or 'none'}")
        print(f"\n{player} received {_list(logs)}, after {self._ticks / TICKS_PER_SECOND:.0f} s of game time.")

    async def _fell_a_tree(self) -> Counter[str]:
        for radius in RADII:
            # A tree that is started is finished, so one log means one tree.
            answer = await self._act("agent_gather", block="wood", count=1, radius=radius, wait=True)
            if logs := await self._logs_held():
                return logs
        raise AimcError(f"{NAME} got no wood within {RADII[-1]} blocks: {answer['message']}")

    async def _logs_held(self) -> Counter[str]:
        inventory = (await self._call("agent_status"))["data"]["inventory"]
        return _logs_among((stack["item"], stack["count"]) for stack in inventory)

    async def _logs_owned_by(self, player: str) -> Counter[str]:
        """Asks the game, rather than take the agent's word for it."""
        answer = await self._call("send_chat", message=f"/data get entity {player} Inventory")
        return _logs_among((item, int(count)) for count, item in STACK.findall(answer["output"]))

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


def _logs_among(stacks: Iterable[tuple[str, int]]) -> Counter[str]:
    return sum((Counter({item: count}) for item, count in stacks if item.endswith(LOG_SUFFIXES)), Counter())


def _list(items: Counter[str]) -> str:
    return ", ".join(f"{count} {item.removeprefix('minecraft:')}" for item, count in items.items())
