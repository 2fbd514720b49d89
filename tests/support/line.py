"""A line on loopback that a test can slow down, cut in mid-file and leave hanging.

It listens on 127.0.0.1 and leads to the same ports of `FAR_HOST`, so FTP's data ports need no rewriting.
"""

import contextlib
import queue
import socket
import threading
import time

NEAR_HOST, FAR_HOST = "127.0.0.1", "127.0.0.2"


class Line:
    def __init__(self, ports, *, bits_a_second=None, round_trip=0.0, far_host=FAR_HOST):
        """`ports` are numbers, or pairs of the near port and the far one."""
        self.bits_a_second, self.round_trip, self.far_host = bits_a_second, round_trip, far_host
        self.bytes_sent = self.connections = 0
        self.is_down = self.is_hanging = False
        self._cut_at = None
        self._free_at = {True: 0.0, False: 0.0}
        self._lock = threading.Lock()
        self._open, self._listeners = set(), []
        for port in ports:
            near, far = port if isinstance(port, tuple) else (port, port)
            self._listeners.append(socket.create_server((NEAR_HOST, near)))
            _start(self._accept, self._listeners[-1], far)

    def cut_after(self, size):
        """Goes down when so many more bytes have gone out, and stays down."""
        self._cut_at = self.bytes_sent + size

    def cut(self):
        self.is_down, self._cut_at = True, None
        _shut(*self._open)

    def hang(self):
        """Takes everything and delivers nothing, as a hotspot does that has lost its network."""
        self.is_hanging = True

    def mend(self):
        if self.is_hanging:
            _shut(*self._open)
        self.is_down = self.is_hanging = False

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        _shut(*self._listeners, *self._open)
        for listener in self._listeners:
            listener.close()

    def _accept(self, listener, port):
        with contextlib.suppress(OSError):
            while True:
                _start(self._connect, listener.accept()[0], port)

    def _connect(self, near, port):
        self.connections += 1
        with near, contextlib.suppress(OSError):
            if self.is_down:
                return
            # The handshake that loopback has skipped.
            time.sleep(self.round_trip)
            with socket.create_connection((self.far_host, port)) as far:
                for end in (near, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._open |= {near, far}
                back = _start(self._carry, far, near, False)
                self._carry(near, far, True)
                back.join()
                self._open -= {near, far}

    def _carry(self, source, target, outward):
        on_the_way = queue.SimpleQueue()
        delivery = _start(_deliver, on_the_way, source, target)
        with contextlib.suppress(OSError):
            while piece := source.recv(4096):
                self.bytes_sent += outward * len(piece)
                if self._cut_at is not None and self.bytes_sent >= self._cut_at:
                    self.cut()
                self._take_time(len(piece), outward)
                if not (self.is_hanging or self.is_down):
                    on_the_way.put((time.monotonic() + self.round_trip / 2, piece))
        on_the_way.put((time.monotonic() + self.round_trip / 2, b""))
        delivery.join()

    def _take_time(self, size, outward):
        """All connections share the line."""
        if self.bits_a_second:
            with self._lock:
                start = max(self._free_at[outward], time.monotonic())
                through = self._free_at[outward] = start + size * 8 / self.bits_a_second
            time.sleep(max(0, through - time.monotonic()))


def _deliver(on_the_way, source, target):
    try:
        while True:
            due, piece = on_the_way.get()
            time.sleep(max(0, due - time.monotonic()))
            if not piece:
                return target.shutdown(socket.SHUT_WR)
            target.sendall(piece)
    except OSError:
        # The sender has to learn that nobody listens.
        _shut(source)


def _start(function, *arguments):
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread


def _shut(*sockets):
    for each in sockets:
        with contextlib.suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
