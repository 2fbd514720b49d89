"""Single players' figures in a league's matches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from scorekeeper.people.queries.privacy import ShownPlayer, full_view, public_view
from tournaments.events.models import Entrant
from tournaments.leagues.models import League, Squad
from tournaments.leagues.queries.matches import MatchResult, SideResult
from tournaments.standings.ranking import BY_POINTS, rank
from tournaments.standings.scores import Score


@dataclass(frozen=True)
class Appearance:
    """A player's match for one team. `series` are by number, with those under way."""

    player: ShownPlayer
    lot: int
    series: dict[int, Score]
    adjustment: int

    @property
    def total(self) -> Score:
        return Score.sum([Score(self.adjustment), *self.series.values()])


@dataclass(frozen=True)
class PlayerLine:
    """A hidden player has no `squads`, which would tell who they are."""

    rank: int
    player: ShownPlayer
    squads: list[Squad]
    score: Score
    series: int
    provisional: bool

    @property
    def teams(self) -> str:
        return ", ".join(squad.name for squad in self.squads)

    @property
    def average(self) -> int:
        return int((Decimal(self.score.points) / self.series).quantize(Decimal(1), ROUND_HALF_UP))


class Players:
    """Only `internal` ones have all names, and the players of a match that is private in a public league."""

    def __init__(self, league: League, matches: Sequence[MatchResult], *, internal: bool = False) -> None:
        self.matches = matches
        tournaments = [each.match.tournament for each in matches]
        shown = [each.pk for each in tournaments if internal or each.public or not league.public]
        self._entrants = {
            each.pk: (full_view(each.player) if internal else public_view(each.player, league.club), each.lot)
            for each in Entrant.objects.filter(tournament__in=shown).select_related("player")
        }

    def of_side(self, result: MatchResult, side: SideResult) -> list[Appearance]:
        """Those who have been seated."""
        results = result.results
        played: dict[int, dict[int, Score]] = {}
        for own in side.memberships if not side.side.absent else ():
            for series in results.series:
                cell = results.columns[series.pk].cell(own.entrant_id)
                if cell and own.covers(series.number) and own.entrant_id in self._entrants:
                    scores = played.setdefault(own.entrant_id, {})
                    if cell.has_results or cell.adjusted:
                        scores[series.number] = cell.counted
        return [
            Appearance(*self._entrants[key], scores, results.free_adjustments.get(key, 0))
            for key, scores in played.items()
        ]

    def best(self) -> list[PlayerLine]:
        """By their points in the series that count."""
        scores: dict[ShownPlayer, list[Score]] = defaultdict(list)
        counts: dict[ShownPlayer, int] = defaultdict(int)
        squads: dict[ShownPlayer, dict[Squad, None]] = defaultdict(dict)
        lots: dict[ShownPlayer, int] = {}
        provisional = set()
        for result in self.matches:
            for side in result.sides:
                for each in self.of_side(result, side):
                    counted = [each.series[number] for number in result.counted if number in each.series]
                    if not counted:
                        continue
                    scores[each.player] += [Score(each.adjustment), *counted]
                    counts[each.player] += len(counted)
                    squads[each.player][side.squad] = None
                    lots.setdefault(each.player, each.lot)
                    if result.is_provisional:
                        provisional.add(each.player)
        totals = {player: Score.sum(own) for player, own in scores.items()}
        return [
            PlayerLine(
                place,
                player,
                [] if player.hidden else list(squads[player]),
                totals[player],
                counts[player],
                player in provisional,
            )
            for place, player, _tie_break in rank(totals, lots, BY_POINTS)
        ]
