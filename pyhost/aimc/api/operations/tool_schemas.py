"""A tool's schema, without what would cost a model tokens for each tool and tell it nothing."""

from typing import Any

from aimc.agent.commands.core.base import TaskCommand
from aimc.agent.commands.core.forms import WORLD_HEIGHT

_COMMON = {info.alias for info in TaskCommand.model_fields.values()}
"""The server's instructions explain these once."""


def slim(schema: dict[str, Any]) -> dict[str, Any]:
    properties = {name: _field(name, entry) for name, entry in schema["properties"].items()}
    return {key: value for key, value in (schema | {"properties": properties}).items() if value != []}


def _field(name: str, entry: dict[str, Any]) -> dict[str, Any]:
    # Nobody meets a bound as wide as the world by accident, and the error names it.
    wide = entry.get("maximum", 0) >= WORLD_HEIGHT
    dropped = {
        "maximum": wide,
        "minimum": wide or entry.get("minimum") in (0, 1),
        "default": entry.get("default") is False or (name in _COMMON and entry.get("default") is not True),
        "description": name in _COMMON,
    }
    return {key: value for key, value in entry.items() if not dropped.get(key)}
