"""Writing a club's file."""

import zipfile
from typing import IO

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season
from tournaments.transfer.services.exports import parts
from tournaments.transfer.services.exports.writing import (
    Json,
    as_bytes,
    log_json,
    one_moment,
    season_json,
    sheets_json,
    tournament_json,
    written,
)
from tournaments.transfer.services.moving.archive import INDEX, tournament_path
from tournaments.transfer.services.moving.club_lists import lists_write


def club_export(club: Club, file: IO[bytes]) -> None:
    """Of one moment, while everybody goes on writing."""
    with one_moment(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        club = Club.objects.get(pk=club.pk)
        tournaments = list(Tournament.with_deleted.filter(club=club).order_by("pk"))
        archive.writestr(INDEX, as_bytes(_index(club, tournaments) | lists_write(club, archive)))
        for tournament in tournaments:
            archive.writestr(tournament_path(tournament.slug), as_bytes(tournament_json(tournament)))


def _index(club: Club, tournaments: list[Tournament]) -> Json:
    def rows(part: parts.Part) -> list[Json]:
        return [written(part, row) for row in part.model._default_manager.filter(club=club).order_by("pk")]

    return {
        "format": parts.FORMAT,
        "club": written(parts.CLUB, club),
        "treasury": next(iter(rows(parts.TREASURY)), None),
        "players": rows(parts.PLAYER),
        "tournaments": [written(parts.LISTED_TOURNAMENT, each) for each in tournaments],
        "seasons": [_season(each) for each in Season.with_deleted.filter(club=club).order_by("pk")],
        "sheets": _casual_lists(club),
        "log": log_json(club.steps.filter(event=None)),
    }


def _casual_lists(club: Club) -> list[Json]:
    """A regular round is a number in the file, so that no file can add a list to a round of strangers."""
    lists = sheets_json(club.sheets.filter(event=None))
    rounds = dict.fromkeys(sheet.regular_round for sheet in lists if sheet.regular_round)
    numbers: dict[object, int] = {each: number for number, each in enumerate(rounds, 1)}
    return [
        item | written(parts.CASUAL_SHEET, sheet) | {"regular_round": numbers.get(sheet.regular_round)}
        for sheet, item in lists.items()
    ]


def _season(season: Season) -> Json:
    evenings = season.evenings.filter(tournament__club=season.club_id).order_by("pk")
    slugs = list(evenings.values_list("tournament__slug", flat=True))
    return season_json(season) | written(parts.LISTED_SEASON, season) | {"evenings": slugs}
