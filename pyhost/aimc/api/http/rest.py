"""The HTTP application: its routes, its guard and its errors."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from aimc.agent.commands.core.base import Context, Operation
from aimc.agent.commands.core.registry import Commands, all_commands, parse_command
from aimc.api.http import openapi
from aimc.api.http.guard import AccessGuard
from aimc.api.http.openapi import Routes
from aimc.api.mcp.asgi import CONTEXT
from aimc.api.mcp.loader import Endpoint
from aimc.api.page import files
from aimc.support.errors import BadInput, Forbidden, bug_message
from aimc.support.text import one_line

MAX_BODY_BYTES = 1 << 20
MAX_DEPTH = 32
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH}"

log = logging.getLogger(__name__)


def make_app(context: Context, guard: AccessGuard, routes: Routes, mcp: Endpoint) -> web.Application:
    app = bare_app(context, guard, routes, mcp, all_commands)
    app.router.add_post("/agent", _command)
    for path in files.PATHS:
        app.router.add_get(path, files.serve)
    return app


def bare_app(
    context: Context, guard: AccessGuard, routes: Routes, mcp: Endpoint, commands: Callable[[], Commands] = dict
) -> web.Application:
    """`commands` is asked each time, as plugins come and go."""

    async def index(_: web.Request) -> web.Response:
        return _json(_index(routes, commands()) | {"versions": context.game.link.versions})

    async def describe(_: web.Request) -> web.Response:
        return _json(openapi.document(routes, commands()))

    @web.middleware
    async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.match_info.handler is files.serve:
            guard.check_site(request)
        else:
            request[CONTEXT] = replace(context, power=guard.admit(request))
        return await handler(request)

    app = web.Application(middlewares=[_errors_as_json, admit], client_max_size=MAX_BODY_BYTES)
    app.cleanup_ctx.append(mcp.lifetime)
    app.router.add_get("/", index)
    app.router.add_get("/openapi.json", describe)
    app.router.add_post("/mcp", mcp.handle)
    for (method, path), operation in routes.items():
        app.router.add_route(method, path, partial(_operate, operation))
    return app


def _index(routes: Routes, commands: Commands) -> dict[str, object]:
    listed = openapi.OTHER_ROUTES | ({"POST /agent": openapi.RUN_A_COMMAND} if commands else {})
    listed |= {f"{method} {path}": operation.description() for (method, path), operation in routes.items()}
    page = {"page": "/ui"} if commands else {}
    return {"ok": True, "name": "aimc", "routes": listed, "commands": list(commands), **page}


async def _command(request: web.Request) -> web.Response:
    return _json(await parse_command(await _arguments(request)).answer(request[CONTEXT]))


async def _operate(operation: type[Operation], request: web.Request) -> web.Response:
    operation.admit(request[CONTEXT])
    return _json(await operation.parse(await _arguments(request)).answer(request[CONTEXT]))


async def _arguments(request: web.Request) -> dict[str, object]:
    """The path's and the query's, and for a POST the body's. A bare `?air` is true, and `?since=` is left out."""
    bare = request.query_string.split("&")
    query = {key: "true" if key in bare else value or None for key, value in request.query.items()}
    return {**query, **request.match_info, **(await _body(request) if request.method == "POST" else {})}


async def _body(request: web.Request) -> dict[str, object]:
    # Content-Type is not checked, since `curl -d` sends the wrong one. The guard keeps web forms out.
    try:
        body = json.loads(await request.read())
    except RecursionError:
        raise BadInput("body", TOO_DEEP) from None
    except ValueError as error:
        raise BadInput("body", f"is not valid JSON: {error}") from None
    if not isinstance(body, dict):
        raise BadInput("body", "must be a JSON object")
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
    if level:
        raise BadInput("body", TOO_DEEP)
    return body


@web.middleware
async def _errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except BadInput as error:
        return _failure(400, "bad_input", str(error), field=error.field)
    except web.RequestPayloadError as error:
        return _failure(400, "bad_input", f"body: cannot be read: {one_line(str(error))}", field="body")
    except Forbidden as error:
        return _failure(403, "forbidden", error.message)
    except web.HTTPException as error:
        lost = isinstance(error, web.HTTPNotFound | web.HTTPMethodNotAllowed)
        message = f"no route {request.method} {request.path[:100]}; GET / lists them" if lost else error.text or ""
        response = _failure(error.status, error.reason.lower().replace(" ", "_"), message)
        response.headers.update(
            {key: error.headers[key] for key in ("Allow", "WWW-Authenticate") if key in error.headers}
        )
        return response
    except Exception as error:
        log.exception("%s %s failed", request.method, request.path)
        return _failure(200, "internal_error", bug_message(error))


def _failure(status: int, reason: str, message: str, **details: str) -> web.Response:
    return _json({"ok": False, "message": message, "reason": reason, **details}, status)


def _json(body: Mapping[str, object], status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return web.json_response(text=json.dumps(body, separators=(",", ":")) + "\n", status=status, headers=headers)
