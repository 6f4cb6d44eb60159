"""Who may call the API. `docs/security.md` gives the reasons."""

import hmac
import ipaddress
import socket
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import web

from aimc.api.http.callers import is_another_user


@dataclass(frozen=True)
class AccessGuard:
    bind: str
    token: str = field(repr=False)
    configured: bool

    @property
    def play_token(self) -> str | None:
        """Where every request needs a token, one that admits to play only. It lasts as long as the token does."""
        needed = self.configured or not _is_loopback(self.bind)
        return hmac.new(self.token.encode(), b"play", "sha256").hexdigest() if needed else None

    def admit(self, request: web.Request) -> bool:
        """Raises an HTTP error for a caller who may do nothing, and returns whether it sent the token."""
        self.check_site(request)
        header = request.headers.get("Authorization")
        play_token = self.play_token
        if play_token is None and header is None:
            connection = request.transport and request.transport.get_extra_info("socket")
            if not connection or is_another_user(connection):
                raise _unauthorized("another user of this machine needs this host's token")
            return False
        if play_token and hmac.compare_digest((header or "").encode(errors="replace"), f"Bearer {play_token}".encode()):
            return False
        scheme, _, sent = (header or "").partition(" ")
        matches = hmac.compare_digest(sent.strip().encode(errors="replace"), self.token.encode())
        if not matches or scheme.lower() != "bearer":
            raise _unauthorized("this host needs its token" if header is None else "that is not this host's token")
        return True

    def check_site(self, request: web.Request) -> None:
        host, port = _split("//" + request.headers.get("Host", ""))
        if not self._is_ours(host):
            raise web.HTTPForbidden(text="the Host header does not name this machine; use its address, or localhost")
        origin = request.headers.get("Origin")
        if origin is not None:
            page, page_port = _split(origin)
            foreign = page_port != port or not (page == host or (_is_loopback(page) and _is_loopback(host)))
        else:
            # A browser sends no Origin for an image or a link, but says here where it came from.
            foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if foreign:
            raise web.HTTPForbidden(text="requests from web pages of another Origin are refused")

    def _is_ours(self, host: str) -> bool:
        if _is_loopback(host) or _is_loopback(self.bind):
            return _is_loopback(host)
        machine = socket.gethostname().lower()
        return _address(host) is not None or host in (self.bind.lower(), machine, f"{machine}.local")


def _unauthorized(problem: str) -> web.HTTPUnauthorized:
    return web.HTTPUnauthorized(
        text=f"{problem}; send the one in its `token` file as `Authorization: Bearer TOKEN`",
        headers={"WWW-Authenticate": "Bearer"},
    )


def _split(url: str) -> tuple[str, int | None]:
    try:
        parts = urlsplit(url)
        return "" if "@" in parts.netloc else parts.hostname or "", parts.port
    except ValueError:
        return "", None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"
