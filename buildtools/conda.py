"""Programs from conda-forge, kept in a cache for each user."""

import os
import shutil
from pathlib import Path

from buildtools.shell import run

COMPLETE = "aimc-complete"


def cached(package: str) -> Path | None:
    """The prefix of a package, such as `gradle=9.2.1`, that was fetched before."""
    prefix = _prefix(package)
    return prefix if (prefix / COMPLETE).exists() else None


def fetch(package: str, *, dependencies: bool = True) -> Path | None:
    """Installs a package and gives its prefix, or None without micromamba."""
    micromamba = shutil.which("micromamba") or os.environ.get("MAMBA_EXE")
    if not micromamba:
        return None
    prefix = _prefix(package)
    if prefix.exists():
        # An interrupted download left this.
        shutil.rmtree(prefix)
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    if not dependencies:
        options.append("--no-deps")
    run(f"Fetching {package} from conda-forge", micromamba, "create", *options, "--prefix", prefix, package)
    (prefix / COMPLETE).touch()
    return prefix


def _prefix(package: str) -> Path:
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(cache, "aimc", "tools", package.replace("=", "-"))
