"""What the commands that read or write a file share."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, ClassVar

from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from scorekeeper.base.files import put_in_place
from scorekeeper.cli.management import base
from scorekeeper.clubs.models import Club
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.organisations.services import club_find_or_make
from tournaments.events.models import Tournament
from tournaments.transfer.queries.reading.grids import MAX_BYTES
from tournaments.transfer.queries.reading.values import DATE_ORDERS
from tournaments.transfer.services.lists.importing import RESULTS, Choices, ListImport, read_pairs

_ADVICE = {
    "columns": "Use --column, such as --column B=last-name --column C=first-name --column D=ignore.",
    "total-differs": "To leave a column out: --column E=ignore.",
    "which-date-order": "Use --dates day-first or --dates month-first.",
    "which-fee": "Use --entry-fee, such as --entry-fee 10, or leave the column out.",
    "which-year": "Use --year, such as --year 2025.",
    "nearly-there": "If they are other results, use --again.",
    "which-player": "Use --match, such as --match 7=new for row 7.",
}


@contextmanager
def opened_file(name: str) -> Iterator[IO[bytes]]:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            yield file
    except OSError as error:
        raise CommandError(f"Cannot use {error.filename or name}: {error.strerror}") from error


def write_output(content: bytes, file: Path | None) -> None:
    """To standard output, or to a file. An earlier file stays as it is unless all of the new one fits."""
    if file is None:
        sys.stdout.buffer.write(content)
        return
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(content)
        else:
            _replace(file.resolve(), content)
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}") from error


def _replace(file: Path, content: bytes) -> None:
    part = file.with_name(f".{os.getpid()}.part")
    try:
        part.write_bytes(content)
        if file.exists():
            part.chmod(file.stat().st_mode)
        put_in_place(part, file)
    finally:
        with suppress(OSError):
            part.unlink()


def _club_for(tournament: str, organisation: str | None) -> Club:
    known = Tournament.objects.filter(slug=tournament).first()
    if known and organisation not in (None, known.club.slug):
        raise CommandError(
            f"The tournament {tournament!r} belongs to {known.club.slug!r}. Nothing is stored."
        )
    return known.club if known else club_find_or_make(organisation)


class ListCommand(base.Command):
    kind: ClassVar[str]

    def add_list_arguments(self, parser: CommandParser, tournament_help: str, club_help: str) -> None:
        parser.add_argument(
            "file", metavar="FILE", help="CSV, TSV, text, XLSX, XLS or ODS; - is standard input"
        )
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("--dry-run", action="store_true", help="print the rows as read, and store nothing")
        where.add_argument("--tournament", type=base.slug, default=None, metavar="SLUG", help=tournament_help)
        where.add_argument("--club", action="store_true", help=club_help)
        base.add_organisation_argument(parser)
        parser.add_argument("--sheet", default="", metavar="NAME", help="the worksheet to read")
        parser.add_argument("--dates", choices=list(DATE_ORDERS), default="", help="how to read 03/04/1960")
        parser.add_argument(
            "--column", action="append", default=[], metavar="LETTER=ROLE", help="such as C=club or D=ignore"
        )
        parser.add_argument("--match", action="append", default=[], metavar="ROW=WHO", help="such as 7=new")
        parser.add_argument(
            "--skip-row", action="append", type=int, default=[], metavar="ROW", help="leave it out"
        )

    def prepare(self, **options: Any) -> None:
        if not options["dry_run"]:
            super().prepare(**options)

    def own_choices(self, options: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def run(self, **options: Any) -> None:
        choices = Choices(
            sheet=options["sheet"],
            dates=options["dates"],
            columns=read_pairs(options["column"], "columns"),
            matches=read_pairs(options["match"], "matches"),
            skip_rows=options["skip_row"],
            tournament=options["tournament"] or "",
            **self.own_choices(options),
        )
        with opened_file(options["file"]) as file:
            listing = ListImport.read(self.kind, file.read(MAX_BYTES + 1), choices)
        if listing.faults:
            raise _refusal(listing.faults)
        if options["dry_run"]:
            self._tell(listing.notes)
            self.stdout.write(json.dumps(listing.as_json(), ensure_ascii=False))
            return
        try:
            with transaction.atomic():
                importing = ListImport(
                    listing, _club_for(choices.tournament, options["organisation"]), choices
                )
                outcome = importing.store(None, self._show_progress)
        except RuleError as error:
            raise _refusal([error]) from error
        self._tell(importing.notes())
        if self.kind == RESULTS and outcome.step and not any(each.public for each in outcome.tournaments):
            print("They are private. A tournament's settings publish it.", file=sys.stderr)
        self.stdout.write(
            " ".join([str(outcome.text), *(each.get_absolute_url() for each in outcome.tournaments[:5])])
        )

    def _tell(self, notes: list[Text]) -> None:
        for note in notes:
            print(note, file=sys.stderr)

    def _show_progress(self, percent: int) -> None:
        if sys.stderr.isatty():
            print(f"{percent} %", end="\r", file=sys.stderr)


def _refusal(faults: list[RuleError]) -> CommandError:
    advice = {_ADVICE.get(fault.code) or _ADVICE.get(fault.field or "") for fault in faults}
    return CommandError("\n".join([*map(str, faults), *sorted(filter(None, advice))]))
