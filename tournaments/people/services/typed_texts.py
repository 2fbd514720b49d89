"""All that people have typed into a club's records, where a name can turn up, and rewording it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from django.db import models

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Event, Player
from scorekeeper.letterheads.models import Letterhead
from scorekeeper.sheets.models import Entry, Seat, Sheet
from tournaments.events.models import Adjustment, Membership, Team
from tournaments.leagues.models import Deduction, League, Match, MatchDay, Side, Squad
from tournaments.money.models import CashEntry, PrizeInKind
from tournaments.people.queries.history import History
from tournaments.people.queries.stored_steps import phrase_values, states, with_values
from tournaments.seasons.models import Season, SeasonTable

# A text, after the id of the event that it stands in. None is the club at large.
Place = tuple[int | None, str]


@dataclass(frozen=True)
class Column:
    """`club` and `event` are the paths from a row to those."""

    model: type[models.Model]
    field: str
    club: str
    event: str | None = None

    @property
    def limit(self) -> int:
        return getattr(self.model._meta.get_field(self.field), "max_length", 0)


TEAM_NAMES = Column(Team, "name", "tournament__club", "tournament")
REASONS = Column(Adjustment, "reason", "tournament__club", "tournament")
# The public reads these whatever they say.
TITLES = (
    Column(Event, "name", "club", "pk"),
    Column(Season, "name", "club"),
    Column(SeasonTable, "name", "season__club"),
    *(Column(Letterhead, field, "club") for field in ("wording", "certificate_wording", "signature")),
    Column(League, "name", "club"),
    Column(Squad, "name", "league__club"),
    Column(Squad, "home_club", "league__club"),
    Column(Squad, "venue", "league__club"),
    Column(MatchDay, "venue", "league__club"),
    Column(Match, "venue", "day__league__club"),
)
_AUTHORS = (Column(Step, "author", "club"), Column(Entry, "author", "sheet__club"))
_GUESTS = Column(Seat, "guest", "sheet__club")
_NOTES = (
    Column(Deduction, "reason", "squad__league__club"),
    Column(Side, "note", "match__day__league__club"),
    Column(CashEntry, "text", "tournament__club", "tournament"),
    Column(PrizeInKind, "text", "tournament__club", "tournament"),
)
_PRIVATE = (_GUESTS, Column(Sheet, "note", "club"), *_AUTHORS, *_NOTES)
_COLUMNS = (TEAM_NAMES, REASONS, *TITLES, *_PRIVATE)
# Those that the log holds too, by their model's label there.
_IN_CHANGES = [
    *((each.model._meta.label_lower, each) for each in (TEAM_NAMES, REASONS, *TITLES, *_NOTES)),
    ("tournaments.tournament", TITLES[0]),
]


class TypedTexts:
    def __init__(self, club: Club) -> None:
        self.club = club

    def _rows(self, column: Column) -> models.QuerySet[Any]:
        # The base manager also has what is deleted, and can be brought back.
        rows = column.model._base_manager.filter(**{column.club: self.club}).exclude(**{column.field: ""})
        if column in _AUTHORS:
            # An account that can still sign in is known by its name.
            return rows.exclude(author__in=self.club.members.values("user__username"))
        return rows

    def _places(self, column: Column) -> Iterator[Place]:
        rows = (
            self._rows(column).order_by().values_list(*filter(None, [column.event, column.field])).distinct()
        )
        return (row if column.event else (None, row[0]) for row in rows)

    def public(self) -> dict[Place, Column]:
        return {place: column for column in (*TITLES, REASONS, TEAM_NAMES) for place in self._places(column)}

    def all(self, history: History) -> dict[Place, Column]:
        """Also what the log alone still holds, such as the reason for a penalty that was lifted."""
        found = {place: column for column in _PRIVATE for place in self._places(column)}
        found |= self.public()
        titles = {text: column for (_event, text), column in found.items() if column in TITLES}
        for step in self.club.steps.iterator():
            for column, event, state in self._states_in(step):
                found.setdefault((event, state[column.field]), column)
            for key, value in phrase_values(step.words):
                if key == "reason":
                    found.setdefault((step.event_id, value), REASONS)
                elif not history.names_somebody(value):
                    found.setdefault((step.event_id, value), titles.get(value, TEAM_NAMES))
        return found

    @cached_property
    def members(self) -> dict[Place, list[int]]:
        """The ids of each team's players."""
        members: dict[Place, list[int]] = defaultdict(list)
        rows = Membership.objects.filter(team__tournament__club=self.club).order_by("pk")
        for event, name, player in rows.values_list("team__tournament", "team__name", "entrant__player"):
            members[event, name].append(player)
        return dict(members)

    @cached_property
    def _event_of_team(self) -> dict[int, int]:
        return dict(self._rows(TEAM_NAMES).values_list("pk", "tournament"))

    def _states_in(self, step: Step) -> Iterator[tuple[Column, int | None, dict[str, Any]]]:
        for change in step.changes:
            for column in (each for label, each in _IN_CHANGES if label == change.get("model")):
                event = step.event_id if column.event else None
                if column is TEAM_NAMES:
                    # Renaming a player renames their teams in all events.
                    event = self._event_of_team.get(change["pk"], event)
                yield from ((column, event, state) for state in states(change) if state.get(column.field))

    def reword(self, wordings: Mapping[Place, str], *, decided: Collection[Place]) -> None:
        """In the rows and in the log alike, so that the old words are gone and steps can still be undone.

        A text that is withheld stays so in its new words, unless it is `decided`.
        """
        wordings = self._with_teams_distinct(wordings)
        for column in _COLUMNS if wordings else ():
            for event, text in wordings.keys() & set(self._places(column)):
                where = {column.field: text} | ({column.event: event} if column.event else {})
                self._rows(column).filter(**where).update(
                    **{column.field: wordings[event, text][: column.limit]}
                )
        self._update_withheld(wordings, decided)
        if wordings:
            self._forget_approvals({text for _event, text in wordings})
            self._reword_log(wordings)

    def _update_withheld(self, wordings: Mapping[Place, str], decided: Collection[Place]) -> None:
        for event in Event.with_deleted.filter(club=self.club).exclude(withheld_texts=[]):
            places = [(event.pk, text) for text in event.withheld_texts]
            reworded = (wordings.get(place, place[1]) for place in places if place not in decided)
            # As the row has it: a longer text is cut off there.
            event.withheld_texts = [text[: REASONS.limit] for text in reworded]
            event.save(update_fields=["withheld_texts"])

    def _with_teams_distinct(self, wordings: Mapping[Place, str]) -> dict[Place, str]:
        distinct, teams = dict(wordings), set(self._places(TEAM_NAMES))
        for event, old in [place for place in wordings if place in teams]:
            name, number = wordings[event, old][: TEAM_NAMES.limit], 1
            while (event, name) in teams:
                number += 1
                name = f"{wordings[event, old][: TEAM_NAMES.limit - 10]} ({number})"
            teams.add((event, name))
            distinct[event, old] = name
        return distinct

    def _forget_approvals(self, texts: set[str]) -> None:
        for player in self.club.players.exclude(approved_texts=[]):
            kept = [text for text in player.approved_texts if text not in texts]
            Player.objects.filter(pk=player.pk).update(approved_texts=kept)

    def _reword_log(self, wordings: Mapping[Place, str]) -> None:
        def reworded(event: int | None, text: str) -> str:
            return wordings.get((event, text), text)

        changed = []
        for step in self.club.steps.iterator():
            before = repr((step.words, step.changes))
            step.words = with_values(step.words, partial(reworded, step.event_id))
            for column, event, state in self._states_in(step):
                state[column.field] = reworded(event, state[column.field])[: column.limit]
            if repr((step.words, step.changes)) != before:
                changed.append(step)
        Step.objects.bulk_update(changed, ["words", "changes"], batch_size=100)
