"""The site comes in parts, so that what has not changed need not even be rendered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


class File(NamedTuple):
    """`path` has slashes, and starts at the site's folder. `content` is undated: see `Site.dated`."""

    path: str
    content: bytes


class Urgency(IntEnum):
    """The lower goes first."""

    # The standings and the seating, with the styles and the front page.
    NOW = 0
    # Lists, players' days and seasons.
    SOON = 1
    # PDFs and players' records.
    LATER = 2


@dataclass(frozen=True)
class Part:
    """While `stamp` is the same, so are the files. Those it once had and does not yield are to be removed."""

    key: str
    stamp: str
    urgency: Urgency
    files: Callable[[], Iterator[File]]
