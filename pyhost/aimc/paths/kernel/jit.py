"""The switch between compiled and plain Python."""

import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from numpy.typing import NDArray

try:
    import numba
except ImportError:
    COMPILED = False
else:
    COMPILED = not cast("Any", numba.config).DISABLE_JIT

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""What the kernel indexes: a numpy array when compiled, and a memoryview when not."""


def helper(function: Function) -> Function:
    """For a function that only the kernel calls. None allocates, so numba need not count references."""
    return _compile(function, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def entry(function: Function) -> Function:
    """For a function that Python calls. It releases the GIL, and its machine code is kept on disk."""
    if not COMPILED:
        return function
    config = cast("Any", numba.config)
    usual, config.CACHE_DIR = config.CACHE_DIR, str(_cache_folder())
    try:
        return _compile(function, nogil=True, cache=True)
    except RuntimeError:  # No folder can be written to.
        return _compile(function, nogil=True)
    finally:
        config.CACHE_DIR = usual


def flat(array: NDArray[Any]) -> Array:
    """Plain Python reads a memoryview faster than an array, and gets integers that do not overflow."""
    return array.reshape(-1) if COMPILED else array.reshape(-1).data


def _compile(function: Function, **options: bool) -> Function:
    if not COMPILED:
        return function
    return cast("Function", cast("Any", numba).njit(_nrt=False, error_model="numpy", **options)(function))


def _cache_folder() -> Path:
    # numba notices a change only in the entry's own file, so the folder is named for them all.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "aimc", "kernel", hashlib.sha256(sources).hexdigest()[:16])
