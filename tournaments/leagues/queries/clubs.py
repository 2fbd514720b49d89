"""Which teams of a league belong to one club."""

import re
from collections import defaultdict
from collections.abc import Sequence

from scorekeeper.base.names import fold
from tournaments.leagues.models import Squad

_TEAM_NUMBER = re.compile(r"\s+(?:[ivx]{1,4}|\d)\.?$")
# More teams than this with one name and a number are just numbered, as "Team 1" to "Team 8" are.
_MOST_BY_NAME = 5


def sister_teams(squads: Sequence[Squad]) -> list[list[Squad]]:
    """Those of each club that has several. Without a club, "Herz Dame II" goes with "Herz Dame"."""
    clubs = defaultdict(list)
    for squad in squads:
        clubs[fold(squad.home_club) or _TEAM_NUMBER.sub("", fold(squad.name))].append(squad)
    return [
        teams
        for teams in clubs.values()
        if len(teams) > 1
        and (any(each.home_club for each in teams) or len(teams) <= min(_MOST_BY_NAME, len(squads) - 1))
    ]
