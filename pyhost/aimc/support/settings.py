"""The player's settings that a host reads, under their names in `aimc-client.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from aimc.support.errors import AimcError
from aimc.support.text import did_you_mean, quote

MODEL_KEY = "AIMC_MODEL_KEY"
SECRETS = ("AIMC_TOKEN", "AIMC_GATEWAY_PORT", "AIMC_GATEWAY_TOKEN", "MC_RCON_PASSWORD", MODEL_KEY)
"""Variables of the host's environment that neither a plugin nor a terminal session gets."""
CHOICES = {"assistant": ("auto", "phrases", "model", "off"), "modelTools": ("auto", "small", "all")}


@dataclass(frozen=True)
class HostSettings:
    tmux_binary: str = "tmux"
    default_session: str = "aimc"
    default_command: str = "claude"
    allow_scripts: bool = False
    allow_client_control: bool = False
    allow_reflection: bool = False
    assistant: str = "auto"
    model_url: str = ""
    model: str = ""
    model_tools: str = "auto"

    @classmethod
    def parse(cls, texts: Mapping[str, str]) -> "HostSettings":
        """Raises AimcError."""
        values: dict[str, Any] = {}
        for key, text in texts.items():
            if key not in KEYS:
                raise AimcError(f"no setting {quote(key)}{did_you_mean(key, KEYS)}")
            is_switch = isinstance(getattr(cls, KEYS[key]), bool)
            if is_switch and text.lower() not in ("true", "false"):
                raise AimcError(f"{key} must be true or false, not {quote(text)}")
            if key in CHOICES and (text := text.strip().lower()) not in CHOICES[key]:
                raise AimcError(f"{key} must be one of {', '.join(CHOICES[key])}, not {quote(text)}")
            values[KEYS[key]] = text.lower() == "true" if is_switch else text
        return cls(**values)


def _key(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


KEYS = {_key(each.name): each.name for each in fields(HostSettings)}
