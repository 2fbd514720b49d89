"""Requests work one after another, but none can hold the others up for long."""

import threading
from concurrent.futures import ThreadPoolExecutor
from time import sleep

from django.http import StreamingHttpResponse

from scorekeeper.site import stalls


def test_short_requests_do_not_overlap(monkeypatch):
    monkeypatch.setattr(stalls, "_TURN_SECONDS", 3600)
    at_work, most = [], []

    def application(environ, start_response):
        at_work.append(environ)
        sleep(0.001)
        most.append(len(at_work))
        at_work.pop()
        if environ["fails"]:
            raise OSError
        return [b"ok"]

    serve = stalls.in_turns(application)
    with ThreadPoolExecutor(8) as threads:
        answers = [threads.submit(serve, {"fails": number == 3}, None) for number in range(40)]
    assert most == [1] * 40
    assert [each.result() for each in answers if not each.exception()] == [[b"ok"]] * 39


def test_a_request_that_hangs_loses_its_turn():
    has_begun, may_end = threading.Event(), threading.Event()

    def application(environ, start_response):
        if environ:
            has_begun.set()
            may_end.wait()
        return [b"ok"]

    serve = stalls.in_turns(application)
    with ThreadPoolExecutor(1) as threads:
        hanging = threads.submit(serve, {"hangs": True}, None)
        has_begun.wait()
        try:
            assert (serve({}, None), hanging.done()) == ([b"ok"], False)
        finally:
            may_end.set()


def test_a_file_is_not_read_into_memory():
    file = StreamingHttpResponse([b"large"])
    assert stalls.in_turns(lambda *_request: file)({}, None) is file


def test_behind_a_long_line_of_readers_only_a_lists_poll_is_put_off():
    may_end, statuses, polls = threading.Event(), [], []

    def application(environ, start_response):
        if environ["PATH_INFO"] == "/slow/":
            may_end.wait()
        return [b"ok"]

    def ask(method, path, **more):
        environ = {"REQUEST_METHOD": method, "PATH_INFO": path, **more}
        return serve(environ, lambda status, _headers: statuses.append(status[:3]))

    def poll():
        return ask("GET", "/sheets/key/state/", HTTP_X_HAS="stamp")

    serve = stalls.safe_from_stalls(application)
    assert poll() == [b"ok"]
    with ThreadPoolExecutor(100) as threads:
        try:
            pages = [threads.submit(ask, "GET", "/slow/") for _reader in range(20)]
            while not statuses and len(polls) < 80:
                polls.append(threads.submit(poll))
                sleep(0.05)
            assert statuses[0] == "429"
            assert ask("POST", "/sheets/key/deals/1/send/", HTTP_X_HAS="stamp") == [b"ok"]
        finally:
            may_end.set()
    assert [each.result() for each in pages] == [[b"ok"]] * 20
    assert poll() == [b"ok"]
