"""Serves one aiohttp request with an ASGI application, which is what the MCP SDK offers."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import suppress
from typing import Any

from aiohttp import web

from aimc.agent.commands.core.base import Context

CONTEXT = web.RequestKey("context", Context)
SCOPE_CONTEXT = "aimc.context"

Event = MutableMapping[str, Any]
Application = Callable[[Event, Callable[[], Awaitable[Event]], Callable[[Event], Awaitable[None]]], Awaitable[None]]


async def serve_asgi(application: Application, request: web.Request, headers: Mapping[str, str]) -> web.StreamResponse:
    """`headers`, in lower case, replace the request's own. The caller's Context is in the scope."""
    unread = [await request.read()]
    response = web.StreamResponse()
    ended = asyncio.Event()

    async def receive() -> Event:
        if unread:
            return {"type": "http.request", "body": unread.pop(), "more_body": False}
        await ended.wait()
        return {"type": "http.disconnect"}

    async def send(event: Event) -> None:
        with suppress(ConnectionError):  # aiohttp cancels the handler of a client that hung up
            if event["type"] == "http.response.start":
                response.set_status(event["status"])
                response.headers.extend((key.decode(), value.decode()) for key, value in event.get("headers", ()))
                await response.prepare(request)
            else:
                await response.write(event.get("body", b""))
        if event["type"] == "http.response.body" and not event.get("more_body"):
            ended.set()

    replaced = {key.encode(): value.encode() for key, value in headers.items()}
    kept = [(key.lower(), value) for key, value in request.raw_headers if key.lower() not in replaced]
    scope = {
        "type": "http",
        "asgi": {"version": "3.0"},
        "http_version": f"{request.version.major}.{request.version.minor}",
        "method": request.method,
        "scheme": request.scheme,
        "path": request.path,
        "query_string": request.rel_url.raw_query_string.encode(),
        "headers": [*kept, *replaced.items()],
        SCOPE_CONTEXT: request[CONTEXT],
    }
    await application(scope, receive, send)
    return response
