"""How freed memory is taken back, set for work on thousands of rows."""

import ctypes
import gc
import platform

# From glibc's malloc.h.
_M_ARENA_MAX = -8


def collect_seldom() -> None:
    """Python's usual setting doubles the time of a large ranking."""
    gc.freeze()
    gc.set_threshold(50_000)


def collect_in_small_steps() -> None:
    """For a web process, where each request leaves cycles behind, and a collection halts every deal."""
    gc.freeze()
    gc.set_threshold(5000, 10, 3)


def share_one_heap() -> None:
    """Call it before threads start. With glibc, each would keep what it has freed for itself."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
