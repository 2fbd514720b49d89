"""What importing a list of results would do. The preview shows it, and storing follows it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from scorekeeper.clubs.models import Player
from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Match
from tournaments.transfer.queries.reading.people import placed
from tournaments.transfer.services.lists.events import PastEvent
from tournaments.transfer.services.lists.known import KnownResults, Placement

_TOURNAMENTS_NAMED = 5


class ResultPlan:
    """`matches` are by `PastResult.who`, and gain what the figures tell about people."""

    def __init__(
        self, known: KnownResults, events: Sequence[PastEvent], slug: str, matches: Mapping[int, Match]
    ) -> None:
        self.matches = matches
        self.placements = self._place(known, events, slug)
        if self._recognise_people():
            self.placements = self._place(known, events, slug)
        self.found = {result: found for each in self.placements for result, found in each.found.items()}
        self.new = [result for each in self.placements for result in each.new]
        self._refuse_playing_twice()
        needed = {
            match.row for result in self.new for match in (matches[result.who], self._first(result.who))
        }
        # A name with no new result makes no player, and raises no question.
        self.people = {match.row: match for match in matches.values() if match.row in needed or match.player}

    def _first(self, who: int) -> Match:
        return self.matches[who].same_as or self.matches[who]

    def _place(self, known: KnownResults, events: Sequence[PastEvent], slug: str) -> list[Placement]:
        players = {who: self._first(who).player for who in self.matches}
        return known.place(
            events, slug, {who: player.pk if player else None for who, player in players.items()}
        )

    def _recognise_people(self) -> bool:
        """A name that the club lacks is whoever has its results, after a merge, a new name or an erasure."""
        holders = defaultdict(set)
        for placement in self.placements:
            for result, found in placement.found.items():
                match = self._first(result.who)
                if found.player and not (match.player or match.answer):
                    holders[match.row].add(found.player)
        certain = {row: ids.pop() for row, ids in holders.items() if len(ids) == 1}
        players = Player.objects.in_bulk(certain.values())
        for row, player in certain.items():
            match = self.matches[row]
            match.player, match.options, match.by_figures = players[player], {}, True
        return bool(certain)

    def _refuse_playing_twice(self) -> None:
        for placement in self.placements:
            rows: dict[object, int] = {}
            for result in placement.new:
                match = self._first(result.who)
                if (place := (result.series, match.player or match.row)) in rows:
                    text = _(
                        "%(name)s has a result for series %(series)s in row %(row)s already."
                        " If they are two people, give each a club.",
                        name=result.person.name,
                        series=result.series,
                        row=rows[place],
                    )
                    raise placed("result-twice", result.row, result.column, text)
                rows[place] = result.row

    @property
    def found_text(self) -> Text | None:
        if not self.found:
            return None
        names = [
            _("“%(name)s”", name=name)
            for name in dict.fromkeys(each.tournament.name for each in self.found.values())
        ]
        return ngettext(
            "%(count)s result is there already, in %(tournaments)s, and is not imported again.",
            "%(count)s results are there already, in %(tournaments)s, and are not imported again.",
            len(self.found),
            tournaments=joined([*names[:_TOURNAMENTS_NAMED], *["…"] * (len(names) > _TOURNAMENTS_NAMED)]),
        )
