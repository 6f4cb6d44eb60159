"""Finds routes through the known world, and turns them into steps."""

from aimc.planning.paths.planner import warm_up

__all__ = ["warm_up"]
