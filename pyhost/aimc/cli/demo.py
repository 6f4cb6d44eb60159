"""Have the agent go from empty hands to an iron pickaxe, in the sandbox, through a real MCP client."""

import argparse
import asyncio
import os
import signal

from aimc.cli.arguments import add_world_arguments
from aimc.sandbox import SandboxOptions, start_sandbox


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_world_arguments(parser, speed="max")


def run(arguments: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"Starting the sandbox and its host (world {arguments.world}, seed {arguments.seed})")
    with start_sandbox(SandboxOptions(arguments.world, arguments.seed, arguments.speed)) as sandbox:
        from aimc.cli.errand import run_errand

        # Otherwise a proxy that the user has configured would be asked for our own loopback port.
        os.environ["no_proxy"] = "127.0.0.1"
        try:
            asyncio.run(run_errand(f"{sandbox.urls[0]}/mcp"))
        except Exception:
            # If a process died, that is the cause, and the client's error only its effect.
            sandbox.check()
            raise
