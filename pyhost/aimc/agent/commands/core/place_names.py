"""Lets a name stand for a position. A form is read once to check it, and again when the names can be looked up."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from aimc.support.text import one_line

NAME_LIMIT = 64

Lookup = Callable[[str], Sequence[int]]

_lookup: ContextVar[Lookup | None] = ContextVar("lookup", default=None)
_COORDINATES = re.compile(r"[-+~^.,\d\s\[\]()]*")


@contextmanager
def looking_up(lookup: Lookup) -> Iterator[None]:
    token = _lookup.set(lookup)
    try:
        yield
    finally:
        _lookup.reset(token)


@contextmanager
def collecting() -> Iterator[dict[str, list[int]]]:
    """Gives the names that are read meanwhile, with their positions. With nothing to look them up, each is 0 0 0."""
    outer, found = _lookup.get(), dict[str, list[int]]()
    with looking_up(lambda name: found.setdefault(name, list(outer(name)) if outer else [0, 0, 0])):
        yield found


def is_name(text: str) -> bool:
    return not _COORDINATES.fullmatch(text)


def three(value: object) -> list[object]:
    """From [x, y, z], {x, y, z}, "x y z" or a name. Raises ValueError."""
    if isinstance(value, dict) and value.keys() == {"x", "y", "z"}:
        return [value[axis] for axis in "xyz"]
    if isinstance(value, str):
        name, lookup = one_line(value), _lookup.get()
        if lookup and is_name(name) and len(name) <= NAME_LIMIT:
            return list(lookup(name))
        value = value.strip("[]() ").replace(",", " ").split()
    if not isinstance(value, list | tuple) or len(value) != 3:
        raise ValueError("must be [x, y, z] or the name of a place")
    return list(value)
