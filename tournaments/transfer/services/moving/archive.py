"""A club's file is a ZIP of `club.json`, an export of each tournament, and pictures, read one at a time."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.services.exports.checks import fault
from tournaments.transfer.services.exports.parsing import MAX_EXPORT_BYTES, MAX_EXPORT_MEGABYTES, parse

INDEX = "club.json"
MAX_MEGABYTES = 500
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_UNPACKED_MEGABYTES = 2000
MAX_TOURNAMENTS = 5000
MAX_PLAYERS = 50_000
MAX_CASUAL_LISTS = 20_000
MAX_SEASONS = 1000
# Of each of `parts.CLUB_LISTS`.
MAX_LISTED_ROWS = 50_000

# What `zipfile` raises for a file that is damaged, or uses a feature that it lacks, such as a password.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def tournament_path(slug: str) -> str:
    return f"tournaments/{slug}.json"


class Archive:
    """Nothing is unpacked onto the disk, so no name in it is ever a path."""

    def __init__(self, file: IO[bytes]) -> None:
        if file.seek(0, 2) > MAX_BYTES:
            raise _too_large()
        with _refusing_damage():
            self._zip = zipfile.ZipFile(file)
        members = self._zip.infolist()
        self._names = {each.filename for each in members}
        # Only deflating is unpacked in pieces of a size that the reader sets.
        methods = {each.compress_type for each in members}
        if INDEX not in self._names or not methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise _no_club_file()
        _check_sizes(members)

    def index(self) -> dict[str, Any]:
        try:
            return self.read(INDEX)
        except RuleError as error:
            raise error if error.code == "newer-version" else _no_club_file() from None

    def read(self, name: str) -> dict[str, Any]:
        return parse(self.content(name))

    def content(self, name: object) -> bytes:
        if not isinstance(name, str) or name not in self._names:
            raise fault(_("This part of the file is missing."))
        with _refusing_damage(), self._zip.open(name) as member:
            return member.read(MAX_EXPORT_BYTES + 1)


def _check_sizes(members: list[zipfile.ZipInfo]) -> None:
    """`zipfile` gives no more of a member than its stated size."""
    sizes = [each.file_size for each in members]
    if sum(sizes) > MAX_UNPACKED_MEGABYTES * 2**20 or max(sizes) > MAX_EXPORT_BYTES:
        raise _too_large()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        raise _no_club_file() from error


def _no_club_file() -> RuleError:
    return RuleError(
        "no-club-file", _("This file is damaged, or no club’s file. Nothing is changed."), "file"
    )


def _too_large() -> RuleError:
    text = _(
        "A club’s file can have %(limit)s MB; unpacked, %(unpacked)s MB in all and %(part)s MB in each part.",
        limit=MAX_MEGABYTES,
        unpacked=MAX_UNPACKED_MEGABYTES,
        part=MAX_EXPORT_MEGABYTES,
    )
    return RuleError("too-large", text, "file")
