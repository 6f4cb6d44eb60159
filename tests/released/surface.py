"""Reads the names that programs rely on, in the same way from any release.

Each reader gives `{name: [feature, ...]}`. A feature is a field, `field=choice`, or `field!` for one that is required.
"""

import inspect
import io
import re
from contextlib import redirect_stdout, suppress
from dataclasses import fields, is_dataclass
from importlib import import_module

from aimc.cli import main
from tests.support.mcp import client_with_token

EVERY_POWER = {"allowScripts": True, "allowClientControl": True, "allowReflection": True}
PUBLIC_MODULES = ("aimc.plugin", "aimc.plugin.testing", "aimc.sandbox")


def commands(client):
    schemas = client.get("/openapi.json")["components"]["schemas"]
    return {name.removeprefix("command."): _features(schemas[name]) for name in schemas if name.startswith("command.")}


def routes(client):
    found = {}
    for path, methods in client.get("/openapi.json")["paths"].items():
        for method, entry in methods.items():
            body = entry.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            parameters = entry.get("parameters", ())
            query = {
                "properties": {each["name"]: each["schema"] for each in parameters},
                "required": [each["name"] for each in parameters if each["required"]],
            }
            found[f"{method.upper()} {path}"] = _features(body) + _features(query)
    return found


async def mcp(url, token):
    async with client_with_token(url, token) as session:
        tools, prompts = (await session.list_tools()).tools, (await session.list_prompts()).prompts
        resources = (await session.list_resources()).resources
    return (
        {f"tool {tool.name}": _features(tool.input_schema) for tool in tools}
        | {f"prompt {each.name}": [f"{one.name}!" for one in each.arguments or () if one.required] for each in prompts}
        | {f"resource {resource.uri}": [] for resource in resources}
    )


def flags():
    subcommands = re.search(r"\{([\w,-]+)\}", _usage())[1].split(",")
    return {"aimc": _flags_in(_usage())} | {f"aimc {name}": _flags_in(_usage(name)) for name in subcommands}


def python_names():
    found = {}
    for module in map(import_module, PUBLIC_MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = _parameters(value)
            if inspect.isclass(value):
                builtin = {member for base in value.__mro__ if base.__module__ == "builtins" for member in vars(base)}
                members = {*dir(value), *(field.name for field in (fields(value) if is_dataclass(value) else ()))}
                for member in sorted(member for member in members - builtin if not member.startswith("_")):
                    found[f"{path}.{member}"] = _parameters(getattr(value, member, None))
    return found


def _features(schema):
    found = [f"{name}!" for name in schema.get("required", ())]
    for name, field in schema.get("properties", {}).items():
        found += [name, *(f"{name}={choice}" for choice in field.get("enum", ()))]
    return sorted(found)


def _usage(*words):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        main([*words, "--help"])
    return output.getvalue().partition("\n\n")[0]


def _flags_in(usage):
    choices = re.findall(r"(--[\w-]+) \{([\w,]+)\}", usage)
    chosen = [f"{flag}={choice}" for flag, listed in choices for choice in listed.split(",")]
    return sorted([*re.findall(r"--[\w-]+", usage), *chosen])


def _parameters(value):
    """Of a function, or of the one class that programs construct with keywords."""
    if not (inspect.isfunction(value) or getattr(value, "__name__", "") == "SandboxOptions"):
        return []
    found = []
    for index, each in enumerate(inspect.signature(value).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            found.append("*" if each.kind is each.VAR_POSITIONAL else "**")
        elif each.name != "self":
            name = f"{index}" if each.kind is each.POSITIONAL_ONLY else each.name
            found += [name, *[f"{name}!"] * (each.default is each.empty)]
            found += [f"{name}={index}"] * (each.kind is each.POSITIONAL_OR_KEYWORD)
    return found
