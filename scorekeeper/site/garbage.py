"""Python's garbage collector, set for work on thousands of rows."""

import gc


def collect_seldom() -> None:
    """Call it when the code is loaded. By default, collections cost a large ranking as much as it takes."""
    gc.freeze()
    gc.set_threshold(50_000)
