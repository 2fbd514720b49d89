from django.dispatch import Signal

# Sent with `sheet`, after the commit in which it became finished.
sheet_finished = Signal()
