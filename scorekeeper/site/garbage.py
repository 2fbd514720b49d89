"""Python's garbage collector, set for work on thousands of rows."""

import gc


def collect_seldom() -> None:
    """Call it when the code is loaded. Python's usual setting doubles the time of a large ranking."""
    gc.freeze()
    gc.set_threshold(50_000)
