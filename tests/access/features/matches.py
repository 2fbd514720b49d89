"""The league's one match has a photo and a printed list."""

from tests.captains.matches import picture
from tournaments.captains.models import Photo
from tournaments.leagues.models import Match
from tournaments.reports.models import Report, State


def _is_of_a_match(route):
    return "/desk/match/" in route.pattern or route.name.startswith("api:match")


def furnish(world):
    match = Match.objects.get(tournament__slug="cup-1-1")
    photo = Photo.objects.create(match=match, series=1, table=1, origin="1", content=picture().read())
    printed = Report.objects.create(
        club=match.tournament.club,
        tournament=match.tournament,
        kind="blank-lists",
        format="pdf",
        state=State.DONE,
        internal=True,
        options={"for_the_match": True},
    )
    world.photo, world.printed = photo.pk, printed.pk


def values_for(world, route):
    return {"photo": world.photo} | (
        {"slug": "cup-1-1", "report": world.printed} if _is_of_a_match(route) else {}
    )


def foreign_ids(world):
    return {"version": 1}


def furnish_neighbour(person):
    return lambda route: {"slug": "own-1-1"} if _is_of_a_match(route) else {}
