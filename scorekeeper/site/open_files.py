"""Each phone keeps a few connections, and macOS starts a program with room for 256 files and connections."""

import sys
from contextlib import suppress

# The most that macOS grants without being set up for more.
_WANTED = 10240


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED if most == resource.RLIM_INFINITY else min(_WANTED, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
