"""The sandbox's first player, through the REST API."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from aimc.game.world.geometry import Pos, spelled
from aimc.support.errors import AimcError

Answer = dict[str, Any]

AGENT = "@e[type=aimc:agent]"
TIMEOUT_MS = 900_000


@asynccontextmanager
async def playing(url: str) -> AsyncIterator["Player"]:
    # Without a limit, so that no request waits for another's connection.
    # By default aiohttp gives up after five minutes, which is sooner than a wait for a task does.
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(total=2 * TIMEOUT_MS / 1000)
    async with aiohttp.ClientSession(url, connector=connector, timeout=timeout, raise_for_status=True) as http:
        yield Player(http)


class Player:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self._http = http

    async def spawn(self) -> None:
        await self._must("/agent", {"type": "spawn", "name": "Bob"})

    async def set_out(self, start: Pos, equipment: Sequence[tuple[str, int]]) -> None:
        """Stands there with a new agent."""
        await self.run(f"tp Steve {spelled(start)}")
        await self.spawn()
        await self.run(f"tp {AGENT} {spelled(start)}")
        for slot, (item, count) in enumerate(equipment):
            await self.run(f"item replace entity {AGENT} container.{slot} with {item} {count}")

    async def dismiss(self) -> None:
        """Removes the agent, wherever it is, and forgets its events."""
        await self._post("/chat", {"message": "/agent admin remove Steve"})
        async with self._http.delete("/events"):
            pass

    async def command(self, command: Answer) -> Answer:
        return await self._post("/agent", command)

    async def task(self, command: Answer) -> Answer:
        """One that outlasts the wait is not `ok`."""
        ending = await self._post("/agent", {**command, "wait": True, "waitTimeoutMs": TIMEOUT_MS})
        return {**ending, "ok": ending["completed"] and ending["ok"]}

    async def status(self) -> Answer | None:
        return (await self._post("/agent", {"type": "status"})).get("data")

    async def harm(self) -> tuple[bool, float]:
        """Whether the agent has died, and the damage that it has taken."""
        events = (await self.get("/events"))["events"]
        damage = sum(event["amount"] for event in events if event.get("event") == "damaged")
        return any(event.get("event") == "died" for event in events), damage

    async def get(self, path: str) -> Answer:
        async with self._http.get(path) as response:
            answer: Answer = await response.json()
        return answer

    async def run(self, line: str) -> None:
        """A vanilla command that must succeed."""
        await self._must("/chat", {"message": f"/{line}"})

    async def output_of(self, line: str) -> str:
        """Of a vanilla command that may fail."""
        return str((await self._post("/chat", {"message": f"/{line}"}))["output"])

    async def tries(self, line: str) -> bool:
        """A vanilla command that may fail, as a test of a block does."""
        return bool((await self._post("/chat", {"message": f"/{line}"}))["ok"])

    async def say(self, text: str) -> None:
        await self._must("/chat", {"message": text})

    async def load_mcp(self) -> None:
        """The first MCP request makes the host import the SDK."""
        if not (await self._post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}))["result"]["tools"]:
            raise AimcError("the host lists no MCP tools")

    async def _post(self, path: str, body: Answer) -> Answer:
        async with self._http.post(path, json=body) as response:
            answer: Answer = await response.json()
        return answer

    async def _must(self, path: str, body: Answer) -> None:
        if not (answer := await self._post(path, body))["ok"]:
            raise AimcError(f"{body} failed: {answer}")
