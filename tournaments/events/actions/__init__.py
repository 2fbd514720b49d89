"""The steps of a tournament day. Each one listed here gets a page and an API route."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from tournaments.events.actions import course, entering, players, ranking, seating, tables, teams
from tournaments.events.actions.base import TournamentAction

Actions = list[type[TournamentAction]]

# As the desk's "More" page lists them.
GROUPS: list[tuple[StrOrPromise, Actions]] = [
    (
        _("Players"),
        [
            players.CheckIn,
            tables.JoinTable,
            players.Leave,
            teams.Substitute,
            players.Adjust,
            players.LiftAdjustment,
            players.Merge,
            players.RemovePlayer,
        ],
    ),
    (
        _("Tables"),
        [
            tables.SwapPlayers,
            tables.ReorderTable,
            tables.SwapLists,
            tables.AddTable,
            tables.DissolveTable,
            seating.TakeBackSeating,
        ],
    ),
    (
        pgettext_lazy("plural", "Series"),
        [course.TimeIsUp, course.SetGame, course.AddSeries, course.DropSeries, course.HoldBack],
    ),
    (
        _("The tournament"),
        [course.EditTournament, ranking.SetRanking, course.Finish, course.Reopen, course.DeleteTournament],
    ),
]

# These are reached from the pages that they belong to.
_ELSEWHERE: Actions = [
    entering.EnterPlayers,
    players.EditPlayer,
    teams.AddTeam,
    teams.RemoveTeam,
    seating.DrawSeating,
    seating.SwapInPreview,
    seating.PostSeating,
]

ACTIONS: Actions = [*_ELSEWHERE, *(action for _title, group in GROUPS for action in group)]
