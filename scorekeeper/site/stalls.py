"""A phone that loses the network in the middle of a request holds its thread: Granian has no time limit.

So Granian gets many threads, which only wait for the network, and a few others do Django's work.
"""

import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpResponse

# Each has a database connection. Deals have their own, which no page and no import can take up.
# Reading has its own too, since it never waits for a lock.
WORKING_THREADS = {"deals": 3, "writing": 3, "reading": 4}
_LISTS = ("/sheets/", "/api/v1/sheets/")
# Enough for ranking 1,000 players, so that in a full hall nothing overlaps.
_TURN_SECONDS = 0.1
# With so many readers waiting, lists' polls are put off. Else deals would queue behind them in Granian.
_LONG_LINE = 16


def in_turns(application: WSGIApplication) -> WSGIApplication:
    """A request waits for the one before it, unless that has had its turn and is still at work.

    Python runs one thread at a time. Side by side, short requests hand over at every query, which takes
    longer than the work, and keeps the database locked meanwhile.
    """
    head_of_the_line = threading.Lock()
    last_done, last_until = threading.Event(), 0.0

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal last_done, last_until
        done = threading.Event()
        with head_of_the_line:
            last_done.wait(last_until - time.monotonic())
            last_done, last_until = done, time.monotonic() + _TURN_SECONDS
        try:
            return _in_one_piece(application(environ, start_response))
        finally:
            done.set()

    return serve


def _in_one_piece(response: Iterable[bytes]) -> Iterable[bytes]:
    """Granian sends a list at once, and anything else piece by piece between threads."""
    if not isinstance(response, HttpResponse):
        return response
    with closing(response):
        return [response.content]


def safe_from_stalls(application: WSGIApplication) -> WSGIApplication:
    working = {work: ThreadPoolExecutor(threads, work) for work, threads in WORKING_THREADS.items()}
    in_turn = in_turns(application)
    readers: set[Future[Iterable[bytes]]] = set()

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ:
            _read_chunks(environ)
        length = int(environ.get("CONTENT_LENGTH") or 0)
        # A larger body, which only a member may send, is read as it comes.
        if 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            body = environ["wsgi.input"].read(length)
            if len(body) < length:
                # A form that is cut short could still be read, with a wrong last value.
                start_response("400 Bad Request", [("Content-Type", "text/plain")])
                return [b"The request did not arrive whole."]
            environ["wsgi.input"] = BytesIO(body)
        work = _kind_of_work(environ)
        if len(readers) >= _LONG_LINE and _is_a_lists_poll(environ):
            start_response("429 Too Many Requests", [("Retry-After", "5"), ("Cache-Control", "no-store")])
            return []
        answer = working[work].submit(in_turn, environ, start_response)
        if work == "reading":
            readers.add(answer)
            answer.add_done_callback(readers.discard)
        return answer.result()

    return serve


def _kind_of_work(environ: WSGIEnvironment) -> str:
    if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
        return "reading"
    return "deals" if environ["PATH_INFO"].startswith(_LISTS) else "writing"


def _is_a_lists_poll(environ: WSGIEnvironment) -> bool:
    """Its phone has a list to show, and asks again in a few seconds."""
    return environ["REQUEST_METHOD"] == "GET" and "HTTP_X_HAS" in environ


def _read_chunks(environ: WSGIEnvironment) -> None:
    """Django takes a body of no stated length for empty. One that is left chunked here gets 411.

    Granian does not tell whether the last chunk has come, and only JSON shows by itself that it is whole.
    """
    body = environ["wsgi.input"].read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
    environ["wsgi.input"] = BytesIO(body)
    if body and environ.get("CONTENT_TYPE", "").lower().startswith("application/json"):
        del environ["HTTP_TRANSFER_ENCODING"]
        environ["CONTENT_LENGTH"] = str(len(body))
