"""For the apps that hang rows of their own on a tournament."""

from typing import Any

from django.dispatch import Signal

# Sent with `log`, `keep` and `double`, two entrants of one tournament, just before the double is deleted.
entrants_merging = Signal()

# Sent with `log`, `keep` and `double`, two players, just before the double is deleted.
players_merging = Signal()

# Sent with `log` and `entrant`, before an entrant is removed. A receiver may raise a RuleError.
entrant_removing = Signal()

# Sent with `tournament`, before it is deleted and kept for a while. A receiver may raise a RuleError.
tournament_putting_away = Signal()

# Sent with `log` and `tournament`, before a tournament is deleted for good.
tournament_deleting = Signal()

# Sent with `log` and `player`, before a guest becomes a member or a member a guest.
guest_changing = Signal()

# Sent with `tournament`, before its way of ranking is changed. A receiver may refuse.
ranking_changing = Signal()

# Sent with `log` and `series`, when its seating is taken back.
seating_taken_back = Signal()

# Sent with `log` and `series`, when the desk says that its time is up.
time_called = Signal()

# Sent with `previous`, `tournament` and `log`, inside the transaction that starts an evening from the last.
evening_started = Signal()

# Sent with `tournament` and `text`, when the names to enter have columns. Its one receiver gives the
# address of a page that asks which column is which.
columns_pasted = Signal()

# Sent with `log`, `step` and the `later` steps that stand, before a step's rows are put back. A receiver
# answers True if it has deleted rows that the log does not note. That undo cannot be undone in turn.
step_undoing = Signal()

# Sent with `series` and `field`, before a draw. A receiver may give other sizes of the tables.
tables_sizing = Signal()

# Sent with `series`, `field` and `tables`, after a draw. A receiver may give them in another order of seats.
seats_ordering = Signal()


def answer_to(signal: Signal, **values: Any) -> Any:
    """The first that a receiver gives, or None."""
    return next((answer for _receiver, answer in signal.send(None, **values) if answer), None)
