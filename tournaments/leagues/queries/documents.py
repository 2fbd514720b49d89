"""What a league's reports say: the table, a day's results, and one match."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tournaments.leagues.models import TEAM_SIZE, League, Match, MatchDay
from tournaments.leagues.queries.answers import (
    fixtures_json,
    line_json,
    match_json,
    match_points,
    standings_json,
)
from tournaments.leagues.queries.matches import MatchResult, SideResult, State, match_result
from tournaments.leagues.queries.players import PlayerLine, Players
from tournaments.leagues.queries.public import public_reason
from tournaments.leagues.queries.standings import LeagueStandings, TableLine
from tournaments.reports.queries.documents import Column, Document, Section, Value

_BEST_NAMED = 10


def _document(
    league: League,
    title: str,
    date: datetime.date,
    status: str,
    sections: list[Section],
    as_json: Callable[[], object],
) -> Document:
    filled = [sections[0], *(each for each in sections[1:] if each.rows)]
    return Document(title, league.club.name, date, status, filled, as_json)


def _day_name(number: int) -> str:
    return _("Day %(number)s") % {"number": number}


def _series_columns(numbers: Sequence[int]) -> list[Column]:
    return [Column(_("Series %(number)s") % {"number": number}, numeric=True) for number in numbers]


def _remark(line: TableLine) -> str:
    remarks = [
        line.zone and line.zone.label,
        line.squad.withdrawn and _("left the league"),
    ]
    return ", ".join(str(each) for each in remarks if each)


def _table_section(league: League, lines: list[TableLine], *, internal: bool) -> Section:
    columns = [
        Column(_("Place"), numeric=True, strong=True),
        Column(_("Team"), wide=True),
        Column(_("Matches"), numeric=True),
        Column(_("Match points"), numeric=True, strong=True),
        Column(_("Game points"), numeric=True),
    ]
    rows: list[list[Value]] = [
        [line.rank, line.squad.name, line.played, match_points(line.tally), line.tally.points]
        for line in lines
    ]
    states = [str(State.PROVISIONAL.label) if line.provisional else "" for line in lines]
    for heading, values in ((_("Status"), states), (_("Note"), list(map(_remark, lines)))):
        if any(values):
            columns.append(Column(heading))
            rows = [[*row, value] for row, value in zip(rows, values, strict=True)]
    notes = []
    for line in lines:
        for each in line.deductions:
            taken = [(_("Match points"), each.match_points), (_("Game points"), each.points)]
            words = [f"{what} −{figure}" for what, figure in taken if figure]
            words.append(each.reason if internal else public_reason(league, each.reason))
            notes.append(f"{line.squad.name}: {' · '.join(words)}")
    return Section(pgettext("league", "Table"), columns, rows, notes, keep_together=True)


def _players_section(lines: list[PlayerLine]) -> Section:
    columns = [
        Column(_("Place"), numeric=True, strong=True),
        Column(_("Name"), wide=True),
        Column(_("Team")),
        Column(_("Points"), numeric=True, strong=True),
        Column(_("Average"), numeric=True),
    ]
    rows: list[list[Value]] = [
        [line.rank, line.player.name, line.teams, line.score.points, line.average] for line in lines
    ]
    return Section(_("The best players"), columns, rows)


def _players_json(lines: list[PlayerLine]) -> list[dict[str, object]]:
    return [
        {"rank": each.rank, "player": each.player.name, "team": each.teams, "total": each.score.points}
        for each in lines
    ]


def league_status(standings: LeagueStandings) -> str:
    if standings.is_final:
        return _("The final table")
    if not standings.latest_day:
        return _("Not yet begun")
    number = standings.latest_day
    if all(each.is_complete for each in standings.matches if each.match.day.number == number):
        return _("After match day %(number)s") % {"number": number}
    return _("Match day %(number)s, with results still to come") % {"number": number}


def table_document(league: League, *, internal: bool) -> Document:
    standings = LeagueStandings(league, internal=internal)
    best = Players(league, standings.matches, internal=internal).best()[:_BEST_NAMED]
    played = [each.match.tournament.date for each in standings.matches if each.counted]
    return _document(
        league,
        league.name,
        max(played, default=timezone.localdate()),
        league_status(standings),
        [_table_section(league, standings.table, internal=internal), _players_section(best)],
        lambda: standings_json(standings) | fixtures_json(standings) | {"players": _players_json(best)},
    )


@dataclass(frozen=True)
class DayResults:
    """One day's matches, with the table as it stood after them."""

    standings: LeagueStandings
    day: MatchDay
    internal: bool

    @property
    def _results(self) -> list[MatchResult]:
        return self.standings.days[self.day]

    def _best(self) -> list[PlayerLine]:
        return Players(self.standings.league, self._results, internal=self.internal).best()[:_BEST_NAMED]

    @staticmethod
    def _heading(result: MatchResult) -> str:
        match = result.match
        words = [
            _("Match %(number)s") % {"number": match.number},
            match.host and f"{_('Host')}: {match.host.name}",
            match.place,
            not match.confirmed and result.state.label,
        ]
        return " · ".join(str(each) for each in words if each)

    def document(self) -> Document:
        league, table, best = self.standings.league, self.standings.table_after(self.day.number), self._best()
        numbers = sorted({series.number for each in self._results for series in each.results.planned})
        columns = [
            Column(pgettext("league", "Match"), numeric=True),
            Column(_("Team"), wide=True),
            *_series_columns(numbers),
            Column(_("Game points"), numeric=True),
            Column(_("Match points"), numeric=True, strong=True),
        ]
        rows: list[list[Value]] = [
            [
                result.match.number,
                _team_name(each.squad.name, absent=each.side.absent),
                *(each.series[number].points if number in each.series else None for number in numbers),
                each.total.points if result.counted else None,
                match_points(each.total) if result.counted else None,
            ]
            for result in self._results
            for each in _in_order(result)
        ]
        confirmed = all(each.match.confirmed for each in self._results)
        return _document(
            league,
            f"{league.name}: {_day_name(self.day.number)}",
            self.day.date,
            str((State.CONFIRMED if confirmed else State.PROVISIONAL).label),
            [
                Section(_("Matches"), columns, rows, list(map(self._heading, self._results))),
                _table_section(league, table, internal=self.internal),
                _players_section(best),
            ],
            lambda: {
                "day": self.day.number,
                "matches": list(map(match_json, self._results)),
                "standings": list(map(line_json, table)),
                "players": _players_json(best),
            },
        )

    def text(self) -> str:
        """In the running form that a sports page prints."""
        document = self.document()
        paragraphs = [f"{document.title} ({formats.date_format(document.date)})"]
        for result in self._results:
            teams = [
                _team_name(each.squad.name, absent=each.side.absent)
                + (f" {match_points(each.total)} ({each.total.points})" if result.counted else "")
                for each in _in_order(result)
            ]
            paragraphs.append(f"{self._heading(result)}\n{', '.join(teams)}.")
        table = self.standings.table_after(self.day.number)
        places = [
            f"{each.rank}. {each.squad.name} {match_points(each.tally)} ({each.tally.points})"
            for each in table
        ]
        title = pgettext("league", "Table")
        if any(each.provisional for each in table):
            title += f" ({State.PROVISIONAL.label})"
        paragraphs.append("\n".join([title, f"{', '.join(places)}.", *document.sections[1].notes]))
        best = [
            " ".join(
                filter(
                    None,
                    [
                        f"{each.rank}. {each.player.name}",
                        each.teams and f"({each.teams})",
                        str(each.score.points),
                    ],
                )
            )
            for each in self._best()
        ]
        if best:
            paragraphs.append(f"{_('The best players')}\n{', '.join(best)}.")
        return "\n\n".join(paragraphs) + "\n"


def _in_order(result: MatchResult) -> list[SideResult]:
    return sorted(result.sides, key=lambda each: (-each.total.match_points, -each.total.points))


def _team_name(name: str, *, absent: bool) -> str:
    return f"{name} ({_('absent')})" if absent else name


class MatchReport:
    """What has not been played stays blank, to be filled in by hand."""

    def __init__(self, match: Match, *, internal: bool) -> None:
        self.match, self.league = match, match.day.league
        self.result = result = match_result(match, internal=internal)
        self.numbers = [series.number for series in result.results.planned]
        players = Players(self.league, [result], internal=internal)
        self.teams = [(side, players.of_side(result, side)) for side in result.sides]

    @property
    def columns(self) -> list[Column]:
        games = [Column(_("Won"), numeric=True), Column(_("Lost"), numeric=True)]
        return [
            Column(_("Name"), wide=True),
            *_series_columns(self.numbers),
            Column(_("Total"), numeric=True, strong=True),
            *(games if self.result.results.counts_games else []),
        ]

    def blocks(self) -> list[tuple[str, list[list[Value]]]]:
        """For each team: its players, then its game points and its match points."""
        blocks = []
        for side, appearances in self.teams:
            rows: list[list[Value]] = [
                [
                    each.player.name,
                    *(each.series[n].points if n in each.series else None for n in self.numbers),
                    *(each.total[:3] if each.series else [None] * 3),
                ]
                for each in appearances
            ]
            if not (self.result.has_begun or side.side.absent):
                rows += [[None] * len(self.columns) for _seat in range(TEAM_SIZE)]
            tallies = [*map(side.series.get, self.numbers), side.total if self.result.counted else None]
            games = [side.total.won, side.total.lost] if self.result.counted else [None, None]
            rows.append([_("Game points"), *(each.points if each else None for each in tallies), *games])
            rows.append(
                [_("Match points"), *(match_points(each) if each else None for each in tallies), None, None]
            )
            name = _team_name(side.squad.name, absent=side.side.absent)
            blocks.append((name, [row[: len(self.columns)] for row in rows]))
        return blocks

    @property
    def notes(self) -> list[str]:
        host = f"{_('Host')}: {self.match.host.name}" if self.match.host else ""
        objections = [_("%(team)s objects") % {"team": each.squad.name} for each in self.result.objections]
        return list(filter(None, [" · ".join(filter(None, [host, self.match.place])), *objections]))

    def _json(self) -> dict[str, object]:
        players = [
            {
                "team": side.squad.name,
                "player": each.player.name,
                "series": [each.series[n].points if n in each.series else None for n in self.numbers],
                "total": each.total.points,
            }
            for side, appearances in self.teams
            for each in appearances
        ]
        return match_json(self.result) | {"players": players}

    def document(self) -> Document:
        title = _("Match report")
        rows: list[list[Value]] = [[team, *row] for team, own in self.blocks() for row in own]
        lines: list[list[Value]] = [[side.squad.name, "_" * 30] for side, _players in self.teams]
        return _document(
            self.league,
            f"{title}: {self.match.tournament.name}",
            self.match.tournament.date,
            str(self.result.state.label),
            [
                Section(title, [Column(_("Team")), *self.columns], rows, self.notes),
                Section(
                    _("The captains' signatures"),
                    [Column(_("Team")), Column(_("Signature"), wide=True)],
                    lines,
                ),
            ],
            self._json,
        )
