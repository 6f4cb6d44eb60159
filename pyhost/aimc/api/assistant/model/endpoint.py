"""Where a model is and which API it speaks, from the settings `modelUrl` and `model`."""

import ipaddress
import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from aimc.support.errors import AimcError
from aimc.support.settings import HostSettings

ANTHROPIC_URL = "https://api.anthropic.com"
LEAST_LARGE_MODEL = 20e9
"""In parameters."""


@dataclass(frozen=True)
class Endpoint:
    api: Literal["openai", "anthropic"]
    url: str
    model: str
    is_small: bool

    @classmethod
    def of(cls, settings: HostSettings) -> "Endpoint":
        """Raises AimcError."""
        model = settings.model.strip()
        url = settings.model_url.strip().rstrip("/") or (ANTHROPIC_URL if model.startswith("claude") else "")
        if not url:
            raise AimcError("no model is set up: set modelUrl, as in http://localhost:11434/v1, and model")
        host = host_of(url)
        base = url.removesuffix("/chat/completions").removesuffix("/messages")
        is_anthropic = host == host_of(ANTHROPIC_URL) or model.startswith("claude") or url.endswith("/messages")
        if is_anthropic and not url.endswith("/chat/completions"):
            return cls("anthropic", base.removesuffix("/v1"), model, settings.model_tools == "small")
        is_small = _seems_small(model, host) if settings.model_tools == "auto" else settings.model_tools == "small"
        return cls("openai", base if urlsplit(base).path else f"{base}/v1", model, is_small)

    @property
    def host(self) -> str:
        return host_of(self.url)

    @property
    def is_local(self) -> bool:
        return _is_local(self.host)


def host_of(url: str) -> str:
    """Raises AimcError, which does not quote the address, as someone may have put a key in it."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
    except ValueError:
        raise AimcError("modelUrl must be an address such as http://localhost:11434/v1") from None
    if "@" in parts.netloc or parts.query:
        raise AimcError("modelUrl must hold no key or password; store the key with `aimc key`")
    return parts.hostname


def _is_local(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal"))


def _seems_small(model: str, host: str) -> bool:
    """By the size in its name, as in `qwen3:8b`. Without one, a model on the player's own network is small."""
    if size := re.search(r"(?<![\w.])(\d+(?:\.\d+)?)([bm])(?![a-z])", model.lower()):
        return float(size[1]) * (1e9 if size[2] == "b" else 1e6) < LEAST_LARGE_MODEL
    return _is_local(host)
