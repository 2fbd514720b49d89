"""One import of a list, from its preview to its storing. Pages, API and commands all come through here."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.games import DEFAULT_GAME
from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.categories import category_names
from scorekeeper.people.queries.matching import Match, Person, Register
from scorekeeper.people.services import players_store
from tournaments.events.models import Attendance, Tournament
from tournaments.transfer.queries.reading.headings import SIGN_UP_ROLES, Role
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.people import MAX_FAULTS, PlayerList, captions, placed
from tournaments.transfer.queries.reading.results import ResultList
from tournaments.transfer.queries.reading.sign_ups import SignUpList
from tournaments.transfer.services.lists.events import PastEvent, events_of
from tournaments.transfer.services.lists.known import KnownResults
from tournaments.transfer.services.lists.plans import ResultPlan
from tournaments.transfer.services.lists.results import ResultStore, results_imported
from tournaments.transfer.services.lists.signing_up import SigningUp, lone_teams

PLAYERS, RESULTS = "players", "results"
Progress = Callable[[int], None]


@dataclass(frozen=True, kw_only=True)
class Choices(Hints):
    """`tournament` is a slug, and `matches` are answers by row: all is JSON.

    With `again`, results are imported though the club has the same figures. `entry_fee` is as typed, for a
    tournament that has none.
    """

    tournament: str = ""
    matches: dict[str, str] = field(default_factory=dict)
    expected: bool = False
    entry_fee: str = ""
    game: str = DEFAULT_GAME
    public: bool = False
    again: bool = False


@dataclass(frozen=True)
class Outcome:
    """`step` is None if all was there already."""

    step: Step | None
    text: Text
    tournaments: list[Tournament]


def read_pairs(pairs: Iterable[str], field: str) -> dict[str, str]:
    """Such as “C=club” or “7=new”, as commands and the API take them."""
    found = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise RuleError("bad-pair", _("%(value)s lacks its “=”.", value=quoted(pair)), field)
        found[key.strip().upper()] = value.strip()
    return found


class ListImport:
    def __init__(self, listing: PlayerList, club: Club, choices: Choices) -> None:
        self.listing = listing
        self.club = club
        self.choices = choices
        # The remarks on pass numbers as they were before storing, after which everyone is known.
        self._stored_with: list[Text] | None = None

    @staticmethod
    def read(kind: str, data: bytes, hints: Hints) -> PlayerList:
        return (ResultList if kind == RESULTS else SignUpList)(data, hints)

    @cached_property
    def first_rows(self) -> dict[int, int]:
        """For each row, the first that names its person. In results, one person has many rows."""
        if not isinstance(self.listing, ResultList):
            return {row: row for row in self.listing.people}
        firsts: dict[object, int] = {}
        return {row: firsts.setdefault(person.key, row) for row, person in self.listing.people.items()}

    @cached_property
    def _categories(self) -> dict[str, str]:
        """The keys of the club's categories, by how a list may spell them."""
        return {key.casefold(): key for key in category_names(self.club)}

    def _in_the_clubs_terms(self, person: Person) -> Person:
        ticked = [self._categories.get(category.casefold()) for category in person.categories]
        return replace(person, categories=tuple(filter(None, ticked))) if ticked else person

    def matches(self) -> dict[int, Match]:
        people = {
            row: self._in_the_clubs_terms(person)
            for row, person in self.listing.people.items()
            if self.first_rows[row] == row
        }
        return Register.of(self.club.pk).match(people, self.choices.matches)

    def events(self) -> list[PastEvent]:
        if not isinstance(self.listing, ResultList):
            return []
        date = datetime.date.fromisoformat(self.choices.date) if self.choices.date else None
        return events_of(self.listing.results, self.choices.name or self.choices.tournament, date)

    def plan(self) -> ResultPlan:
        """For a list of results."""
        events, slug = self.events(), self.choices.tournament
        if len(events) > 1 and Tournament.objects.filter(slug=slug).exists():
            text = _("The list holds several tournaments, so it cannot go into one.")
            raise RuleError("several-events", text, "tournament")
        matches = self.matches()
        return ResultPlan(
            KnownResults(self.club, self.choices.again),
            events,
            slug if len(events) == 1 else "",
            {who: matches[first] for who, first in self.first_rows.items()},
        )

    def notes(self) -> list[Text]:
        known = self._categories
        named = {category for person in self.listing.people.values() for category in person.categories}
        unknown = sorted(category[:40] for category in named if category.casefold() not in known)[:MAX_FAULTS]
        text = _(
            "These are none of the club's categories, and are left out: %(names)s.", names=joined(unknown)
        )
        notes = [*self.listing.notes, text] if unknown else [*self.listing.notes]
        notes += self._sign_up_notes()
        return [*notes, *(self._pass_number_remarks() if self._stored_with is None else self._stored_with)]

    def _sign_up_notes(self) -> list[Text]:
        columns = self.listing.layout.having(*SIGN_UP_ROLES)
        if not (columns and isinstance(self.listing, SignUpList)):
            return []
        if self.tournament:
            return list(filter(None, [lone_teams(self.listing, self.tournament)]))
        text = _(
            "These columns are left out, unless you import the list on a tournament's page of players:"
            " %(columns)s.",
            columns=captions(columns),
        )
        return [text]

    def _pass_number_remarks(self) -> list[Text]:
        if not self.listing.by_role[Role.PASS_NUMBER]:
            return []
        try:
            matches = self.matches()
        except RuleError:
            # The preview and storing both say why.
            return []
        remarks: list[Text] = [
            _("Row %(row)s: %(remark)s", row=match.row, remark=match.remark)
            for match in matches.values()
            if match.remark
        ]
        return remarks[:MAX_FAULTS] + [joined(["…"])] * (len(remarks) > MAX_FAULTS)

    def store(self, actor: Member | None, progress: Progress = lambda percent: None) -> Outcome:
        """All of it, or nothing."""
        if self.listing.faults:
            raise self.listing.faults[0]
        with_results = isinstance(self.listing, ResultList)
        tournament = None if with_results else self._tournament()
        with journal(tournament or self.club, actor, register_only=True) as log:
            self._stored_with = self._pass_number_remarks()
            if with_results:
                outcome = self._store_results(log, progress)
            else:
                outcome = self._enter(log, tournament, self._store_people(log, self.matches()))
            # Last, since the club's deals wait from here on.
            stamp_all_events(self.club.pk)
            return outcome

    def _store_people(self, log: Journal, matches: Mapping[int, Match]) -> dict[int, Player]:
        for match in matches.values():
            if match.is_open:
                raise placed("which-player", *self.listing.name_cell(match.row), match.question)
        return players_store(log, matches.values())

    @cached_property
    def tournament(self) -> Tournament | None:
        return Tournament.objects.filter(club=self.club, slug=self.choices.tournament).first()

    def _tournament(self) -> Tournament | None:
        slug = self.choices.tournament
        if slug and self.tournament is None:
            raise RuleError(
                "no-such-tournament", _("There is no tournament “%(slug)s”.", slug=slug), "tournament"
            )
        return self.tournament

    def _enter(self, log: Journal, tournament: Tournament | None, players: dict[int, Player]) -> Outcome:
        new = sum(change["before"] is None for change in log.changes)
        text: Text = _(
            "Players are imported: %(new)s new, %(known)s known.",
            new=new,
            known=len(set(players.values())) - new,
        )
        if tournament:
            assert isinstance(self.listing, SignUpList)
            signing_up = SigningUp(log, tournament, self.listing, players)
            entered = signing_up.enter(Attendance.EXPECTED if self.choices.expected else Attendance.PRESENT)
            signing_up.form_teams()
            signing_up.note_payments(self.choices.entry_fee)
            text = joined([text, entered], " ")
        tournaments = [tournament] if tournament else []
        return Outcome(log.step(text), text, tournaments) if log.changes else _nothing_new(tournaments)

    def _store_results(self, log: Journal, progress: Progress) -> Outcome:
        plan = self.plan()
        players = self._store_people(log, plan.people)
        done = 0

        def advance(results: int) -> None:
            nonlocal done
            done += results
            progress(100 * done // len(plan.new))

        by_who = {who: players[first] for who, first in self.first_rows.items() if first in players}
        store = ResultStore(log, self.club, self.choices.game, self.choices.public, by_who, advance)
        slug = self.choices.tournament if len(plan.placements) == 1 else ""
        tournaments = list(dict.fromkeys(store.store(each, slug) for each in plan.placements))
        if plan.new:
            told: Text = results_imported(len(plan.new))
        elif log.changes:
            told = ngettext(
                "%(count)s player's record gains details.",
                "%(count)s players' records gain details.",
                len(log.changes),
            )
        else:
            return _nothing_new(tournaments, plan.found_text)
        text = joined([told, plan.found_text], " ") if plan.found_text else told
        return Outcome(log.step(text), text, tournaments)


def _nothing_new(tournaments: list[Tournament], where: Text | None = None) -> Outcome:
    text = (
        joined([where, _("Nothing is added.")], " ")
        if where
        else _("All of this was there already. Nothing is added.")
    )
    return Outcome(None, text, tournaments)
