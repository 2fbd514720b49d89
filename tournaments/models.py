"""The tournaments' first migration names this function by this path."""

import secrets


def draw_lot() -> int:
    return secrets.randbits(48)
