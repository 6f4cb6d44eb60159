"""Writes `docs/commands.md` from the commands' declarations."""

import json
from collections.abc import Collection
from typing import Any

from aimc.commands import COMMANDS, QUERIES
from aimc.commands.base import Command, TaskCommand

_INTRODUCTION = """\
# Commands

<!-- Generated: python -m aimc.commands.reference > docs/commands.md -->

A command is a JSON object with a `type`. Send it to `POST /agent` or the tool `agent_command`, or call the tool named
`agent_` and its type. From `read_region` on, the tools are listed without `agent_`; any of them answers to both
spellings. [The API](api.md) describes the answers.

```json
{"type": "gather", "block": "wood", "count": 8, "wait": true}
```

Letter case does not matter, spaces may stand for underscores, numbers may be strings, and `minecraft:` may be left
out. A fractional coordinate means the block that it lies in. Give `x`, `y` and `z`, or `place`: a
[name](memory.md) or `[x, y, z]`.

## Fields of every task

A task replaces the running one and empties the queue, unless it is queued itself.
"""


def reference() -> str:
    common = TaskCommand.input_schema()
    parts = [_INTRODUCTION, _table(common, hidden=())]
    parts += [_section(command, common["properties"]) for command in (COMMANDS | QUERIES).values()]
    return "\n".join(parts)


def _section(command: type[Command], common: Collection[str]) -> str:
    kind = " (task)" if issubclass(command, TaskCommand) else ""
    table = _table(command.input_schema(), hidden=common)
    return f"## `{command.type}`{kind}\n\n{command.description()}\n" + (table and f"\n{table}")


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
