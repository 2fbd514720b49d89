"""Noticing that a phone has got through, which a firewall or the Wi-Fi may prevent without a word."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from scorekeeper.laptop.memory import Memory
from scorekeeper.laptop.networks import networks

_MOST_DEVICES = 5000


def noting_arrivals(application: WSGIApplication, memory: Memory) -> WSGIApplication:
    seen: set[str] = set()

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        device = environ.get("REMOTE_ADDR", "")
        if device not in seen and len(seen) < _MOST_DEVICES:
            seen.add(device)
            own = [each.address for each in networks()]
            if not (device.startswith("127.") or device in own):
                # They are asked for anew once the computer has other addresses.
                memory.write("arrived-at", " ".join(own))
        return application(environ, start_response)

    return serve
