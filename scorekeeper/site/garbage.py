"""How freed memory is taken back, set for work on thousands of rows."""

import ctypes
import gc
import platform

# From glibc's malloc.h.
_M_ARENA_MAX = -8


def collect_seldom() -> None:
    """Call it when the code is loaded. Python's usual setting doubles the time of a large ranking."""
    gc.freeze()
    gc.set_threshold(50_000)


def share_one_heap() -> None:
    """Call it before threads start. With glibc, each would keep what it has freed for itself."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
