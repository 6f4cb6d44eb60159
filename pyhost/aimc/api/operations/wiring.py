"""Hands the terminal, the console, the plugins and the settings to the operations that use them."""

from collections.abc import Mapping
from typing import TypeVar

from aimc.agent.commands.core.base import Operation

Key = TypeVar("Key")


def with_services(table: Mapping[Key, type[Operation]], **services: object) -> dict[Key, type[Operation]]:
    """An operation asks for one by a class variable of that name with no value, as in `console: ClassVar[Console]`."""
    return {key: _supplied(operation, services) for key, operation in table.items()}


def _supplied(operation: type[Operation], services: Mapping[str, object]) -> type[Operation]:
    wanted = {name: services[name] for name in operation.__class_vars__ if not hasattr(operation, name)}
    if not wanted:
        return operation
    # A subclass, so that two hosts in one process do not share what they were given.
    return type(operation.__name__, (operation,), {**wanted, "__module__": operation.__module__})
