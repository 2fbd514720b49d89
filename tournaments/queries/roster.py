"""A tournament's entrants, and finding one by what the desk types."""

import re
from collections import defaultdict
from functools import cached_property

from scorekeeper.clubs.models import Player
from scorekeeper.clubs.names import fold
from scorekeeper.clubs.privacy import Veil, mask
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from tournaments.models import Entrant, Tournament
from tournaments.queries.quick import columns_of, stored_row

# A start number alone, or as `Entrant.label` writes it.
_START_NUMBER = re.compile(r"#?(\d{1,9})|.*\((\d{1,9})\)", re.ASCII)


def _entrants_with_players(tournament: Tournament) -> list[Entrant]:
    own, theirs = columns_of(Entrant), columns_of(Player)
    entrants = []
    for values in tournament.entrants.values_list(*own, *(f"player__{column}" for column in theirs)):
        entrant = stored_row(Entrant, own, values[: len(own)])
        player = stored_row(Player, theirs, values[len(own) :])
        entrant._state.fields_cache = {"player": player, "tournament": tournament}
        entrants.append(entrant)
    return entrants


class Roster:
    def __init__(self, tournament: Tournament, *, public: bool = False) -> None:
        """A `public` roster has names hidden or shortened, as the club wishes."""
        self.entrants = _entrants_with_players(tournament)
        self.veil = mask((each.player for each in self.entrants), tournament.club) if public else Veil({})
        self.by_number = {entrant.start_number: entrant for entrant in self.entrants}
        self.by_player = {entrant.player_id: entrant for entrant in self.entrants}
        self.by_id = {entrant.pk: entrant for entrant in self.entrants}

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @cached_property
    def by_name(self) -> dict[str, list[Entrant]]:
        named = defaultdict(list)
        for entrant in self.entrants:
            named[fold(entrant.name)].append(entrant)
        return dict(named)

    @property
    def namesakes(self) -> list[list[Entrant]]:
        return [entrants for entrants in self.by_name.values() if len(entrants) > 1]

    def find(self, typed: str) -> Entrant:
        """By start number, by name, or by whole words of a name that only one player has."""
        wanted = fold(typed)
        found = self.by_name.get(wanted)
        if not found and (match := _START_NUMBER.fullmatch(wanted)):
            number = int(match[1] or match[2])
            if number not in self.by_number:
                raise RuleError("no-such-player", _("Nobody has start number %(number)s.", number=number))
            return self.by_number[number]
        if not found:
            found = [
                each for name, named in self.by_name.items() if f" {wanted} " in f" {name} " for each in named
            ]
        if not found:
            raise RuleError("no-such-player", _("Nobody here is called “%(name)s”.", name=typed[:100]))
        if len(found) > 1:
            text = _(
                "That could be %(players)s. Give the start number.",
                players=joined(e.label for e in found[:8]),
            )
            raise RuleError("which-player", text)
        return found[0]
