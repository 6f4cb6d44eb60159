"""Keeps the C library from holding on to memory that the host has finished with."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def keep_small() -> None:
    """Left alone, glibc gives each thread a heap, and lets each keep as much as its largest array ever took."""
    if platform.libc_ver()[0] == "glibc":
        set_option = ctypes.CDLL(None).mallopt
        # Only one Python thread runs at a time, so they seldom wait for each other.
        set_option(_ARENA_MAX, 1)
        set_option(_MMAP_THRESHOLD, 2 << 20)
        set_option(_TRIM_THRESHOLD, 4 << 20)
