"""For the features that keep names outside the register and the log."""

from django.dispatch import Signal

# Sent with `club`, `player` and `stand_in`, inside the transaction that erases one of its people.
# The player is as they were, or None for a name that is only in the log.
person_erasing = Signal()
