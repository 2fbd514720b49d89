import os
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from scorekeeper.audit.stored_text import load_text
from scorekeeper.cli.management import base
from tournaments.events.models import Tournament
from tournaments.leagues.models import League
from tournaments.publishing.models import Destination
from tournaments.publishing.queries.states import fingerprint, name_of
from tournaments.publishing.services.destinations import checked_url
from tournaments.publishing.services.once import slug_publish
from tournaments.seasons.models import Season

_SECRET = "SCOREKEEPER_PUBLISH_SECRET"


class Command(base.Command):
    help = f"Send a public tournament, season or league. The password or token comes from {_SECRET}."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "--to", required=True, metavar="URL", help="file:, sftp:, ftps:, or another Scorekeeper's address"
        )
        parser.add_argument("--keep", action="store_true", help="`serve` keeps it current from then on")
        parser.add_argument("--replace", action="store_true", help="what is there, even if that is newer")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), help="of the pages")
        parser.add_argument("--online-address", type=_address, metavar="URL", help="where visitors find them")

    def run(self, **options: Any) -> None:
        slug, url = options["slug"], checked_url(options["to"])
        club_id, is_public = _find(slug)
        before = Destination.objects.filter(club=club_id, url=url).first()
        # What has stopped being public is taken down from where it was sent.
        if not (is_public or (before and (before.slugs is None or slug in before.slugs))):
            raise CommandError(f"{slug!r} is private or deleted, so it is not published.")
        destination = slug_publish(
            club_id=club_id,
            slug=slug,
            url=url,
            secret=os.environ.get(_SECRET, ""),
            keep=options["keep"],
            replace=options["replace"],
            **{name: options[name] for name in ("language", "online_address") if options[name]},
        )
        if destination.host_key and not (before and before.host_key):
            self.stdout.write(f"The server's host key is {fingerprint(destination.host_key)}. It is kept.")
        if destination.problem:
            raise CommandError(f"{load_text(destination.problem)}{_hint(destination)}")
        if not is_public:
            raise CommandError(f"{slug!r} is private or deleted, so its pages have been taken down.")
        if destination.remark:
            self.stderr.write(str(load_text(destination.remark)))
        kept = " `serve` keeps it current." if destination.kept_current else ""
        self.stdout.write(f"{slug} is up to date at {name_of(destination)}.{kept}")


def _address(typed: str) -> str:
    try:
        return str(forms.URLField(assume_scheme="https", max_length=400).clean(typed)).rstrip("/") + "/"
    except ValidationError as error:
        raise ValueError(typed) from error


def _find(slug: str) -> tuple[int, bool]:
    """Its club, and whether it is public. The three kinds may share a slug."""
    found = [
        (club_id, public and deleted is None)
        for model in (Tournament, Season, League)
        for club_id, public, deleted in model.with_deleted.filter(slug=slug).values_list(
            "club", "public", "deleted"
        )
    ]
    if not found:
        raise CommandError(f"There is no tournament, season or league {slug!r}.")
    return max(found, key=lambda each: each[1])


def _hint(destination: Destination) -> str:
    if destination.problem_code == "sign-in":
        return f" It comes from {_SECRET}."
    if destination.problem_code == "newer-copy":
        return " To go ahead all the same, add --replace."
    if destination.problem_code == "host-key":
        return " To go ahead all the same, open Club, Standings online."
    return " `serve` goes on trying." if destination.kept_current else ""
