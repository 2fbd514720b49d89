"""A limit on this process's memory, by whatever means the system has."""

import ctypes
import os
import sys
import threading
import time
from contextlib import suppress

import psutil

# From winnt.h.
_EXTENDED_LIMIT_INFORMATION, _LIMIT_PROCESS_MEMORY = 9, 0x100


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = [
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priorities", ctypes.c_uint32 * 2),
        ("counters", ctypes.c_uint64 * 6),
        ("process_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    ]


def limit_memory(most_bytes: int) -> None:
    if not _ask_the_system(most_bytes):
        watch_memory(most_bytes)


def _ask_the_system(most_bytes: int) -> bool:
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job, own = (
            ctypes.c_void_p(each)
            for each in (kernel.CreateJobObjectW(None, None), kernel.GetCurrentProcess())
        )
        limits = _JobLimits(flags=_LIMIT_PROCESS_MEMORY, process_memory=most_bytes)
        size = ctypes.sizeof(limits)
        is_set = kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), size)
        return bool(is_set and kernel.AssignProcessToJobObject(job, own))
    import resource

    # macOS refuses this limit, or does not heed it.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
        return sys.platform != "darwin"
    return False


def watch_memory(most_bytes: int) -> None:
    """Ends the process soon after it has outgrown the limit."""

    def watch() -> None:
        while psutil.Process().memory_info().rss <= most_bytes:
            time.sleep(0.02)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
