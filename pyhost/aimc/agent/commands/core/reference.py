"""Writes `docs/commands.md` from the commands' declarations."""

import json
from collections.abc import Collection
from itertools import groupby
from typing import Any

from aimc.agent.commands.core.base import Command, TaskCommand
from aimc.agent.commands.core.registry import all_commands

_POSITION = "x y z"
_INTRODUCTION = """\
# Commands

<!-- Generated: python -m aimc.agent.commands.core.reference > docs/commands.md -->

A command is a JSON object with a `type`. Send it to `POST /agent` or the tool `agent_command`, or call its own tool,
such as `agent_gather`. [The API](api.md) describes the answers. In the game, `/agent help` shows how to type each.
A few need `/agent json` there, and their tools are listed without `agent_`:
{bare}.
Every tool answers to both spellings.

```json
{"type": "gather", "block": "wood", "count": 8, "wait": true}
```

Letter case does not matter, spaces may stand for underscores, numbers may be strings, and `minecraft:` may be left
out. A *position* is `x`, `y` and `z`, or `place`: a [name](topics/memory.md) or `[x, y, z]`. A fractional coordinate
means the block that it lies in. [Limits](topics/limits.md) has the bounds of coordinates, text and lists.

## Fields of every task

A task replaces the running one and empties the queue, unless it has `queue` or `cutIn`.
"""


def reference() -> str:
    common = TaskCommand.input_schema()
    bare = ", ".join(f"`{name}`" for name, command in all_commands().items() if command.bare_tool)
    parts = [_INTRODUCTION.replace("{bare}", bare), _table(common, hidden=())]
    for topic, commands in groupby(all_commands().values(), key=lambda command: command.topic):
        parts += [f"## {topic.value}\n", *(_section(command, common["properties"]) for command in commands)]
    return "\n".join(parts)


def _section(command: type[Command], common: Collection[str]) -> str:
    kind = " (task)" if issubclass(command, TaskCommand) else ""
    schema = command.input_schema()
    if command.model_fields.keys() >= set("xyz"):
        schema = _with_one_position(schema, required=command.model_fields["x"].is_required())
    table = _table(schema, hidden=common)
    return f"### `{command.type}`{kind}\n\n{command.description()}\n" + (table and f"\n{table}")


def _with_one_position(schema: dict[str, Any], *, required: bool) -> dict[str, Any]:
    """One row in place of four that are the same for every command."""
    others = {name: entry for name, entry in schema["properties"].items() if name not in ("x", "y", "z", "place")}
    return {
        "properties": {_POSITION: {"type": "position"}, **others},
        "required": schema["required"] + [_POSITION] * required,
    }


def _table(schema: dict[str, Any], hidden: Collection[str]) -> str:
    rows = []
    for name, entry in schema["properties"].items():
        if name not in hidden:
            unset = "required" if name in schema["required"] else ""
            default = f"`{json.dumps(entry['default'])}`" if "default" in entry else unset
            rows.append(f"| `{name}` | {_values(entry)} | {default} | {entry.get('description', '')} |\n")
    return "| Field | Values | Default | |\n|---|---|---|---|\n" + "".join(rows) if rows else ""


def _values(entry: dict[str, Any]) -> str:
    if "enum" in entry:
        return " or ".join(f"`{value}`" for value in entry["enum"])
    bounds = f", {entry['minimum']:,} to {entry['maximum']:,}" if "minimum" in entry else ""
    return (entry["type"] if isinstance(entry["type"], str) else " or ".join(entry["type"])) + bounds


if __name__ == "__main__":
    print(reference(), end="")
