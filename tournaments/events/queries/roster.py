"""A tournament's entrants, and finding one by what the desk types."""

import re
from collections import defaultdict
from functools import cached_property

from scorekeeper.base.names import fold, name_key
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from tournaments.events.models import Entrant, Tournament

# A start number alone, or as `entrant_label` writes it.
_START_NUMBER = re.compile(r"#?(\d{1,9})|.*\((\d{1,9})\)", re.ASCII)


class Roster:
    """The stored rows, for the desk to work with. Whatever the public may read takes a `StartList`."""

    def __init__(self, tournament: Tournament) -> None:
        self.entrants = list(tournament.entrants.select_related("player"))

    @cached_property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.start_number: entrant for entrant in self.entrants}

    @cached_property
    def by_player(self) -> dict[int, Entrant]:
        return {entrant.player_id: entrant for entrant in self.entrants}

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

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
