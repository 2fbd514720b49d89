"""A tournament's entrants, and finding one by what the desk types."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from operator import itemgetter

import orjson

from scorekeeper.base.names import fold, name_key
from scorekeeper.clubs.models import Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from scorekeeper.people.facts import PlayerFacts
from scorekeeper.people.privacy import mask
from tournaments.events.models import Entrant, Team, Tournament
from tournaments.events.queries.public_texts import PublicTexts
from tournaments.events.queries.quick import columns_of, plain_rows, stored_rows

# A start number alone, or as `Entrant.label` writes it.
_START_NUMBER = re.compile(r"#?(\d{1,9})|.*\((\d{1,9})\)", re.ASCII)


@dataclass(slots=True)
class Starter(PlayerFacts):
    """What a line of the standings shows of an entrant. Named as the fields of `Entrant`."""

    id: int
    player_id: int
    start_number: int
    attendance: str
    lot: int


_OWN, _THEIRS = columns_of(Entrant), [f"player__{column}" for column in columns_of(Player)]
_COLUMNS = [*_OWN, *_THEIRS]
_STARTER = itemgetter(
    *(_COLUMNS.index(each.name if each.name in _OWN else f"player__{each.name}") for each in fields(Starter))
)
_PLAYER_AND_NAME = itemgetter(_COLUMNS.index("player_id"), _COLUMNS.index("player__name"))


class Roster:
    """Read once. It gives light `starters` for a ranking, and makes the models only when they are wanted."""

    def __init__(self, tournament: Tournament, *, public: bool = False) -> None:
        """A `public` roster has names hidden or shortened, as the club wishes."""
        self.tournament = tournament
        self._club = tournament.club if public else None
        self._rows = plain_rows(tournament.entrants.values_list(*_COLUMNS))

    @cached_property
    def starters(self) -> list[Starter]:
        starters = [Starter(*_STARTER(row)) for row in self._rows]
        for starter in starters:
            starter.categories = orjson.loads(str(starter.categories))
        if self._club:
            mask(starters, self._club)
        return starters

    @cached_property
    def _public_texts(self) -> PublicTexts:
        return PublicTexts(self.tournament, dict(map(_PLAYER_AND_NAME, self._rows)))

    def team_name(self, team: Team, members: Sequence[Starter]) -> str:
        if not self._club:
            return team.name
        return self._public_texts.team_name(team, [member.player_id for member in members])

    def reason(self, typed: str) -> str:
        return self._public_texts.reason(typed) if self._club else typed

    @cached_property
    def entrants(self) -> list[Entrant]:
        entrants = stored_rows(Entrant, [row[: len(_OWN)] for row in self._rows])
        players = stored_rows(Player, [row[len(_OWN) :] for row in self._rows])
        for entrant, player in zip(entrants, players, strict=True):
            entrant._state.fields_cache = {"player": player, "tournament": self.tournament}
        if self._club:
            mask(players, self._club)
        return entrants

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.start_number: entrant for entrant in self.entrants}

    @cached_property
    def by_player(self) -> dict[int, Entrant]:
        return {entrant.player_id: entrant for entrant in self.entrants}

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @cached_property
    def starter_by_id(self) -> dict[int, Starter]:
        return {starter.id: starter for starter in self.starters}

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @cached_property
    def by_name(self) -> dict[str, list[Entrant]]:
        named = defaultdict(list)
        for entrant in self.entrants:
            named[name_key(entrant.name)].append(entrant)
        return dict(named)

    def find(self, typed: str) -> Entrant:
        """By start number, by name, or by whole words of a name that only one player has."""
        wanted = fold(typed)
        found = self.by_name.get(name_key(typed))
        if not found and (match := _START_NUMBER.fullmatch(wanted)):
            number = int(match[1] or match[2])
            if number not in self.by_number:
                raise RuleError("no-such-player", _("Nobody has start number %(number)s.", number=number))
            return self.by_number[number]
        if not found:
            found = [each for each in self.entrants if f" {wanted} " in f" {fold(each.name)} "]
        if not found:
            raise RuleError("no-such-player", _("Nobody here is called “%(name)s”.", name=typed[:100]))
        if len(found) > 1:
            text = _(
                "That could be %(players)s. Give the start number.",
                players=joined(e.label for e in found[:8]),
            )
            raise RuleError("which-player", text)
        return found[0]
