"""Speak MCP on standard input and output for a running host, for clients such as Claude Desktop."""

import argparse
import asyncio
import logging
import os

from aimc.cli.remote import add_host_arguments, read_token, url_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The token, from --token-file or else AIMC_TOKEN, adds the power tools. The host may start later."
    add_host_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from aimc.api.mcp.stdio_bridge import bridge

    logging.basicConfig(format="aimc mcp-stdio: %(message)s")
    has_token = bool(arguments.token_file or os.environ.get("AIMC_TOKEN"))
    # The token is read for each call, as the host writes the file when it first starts.
    asyncio.run(bridge(f"{url_of(arguments)}/mcp", lambda: read_token(arguments.token_file), has_token=has_token))
