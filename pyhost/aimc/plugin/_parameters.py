"""Reads a command's fields from its function's signature."""

import inspect
import math
import re
from collections.abc import Callable
from types import NoneType, SimpleNamespace, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from aimc.plugin._values import Pos, Word

NAME = "[a-z][a-z0-9_]{0,31}"
NAME_RULE = "must be up to 32 lower-case letters, digits and underscores, starting with a letter"
MOST_PARAMETERS = 12
MOST_CHOICES = 32

_KINDS = {int: "int", float: "float", bool: "bool", str: "str", Pos: "position"}
_TYPES = "int, float, bool, str, a Literal of words, Pos, ItemId, BlockName or PlayerName"


def describe_parameters(function: Callable[..., object]) -> list[dict[str, Any]]:
    """Raises TypeError for a signature that cannot be a command's."""
    parameters = list(inspect.signature(function).parameters.values())
    rest = parameters[1:]
    if not parameters or parameters[0].kind > inspect.Parameter.POSITIONAL_OR_KEYWORD:
        raise TypeError(f"`{function.__name__}` must take the body as its first parameter")
    if len(rest) > MOST_PARAMETERS:
        raise TypeError(f"a command may have at most {MOST_PARAMETERS} parameters")
    return [_describe(parameter, inspect.unwrap(function).__globals__) for parameter in rest]


def _describe(parameter: inspect.Parameter, scope: dict[str, Any]) -> dict[str, Any]:
    name, default = parameter.name, parameter.default
    if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
        raise TypeError(f"the parameter `{parameter}` must be one that can be given by name")
    if not re.fullmatch(NAME, name):
        raise TypeError(f"a parameter's name {NAME_RULE}, not `{name}`")
    required = default is parameter.empty
    hint = parameter.annotation
    if hint is parameter.empty:
        hint = str if required or default is None else type(default)
    # One at a time, as the body's annotation may name what was imported only for a type checker.
    hint = get_type_hints(SimpleNamespace(__annotations__={name: hint}), scope, include_extras=True)[name]
    shown = default if isinstance(default, int | float | str | Pos) else None
    shown = None if isinstance(shown, float) and not math.isfinite(shown) else shown
    return {"name": name, "required": required, "default": shown, **_read(name, hint)}


def _read(name: str, hint: Any) -> dict[str, Any]:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType) and len(parts) == 2 and NoneType in parts:
        return _read(name, parts[parts[0] is NoneType])
    if origin is Annotated:
        facts = _read(name, parts[0])
        for note in parts[1:]:
            facts |= _note(name, note, facts["kind"])
        return facts
    if origin is Literal:
        words = all(isinstance(part, str) and re.fullmatch(r"[\w.:#-]{1,32}", part, re.ASCII) for part in parts)
        if not words or len(parts) > MOST_CHOICES:
            raise TypeError(f"`{name}` may have up to {MOST_CHOICES} choices, each one ASCII word of up to 32 letters")
        return {"kind": "choice", "choices": parts}
    if hint not in _KINDS:
        raise TypeError(f"the type of `{name}` must be {_TYPES}")
    return {"kind": _KINDS[hint]}


def _note(name: str, note: object, kind: str) -> dict[str, Any]:
    if isinstance(note, Word):
        return {"kind": note.value}
    if isinstance(note, str):
        return {"about": note}
    if isinstance(note, range) and note and note.step == 1 and kind == "int":
        return {"bounds": [note[0], note[-1]]}
    raise TypeError(f"`{name}` may be annotated with a description, and an int with a range such as range(1, 65)")
