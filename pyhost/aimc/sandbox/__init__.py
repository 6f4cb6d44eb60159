"""Starts the headless Java sandbox, alone or with a host for each player.

The build imports this package before any library is installed, so it uses only the standard library.
"""

from aimc.sandbox.launcher import PlayerGateway, RunningGame, RunningSandbox, start_game, start_sandbox
from aimc.sandbox.options import SandboxOptions
from aimc.sandbox.process import LaunchError

__all__ = [
    "LaunchError",
    "PlayerGateway",
    "RunningGame",
    "RunningSandbox",
    "SandboxOptions",
    "start_game",
    "start_sandbox",
]
