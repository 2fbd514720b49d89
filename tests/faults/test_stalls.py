"""Phones lose the network in the middle of a request."""

import socket
import sqlite3
from contextlib import ExitStack, closing

from tests.support.days import Day

BODY = b'{"players": ["Anna", "Bernd", "Clara"]}'


def half_a_request(server):
    phone = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    phone.sendall(
        b"POST /api/v1/sheets/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        b"Content-Length: 100\r\n\r\n" + BODY
    )
    return phone


def test_stalled_phones_hold_nobody_else_up(server):
    day = Day(server, players=3)
    with ExitStack() as hall:
        for _phone in range(20):
            phone = hall.enter_context(half_a_request(server))
            assert day.points() == {1: 0, 2: 0, 3: 0}
        phone.sendall(b" " * (100 - len(BODY)))
        assert phone.recv(1000).startswith(b"HTTP/1.1 201")


def test_half_a_request_is_never_acted_on(server):
    with half_a_request(server) as phone:
        phone.shutdown(socket.SHUT_WR)
        phone.recv(1000)
    # The server may hang up with no answer, so only what it has stored can tell.
    whole = server.api("POST", "sheets/", {"players": ["Dora", "Emil", "Frida"]})
    with closing(sqlite3.connect(server.folder / "data" / "scorekeeper.sqlite3")) as database:
        assert database.execute("SELECT key FROM sheets_sheet").fetchall() == [(whole["sheet"],)]
