"""What a kind of destination has to do, and what it is given for that."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from tournaments.publishing.models import Destination
from tournaments.publishing.services.private_files import memory_store

# No single wait for the far side is longer.
TIMEOUT_SECONDS = 20


class SendingFault(RuleError):
    """Why a destination cannot be brought up to date, in words for the desk. Never holds a secret."""


@dataclass
class Round:
    """One go at a destination. It runs in a process of its own, in the destination's language."""

    destination: Destination
    secret: str
    # JSON that lasts from round to round. A restore does not put it back, and it can be lost.
    memory: dict[str, Any]
    # To call whenever something has moved. A round that stays silent for too long is ended.
    alive: Callable[[], None] = lambda: None
    # To call with the time at which they were read, if the standings arrive well before the rest.
    standings_arrived: Callable[[datetime], None] = lambda _read_at: None
    # Set by the kind, for something that the organiser should know although the round succeeds.
    remark: Text | None = None

    def remember(self) -> None:
        """The end of a round does this too, even if it fails."""
        memory_store(self.destination, self.memory)


class Kind(Protocol):
    """Each method raises `SendingFault`."""

    def check_url(self, url: str) -> None:
        """Without the network."""

    def test(self, round_: Round) -> None:
        """Signs in and makes sure that sending would work. Publishes nothing."""

    def send(self, round_: Round) -> None:
        """Makes the far side equal the public view, or its `slugs`, by sending only what it lacks."""
