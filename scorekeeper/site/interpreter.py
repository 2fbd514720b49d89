"""Python itself, set for work on thousands of rows and for Django's deep calls."""

import gc
from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

View = Callable[[HttpRequest], HttpResponseBase]

# Python rounds a frame of this many words up to a block twice its size. The rest holds some 1,500 frames.
_FRAME_WORDS = 32_768


def collect_seldom() -> None:
    """Call it when the code is loaded. Python's usual setting doubles the time of a large ranking."""
    gc.freeze()
    gc.set_threshold(50_000)


def one_block_of_frames(get_response: View) -> View:
    """Give a request's calls their memory at once.

    CPython keeps frames in blocks of 16 kB, and hands each back to the system as soon as it is left. A loop
    at a block's edge, in a template or a query, so maps and unmaps memory on every turn.
    """

    def respond(request: HttpRequest) -> HttpResponseBase:
        return get_response(request)

    respond.__code__ = respond.__code__.replace(co_stacksize=_FRAME_WORDS)
    return respond
