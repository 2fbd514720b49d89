from django.dispatch import Signal

# Sent with `club`, in its founder's language, so that later features can give it their defaults.
organisation_founded = Signal()
