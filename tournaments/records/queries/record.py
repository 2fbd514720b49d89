"""One player's record over the club's public events."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

import orjson
from django.db.models import TextField
from django.db.models.functions import Cast

from scorekeeper.audit.journal import stamp_tail
from scorekeeper.base.names import player_sort_key
from scorekeeper.clubs.models import Player
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Text
from scorekeeper.people.queries.privacy import ShownPlayer, public_view
from tournaments.events.models import Tournament
from tournaments.records.models import Finish
from tournaments.records.queries.results import Placing, PlayedList, placings_in

# Form is the average over so many of the latest events.
FORM_EVENTS = 5


def usual_rounds(lists: Sequence[PlayedList]) -> int | None:
    """The commonest length of a series, and of two such the longer."""
    counts = Counter(each.planned_rounds for each in lists if each.planned_rounds)
    return max(counts, key=lambda rounds: (counts[rounds], rounds), default=None)


def average(lists: Sequence[PlayedList], rounds: int | None) -> Decimal:
    """The points of a series of so many rounds. A list played to a target counts as one series."""
    lengths = Counter(each.rounds for each in lists)
    series = sum(
        (n * Fraction(sat) / rounds if sat and rounds else n for sat, n in lengths.items()), Fraction()
    )
    exact = Decimal(sum(each.points for each in lists) * series.denominator) / series.numerator
    return exact.quantize(Decimal("0.1"), ROUND_HALF_UP)


class Outing(NamedTuple):
    slug: str
    name: str
    date: datetime.date
    placing: Placing


@lru_cache(maxsize=64)
def _current_placings(tournament_id: int, tail: str) -> dict[int, Placing]:
    """Of an event that is under way, or has changed since it was stored."""
    return placings_in(Tournament.with_deleted.get(pk=tournament_id))


def _outings_of(player: Player, without: Collection[int]) -> Iterator[Outing]:
    # As text, which orjson reads much faster than the ORM would.
    columns = "tournament", "stamp_tail", Cast("placing", TextField())
    finishes = Finish.objects.filter(player=player).values_list(*columns)
    stored = {(event, tail): placing for event, tail, placing in finishes}
    events = Tournament.objects.filter(entrants__player=player, public=True).order_by("date", "pk")
    events = events.exclude(pk__in=without)
    for event, tail, slug, name, date in events.values_list("pk", stamp_tail(), "slug", "name", "date"):
        if (event, tail) not in stored:
            placing = _current_placings(event, tail).get(player.pk)
        else:
            placing = Placing.from_json(orjson.loads(text)) if (text := stored[event, tail]) else None
        if placing:
            yield Outing(slug, name, date, placing)


@dataclass(frozen=True)
class FormPoint:
    outing: Outing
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
    won: int
    lost: int
    form: list[FormPoint]


@dataclass(frozen=True)
class ContractRecord:
    """`contract` is None for the games of lists from paper, which say only how many were won and lost."""

    contract: str | None
    name: Text | None
    won: int
    lost: int

    @property
    def percent_won(self) -> int:
        return round(100 * self.won / (self.won + self.lost))


@dataclass(frozen=True)
class Rivalry:
    """Lists at one table, by who had more points."""

    opponent: ShownPlayer
    ahead: int
    level: int
    behind: int

    @property
    def lists(self) -> int:
        return self.ahead + self.level + self.behind


class Record:
    """As the public may see it. `outings` are oldest first. Only finished lists make averages.

    With `latest`, only so many events are `listed` and charted. All other figures count every event,
    but for those whose ids are in `without`.
    """

    def __init__(self, player: Player, latest: int | None = None, *, without: Collection[int] = ()) -> None:
        self.club = player.club
        self.player = public_view(player, self.club)
        self.outings = list(_outings_of(player, without))
        self._latest = latest or len(self.outings)
        self.listed = self.outings[-self._latest :]
        self._lists = [each for outing in self.outings for each in outing.placing.lists]

    @property
    def wins(self) -> int:
        return sum(outing.placing.place == 1 and outing.placing.final for outing in self.outings)

    @cached_property
    def games(self) -> list[GameRecord]:
        """The game with most lists first."""
        played = Counter(each.game for each in self._lists)
        return [self._game_record(game) for game, _count in played.most_common()]

    def _game_record(self, game: str) -> GameRecord:
        played = [each for each in self._lists if each.game == game]
        rounds = usual_rounds(played)
        return GameRecord(
            game=game,
            name=GAMES[game].name,
            lists=len(played),
            rounds=rounds,
            average=average(played, rounds),
            best=max(each.points for each in played),
            won=sum(each.won for each in played),
            lost=sum(each.lost for each in played),
            form=self._form(game, rounds),
        )

    def _form(self, game: str, rounds: int | None) -> list[FormPoint]:
        by_event = [
            (outing, lists)
            for outing in self.outings
            if (lists := [each for each in outing.placing.lists if each.game == game])
        ]
        form = []
        for index, (outing, lists) in list(enumerate(by_event, 1))[-self._latest :]:
            recent = [each for _, some in by_event[max(0, index - FORM_EVENTS) : index] for each in some]
            form.append(FormPoint(outing, average(lists, rounds), average(recent, rounds)))
        return form

    @cached_property
    def contracts(self) -> list[ContractRecord]:
        names: dict[str | None, Text | None] = {
            contract: name for game in self.games for contract, name in GAMES[game.game].contracts.items()
        }
        names[None] = None
        games: dict[str | None, list[Sequence[int]]] = defaultdict(list)
        for played in self._lists:
            # A list that is set to zero has its contracts, but no games.
            if played.won or played.lost:
                for contract, won_and_lost in played.contracts.items():
                    games[contract].append(won_and_lost)
                if not played.contracts:
                    games[None].append((played.won, played.lost))
        return [
            ContractRecord(contract, name, *map(sum, zip(*games[contract], strict=True)))
            for contract, name in names.items()
            if contract in games
        ]

    @cached_property
    def rivalries(self) -> list[Rivalry]:
        """Those met most often first. A hidden player is nobody's rival."""
        margins = defaultdict(list)
        for played in self._lists:
            for player_id, points in played.table:
                margins[player_id].append(played.points - points)
        others = self.club.players.filter(hidden=False).exclude(pk=self.player.pk)
        opponents = [public_view(each, self.club) for each in others.in_bulk(margins).values()]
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
