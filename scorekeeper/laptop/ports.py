"""Which port the site can have."""

import socket
import sys

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8000


def claim_port(port: int) -> socket.socket:
    """Granian would share a port with another Granian, and binds it only seconds from now.

    So the UDP port of that number serves as a lock, for all users and data folders, while it is kept open.
    """
    claim = socket.socket(type=socket.SOCK_DGRAM)
    try:
        claim.bind((LOOPBACK, port))
        # macOS and Windows report a clash only on the very same address.
        for address in (LOOPBACK, EVERY_ADDRESS):
            with socket.socket() as probe:
                if sys.platform != "win32":
                    # Connections that a stopped server has left behind are no obstacle.
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((address, port))
    except OSError:
        claim.close()
        raise
    return claim


def free_port(wanted: int) -> int:
    """That one, or the next that is free. Hyper-V reserves ports by the hundred."""
    for port in range(wanted, min(wanted + 2000, 2**16)):
        try:
            claim_port(port).close()
        except OSError:
            continue
        return port
    # The server then says why it cannot have it.
    return wanted
