"""What each team and pair made in each series, and who counted for it."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from statistics import multimode

from tournaments.events.models import Membership, Series, Team, TeamKind
from tournaments.events.queries.columns import Cell, Column
from tournaments.events.queries.results import Results
from tournaments.standings.scores import Score
from tournaments.standings.totals import Total, Totals


@dataclass
class Squad:
    """`counting` and `surplus` have entrants' ids, by the number of a series."""

    team: Team
    memberships: list[Membership]
    counting: dict[int, list[int]] = field(default_factory=dict)
    surplus: dict[int, list[int]] = field(default_factory=dict)

    @property
    def member_ids(self) -> list[int]:
        return list(dict.fromkeys(each.entrant_id for each in self.memberships))

    def playing(self, series_number: int) -> list[int]:
        return [each.entrant_id for each in self.memberships if each.covers(series_number)]

    @property
    def size(self) -> int:
        """A substitute takes a place, and adds none."""
        return max((len(self.playing(each.first_series)) for each in self.memberships), default=0)


class TeamResults:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.squads = self._read_squads()
        # None if all count.
        self.team_size = results.tournament.team_size or self._commonest_size()
        self.columns = [self._column(series) for series in results.series] if self.squads else []

    def _read_squads(self) -> list[Squad]:
        teams = {team.pk: team for team in self.results.tournament.teams.all()}
        memberships = defaultdict(list)
        for membership in Membership.objects.filter(team__in=teams):
            membership.team = teams[membership.team_id]
            memberships[membership.team_id].append(membership)
        return [Squad(team, memberships[key]) for key, team in teams.items()]

    def _commonest_size(self) -> int | None:
        """Of two that are as common, the smaller, which more teams can fill."""
        sizes = [squad.size for squad in self.squads if squad.team.kind == TeamKind.TEAM]
        return None if self.results.tournament.plain_sums else min(multimode(sizes), default=None)

    def _column(self, series: Series) -> Column:
        """Without its members' struck series. A final that stands apart is for its players alone."""
        column, of_players = Column({}, {}), self.results.columns[series.pk]
        if series.best and self.results.tournament.final_carries is not None:
            return column
        order = self.results.order.for_scores
        struck = {key for key, total in self.results.workings.items() if series.number in total.struck}
        for squad in self.squads:
            playing = [key for key in squad.playing(series.number) if key not in struck]
            cells = {key: cell for key in playing if (cell := of_players.cell(key))}
            if not cells:
                continue
            merits = order.merits({key: cell.counted for key, cell in cells.items()})
            ranked = sorted(cells, key=lambda key: (cells[key].has_results, merits[key]), reverse=True)
            counting = ranked[: self.team_size] if squad.team.kind == TeamKind.TEAM else ranked
            squad.counting[series.number] = [key for key in cells if key in counting]
            joint = column.marked[squad.team.pk] = _joint_cell([cells[key] for key in counting])
            joint.open = any(cell.open for cell in cells.values())
            if joint.has_results and len(counting) < len(cells):
                squad.surplus[series.number] = [key for key in cells if key not in counting]
        return column

    @cached_property
    def _totals(self) -> Totals:
        series = zip(self.columns, self.results.series, strict=True)
        return Totals([column.as_series(each) for column, each in series], self.results.order)

    def working(self, squad: Squad) -> Total | None:
        return None if self.results.adds_up else self._totals.of(squad.team.pk, self.adjustment(squad))

    def adjustment(self, squad: Squad) -> int:
        """The points that belong to no one series."""
        if self.results.tournament.plain_sums:
            return sum(self.results.free_adjustments.get(key, 0) for key in squad.member_ids)
        return sum(
            each.points
            for each in self.results.adjustments
            if each.series_id is None
            and any(own.entrant_id == each.entrant_id and each.falls_on(own) for own in squad.memberships)
        )


def _joint_cell(parts: list[Cell]) -> Cell:
    return Cell(
        Score.sum(part.score for part in parts),
        Score.sum(part.counted for part in parts),
        has_results=any(part.has_results for part in parts),
        games_unknown=any(part.games_unknown for part in parts),
    )
