"""Filling the databases of `federation`. Each is done in a process of its own, with its DATABASE_URL."""
# ruff: noqa: E402

import datetime
import json
import sys
from random import Random
from typing import Any

import django

django.setup()

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client

from benchmarks.copying import hanging_on, multiply
from scorekeeper.clubs.models import Club, Event, Player, Role
from scorekeeper.organisations.services import account_create, organisation_create, role_give, token_create
from scorekeeper.sheets.models import EntryKind, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import append
from scorekeeper.site.database import prepare_database
from tournaments.demo.services.deals import DealInventor
from tournaments.demo.services.names import invented_names
from tournaments.events.models import Entrant, SeatingWay, Tournament
from tournaments.events.queries.drafts import Wishes
from tournaments.events.services.seating import draft_make, seating_post
from tournaments.events.services.tournaments import tournament_create, tournament_finish
from tournaments.records.models import Finish
from tournaments.records.services import finishes_store
from tournaments.seasons.models import Season
from tournaments.seasons.services.organising import evenings_add, season_create

EVENINGS, MEMBERS, PLAYERS, SERIES = 50, 20, 12, 2
# The other evenings are copies of these.
_PLAYED = 10


def _play_evening(club: Club, week: int, players: list[Player], random: Random) -> None:
    evening = tournament_create(
        club=club,
        actor=None,
        name="Club evening",
        date=datetime.date(2025, 12, 19) - datetime.timedelta(weeks=week),
        game="skat",
        rules={"rounds": 12},
        series=SERIES,
        public=True,
    )
    Entrant.objects.bulk_create(
        Entrant(tournament=evening, player=player, start_number=n) for n, player in enumerate(players, 1)
    )
    for _series in range(SERIES):
        draft = draft_make(tournament=evening, wishes=Wishes(way=SeatingWay.LOT, seed=random.getrandbits(20)))
        seating_post(tournament=evening, actor=None, draft=draft, despite_open_tables=True)
    for sheet in evening.sheets.all():
        append(sheet, EntryKind.DEAL, Change(added=DealInventor(random).whole_list(sheet)), actor=None)
    tournament_finish(tournament=evening, actor=None)


def one_club() -> None:
    """Its first player never misses an evening."""
    prepare_database()
    random, club = Random(1), organisation_create(name="Skat club")
    role_give(user=account_create(name="Olga", password=None), club=club, role=Role.ORGANISER)
    regular, *others = [
        Player.objects.create(club=club, name=name) for name in invented_names(MEMBERS, random)
    ]
    for week in range(_PLAYED):
        with transaction.atomic():
            _play_evening(club, week, [regular, *random.sample(others, PLAYERS - 1)], random)
    multiply(hanging_on(Event), EVENINGS // _PLAYED, days_apart=7 * _PLAYED)
    season = season_create(club=club, actor=None, name="Year", public=True, slug="year")
    evenings_add(season=season, actor=None, tournaments=list(Tournament.objects.all()))


def _handles(club: Club) -> dict[str, Any]:
    """What it takes to ask for a club's pages."""
    # A copy's finishes name the players of the original.
    Finish.objects.filter(tournament__club=club).delete()
    finishes_store(club.pk)
    member, browser = club.members.get(), Client()
    browser.force_login(member.user)
    evening = Tournament.objects.filter(club=club).latest("date")
    return {
        "club": club.slug,
        "token": token_create(member=member),
        "cookie": f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}",
        "regular": club.players.earliest("pk").pk,
        "names": list(club.players.order_by("pk").values_list("name", flat=True)[:PLAYERS]),
        "season": Season.objects.filter(club=club).earliest("pk").slug,
        "evening": evening.slug,
        "sheet": Sheet.objects.filter(event=evening).earliest("pk").key,
    }


def grow(years: int, clubs: int) -> list[dict[str, Any]]:
    """Gives the handles of the middle club, and of the last."""
    if years > 1:
        multiply(hanging_on(Event, Season), years, days_apart=7 * EVENINGS)
    if clubs > 1:
        multiply(hanging_on(Club) | {User}, clubs)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    assert Tournament.objects.count() == clubs * years * EVENINGS
    return [_handles(Club.objects.order_by("pk")[index]) for index in sorted({clubs // 2, clubs - 1})]


if __name__ == "__main__":
    print(json.dumps(grow(*map(int, sys.argv[1:])) if sys.argv[1:] else one_club()))
