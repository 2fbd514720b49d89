"""An event's prizes, from its terms and its standings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Any

from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club
from scorekeeper.people.queries.categories import categories_of, category_names
from tournaments.events.models import Series, TeamKind
from tournaments.events.queries.columns import Cell
from tournaments.events.queries.standings import Line, Standings
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.money.models import PrizeInKind, Terms
from tournaments.money_rules.amounts import share_out
from tournaments.money_rules.prizes import EVENT, Award, Contest, PrizePlan, Scale, award_prizes


@dataclass(frozen=True)
class Prize:
    """`line` is the winner's, a player's or a team's, and None until there is a result.

    `place` counts those who play for a prize. `shares` has each player's part of the money.
    """

    title: str
    series: int
    category: str
    place: int
    amount: int
    goods: str
    line: Line | None
    shares: list[tuple[ShownEntrant, int]]
    provisional: bool

    @property
    def winner(self) -> ShownEntrant | None:
        return self.line.entrant if self.line else None

    @property
    def team(self) -> str | None:
        return self.line.name if self.line and self.line.team else None


def contest_title(series: int) -> str:
    return _("The event") if series == EVENT else _("Series %(number)s") % {"number": series}


def series_with_money(standings: Standings) -> list[Series]:
    """Once the tournament is finished, a series that nobody played is as good as dropped."""
    if not standings.tournament.finished:
        return list(standings.planned)
    return [
        series
        for series in standings.series
        if any(cell.table is not None and cell.has_results for cell in standings.cells[series.pk].values())
    ]


def side_rankings(club: Club) -> dict[str, str]:
    """The titles of the rankings that can have prizes beside the event's, by their keys."""
    return {kind.ranking_key: kind.ranking_title for kind in TeamKind} | category_names(club)


def prize_list(
    terms: Terms, standings: Standings, takings: Mapping[int, int], no_prize: Collection[int]
) -> list[Prize]:
    tournament = standings.tournament
    if not terms.has_prizes:
        return []
    present = {each.pk for each in standings.start_list.present}
    to_come = [] if tournament.finished else [line for line in standings.players.lines if line.key in present]
    fields, begun, complete = {}, set(), set()
    counted = series_with_money(standings)
    for each in counted:
        lines = standings.of_series(each).lines if each.seating else []
        cells = [cell for line in lines for cell in line.cells if cell and _at_table(cell)]
        fields[each.number] = _field(lines, [True], byes=False) if each.seating else to_come
        if any(cell.has_results for cell in cells):
            begun |= {each.number, EVENT}
        if cells and not any(cell.open for cell in cells):
            complete.add(each.number)
    if complete == set(fields):
        complete.add(EVENT)
    columns = [each in counted for each in standings.series]
    fields[EVENT] = _field(standings.players.lines, columns, byes=True) or to_come
    series = {
        number: _contest(lines, no_prize, takings.get(number, 0), decided=number in begun)
        for number, lines in fields.items()
    }
    event = series.pop(EVENT)
    categories = defaultdict(list)
    for key in event.contenders:
        for category in categories_of(standings.start_list.by_id[key], tournament.date.year):
            categories[category].append(key)
    plan, contenders = _plan(terms, tournament.prizes_in_kind.all()), set(event.contenders)
    team_fields = {
        ranking.key: [line for line in ranking.lines if any(each.pk in contenders for each in line.members)]
        for ranking in (standings.teams if plan.categories or plan.goods else ())
        if ranking.key not in categories
    }
    teams = {key: _contest(lines, (), 0, decided=EVENT in begun) for key, lines in team_fields.items()}
    by_key = {
        name: {line.key: line for line in lines} for name, lines in (*fields.items(), *team_fields.items())
    }
    titles = side_rankings(tournament.club)

    def prize(award: Award) -> Prize:
        line = by_key[award.category if award.category in teams else award.series][award.winner]
        takers = [line.entrant] if line.entrant else [each for each in line.members if each.pk in contenders]
        won = award.series in begun
        return Prize(
            titles.get(award.category, award.category) or contest_title(award.series),
            award.series,
            award.category,
            award.place,
            award.amount,
            award.goods,
            line if won else None,
            list(zip(takers, share_out(award.amount, [1] * len(takers)), strict=True)) if won else [],
            provisional=not (standings.is_final or award.series in complete),
        )

    return [prize(award) for award in award_prizes(plan, event, series, categories, teams)]


def unclaimed(terms: Terms, prizes: Collection[Prize]) -> list[str]:
    """The categories and kinds of team whose prizes nobody can win, once others have winners."""
    if not any(prize.line for prize in prizes):
        return []
    keys = [each["category"] for each in terms.category_prizes]
    keys += terms.tournament.prizes_in_kind.exclude(category="").values_list("category", flat=True)
    left = set(keys) - {prize.category for prize in prizes}
    titles = side_rankings(terms.tournament.club) if left else {}
    return sorted(titles.get(key, key) for key in left)


def _contest(field: list[Line], no_prize: Collection[int], takings: int, *, decided: bool) -> Contest:
    """Those whose first list is still out are level with nobody."""
    ranks = {line.key: line.rank for line in field if decided and line.rank and line.has_results}
    return Contest(len(field), [line.key for line in field if line.key not in no_prize], takings, ranks)


def _at_table(cell: Cell) -> bool:
    return cell.table is not None and (cell.has_results or cell.open)


def _field(lines: list[Line], columns: list[bool], *, byes: bool) -> list[Line]:
    """`columns` tell which of a line's cells count."""
    return [
        line
        for line in lines
        if any(cell and (_at_table(cell) or (byes and cell.bye)) for cell in compress(line.cells, columns))
    ]


def _scale(table: Mapping[str, Any] | None) -> Scale | None:
    if table is None:
        return None
    return Scale(bool(table["currency"]), {row["players"]: row["prizes"] for row in table["rows"]})


def _plan(terms: Terms, in_kind: Iterable[PrizeInKind]) -> PrizePlan:
    goods = defaultdict(list)
    for each in in_kind:
        goods[each.category].append(each.text)
    return PrizePlan(
        _scale(terms.event_prizes),
        _scale(terms.series_prizes),
        terms.series_percent,
        terms.rounding,
        {each["category"]: each["prizes"] for each in terms.category_prizes},
        terms.one_prize_each,
        dict(goods),
        terms.goods_after_money,
    )
