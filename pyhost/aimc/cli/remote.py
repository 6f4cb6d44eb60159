"""A running host, as the subcommands that call one see it."""

import argparse
import json
import os
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from aimc.cli.arguments import DEFAULT_PORT, port
from aimc.support.errors import AimcError, BadInput

START_ADVICE = "join a world in Minecraft, or run `aimc sandbox`; for a host elsewhere, give --port or --url"
TOKEN_ADVICE = "set AIMC_TOKEN, or give --token-file with the `token` file in the game's config/aimc"


class Unreachable(AimcError):
    """No answer came from a host."""


class NotRunning(Unreachable):
    """Nothing was sent."""


class Foreign(Unreachable):
    """What answered is not a host."""


class Unauthorized(Unreachable):
    pass


def add_host_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--url", type=_base_url, help="the host's address, with or without /mcp")
    where.add_argument("--port", type=port, default=DEFAULT_PORT, help="its local port (default: %(default)s)")
    parser.add_argument("--token-file", type=Path, metavar="FILE", help="the host's `token` file; else AIMC_TOKEN")


def url_of(arguments: argparse.Namespace) -> str:
    return str(arguments.url or f"http://127.0.0.1:{arguments.port}")


def read_token(file: Path | None) -> str | None:
    try:
        token = file.expanduser().read_text("utf-8-sig", "replace") if file else os.environ.get("AIMC_TOKEN", "")
    except OSError as error:
        raise Unauthorized(f"cannot read the token in {file}: {error.strerror}; has the host ever run?") from None
    if not all("!" <= character <= "~" for character in token.strip()):
        raise Unauthorized(f"the token in {file or 'AIMC_TOKEN'} must be printable ASCII without spaces")
    return token.strip() or None


@dataclass(frozen=True)
class Remote:
    """It uses no proxy and follows no redirect, so the token goes to `url` alone."""

    url: str
    token: str | None = field(default=None, repr=False)

    def ask(self, path: str, body: object = None, *, seconds: float = 60) -> dict[str, Any]:
        """A POST if there is a body. Raises Unreachable, and BadInput for a 400 or a 413."""
        status, text = self._exchange(path, body, seconds)
        try:
            answer: dict[str, Any] = json.loads(text)
            message = str(answer["ok"] if status == 200 else answer["message"])
        except (ValueError, LookupError, TypeError, RecursionError):
            raise Foreign(f"what answers at {self.url} is not an AIMC host (HTTP {status})") from None
        if status == 401:
            raise Unauthorized(f"the host at {self.url} {'refused this' if self.token else 'needs its'} token")
        if status in (400, 413):
            name = answer.get("field", "body")
            raise BadInput(name, message.removeprefix(f"{name}: "))
        return answer

    def _exchange(self, path: str, body: object, seconds: float) -> tuple[int, bytes]:
        parts = urlsplit(self.url)
        connection = (HTTPSConnection if parts.scheme == "https" else HTTPConnection)(parts.netloc, timeout=seconds)
        try:
            connection.connect()
        except (OSError, UnicodeError) as error:
            raise NotRunning(f"no host answers at {self.url} ({getattr(error, 'strerror', None) or error})") from None
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            if body is None:
                connection.request("GET", parts.path + path, headers=headers)
            else:
                connection.request("POST", parts.path + path, json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, HTTPException):
            raise Unreachable(f"the program at {self.url} gave no answer") from None
        finally:
            connection.close()


def _base_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        is_valid = False
    if not is_valid or not all("!" <= character <= "~" for character in text):
        raise argparse.ArgumentTypeError(f"must be like http://127.0.0.1:{DEFAULT_PORT}, not `{text}`")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/mcp')}"
