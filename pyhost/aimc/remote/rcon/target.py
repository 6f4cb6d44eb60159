"""Which server's console to reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from aimc.support.errors import AimcError
from aimc.support.text import quote

DEFAULT_PORT = 25575


@dataclass(frozen=True)
class Target:
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    password: str = field(default="", repr=False)

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Target":
        """Raises AimcError."""
        port = environment.get("MC_RCON_PORT", "").strip() or str(cls.port)
        if not port.isdecimal() or len(port) > 5 or int(port) > 65535:
            raise AimcError(f"MC_RCON_PORT must be a number up to 65535, not {quote(port)}")
        host = environment.get("MC_RCON_HOST", "").strip().strip("[]") or cls.host
        return cls(host, int(port), environment.get("MC_RCON_PASSWORD", ""))

    def environment(self) -> dict[str, str]:
        return {"MC_RCON_HOST": self.host, "MC_RCON_PORT": str(self.port), "MC_RCON_PASSWORD": self.password}

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"
