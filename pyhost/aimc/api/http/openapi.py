"""The OpenAPI document, from the same declarations as the routes and commands."""

import re
from collections.abc import Mapping
from typing import Any

from aimc import __version__
from aimc.agent.commands.core.base import Command, Operation
from aimc.agent.commands.core.registry import Commands

Schema = dict[str, Any]
Routes = Mapping[tuple[str, str], type[Operation]]

OTHER_ROUTES = {
    "GET /": "These routes.",
    "GET /openapi.json": "The API, as OpenAPI 3.1.",
    "POST /mcp": "The Model Context Protocol, over Streamable HTTP.",
}
RUN_A_COMMAND = "Run a command: a JSON object whose `type` is one of `commands`."

_FAILURES = {
    "400": "Bad input, in `field`. Nothing has changed.",
    "401": "The token is wrong, or this host needs one.",
    "403": "A foreign Host or Origin, or something that needs the token.",
    "404": "A parameter in the path is empty, or cannot be part of a path.",
    "413": "The body is over 1 MB.",
}
_ANSWER_FIELDS = {
    "ok": {"type": "boolean"},
    "message": {"type": "string", "description": "For people"},
    "reason": {"type": "string", "description": "A code for programs, if it is not ok"},
}
_SHARED: Schema = {
    "Answer": {
        "description": "Each route adds fields of its own.",
        "type": "object",
        "required": ["ok"],
        "properties": {
            **_ANSWER_FIELDS,
            "data": {"type": "object"},
            "taskId": {"type": "integer", "description": "Wait for it with GET /tasks/{taskId}"},
            "cid": {"type": ["string", "integer", "null"]},
            "completed": {"type": "boolean", "description": "After a wait; false if the task goes on"},
        },
    },
    "Failure": {
        "type": "object",
        "required": list(_ANSWER_FIELDS),
        "properties": {**_ANSWER_FIELDS, "ok": {"const": False}, "field": {"type": "string"}},
    },
}


def document(routes: Routes, commands: Commands) -> Schema:
    entries = {f"{method} {path}": _route(method, path, operation) for (method, path), operation in routes.items()}
    entries |= {route: _entry(about, "Any") for route, about in OTHER_ROUTES.items()}
    entries["POST /mcp"] = _mcp()
    if commands:
        references = {name: f"#/components/schemas/command.{name}" for name in commands}
        choice = {
            "oneOf": [{"$ref": each} for each in references.values()],
            "discriminator": {"propertyName": "type", "mapping": references},
        }
        entries["POST /agent"] = _entry(RUN_A_COMMAND, "Answer", "400", "413") | _body(choice)
    paths: dict[str, Schema] = {}
    for route, entry in sorted(entries.items()):
        method, path = route.lower().split()[0], route.split()[1]
        name = "_".join([method, *(re.findall(r"\w+", path) or ["index"])])
        paths.setdefault(path, {})[method] = {"operationId": name, **entry}
    schemas = {f"command.{name}": _command(name, command) for name, command in commands.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "AIMC", "version": __version__, "description": "The host of one player's Minecraft agent."},
        "servers": [{"url": "/"}],
        "security": [{}, {"bearer": []}],
        "paths": dict(sorted(paths.items())),
        "components": {
            "schemas": {**_SHARED, "Any": {"type": "object"}, **schemas},
            "responses": {code: _response(about, "Failure") for code, about in _FAILURES.items()},
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer", "description": "The host's `token` file holds it."}
            },
        },
    }


def _route(method: str, path: str, operation: type[Operation]) -> Schema:
    schema = operation.input_schema()
    failures = ["400", *["404"] * ("{" in path), *["413"] * (method == "POST")]
    entry = _entry(operation.description(), "Answer", *failures)
    if operation.needs_token:
        entry["security"] = [{"bearer": []}]
    if method == "POST":
        return entry | _body(schema)
    fields = schema["properties"].items()
    return entry | {"parameters": [_parameter(path, name, field, name in schema["required"]) for name, field in fields]}


def _parameter(path: str, name: str, field: Schema, required: bool) -> Schema:
    if field.get("type") == ["array", "string"]:
        field = {"type": "string", "description": "x,y,z or the name of a place"}
    about = {"description": field["description"]} if "description" in field else {}
    place = "path" if f"{{{name}}}" in path else "query"
    return {"name": name, "in": place, "required": required or place == "path", **about, "schema": field}


def _command(name: str, command: type[Command]) -> Schema:
    schema = command.input_schema()
    return schema | {
        "title": name,
        "description": command.description(),
        "properties": {"type": {"type": "string", "const": name}, **schema["properties"]},
        "required": ["type", *schema["required"]],
    }


def _mcp() -> Schema:
    entry = _entry(OTHER_ROUTES["POST /mcp"], "Any") | _body({"type": "object", "description": "A JSON-RPC message"})
    entry["responses"] |= {
        "200": {"description": "A JSON-RPC answer.", "content": {"application/json": {}, "text/event-stream": {}}},
        "202": {"description": "A notification was taken."},
        "4XX": {"description": "It is not an MCP message."},
    }
    return entry


def _entry(about: str, answer: str, *failures: str) -> Schema:
    done = _response("Done, or with `ok` false, it cannot be done in the game.", answer)
    refusals = {code: {"$ref": f"#/components/responses/{code}"} for code in sorted([*failures, "401", "403"])}
    return {"description": about, "responses": {"200": done, **refusals}}


def _response(about: str, schema: str) -> Schema:
    reference = {"$ref": f"#/components/schemas/{schema}"}
    return {"description": about, "content": {"application/json": {"schema": reference}}}


def _body(schema: Schema) -> Schema:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
