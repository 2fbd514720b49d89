"""A whole file of International Skat Server records. Nothing of it is stored."""

import re
from dataclasses import dataclass

from charset_normalizer import from_bytes

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.iss import IssGame, IssHeading, IssSkipped, read_heading, read_iss
from scorekeeper.web.wording import wording

MAX_MEGABYTES = 1
MAX_SIZE = MAX_MEGABYTES * 1_000_000
MAX_GAMES = 1000


@dataclass(frozen=True)
class IssLine:
    """A line has a `game`, or else a reason why it was `skipped`, or else an `error`."""

    number: int
    text: str
    heading: IssHeading
    error: RuleError | None = None

    @property
    def game(self) -> IssGame | None:
        return self.heading if isinstance(self.heading, IssGame) else None

    @property
    def declarer(self) -> str | None:
        seat = self.game and self.game.deal.get("declarer")
        return self.heading.players[seat - 1] if isinstance(seat, int) else None

    @property
    def skipped(self) -> str | None:
        return self.heading.reason.render(self.words) if isinstance(self.heading, IssSkipped) else None

    @property
    def words(self) -> Wording:
        return wording(self.heading.players)


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        text = _("The records can have %(limit)s MB at most. Split the file.", limit=MAX_MEGABYTES)
        raise RuleError("too-large", text)


def decoded(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise RuleError("not-text", _("This is not a text file. If it is packed, unpack it first."))
    return str(match)


def read_lines(text: str) -> list[IssLine]:
    check_size(len(text))
    # Files that were joined end to end keep their byte-order marks.
    lines = re.split(r"\r\n?|\n", text.replace("\ufeff", ""))
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    if not numbered:
        raise RuleError("no-records", _("There are no records here. Choose a file, or paste its text."))
    if len(numbered) > MAX_GAMES:
        reason = _("%(limit)s games can be read at once. Split the file.", limit=MAX_GAMES)
        raise RuleError("too-many-games", reason)
    return [_read_line(number, line) for number, line in numbered]


def _read_line(number: int, line: str) -> IssLine:
    try:
        return IssLine(number, line, read_iss(line))
    except RuleError as error:
        return IssLine(number, line, read_heading(line), error)
