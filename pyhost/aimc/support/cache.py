"""Where things are kept that only save time. Any of it may be deleted."""

import os
import sys
from pathlib import Path


def cache_folder(*names: str) -> Path:
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "aimc", *names)
