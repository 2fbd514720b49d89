"""What money asks of later features."""

from django.dispatch import Signal

# Sent with `tournament`. A receiver may give the ids of its season's earlier evenings, in the order of play.
absences_counting = Signal()
