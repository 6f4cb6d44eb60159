"""Speak MCP on standard input and output for a running host, for clients such as Claude Desktop."""

import argparse
import asyncio
import logging
import os
from pathlib import Path
from urllib.parse import urlsplit

from aimc.cli.arguments import DEFAULT_PORT, port
from aimc.errors import AimcError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The token, from --token-file or else AIMC_TOKEN, adds the power tools. The host may start later."
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--url", type=_endpoint, help="the host's address, with or without /mcp")
    where.add_argument("--port", type=port, default=DEFAULT_PORT, help="its local port (default: %(default)s)")
    parser.add_argument("--token-file", type=Path, metavar="FILE", help="the host's `token` file")


def run(arguments: argparse.Namespace) -> None:
    from aimc.api.mcp_bridge import bridge

    logging.basicConfig(format="aimc mcp-stdio: %(message)s")
    url = arguments.url or f"http://127.0.0.1:{arguments.port}/mcp"
    has_token = bool(arguments.token_file or os.environ.get("AIMC_TOKEN"))
    asyncio.run(bridge(url, lambda: _token(arguments.token_file), has_token=has_token))


def _token(file: Path | None) -> str | None:
    """Read for each call, as the host writes the file when it first starts."""
    try:
        token = file.expanduser().read_text("utf-8", "replace") if file else os.environ.get("AIMC_TOKEN", "")
    except OSError as error:
        raise AimcError(f"cannot read the token in {file}: {error.strerror}; has the host ever run?") from None
    if not all("!" <= character <= "~" for character in token.strip()):
        raise AimcError(f"the token in {file or 'AIMC_TOKEN'} must be printable ASCII without spaces")
    return token.strip() or None


def _endpoint(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        is_valid = False
    if not is_valid:
        raise argparse.ArgumentTypeError(f"must be like http://127.0.0.1:{DEFAULT_PORT}, not `{text}`")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/mcp')}/mcp"
