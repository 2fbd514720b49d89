"""Where a person who is to be erased stands in typed texts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from django.utils.translation import gettext

from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Club
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.mentions import Found, Likelihood, Mention, mentions, replaced
from tournaments.events.queries.public_texts import BETWEEN_MEMBERS, called_after
from tournaments.people.queries.history import History
from tournaments.people.services.reviews import (
    Review,
    TextInDoubt,
    likelihood_in,
    names_by_event,
)
from tournaments.people.services.typed_texts import TEAM_NAMES, Column, Place, TypedTexts


class Erasure:
    """What erasing a person comes to. `player_id` may be a removed record's, or None for a mere name."""

    def __init__(self, club: Club, player_id: int | None, other_names: Sequence[str] = ()) -> None:
        self.history, self.typed = History(club), TypedTexts(club)
        chosen = self.history.by_own_id.get(player_id or 0)
        if player_id and not chosen:
            raise Conflict("gone", _("Somebody has just removed that. Look at the page again."))
        self.person = self.history.whole_person(chosen, other_names)
        self.stand_in = f"{gettext('Anonymous')} {player_id or ''}".strip()
        self._names = sorted(self.person.names | self.person.other_names)
        self._present = names_by_event(club)
        others = {each.name for each in self.history.people if each.player and each is not chosen}
        keys = set(map(name_key, self._names))
        self.namesakes = {name for name in others if name_key(name) in keys}
        self._others = others - self.namesakes
        # What each text becomes if the organiser says nothing, and where the public could not read that.
        self.wordings: dict[Place, str] = {}
        self.withheld: set[Place] = set()
        self._review = Review(club)
        for place, column in self.typed.all(self.history).items():
            self._look_at(place, column)
        self.texts: list[TextInDoubt] = self._review.texts

    def _look_at(self, place: Place, column: Column) -> None:
        worded, likelihoods = [], set()
        for part, player_id in self._parts(place, column):
            if player_id is None:
                found = [
                    (each, self._likelihood(each, place, column)) for each in self._mentions(part, place)
                ]
                likelihoods |= {likelihood for _each, likelihood in found}
                sure = [(each, self.stand_in) for each, likelihood in found if likelihood is Likelihood.SURE]
                worded.append(replaced(part, sure))
            else:
                worded.append(self.stand_in if player_id in self.person.ids else part)
        proposal = BETWEEN_MEMBERS.join(worded)
        if proposal != place[1]:
            self.wordings[place] = proposal
        if likelihoods:
            doubt = self._review.add(place, max(likelihoods), proposal)
            player = self.person.player
            if Likelihood.LIKELY in likelihoods and not (player and place[1] in player.approved_texts):
                self.withheld.add(place)
                doubt.needs_approval = True

    def _parts(self, place: Place, column: Column) -> list[tuple[str, int | None]]:
        """In a team's name, each with the id of the player whom it stands for."""
        event, text = place
        if column is not TEAM_NAMES or BETWEEN_MEMBERS not in text:
            return [(text, None)]
        present = self._present[event]
        members = [(each, present[each]) for each in self.typed.members.get(place, [])]
        was_there = self.person.ids and event in (None, *self.person.events)
        own = [(max(self.person.ids), name) for name in self.person.names] if was_there else []
        return called_after(text, [*members, *own, *present.items()])

    def _mentions(self, text: str, place: Place) -> list[Mention]:
        absent = place[0] not in self.person.events
        namesakes = (name for name in self._present[place[0]].values() if absent and name in self.namesakes)
        return mentions(text, self._names, others=chain(self._others, namesakes))

    def _likelihood(self, mention: Mention, place: Place, column: Column) -> Likelihood:
        if self.namesakes and mention.found is Found.FULL_NAME:
            mention = replace(mention, found=Found.PART_OF_NAME)
        return likelihood_in(
            mention,
            column,
            in_their_event=place[0] in self.person.events,
            their_team=not self.person.ids.isdisjoint(self.typed.members.get(place, [])),
        )
