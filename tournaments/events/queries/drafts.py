"""A seating before it is posted: the wishes, the field that they make, and what gave way."""

import hashlib
import secrets
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from scorekeeper.base.names import fold
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments import seating
from tournaments.events.models import Entrant, Membership, SeatingWay, Series
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.standings import Standings
from tournaments.events.signals import answer_to, tables_sizing


def draw_seed() -> int:
    """Short enough to be read out and typed in again."""
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True, kw_only=True)
class Wishes:
    """`newcomers` says where players without a standing sit: first, middle or last.

    `sitting_out` are the start numbers of those who are here, and do not play this series.
    """

    way: str
    seed: int
    best: int | None = None
    newcomers: str = "last"
    teams_apart: bool = True
    clubs_apart: bool = False
    bye: bool = False
    sitting_out: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    """Tables hold start numbers. `later` is the rest of a plan. `basis` sums up the field that was drawn."""

    wishes: Wishes
    basis: str
    tables: list[list[int]]
    later: list[list[list[int]]] = field(default_factory=list)

    @classmethod
    def of(cls, series: Series) -> "Draft | None":
        stored = series.draft
        return cls(**stored | {"wishes": Wishes(**stored["wishes"])}) if stored else None

    @property
    def key(self) -> str:
        """Changes with any swap, so that what is posted is what was seen."""
        return _digest(self.as_json())

    @property
    def seatings(self) -> list[seating.Seating]:
        return [tuple(map(tuple, tables)) for tables in (self.tables, *self.later)]

    def as_json(self) -> dict[str, Any]:
        stored = asdict(self)
        if not self.wishes.sitting_out:
            # So a preview keeps its key, whichever version has drawn it.
            del stored["wishes"]["sitting_out"]
        return stored


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def field_for(schedule: Schedule, series: Series, wishes: Wishes) -> seating.Field:
    entrants = _players(schedule, wishes)
    size = series.engine.table_size(series.rules_in_force)
    clubs = defaultdict(list)
    for entrant in entrants:
        if wishes.clubs_apart and entrant.player.home_club:
            clubs[fold(entrant.player.home_club)].append(entrant.start_number)
    teams = defaultdict(list)
    for membership in Membership.objects.filter(team__tournament=schedule.tournament).order_by("pk"):
        if wishes.teams_apart and membership.covers(series.number):
            teams[membership.team_id].append(schedule.roster.by_id[membership.entrant_id].start_number)
    drawn = seating.Field(
        players=[entrant.start_number for entrant in entrants],
        sizes=seating.table_sizes(len(entrants), size, series.table_range, bye=wishes.bye),
        past=schedule.past_seatings(),
        teams=list(teams.values()),
        clubs=list(clubs.values()),
        tied={entrant.start_number: entrant.tied_table for entrant in entrants if entrant.tied_table},
    )
    return replace(drawn, sizes=answer_to(tables_sizing, series=series, field=drawn) or drawn.sizes)


def _players(schedule: Schedule, wishes: Wishes) -> list[Entrant]:
    """Those who play: by start number, or best first where the standing matters."""
    sitting_out = set(wishes.sitting_out)
    playing = [entrant for entrant in schedule.roster.present if entrant.start_number not in sitting_out]
    if wishes.way != SeatingWay.STANDING and not wishes.best:
        return playing
    lines = Standings(schedule.tournament, internal=True).players.lines
    here = {entrant.pk: entrant for entrant in playing}
    present = [(line.rank, here[line.key]) for line in lines if line.key in here]
    ranked = [entrant for rank, entrant in present if rank]
    newcomers = sorted((entrant for rank, entrant in present if not rank), key=lambda entrant: entrant.lot)
    at = (
        len(ranked)
        if wishes.best
        else {"first": 0, "middle": len(ranked) // 2}.get(wishes.newcomers, len(ranked))
    )
    players = [*ranked[:at], *newcomers, *ranked[at:]][: wishes.best]
    by_standing = wishes.way == SeatingWay.STANDING
    return players if by_standing else sorted(players, key=lambda entrant: entrant.start_number)


def basis_of(schedule: Schedule, series: Series, drawn: seating.Field) -> str:
    entrants = [schedule.roster.by_number[number].pk for number in drawn.players]
    return _digest((series.pk, entrants, drawn, series_to_plan(schedule, series)))


def series_to_plan(schedule: Schedule, series: Series) -> int:
    """This series and those after it, as long as they seat the same tables."""

    def shape(each: Series) -> object:
        return each.engine.table_size(each.rules_in_force), each.table_range

    following = [each for each in schedule.all_series if each.number >= series.number]
    return next(
        (count for count, each in enumerate(following) if shape(each) != shape(series)), len(following)
    )


@dataclass(frozen=True)
class Preview:
    """`review` is None if the field has changed since the draft was made."""

    schedule: Schedule
    series: Series
    draft: Draft
    review: seating.Review | None

    @classmethod
    def of(cls, schedule: Schedule) -> "Preview | None":
        series = schedule.upcoming
        if series is None or (draft := Draft.of(series)) is None:
            return None
        try:
            drawn = field_for(schedule, series, draft.wishes)
        except RuleError:
            return cls(schedule, series, draft, None)
        current = basis_of(schedule, series, drawn) == draft.basis
        return cls(schedule, series, draft, seating.review(drawn, draft.seatings) if current else None)

    @property
    def out_of_date(self) -> bool:
        return self.review is None

    @property
    def tables(self) -> list[list[Entrant]]:
        by_number = self.schedule.roster.by_number
        return [[by_number[number] for number in table if number in by_number] for table in self.draft.tables]

    @property
    def sitting_out(self) -> list[Entrant]:
        numbers = set(self.draft.wishes.sitting_out)
        return [entrant for entrant in self.schedule.roster.present if entrant.start_number in numbers]

    @property
    def gave_way(self) -> list[Text]:
        if self.review is None:
            return []
        name = {number: entrant.label for number, entrant in self.schedule.roster.by_number.items()}
        notes: list[tuple[int, Text]] = [
            (index, _("%(player)s could not be given table %(table)s.", player=name[player], table=table))
            for index, player, table in self.review.untied
        ]
        for index, table, one, other in self.review.team_mates:
            text = _(
                "Team-mates %(one)s and %(other)s share table %(table)s.",
                one=name[one],
                other=name[other],
                table=table,
            )
            notes.append((index, text))
        for index, table, one, other in self.review.club_mates:
            text = _(
                "Club-mates %(one)s and %(other)s share table %(table)s.",
                one=name[one],
                other=name[other],
                table=table,
            )
            notes.append((index, text))
        if self.draft.wishes.way == SeatingWay.PLAN:
            for index, table, one, other in self.review.repeated_pairs:
                text = _(
                    "%(one)s and %(other)s meet again at table %(table)s.",
                    one=name[one],
                    other=name[other],
                    table=table,
                )
                notes.append((index, text))
        return [
            _("Series %(series)s: %(note)s", series=self.series.number + index - 1, note=note)
            for index, note in notes
        ]
