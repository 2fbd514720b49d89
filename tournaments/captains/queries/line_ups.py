"""Who plays for each team, and who of them the manager should look at."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat
from tournaments.events.models import MAX_SERIES, Entrant, Membership, Series
from tournaments.leagues.models import TEAM_SIZE, Match, Side, SquadMember

FEWEST_PLAYERS = TEAM_SIZE - 1


def next_series(match: Match) -> Series | None:
    return match.tournament.series.filter(seating="").first()


def playing_for(side: Side) -> list[Entrant]:
    """From here on: not those who have been replaced."""
    memberships = side.team.memberships.filter(last_series=MAX_SERIES).select_related("entrant__player")
    return [each.entrant for each in memberships]


def is_ruled_absent(side: Side) -> bool:
    """By the manager: it has left the league, or is scored as absent although it has played."""
    players = side.team.memberships.values("entrant__player")
    seats = Seat.objects.filter(sheet__event=side.match.tournament_id, player__in=players)
    return side.absent and (side.squad.withdrawn or seats.exists())


@dataclass(frozen=True)
class LineUp:
    side: Side
    playing: Sequence[Entrant]
    replaced: Sequence[Entrant]

    @property
    def is_lacking(self) -> bool:
        """A team that has been seated may go on with fewer."""
        return not (self.side.absent or self.replaced) and len(self.playing) < FEWEST_PLAYERS


def line_ups_of(match: Match) -> list[LineUp]:
    line_ups = []
    for side in match.sides.select_related("squad", "team"):
        playing = playing_for(side)
        everyone = [each.entrant for each in side.team.memberships.select_related("entrant__player")]
        line_ups.append(
            LineUp(side, playing, [each for each in dict.fromkeys(everyone) if each not in playing])
        )
    return line_ups


def flags_of(matches: Sequence[Match]) -> dict[int, list[Text]]:
    """By match, in two queries. A flag is worked out, so it goes when the manager mends the squad."""
    in_squad = SquadMember.objects.filter(
        squad=OuterRef("team__side__squad"), player=OuterRef("entrant__player")
    )
    here = Membership.objects.filter(team__side__match__in=[match.pk for match in matches])
    own = list(here.annotate(in_squad=Exists(in_squad)).select_related("entrant__player", "team__side"))
    seated = Seat.objects.filter(
        sheet__event=OuterRef("entrant__tournament"), player=OuterRef("entrant__player")
    )
    anywhere = Membership.objects.filter(
        Exists(seated),
        entrant__player__in=here.values("entrant__player"),
        team__side__isnull=False,
        team__tournament__deleted=None,
    )
    played = defaultdict(list)
    columns = "team", "team__name", "team__tournament__date", "team__side__match__day", "team__side__squad"
    for player, *where in anywhere.values_list("entrant__player", *columns):
        played[player].append(where)
    by_id = {match.pk: match for match in matches}
    flags: dict[int, dict[object, Text]] = defaultdict(dict)
    for each in own:
        side, player = each.team.side, each.entrant.player
        match, values = by_id[side.match_id], {"player": player.name, "team": each.team.name}
        if not each.in_squad:
            flags[match.pk][side, player] = _("%(player)s is not in the squad of %(team)s.", **values)
        for team, name, date, day, squad in played[player.pk]:
            if squad != side.squad_id and (date == match.tournament.date or day == match.day_id):
                text = _(
                    "%(player)s plays for %(team)s, and on that day for %(other)s.", other=name, **values
                )
                flags[match.pk][side, player, team] = text
    return {match: list(found.values()) for match, found in flags.items()}
