"""The switch between compiled and plain Python."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numpy.typing import NDArray

try:
    import numba
    import numba.extending
except ImportError:
    COMPILED = False
else:
    _numba: Any = numba
    COMPILED = not _numba.config.DISABLE_JIT

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""What the kernel indexes: a numpy array or a pointer when compiled, and a memoryview when not."""

# Nothing in the kernel allocates, so numba need not count references.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_LOCATORS = "aimc.planning.paths.kernel.locator.Locator,InTreeCacheLocator"


def helper(function: Function) -> Function:
    """For a function that only the kernel calls. Unlike njit, this compiles no copy for each constant argument."""
    return cast("Function", _numba.extending.register_jitable(**_OPTIONS)(function)) if COMPILED else function


def entry(function: Function) -> Function:
    """For a function that Python calls. It releases the GIL, and its machine code is kept on disk."""
    if not COMPILED:
        return function
    usual, _numba.config.CACHE_LOCATOR_CLASSES = _numba.config.CACHE_LOCATOR_CLASSES, _LOCATORS
    try:
        return cast("Function", _numba.njit(**_OPTIONS, nogil=True, cache=True)(function))
    except RuntimeError:  # No folder can be written to.
        return cast("Function", _numba.njit(**_OPTIONS, nogil=True)(function))
    finally:
        _numba.config.CACHE_LOCATOR_CLASSES = usual


def flat(array: NDArray[Any]) -> Array:
    """Plain Python reads a memoryview faster than an array, and gets integers that do not overflow."""
    return array.reshape(-1) if COMPILED else array.reshape(-1).data


def _first_element(typing_context: object, array: Any) -> tuple[Any, Callable[..., Any]]:
    def generate(context: Any, builder: Any, _: object, arguments: list[Any]) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return _numba.types.CPointer(array.dtype)(array), generate


bare: Callable[[Array], Array] = _numba.extending.intrinsic(_first_element) if COMPILED else lambda array: array
"""Within the kernel, an array as a pointer: one word to pass in place of seven, and no test for a negative index."""
