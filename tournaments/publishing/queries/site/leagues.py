"""A league's files."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tournaments.leagues.models import League
from tournaments.leagues.queries.calendar import team_calendar
from tournaments.leagues.queries.matches import matches_of
from tournaments.leagues.queries.pages import PAGE, LeaguePages, Page, pages_stamp
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.site.press import Press

# A file must be the same while the fixtures are.
_CALENDARS_MADE = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)


def league_parts(press: Press, leagues: Sequence[League]) -> Iterator[Part]:
    for league in leagues:
        folder = f"l/{league.slug}"
        slugs = matches_of(league).values_list("tournament__slug", flat=True)
        rests_on = (
            pages_stamp(league),
            press.arrived_in(folder, *(f"{folder}/{name}" for name in ("days", "matches", "teams"))),
            [f"t/{slug}/index.html" in press.there for slug in slugs],
        )
        files = partial(_files, press, league)
        yield press.part(f"{folder}:results", Urgency.NOW, rests_on, partial(files, _results))
        yield press.part(f"{folder}:teams", Urgency.SOON, rests_on, partial(files, _teams))


def _files(
    press: Press, listed: League, make: Callable[[Press, LeaguePages], Iterator[File]]
) -> Iterator[File]:
    # It may have been withdrawn since its parts were listed.
    if league := League.objects.filter(pk=listed.pk, slug=listed.slug, public=True).first():
        yield from make(press, LeaguePages(league))


def _file(press: Press, page: Page) -> File:
    return press.page(page.url, PAGE, page.context | {"live_part": page.part})


def _results(press: Press, pages: LeaguePages) -> Iterator[File]:
    yield _file(press, pages.table())
    for day in pages.standings.days:
        yield _file(press, pages.day(day))
    for result in pages.standings.matches:
        yield _file(press, pages.match(result))


def _teams(press: Press, pages: LeaguePages) -> Iterator[File]:
    yield _file(press, pages.players())
    yield _file(press, pages.places())
    for squad in pages.standings.squads:
        url = pages.calendar_url(squad)
        yield File(url.lstrip("/"), team_calendar(pages.standings, squad, _CALENDARS_MADE))
        yield _file(press.moving({url: url.lstrip("/")}), pages.team(squad))
