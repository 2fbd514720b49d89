"""Who sits where: by lot, by standing, or by a plan in which nobody meets twice. Pure Python.

A seed gives the same draw on any machine: all chance comes from `Random.random()`, costs are whole
numbers, and searches are limited by steps.
"""

from tournaments.seating.checks import check_seating
from tournaments.seating.draws import by_lot, by_standing
from tournaments.seating.field import Field, Seating, TablePlayers
from tournaments.seating.plans import plan
from tournaments.seating.reviews import Review, review
from tournaments.seating.sizes import table_sizes

__all__ = [
    "Field",
    "Review",
    "Seating",
    "TablePlayers",
    "by_lot",
    "by_standing",
    "check_seating",
    "plan",
    "review",
    "table_sizes",
]
