"""The bridge, under the official client, to a sandbox behind a port that the test opens and closes."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from mcp import Client, MCPError, StdioServerParameters


async def pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.mark.parametrize("mode", ["auto", pytest.param("legacy", marks=pytest.mark.slow)])
async def test_it_starts_without_a_host_and_carries_on_when_one_comes(sandbox, tmp_path, mode):
    async def relay(reader, writer):
        from_host, to_host = await asyncio.open_connection("127.0.0.1", urlsplit(sandbox.url).port)
        await asyncio.gather(pipe(reader, to_host), pipe(from_host, writer))

    async def progress(_step, _total, message):
        steps.append(message)

    steps, door, token = [], socket.socket(), tmp_path / "token"
    door.bind(("127.0.0.1", 0))
    token.write_text("wrong")
    arguments = ["-m", "aimc", "mcp-stdio", f"--port={door.getsockname()[1]}", f"--token-file={token}"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=environment), mode=mode) as mcp:
        assert "agent_goto" in {tool.name for tool in (await mcp.list_tools()).tools}
        down = await mcp.call_tool("get_state")
        assert (down.is_error, "host is not running" in down.content[0].text) == (True, True)
        async with await asyncio.start_server(relay, sock=door):
            assert "not this host's token" in (await mcp.call_tool("get_state")).content[0].text
            token.write_text(sandbox.token)
            await mcp.call_tool("spawn")
            walk = await mcp.call_tool("goto", {"x": 5, "y": 64, "z": 0, "wait": True}, progress_callback=progress)
            assert (walk.structured_content["ok"], steps[0][:11]) == (True, "goto 5 64 0")
            assert (await mcp.call_tool("agent_task_status")).structured_content["data"]["state"] == "done"
            assert (await mcp.call_tool("view", {"radius": 2})).content[1].mime_type == "image/png"
            assert "wait_for_events" in (await mcp.get_prompt("play")).messages[0].content.text
            assert "`gather`" in (await mcp.read_resource("aimc://commands")).contents[0].text
            with pytest.raises(MCPError, match="`play`"):
                await mcp.get_prompt("work")
