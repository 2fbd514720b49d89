"""One player's record over the club's public events."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cached_property

from scorekeeper.base.names import player_sort_key
from scorekeeper.clubs.models import Player
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.skat.contracts import CONTRACTS, contract_name
from scorekeeper.people.privacy import mask
from tournaments.events.models import Tournament
from tournaments.records.results import Finish, PlayedList, finishes_in, games_on
from tournaments.standings.ranking import Score

# Form is the average over so many of the latest events.
FORM_EVENTS = 5


def usual_rounds(lists: Sequence[PlayedList]) -> int | None:
    """The commonest length of a series, and of two such the longer."""
    counts = Counter(each.planned_rounds for each in lists if each.planned_rounds)
    return max(counts, key=lambda rounds: (counts[rounds], rounds), default=None)


def average(lists: Sequence[PlayedList], rounds: int | None) -> Decimal:
    """The points of a series of so many rounds. A list played to a target counts as one series."""
    series = sum((each.rounds / rounds if each.rounds and rounds else 1 for each in lists), Fraction())
    exact = Decimal(sum(each.score.points for each in lists) * series.denominator) / series.numerator
    return exact.quantize(Decimal("0.1"), ROUND_HALF_UP)


@dataclass(frozen=True)
class Outing:
    tournament: Tournament
    finish: Finish


@dataclass(frozen=True)
class FormPoint:
    tournament: Tournament
    average: Decimal
    form: Decimal


@dataclass(frozen=True)
class GameRecord:
    """Points of different games cannot be compared, so each game has its own figures."""

    game: str
    name: Text
    lists: int
    rounds: int | None
    average: Decimal
    best: int
    score: Score
    form: list[FormPoint]


@dataclass(frozen=True)
class ContractRecord:
    """`contract` is None for the games of lists from paper, which say only how many were won and lost."""

    contract: str | None
    won: int
    lost: int

    @property
    def name(self) -> Text | None:
        return contract_name(self.contract) if self.contract else None

    @property
    def percent_won(self) -> int:
        return round(100 * self.won / (self.won + self.lost))


@dataclass(frozen=True)
class Rivalry:
    """Lists at one table, by who had more points."""

    opponent: Player
    ahead: int
    level: int
    behind: int

    @property
    def lists(self) -> int:
        return self.ahead + self.level + self.behind


class Record:
    """As the public may see it. `outings` are oldest first. Only finished lists make averages."""

    def __init__(self, player: Player) -> None:
        self.club = player.club
        self.player = copy(player)
        mask([self.player], self.club)
        events = Tournament.objects.filter(entrants__player=player, public=True).select_related("club")
        self.outings = [
            Outing(event, finish)
            for event in events.defer("plan").order_by("date", "pk")
            if (finish := finishes_in(event, event.stamp).get(player.pk))
        ]

    @property
    def wins(self) -> int:
        return sum(outing.finish.place == 1 and outing.finish.final for outing in self.outings)

    @cached_property
    def games(self) -> list[GameRecord]:
        """The game with most lists first."""
        played = Counter(each.game for outing in self.outings for each in outing.finish.lists)
        return [self._game_record(game) for game, _count in played.most_common()]

    def _game_record(self, game: str) -> GameRecord:
        played = [each for outing in self.outings for each in outing.finish.lists if each.game == game]
        by_event, form, rounds = [], [], usual_rounds(played)
        for outing in self.outings:
            if lists := [each for each in outing.finish.lists if each.game == game]:
                by_event.append(lists)
                latest = [each for of_event in by_event[-FORM_EVENTS:] for each in of_event]
                form.append(FormPoint(outing.tournament, average(lists, rounds), average(latest, rounds)))
        best, score = max(each.score.points for each in played), Score.sum(each.score for each in played)
        return GameRecord(
            game, GAMES[game].name, len(played), rounds, average(played, rounds), best, score, form
        )

    @cached_property
    def contracts(self) -> list[ContractRecord]:
        games: Counter[tuple[str | None, bool]] = Counter()
        for outing in self.outings:
            for played in outing.finish.lists:
                if not (played.score.won or played.score.lost):
                    continue
                on_sheet = games_on(played.sheet, outing.tournament.stamp)
                for (player_id, contract, won), count in on_sheet.items():
                    if player_id == self.player.pk:
                        games[contract, won] += count
                if not on_sheet:
                    games.update({(None, True): played.score.won, (None, False): played.score.lost})
        records = [ContractRecord(each, games[each, True], games[each, False]) for each in (*CONTRACTS, None)]
        return [record for record in records if record.won or record.lost]

    @cached_property
    def rivalries(self) -> list[Rivalry]:
        """Those met most often first. A hidden player is nobody's rival."""
        margins = defaultdict(list)
        for outing in self.outings:
            for played in outing.finish.lists:
                for player_id, score in played.table.items():
                    margins[player_id].append(played.score.points - score.points)
        others = self.club.players.filter(hidden=False).exclude(pk=self.player.pk)
        opponents = [player for player in others if player.pk in margins]
        mask(opponents, self.club)
        rivalries = [
            Rivalry(
                opponent,
                ahead=sum(margin > 0 for margin in margins[opponent.pk]),
                level=margins[opponent.pk].count(0),
                behind=sum(margin < 0 for margin in margins[opponent.pk]),
            )
            for opponent in sorted(opponents, key=player_sort_key)
        ]
        return sorted(rivalries, key=lambda rivalry: -rivalry.lists)
