"""Who is entered for a match, until its captains say otherwise."""

from collections.abc import Sequence

from scorekeeper.audit.journal import Journal
from scorekeeper.clubs.models import Player
from tournaments.events.models import Membership
from tournaments.events.services.entrants import entrants_lacking
from tournaments.events.signals import entrant_removing
from tournaments.leagues.models import TEAM_SIZE, Side, Squad


def first_four(squad: Squad) -> list[Player]:
    return [member.player for member in squad.members.select_related("player")[:TEAM_SIZE]]


def side_enter(log: Journal, side: Side, players: Sequence[Player]) -> None:
    """Before the match is seated: these play for the side, in place of those who were to."""
    tournament = side.match.tournament
    memberships = list(side.team.memberships.select_related("entrant"))
    for membership in memberships:
        entrant = membership.entrant
        if all(player.pk != entrant.player_id for player in players):
            entrant_removing.send(type(entrant), log=log, entrant=entrant)
            for row in (*entrant.memberships.all(), *entrant.adjustments.all(), entrant):
                log.delete(row)
    log.create_all(entrants_lacking(tournament, players))
    # Whoever another side has lined up stays there.
    free = tournament.entrants.filter(player__in=players, memberships=None)
    log.create_all([Membership(team=side.team, entrant=entrant) for entrant in free])


def line_ups_follow(log: Journal, squad: Squad) -> None:
    """After a change of the squad, in its matches that are not seated and have no line-up of their own."""
    sides = squad.sides.filter(lined_up=False, absent=False, match__confirmed=False)
    for side in sides.exclude(match__tournament__series__seating__gt=""):
        side_enter(log, side, first_four(squad))
