"""Teams' names and penalties' reasons, as the public may read them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from scorekeeper.clubs.models import NAME_LENGTH, Player
from scorekeeper.people.queries.mentions import Found, Likelihood, Mention, NameIndex, replaced
from scorekeeper.people.queries.privacy import public_name, revealing_mentions
from tournaments.events.models import Team, TeamKind, Tournament

BETWEEN_MEMBERS = " / "


def called_after(team_name: str, people: Sequence[tuple[int, str]]) -> list[tuple[str, int | None]]:
    """Each part of a name that was made of the members' names, with the id of the first who fits it.

    >>> called_after("Jo Lu / Jo Lu / Aces", [(7, "Jo Lu"), (3, "Jo Lu")])
    [('Jo Lu', 7), ('Jo Lu', 3), ('Aces', None)]
    """
    parts, taken = team_name.split(BETWEEN_MEMBERS), list[int | None]()
    for number, part in enumerate(parts, 1):
        cut_off = number == len(parts) and len(team_name) == NAME_LENGTH and part
        fitting = (key for key, name in people if name == part or (cut_off and name.startswith(part)))
        taken.append(next((key for key in fitting if key not in taken), None))
    return list(zip(parts, taken, strict=True))


class PublicTexts:
    """A full name is replaced. A text that probably names the person in another way is withheld whole,
    since "Kreuz Anonymous" would tell who that is. `names` are the entrants', by player id.
    """

    def __init__(self, tournament: Tournament, names: Mapping[int, str]) -> None:
        self.tournament = tournament
        self.names = names

    @cached_property
    def _concealed(self) -> dict[int, Player]:
        """The hidden first, who need not have played here."""
        club = self.tournament.club
        players = list(club.players.filter(hidden=True))
        if club.short_names:
            players += club.players.filter(hidden=False, entrants__tournament=self.tournament)
        return {player.pk: player for player in players}

    @cached_property
    def _index(self) -> NameIndex:
        concealed = ((key, name) for key, player in self._concealed.items() for name in player.all_names)
        return NameIndex([*concealed, *self.names.items()] if self._concealed else [])

    def team_name(self, team: Team, members: Sequence[int]) -> str:
        number = {"number": team.pk}
        stand_in = _("Pair %(number)s") if TeamKind(team.kind).is_pair else _("Team %(number)s")
        return self._team_name(team.name, members) or stand_in % number

    def reason(self, typed: str) -> str:
        return self._worded(typed, typed, self.names) or _("Reason not shown")

    def withholds(self, text: str, members: Sequence[int] | None = None) -> bool:
        """A team's name comes with its `members`."""
        return not (
            self._worded(text, text, self.names) if members is None else self._team_name(text, members)
        )

    def _team_name(self, name: str, members: Sequence[int]) -> str | None:
        parts = []
        for part, member in called_after(name, [(each, self.names[each]) for each in members]):
            if member is None:
                worded = self._worded(part, name, members)
            elif player := self._concealed.get(member):
                worded = public_name(player, self.tournament.club)
            else:
                worded = part
            if worded is None:
                return None
            parts.append(worded)
        return BETWEEN_MEMBERS.join(parts)

    def _worded(self, part: str, text: str, close: Collection[int]) -> str | None:
        if text in self.tournament.withheld_texts:
            return None
        stand_ins: list[tuple[Mention, str]] = []
        club = self.tournament.club
        candidates = self._index.candidates(part)
        present = {key: self.names[key] for key in candidates if key in self.names}
        for key, player in self._concealed.items():
            if key not in candidates or text in player.approved_texts:
                continue
            for mention in revealing_mentions(part, player, club, present):
                likelihood = mention.likelihood(
                    in_their_event=player.pk in self.names, close_to_them=player.pk in close
                )
                if mention.found is Found.FULL_NAME:
                    stand_ins.append((mention, public_name(player, club)))
                elif likelihood >= Likelihood.LIKELY:
                    return None
        return replaced(part, stand_ins)
