"""What the loop needs of a model's API, and the ways in which a call fails."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from aimc.support.errors import AimcError
from aimc.support.settings import MODEL_KEY
from aimc.support.text import shorten

Message = dict[str, Any]
"""In the API's own form."""

MOST_REPLY_TOKENS = 2048
NO_KEY = "none"
"""Sent when there is no key, since the libraries would otherwise send one that they find for their own makers."""
_SPENT = re.compile("insufficient_quota|current quota|credit|billing|balance|usage limit|spend", re.IGNORECASE)
_MOST_DETAIL = 120


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: object
    """JSON text, or what that stands for."""


@dataclass(frozen=True)
class Completion:
    message: Message
    text: str
    calls: list[ToolCall]
    tokens: int
    """Sent and received. It is 0 if the server does not say."""


class ChatApi(Protocol):
    async def complete(self, system: str, messages: Sequence[Message], tools: Sequence[Tool]) -> Completion:
        """Raises HttpFailure, ConnectionError and TimeoutError."""

    def results(self, answers: Sequence[tuple[ToolCall, str]]) -> list[Message]: ...

    async def close(self) -> None: ...


class HttpFailure(Exception):
    def __init__(self, status: int, body: object) -> None:
        super().__init__(status)
        self.status = status
        self.body = body

    def explained(self, host: str, model: str, key: str) -> AimcError:
        if self.status == 402 or (self.status in (400, 403, 429) and _SPENT.search(str(self.body))):
            return AimcError(f"the quota or credit at {host} is spent")
        if self.status == 401 or (self.status == 403 and not key):
            problem = "refused the key" if key else "needs a key"
            return AimcError(f"{host} {problem}; store one with `aimc key`, or set {MODEL_KEY}")
        if self.status == 429:
            return AimcError(f"the rate limit at {host} was reached; ask again in a minute")
        if self.status in (408, 504):
            return AimcError(f"{host} timed out")
        detail = _message_in(self.body)
        # Servers quote the key that they were sent.
        detail = shorten(detail.replace(key, "***") if key else detail, _MOST_DETAIL)
        if self.status == 404:
            return AimcError(f"{host} has no model `{model}` at that address; check model and modelUrl ({detail})")
        return AimcError(f"{host} answered with error {self.status} ({detail})")


def _message_in(body: object) -> str:
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    return str(body or "it gave no reason")
