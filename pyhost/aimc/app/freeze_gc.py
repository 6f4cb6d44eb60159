"""Spares the garbage collector what lasts as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def freeze_gc() -> Iterator[None]:
    """For a command's imports. Each later full collection, and the exit, would walk their millions of references."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
