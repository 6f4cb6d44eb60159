"""Keeps the token in the data folder, and replaces a generated one that was copied from another machine."""

import hmac
import logging
import platform
import re
import secrets
from contextlib import suppress
from pathlib import Path

from aimc.support import files
from aimc.support.errors import AimcError

SEAL_VERSION = 1
GENERATED = re.compile(r"[A-Za-z0-9_-]{43}")

log = logging.getLogger(__name__)


def store_token(path: Path, configured: str | None) -> str:
    """The configured token, else the stored one, else a new one. It ends up in the file, for the user's eyes only."""
    stored = path.read_text(encoding="utf-8-sig", errors="replace").strip() if path.exists() else ""
    token = configured or stored
    if not configured and GENERATED.fullmatch(stored) and not _is_from_here(path, stored):
        log.warning("the token in %s may be known elsewhere, as it was copied here; making a new one", path)
        token = ""
    token = token or secrets.token_urlsafe(32)
    if not all("!" <= character <= "~" for character in token):
        source = "the configured token" if configured else f"the token in {path}"
        raise AimcError(f"{source} must be printable ASCII without spaces, as it is sent in an HTTP header")
    # A host that follows another must be able to start on a full disk.
    if token == stored:
        path.chmod(0o600)
    else:
        files.write_private(path, token)
    with suppress(OSError):
        files.save(_seal_file(path), SEAL_VERSION, seal=_seal_of(token))
    return token


def _is_from_here(path: Path, token: str) -> bool:
    try:
        saved = files.load(_seal_file(path), SEAL_VERSION)
    except ValueError:
        return False
    if saved is None:
        # Release 0.1.0 wrote no seal. It left the file private, which a file from a modpack's archive is not.
        return path.stat().st_mode & 0o077 == 0
    return saved.get("seal") == _seal_of(token)


def _seal_file(token_file: Path) -> Path:
    return token_file.with_name("token-seal.json")


def _seal_of(token: str) -> str:
    return hmac.new(_machine_key().encode(), token.encode(), "sha256").hexdigest()


def _machine_key() -> str:
    """It is in the user's home, so that it travels with no game folder. Without a home, the machine's name serves."""
    try:
        path = Path.home() / ".aimc" / "machine-key"
        path.parent.mkdir(exist_ok=True, mode=0o700)
        with suppress(FileExistsError), path.open("x", encoding="ascii") as file:
            file.write(secrets.token_hex())
        return path.read_text(encoding="ascii", errors="replace")
    except (OSError, RuntimeError):
        return platform.node()
