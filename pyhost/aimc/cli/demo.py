"""Have the agent go from empty hands to an iron pickaxe, in the sandbox, through a real MCP client."""

import argparse
import asyncio
import os
import signal
from contextlib import suppress

from aimc.cli.arguments import add_world_arguments
from aimc.cli.demo_watcher import wait_until_watched
from aimc.sandbox import SandboxOptions, start_sandbox


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_world_arguments(parser, speed="max")
    parser.add_argument(
        "--watch", action="store_true",
        help="wait until the page is open, run at --speed 4 (or 1, if that is given), and stay until it is closed",
    )


def run(arguments: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"Starting the sandbox and its host (world {arguments.world}, seed {arguments.seed})")
    speed = "4" if arguments.watch and arguments.speed != "1" else arguments.speed
    with start_sandbox(SandboxOptions(arguments.world, arguments.seed, speed)) as sandbox:
        from aimc.cli.demo_client import run_errand

        # Otherwise a proxy that the user has configured would be asked for our own loopback port.
        os.environ["no_proxy"] = "127.0.0.1"
        url = sandbox.urls[0]
        print(f"Open {url}/ui to begin" if arguments.watch else f"The page is at {url}/ui (--watch waits for you)")
        try:
            if arguments.watch:
                wait_until_watched(url)
            asyncio.run(run_errand(f"{url}/mcp"))
            if arguments.watch:
                print("Close the page, or press Ctrl+C, to end the demo.")
                with suppress(KeyboardInterrupt):
                    wait_until_watched(url, watched=False)
        except Exception:
            # If a process died, that is the cause, and the client's error only its effect.
            sandbox.check()
            raise
