from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils import translation

from scorekeeper.cli.management import base
from scorekeeper.cli.management.files import write_output
from tournaments.reports.models import DOCUMENT_FORMATS, State
from tournaments.reports.services.asking import report_request


class Command(base.Command):
    help = "Write a tournament's standings report."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--format", choices=DOCUMENT_FORMATS, required=True)
        parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default=settings.LANGUAGE_CODE)
        parser.add_argument("--internal", action="store_true", help="with held-back series and hidden names")

    def run(self, **options: Any) -> None:
        tournament = base.find_tournament(options["slug"])
        translation.activate(options["language"])
        report = report_request(
            club=tournament.club,
            tournament=tournament,
            format_=options["format"],
            internal=options["internal"],
            inline=True,
        )
        if report.state != State.DONE:
            raise CommandError(f"The report failed: {report.error}")
        if report.warning:
            self.stderr.write(report.warning)
        write_output(report.content, options["output"])
