from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.cli.management import base
from scorekeeper.web.offsite import INDEX
from tournaments.publishing.services.season_export import folder_files, folder_write
from tournaments.seasons.models import Season


class Command(base.Command):
    help = "Write a season, its evenings and the players' pages as a folder for any web space."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new one, or an earlier export")

    def run(self, **options: Any) -> None:
        slug, folder = options["slug"], options["folder"]
        known = {season.slug: season for season in Season.objects.order_by("-pk")}
        if slug not in known:
            raise CommandError(
                f"There is no season {slug!r}. There are: {', '.join([*known][:10]) or 'none'}."
            )
        files = folder_files(known[slug])
        try:
            folder_write(files, folder)
        except OSError as error:
            raise CommandError(f"Cannot write {folder}: {error.strerror}") from error
        self.stdout.write(f"Wrote {len(files)} files. Open {folder / INDEX}")
