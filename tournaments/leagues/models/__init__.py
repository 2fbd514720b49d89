from tournaments.leagues.models.leagues import (
    MAX_SQUAD,
    TEAM_SIZE,
    VENUE_LENGTH,
    Deduction,
    League,
    Squad,
    SquadMember,
)
from tournaments.leagues.models.matches import BINDING_AFTER, Match, MatchDay, Side, Verdict

__all__ = [
    "BINDING_AFTER",
    "MAX_SQUAD",
    "TEAM_SIZE",
    "VENUE_LENGTH",
    "Deduction",
    "League",
    "Match",
    "MatchDay",
    "Side",
    "Squad",
    "SquadMember",
    "Verdict",
]
