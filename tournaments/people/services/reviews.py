"""Typed texts that may name a person, for the organiser to decide on."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.utils.formats import date_format

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Event, Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.mentions import Likelihood, Mention, NameIndex
from scorekeeper.people.queries.privacy import revealing_mentions
from tournaments.events.models import Entrant
from tournaments.events.queries.public_texts import called_after
from tournaments.people.services.typed_texts import REASONS, TITLES, Column, Place, TypedTexts

# By a text's key: its new words, the same words to let it stand, or None to leave it undecided.
Decisions = Mapping[str, str | None]


@dataclass
class TextInDoubt:
    """One text, in all the events where it is equally likely to name somebody.

    `proposal` is what it becomes if the organiser says nothing. `players` are those whom it may name.
    """

    text: str
    likelihood: Likelihood
    proposal: str
    events: list[Event | None] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    # The public cannot read it, unless the organiser says so.
    needs_approval: bool = False
    approved: bool = False

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.likelihood} {self.text}".encode()).hexdigest()[:12]

    @property
    def event_names(self) -> list[str]:
        return [
            f"{event.name} ({date_format(event.date, 'SHORT_DATE_FORMAT')})" for event in self.events if event
        ]

    @property
    def withheld(self) -> bool:
        return self.needs_approval and not self.approved

    @property
    def places(self) -> list[Place]:
        return [(event.pk if event else None, self.text) for event in self.events]


class Review:
    def __init__(self, club: Club) -> None:
        self.events = {event.pk: event for event in Event.with_deleted.filter(club=club)}
        self._texts: dict[tuple[str, Likelihood], TextInDoubt] = {}

    def add(self, place: Place, likelihood: Likelihood, proposal: str) -> TextInDoubt:
        event, text = self.events.get(place[0] or 0), place[1]
        doubt = self._texts.setdefault((text, likelihood), TextInDoubt(text, likelihood, proposal))
        if event not in doubt.events:
            doubt.events.append(event)
        return doubt

    @property
    def texts(self) -> list[TextInDoubt]:
        return sorted(self._texts.values(), key=lambda each: (each.approved, -each.likelihood, each.text))


def likelihood_in(mention: Mention, column: Column, *, in_their_event: bool, their_team: bool) -> Likelihood:
    if column in TITLES:
        return Likelihood.POSSIBLE
    close = their_team or (in_their_event and column is REASONS)
    return mention.likelihood(in_their_event=in_their_event, close_to_them=close)


def names_by_event(club: Club) -> dict[int | None, dict[int, str]]:
    """The entrants' names, by player id."""
    names: dict[int | None, dict[int, str]] = defaultdict(dict)
    entrants = Entrant.objects.filter(player__club=club)
    for event, player, name in entrants.values_list("tournament", "player", "player__name"):
        names[event][player] = name
    return names


def public_texts_in_doubt(club: Club) -> list[TextInDoubt]:
    """Those that may tell a name that is hidden, shortened or erased."""
    review, typed, present = Review(club), TypedTexts(club), names_by_event(club)
    players = {player.pk: player for player in club.players.all() if not player.erased}
    index = NameIndex((key, name) for key, player in players.items() for name in player.all_names)
    for place, column in typed.public().items():
        names, members = present[place[0]], typed.members.get(place, [])
        parts = called_after(place[1], [(each, names[each]) for each in members])
        free_text = " / ".join(part for part, member in parts if member is None)
        named: dict[Player, Likelihood] = {}
        candidates = sorted(index.candidates(free_text))
        others = {key: names[key] for key in candidates if key in names}
        for player in (players[key] for key in candidates):
            if not (player.hidden or (club.short_names and player.pk in names)):
                continue
            for mention in revealing_mentions(free_text, player, club, others):
                likelihood = likelihood_in(
                    mention, column, in_their_event=player.pk in names, their_team=player.pk in members
                )
                if player.hidden or likelihood >= Likelihood.LIKELY:
                    named[player] = max(likelihood, named.get(player, likelihood))
        if named:
            doubt = review.add(place, min(max(named.values()), Likelihood.LIKELY), place[1])
            doubt.players += [player for player in named if player not in doubt.players]
            doubt.needs_approval = doubt.likelihood is Likelihood.LIKELY
            doubt.approved = doubt.needs_approval and all(
                doubt.text in player.approved_texts for player in doubt.players
            )
    for event in review.events.values():
        for text in event.withheld_texts:
            doubt = review.add((event.pk, text), Likelihood.LIKELY, text)
            doubt.needs_approval, doubt.approved = True, False
    return review.texts


def decided_texts(texts: Iterable[TextInDoubt], decisions: Decisions) -> list[tuple[TextInDoubt, str | None]]:
    by_key = {text.key: text for text in texts}
    if decisions.keys() - by_key.keys():
        raise Conflict("texts-changed", _("The texts have changed meanwhile. Look at them again."), "texts")
    return [(by_key[key], words) for key, words in decisions.items()]
