"""The official MCP client, with the host's token."""

from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


@asynccontextmanager
async def client_with_token(url, token):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=90, trust_env=False) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http)) as session,
    ):
        yield session
