from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "tournaments.events"
    # Tables, migrations and the stored steps know its models by this label.
    label = "tournaments"
