"""For the features that keep names outside the register and the log."""

from django.dispatch import Signal

# Sent with `club`, inside the transaction that erases one of its people.
person_erasing = Signal()
