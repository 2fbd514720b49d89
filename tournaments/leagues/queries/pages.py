"""What a league's public pages show, whether they are served or sent to a destination."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.base.names import fold
from scorekeeper.clubs.models import Club
from scorekeeper.web.live import Context
from tournaments.leagues.models import League, MatchDay, Squad
from tournaments.leagues.queries.matches import MatchResult, SideResult, State
from tournaments.leagues.queries.players import Players
from tournaments.leagues.queries.standings import LeagueStandings, league_stamp
from tournaments.records.queries.charts import line_chart

PAGE = "leagues/public/page.html"
# More lines than this cannot be told apart on a phone.
_LINES_A_CHART = 6


def public_leagues(club: Club, *, own_only: bool = False) -> QuerySet[League]:
    """The newest first. With the copies that it holds, and its association's in which it has a team."""
    whose = Q(club=club)
    if not own_only:
        whose = Q(club__in=club.with_copy_holder)
        if club.association_id:
            own, teams = fold(club.name), Squad.objects.filter(league__club=club.association_id)
            whose |= Q(
                pk__in={
                    league
                    for league, home, name in teams.values_list("league", "home_club", "name")
                    if (fold(home) == own if home else f"{fold(name)} ".startswith(f"{own} "))
                }
            )
    return League.objects.filter(whose, public=True).order_by("-pk")


def pages_stamp(league: League) -> str:
    """A match goes missing by the calendar alone."""
    return f"{league_stamp(league)}-{timezone.localdate()}"


def in_order(result: MatchResult) -> list[SideResult]:
    """As the teams would stand now."""
    return sorted(result.sides, key=lambda each: (-each.live_total.match_points, -each.live_total.points))


@dataclass(frozen=True)
class Page:
    """`part` is its template within `PAGE`."""

    url: str
    part: str
    context: Context


class LeaguePages:
    def __init__(self, league: League) -> None:
        self.league = league
        self.standings = LeagueStandings(league)

    @cached_property
    def _players(self) -> Players:
        return Players(self.league, self.standings.matches)

    def _url(self, name: str, *numbers: int) -> str:
        return reverse(name, args=[self.league.slug, *numbers])

    def calendar_url(self, squad: Squad) -> str:
        return self._url("league-calendar", squad.pk)

    @cached_property
    def _current_day(self) -> MatchDay | None:
        """The last that has begun, or else the first."""
        days, today = self.standings.days, timezone.localdate()
        begun = [day for day in days if day.date <= today or any(each.has_begun for each in days[day])]
        return begun[-1] if begun else next(iter(days), None)

    @cached_property
    def _places(self) -> list[dict[int, int]]:
        """After each day, by squad."""
        return [
            {line.squad.pk: line.rank for line in self.standings.table_after(day)}
            for day in range(1, self.standings.latest_day + 1)
        ]

    @cached_property
    def _shared(self) -> Context:
        return {
            "league": self.league,
            "standings": self.standings,
            "team_urls": {each.pk: self._url("league-team", each.pk) for each in self.standings.squads},
            "in_play": any(each.state == State.PLAYING for each in self.standings.matches),
        }

    def _page(self, url: str, part: str, tab: str, title: str = "", **context: object) -> Page:
        tabs = [("table", _("Standings"), self._url("league"))]
        if day := self._current_day:
            tabs.append(("days", _("Matches"), self._url("league-day", day.number)))
        tabs.append(("players", _("Players"), self._url("league-players")))
        tabs.append(("places", _("The race"), self._url("league-places")))
        own = {"tabs": tabs, "tab": tab, "title": title, **context}
        return Page(url, f"leagues/public/{part}.html", self._shared | own)

    def _card(self, result: MatchResult) -> Context:
        match = result.match
        return {
            "result": result,
            "match": match,
            "sides": in_order(result),
            "url": self._url("league-live", match.day.number, match.number),
            "is_live": any(each.live.keys() - each.series.keys() for each in result.sides),
        }

    def _chart(self, title: str, squads: list[Squad]) -> str:
        if len(self._places) < 2:
            return ""
        lines = [(squad.name, [places[squad.pk] for places in self._places]) for squad in squads]
        return line_chart(title, _("Match day"), range(1, len(self._places) + 1), lines, places=True)

    def table(self) -> Page:
        playing = [self._card(each) for each in self.standings.matches if each.state == State.PLAYING]
        return self._page(self._url("league"), "table", "table", cards=playing)

    def day(self, day: MatchDay) -> Page:
        return self._page(
            self._url("league-day", day.number),
            "day",
            "days",
            _("Day %(number)s") % {"number": day.number},
            day=day,
            days=[(each, self._url("league-day", each.number)) for each in self.standings.days],
            cards=list(map(self._card, self.standings.days[day])),
            byes=self.standings.byes(day),
        )

    def match(self, result: MatchResult) -> Page:
        match, card = result.match, self._card(result)
        day = _("Day %(number)s") % {"number": match.day.number}
        return self._page(
            str(card["url"]),
            "match",
            "days",
            f"{day} · {_('Match %(number)s') % {'number': match.number}}",
            card=card,
            teams=[(side, self._players.of_side(result, side)) for side in in_order(result)],
        )

    def team(self, squad: Squad) -> Page:
        own = [each for each in self.standings.matches if any(side.squad == squad for side in each.sides)]
        return self._page(
            self._url("league-team", squad.pk),
            "team",
            "",
            squad.name,
            line=next(line for line in self.standings.table if line.squad == squad),
            cards=list(map(self._card, own)),
            byes=[day for day in self.standings.days if squad in self.standings.byes(day)],
            best=[line for line in self._players.best() if squad in line.squads],
            chart=self._chart(_("Place after each match day"), [squad]),
            calendar_url=self.calendar_url(squad),
        )

    def players(self) -> Page:
        url, title = self._url("league-players"), _("The best players")
        return self._page(url, "players", "players", title, best=self._players.best())

    def places(self) -> Page:
        table = self.standings.table
        bands = [table[at : at + _LINES_A_CHART] for at in range(0, len(table), _LINES_A_CHART)]
        charts = [
            self._chart(
                _("Places %(first)s to %(last)s") % {"first": band[0].rank, "last": band[-1].rank},
                [line.squad for line in band],
            )
            for band in bands
        ]
        title = _("Place after each match day")
        return self._page(
            self._url("league-places"), "places", "places", title, charts=list(filter(None, charts))
        )
