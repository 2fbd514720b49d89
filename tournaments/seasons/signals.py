from django.dispatch import Signal

# Sent with `previous`, `tournament` and `log`, inside the transaction that starts an evening from the last.
evening_started = Signal()
